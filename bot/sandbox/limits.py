"""Telegram's limits. Times are in seconds, texts in UTF-16 code units."""

import math
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager

from bot.sandbox.errors import too_many_requests

TEXT = 4096
CAPTION = 1024
ANSWER = 200
ENTITIES = 100
BUTTON_DATA_BYTES = 64
BUTTONS_IN_ROW = 8
BUTTONS = 100
COPIED_TEXT = 256
DESCRIPTION = 512
SHORT_DESCRIPTION = 120
DELETED_AT_ONCE = 100
COMMANDS = 100
COMMAND_DESCRIPTION = 256
PHOTO_BYTES = 10 * 2**20
PHOTO_WIDTH_PLUS_HEIGHT = 10_000
PHOTO_RATIO = 20
UPDATES_IN_REPLY = 100

TAP_LIFETIME = 150
UPDATE_LIFETIME = 24 * 3600
DELETE_WITHIN = 48 * 3600
GROUP_CALLS = 20
GROUP_WINDOW = 60
LONGEST_HOLD = 8
CONFLICT_PAUSE = 3
UPLOADS_AT_ONCE = 100
UPLOAD_PAUSE = 60

# Telegram publishes no figure for these.
NOTIFIED_MENTIONS = 4
BURST = 5
ANSWER_WITHIN = 15

# A caller who waits exactly long enough must not fail on a float's rounding.
_SLACK = 1e-4


class FloodControl:
    """One chat's allowance: a call a second with short bursts, and 20 a minute in a group."""

    def __init__(self, *, group: bool) -> None:
        self._busy_until = -math.inf
        self._recent: deque[float] | None = deque(maxlen=GROUP_CALLS) if group else None

    def spend(self, now: float) -> None:
        wait = self._busy_until - (BURST - 1) - now
        if self._recent and len(self._recent) == GROUP_CALLS:
            wait = max(wait, self._recent[0] + GROUP_WINDOW - now)
        if wait > _SLACK:
            raise too_many_requests(math.ceil(wait - _SLACK))
        self._busy_until = max(self._busy_until, now) + 1
        if self._recent is not None:
            self._recent.append(now)


class BulkControl:
    """The whole bot's allowance: so many calls in any one second."""

    def __init__(self) -> None:
        self._recent: deque[float] = deque()

    def check(self, now: float, limit: int, retry_after: int | None) -> None:
        # A call from the future was made before the clock was set back.
        while self._recent and not now - 1 + _SLACK < self._recent[0] <= now:
            self._recent.popleft()
        if len(self._recent) >= limit:
            raise too_many_requests(retry_after or 1)

    def count(self, now: float) -> None:
        self._recent.append(now)


class UploadControl:
    """The whole bot's uploads: one too many at once, and none is taken for a while."""

    def __init__(self) -> None:
        self._in_flight = 0
        self._paused_until = -math.inf

    @contextmanager
    def in_flight(self) -> Iterator[None]:
        self._in_flight += 1
        try:
            yield
        finally:
            self._in_flight -= 1

    def check(self, now: float) -> None:
        if (wait := self._paused_until - now) > _SLACK:
            raise too_many_requests(math.ceil(wait - _SLACK))
        if self._in_flight > UPLOADS_AT_ONCE:
            self._paused_until = now + UPLOAD_PAUSE
            raise too_many_requests(UPLOAD_PAUSE)
