"""What a failed call to Telegram means for the one who made it."""

import asyncio
import os
from collections.abc import Awaitable, Callable
from datetime import timedelta
from enum import Enum, auto

from telegram.error import (
    BadRequest,
    ChatMigrated,
    Forbidden,
    InvalidToken,
    RetryAfter,
    TelegramError,
)

ATTEMPTS = 3
LONGEST_WAIT = 5

# Without this, the library warns at each 429 that `retry_after` will become a timedelta.
os.environ.setdefault("PTB_TIMEDELTA", "1")


class Failure(Enum):
    PASSING = auto()
    """A 429, a 5xx or no reply. The call may have taken effect."""
    SHUT_OUT = auto()
    """The bot may not write there: muted, removed, blocked or never started."""
    UPGRADED = auto()
    TOPIC_GONE = auto()
    MESSAGE_GONE = auto()
    NOT_MODIFIED = auto()
    NO_PHOTOS = auto()
    REJECTED = auto()
    """The same call would fail again."""


_BAD_REQUESTS = {
    "message is not modified": Failure.NOT_MODIFIED,
    "message to edit not found": Failure.MESSAGE_GONE,
    "message to delete not found": Failure.MESSAGE_GONE,
    "message can't be edited": Failure.MESSAGE_GONE,
    "message_id_invalid": Failure.MESSAGE_GONE,
    "in the message to edit": Failure.MESSAGE_GONE,
    "thread not found": Failure.TOPIC_GONE,
    "topic_closed": Failure.TOPIC_GONE,
    "topic_deleted": Failure.TOPIC_GONE,
    "photo": Failure.NO_PHOTOS,
    "media": Failure.NO_PHOTOS,
    "image": Failure.NO_PHOTOS,
    "_forbidden": Failure.SHUT_OUT,
    "chat_restricted": Failure.SHUT_OUT,
    "channel_private": Failure.SHUT_OUT,
    "can't access the chat": Failure.SHUT_OUT,
    "not enough rights": Failure.SHUT_OUT,
    "no write access": Failure.SHUT_OUT,
    "chat not found": Failure.SHUT_OUT,
}


def classify(error: Exception) -> Failure:
    if isinstance(error, ChatMigrated):
        return Failure.UPGRADED
    if isinstance(error, Forbidden):
        return Failure.SHUT_OUT
    if isinstance(error, BadRequest):
        text = error.message.lower()
        return next(
            (kind for hint, kind in _BAD_REQUESTS.items() if hint in text), Failure.REJECTED
        )
    return Failure.PASSING if isinstance(error, TelegramError | TimeoutError) else Failure.REJECTED


def back_off(error: Exception, failures: int, longest: float) -> float:
    """Seconds until the next try: what Telegram asks for, or else twice the last."""
    if isinstance(error, RetryAfter):
        wait = error.retry_after
        return wait.total_seconds() if isinstance(wait, timedelta) else wait
    return min(2.0 ** min(failures - 1, 10), longest)


async def with_retries(call: Callable[[], Awaitable[object]]) -> None:
    """A few quick tries, for a call that is safe to repeat and is not kept in an outbox."""
    for attempt in range(1, ATTEMPTS + 1):
        try:
            await call()
            return
        except TelegramError as error:
            wait = back_off(error, attempt - 1, LONGEST_WAIT)
            passing = classify(error) is Failure.PASSING and not isinstance(error, InvalidToken)
            if not passing or attempt == ATTEMPTS or wait > LONGEST_WAIT:
                raise
        await asyncio.sleep(wait)
