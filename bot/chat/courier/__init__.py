"""Everything that goes out to Telegram."""

from bot.chat.courier.courier import Courier

__all__ = ["Courier"]
