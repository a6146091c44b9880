"""What each command, button and happening in a chat does."""

from bot.chat.handlers.context import Context
from bot.chat.handlers.dispatch import BUTTONS, COMMANDS, respond, serve, subject

__all__ = ["BUTTONS", "COMMANDS", "Context", "respond", "serve", "subject"]
