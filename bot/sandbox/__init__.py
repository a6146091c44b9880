"""A local Bot API server and its web page, for tests and for trying the bot."""

from bot.sandbox.chats import Answer, Chat, Message, Tap, User
from bot.sandbox.faults import Call, Fault
from bot.sandbox.page import open_sandbox
from bot.sandbox.server import Telegram
from bot.sandbox.updates import Update

__all__ = [
    "Answer",
    "Call",
    "Chat",
    "Fault",
    "Message",
    "Tap",
    "Telegram",
    "Update",
    "User",
    "open_sandbox",
]
