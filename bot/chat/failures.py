"""What a failed call to Telegram means for the one who made it."""

import asyncio
import os
from collections.abc import Awaitable, Callable
from datetime import timedelta
from enum import Enum, auto
from typing import Any

import tenacity
from telegram.error import (
    BadRequest,
    ChatMigrated,
    Forbidden,
    InvalidToken,
    RetryAfter,
    TelegramError,
)

QUICK_TRIES = 3
"""For a call that somebody waits for, or that has another way round."""
LONGEST_WAIT = 5

# Without this, the library warns at each 429 that `retry_after` will become a timedelta.
os.environ.setdefault("PTB_TIMEDELTA", "1")


class Failure(Enum):
    TRANSIENT = auto()
    """A 429, a 5xx or no reply. The call may have taken effect."""
    MUTED = auto()
    """The bot lacks the right to send this, or anything."""
    UNREACHABLE = auto()
    """It was removed, blocked or never started."""
    UPGRADED = auto()
    TOPIC_GONE = auto()
    MESSAGE_GONE = auto()
    FROZEN = auto()
    """The message is there, and cannot be edited."""
    NOT_MODIFIED = auto()
    NO_PHOTOS = auto()
    REJECTED = auto()
    """The same call would fail again."""


NO_MORE_EDITS = Failure.MESSAGE_GONE, Failure.FROZEN, Failure.REJECTED

_REFUSALS = {
    "message is not modified": Failure.NOT_MODIFIED,
    "message to edit not found": Failure.MESSAGE_GONE,
    "message to delete not found": Failure.MESSAGE_GONE,
    "can't be edited": Failure.FROZEN,
    "message_id_invalid": Failure.MESSAGE_GONE,
    "in the message to edit": Failure.MESSAGE_GONE,
    "thread not found": Failure.TOPIC_GONE,
    "topic_closed": Failure.TOPIC_GONE,
    "topic_deleted": Failure.TOPIC_GONE,
    "photo": Failure.NO_PHOTOS,
    "media": Failure.NO_PHOTOS,
    "image": Failure.NO_PHOTOS,
    "_forbidden": Failure.MUTED,
    "chat_restricted": Failure.MUTED,
    "channel_private": Failure.MUTED,
    "can't access the chat": Failure.MUTED,
    "not enough rights": Failure.MUTED,
    "no write access": Failure.MUTED,
    "chat not found": Failure.UNREACHABLE,
    "peer_id_invalid": Failure.UNREACHABLE,
}


def classify(error: BaseException) -> Failure:
    if isinstance(error, ChatMigrated):
        return Failure.UPGRADED
    if isinstance(error, BadRequest | Forbidden):
        found = (kind for words, kind in _REFUSALS.items() if words in error.message.lower())
        return next(
            found, Failure.UNREACHABLE if isinstance(error, Forbidden) else Failure.REJECTED
        )
    return (
        Failure.TRANSIENT if isinstance(error, TelegramError | TimeoutError) else Failure.REJECTED
    )


def never_started(error: BaseException | None) -> bool:
    """Whether a private chat refuses only because its person has yet to press Start."""
    shut = "blocked" in str(error) or "deactivated" in str(error)
    return error is not None and classify(error) is Failure.UNREACHABLE and not shut


def back_off(error: Exception, failures: int, longest: float) -> float:
    """Seconds until the next try: what Telegram asks for, or else twice the last."""
    if isinstance(error, RetryAfter):
        wait = error.retry_after
        return wait.total_seconds() if isinstance(wait, timedelta) else wait
    return min(2.0 ** min(failures - 1, 10), longest)


async def with_retries(
    call: Callable[[], Awaitable[object]], longest: float = LONGEST_WAIT, **options: Any
) -> None:
    """For a call that is safe to repeat, and is kept in no outbox. `options` are tenacity's."""
    try:  # nearly all go through at once, and need not pay for setting up tenacity
        await call()
        return
    except TelegramError as error:
        first = [error]

    def passes(error: BaseException) -> bool:
        known = isinstance(error, TelegramError) and not isinstance(error, InvalidToken)
        return known and classify(error) is Failure.TRANSIENT

    def wait(state: Any) -> float:
        return back_off(state.outcome.exception(), state.attempt_number - 1, longest)

    def soon(state: tenacity.RetryCallState) -> bool:
        return state.attempt_number == QUICK_TRIES or state.upcoming_sleep > longest

    options = {"retry": tenacity.retry_if_exception(passes), "stop": soon, **options}
    async for attempt in tenacity.AsyncRetrying(asyncio.sleep, wait=wait, reraise=True, **options):
        with attempt:
            if first:
                raise first.pop()
            await call()
