"""Plainer forms of a message, for when Telegram refuses it."""

import re
from typing import NamedTuple

from bot.chat.failures import Failure
from bot.chat.messages import markup
from bot.chat.messages.markup import cut
from bot.chat.messages.message import MAX_TEXT, Keyboard, Message

USUAL, SIMPLE, BARE = range(3)
"""SIMPLE uses nothing that is newer than 2020. BARE is plain text, with buttons that call back."""

_NEW_TAGS = re.compile("</?(?:tg-time|blockquote)[^>]*>")


class Form(NamedTuple):
    picture: bool = False
    plainness: int = USUAL


def next_form(refused: Form, why: Failure | None) -> Form | None:
    """What to try next, or `None` if no form would do better."""
    if why not in (Failure.REJECTED, Failure.NO_PHOTOS, Failure.MUTED):
        return None
    # Nobody knows all the words in which Telegram refuses a photo.
    if refused.picture and (why is not Failure.REJECTED or refused.plainness >= SIMPLE):
        return Form(False, refused.plainness)
    if why is Failure.MUTED or refused.plainness == BARE:
        return None
    return Form(refused.picture, refused.plainness + 1)


def plainer(message: Message, plainness: int) -> Message:
    if plainness == USUAL:
        return message
    text = _NEW_TAGS.sub("", message.text)
    if plainness == SIMPLE:
        return Message(text, _only(message.keyboard, "callback_data", "url"), message.picture)
    text = cut(markup.stripped(text), MAX_TEXT)
    return Message(text, _only(message.keyboard, "callback_data"))


def _only(keyboard: Keyboard, *kinds: str) -> Keyboard:
    rows = (
        [{"text": key["text"], kind: key[kind]} for key in row for kind in kinds if kind in key]
        for row in keyboard
    )
    return list(filter(None, rows))
