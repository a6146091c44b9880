"""Everything that goes out to Telegram."""

from bot.chat.dispatcher.dispatcher import Dispatcher

__all__ = ["Dispatcher"]
