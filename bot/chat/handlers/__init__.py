"""What each command, button and happening in a chat does."""

from bot.chat.handlers.context import Context
from bot.chat.handlers.dispatch import COMMANDS, respond, serve

__all__ = ["COMMANDS", "Context", "respond", "serve"]
