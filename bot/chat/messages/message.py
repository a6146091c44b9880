"""A message on its way to Telegram, and the limits that it must fit."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, Self

from pydantic_core import from_json, to_json
from telegram.constants import CallbackQueryLimit, MessageLimit

from bot.chat.messages.markup import fits
from bot.views.text import lines

MAX_TEXT = int(MessageLimit.MAX_TEXT_LENGTH)
MAX_CAPTION = int(MessageLimit.CAPTION_LENGTH)
MAX_TOAST = int(CallbackQueryLimit.ANSWER_CALLBACK_QUERY_TEXT_LENGTH)

Button = dict[str, Any]
Keyboard = list[list[Button]]


@dataclass(frozen=True, slots=True)
class Message:
    text: str
    """In Telegram's HTML."""
    keyboard: Keyboard = field(default_factory=list)
    picture: Callable[[], bytes] | None = None
    """Draws the JPEG of which the text is the caption."""


@dataclass(frozen=True, slots=True)
class Toast:
    text: str
    """Plain text."""
    alert: bool = False
    """An alert stays until it is dismissed."""
    offers_private: bool = False
    """It opens the private chat instead, for somebody whom the bot cannot write to yet."""
    hint: bool = False
    """It stands for a hint, which is worked out after the commit."""

    def dump(self) -> str:
        return to_json(self).decode()

    @classmethod
    def load(cls, dumped: str) -> Self | None:
        return cls(**from_json(dumped)) if dumped else None


def caption(headline: str, *details: str) -> str:
    """The headline, and collapsed beneath it the first of the details that fits."""
    for detail in details:
        text = lines(headline, folded(detail))
        if fits(text, MAX_CAPTION):
            return text
    return headline


def folded(text: str) -> str:
    return f"<blockquote expandable>{text}</blockquote>"
