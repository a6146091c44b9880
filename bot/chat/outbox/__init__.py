"""A room's section for its Telegram chat: where the chat is, and what it is still owed."""

from bot.chat.outbox.chat import CHAT, Chat, attach
from bot.chat.outbox.news import note

__all__ = ["CHAT", "Chat", "attach", "note"]
