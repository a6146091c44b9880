"""A message on its way to Telegram, and the limits that it must fit."""

import html
import re
from dataclasses import dataclass, field

from telegram.constants import CallbackQueryLimit, MessageLimit

MAX_TEXT = int(MessageLimit.MAX_TEXT_LENGTH)
MAX_CAPTION = int(MessageLimit.CAPTION_LENGTH)
MAX_TOAST = int(CallbackQueryLimit.ANSWER_CALLBACK_QUERY_TEXT_LENGTH)

Button = dict[str, str]
Keyboard = list[list[Button]]


@dataclass(frozen=True, slots=True)
class Message:
    text: str
    """In Telegram's HTML."""
    keyboard: Keyboard = field(default_factory=list)


@dataclass(frozen=True, slots=True)
class Toast:
    text: str
    """Plain text."""
    alert: bool = False
    """An alert stays until it is dismissed."""


def escape(text: str) -> str:
    return html.escape(text, quote=False)


def length(text: str) -> int:
    """The size of an HTML text as Telegram counts it: without markup, in UTF-16."""
    return len(html.unescape(re.sub("<[^>]*>", "", text)).encode("utf-16-le")) // 2


def lines(*parts: str) -> str:
    return "\n".join(filter(None, parts))


def paragraphs(*parts: str) -> str:
    return "\n\n".join(filter(None, parts))
