"""What each command, button and happening in a chat does."""

from bot.chat.handlers.context import Context
from bot.chat.handlers.routes import COMMANDS, FOR_GROUPS_IN_PRIVATE, respond, serve

__all__ = ["COMMANDS", "FOR_GROUPS_IN_PRIVATE", "Context", "respond", "serve"]
