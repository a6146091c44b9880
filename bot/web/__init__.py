"""The live table: the same game on a page, which Telegram opens as a Mini App."""

from bot.web.live_table import LiveTable

__all__ = ["LiveTable"]
