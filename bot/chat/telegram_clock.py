"""The time as Telegram tells it in its replies. This machine's may be wrong."""

import time
from email.utils import mktime_tz, parsedate_tz
from functools import lru_cache

from bot.engine.clock import WallClock

SKEW_SECONDS = 10
"""A smaller difference may be the reply's own delay."""


class TelegramClock:
    def __init__(self, own: WallClock) -> None:
        self._own = own
        self._date, self._heard, self._ours = "", 0.0, 0.0

    def set(self, date: str) -> None:
        """From a reply's Date header."""
        self._date, self._heard, self._ours = date, time.monotonic(), self._own.now()

    @property
    def told(self) -> int | None:
        """The time of the last reply. A Bot API server of one's own may not tell it."""
        return _parsed(self._date)

    @property
    def ahead(self) -> int:
        """By how many seconds this machine's clock is fast, if it is clearly wrong."""
        seconds = round(self._ours - (self.told or self._ours))
        return seconds if abs(seconds) > SKEW_SECONDS else 0

    def since(self, date: float) -> float:
        """How long ago Telegram dated something. 0 if it does not tell the time."""
        told = self.told
        return told - date + time.monotonic() - self._heard if told else 0


@lru_cache(maxsize=1)
def _parsed(date: str) -> int | None:
    parts = parsedate_tz(date)
    return mktime_tz(parts) if parts else None
