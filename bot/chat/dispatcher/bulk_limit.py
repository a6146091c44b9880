"""Finds out how many messages a second Telegram takes from the whole bot.

How much of a game counts towards that limit is unknown, so none is assumed until several chats
meet a 429 together. Processes need not agree: each backs off and probes by itself, as TCP does.
"""

import logging
from collections import deque

CHATS = 3
WINDOW_SECONDS = 5
"""429s from CHATS chats within this time are the whole bot's."""
CUT = 0.9
LOWEST = 3.0
CREEP_SECONDS = 16
"""The rate gains 1 in this time, 4 in twice it, and so on. As all processes gain alike and are cut
in proportion, their shares even out."""
FORGET_SECONDS = 600
BURST = 2
CATCH_UP_SECONDS = 0.25
"""Any more, and the calls that go together would meet the limit again."""

log = logging.getLogger(__name__)


class BulkLimit:
    def __init__(self) -> None:
        self._base: float | None = None
        self._cut_at = self._next_at = 0.0
        self._passed: deque[float] = deque()
        self._refused: dict[int, float] = {}

    def rate(self, now: float) -> float | None:
        elapsed = now - self._cut_at
        if self._base is None or not 0 <= elapsed < FORGET_SECONDS:
            self._base = None
            return None
        return self._base + (elapsed / CREEP_SECONDS) ** 2

    def free_at(self, now: float) -> float:
        return now if self.rate(now) is None else max(now, self._next_at)

    def spend(self, now: float, waiting_since: float) -> None:
        """Count a call. If this process was late for its turn, the lost time is made up."""
        if rate := self.rate(now):
            late = min(now - waiting_since, CATCH_UP_SECONDS)
            self._next_at = max(self._next_at, now - max(BURST / rate, late)) + 1 / rate

    def passed(self, now: float) -> None:
        self._passed.append(now)
        while not 0 <= now - self._passed[0] <= 1:
            self._passed.popleft()

    def refused(self, chat: int, began: float, now: float) -> None:
        if now - self._cut_at >= 0 and began < self._cut_at + 1:
            return  # it was sent at the old rate, or met what that had used up
        recent = {one: at for one, at in self._refused.items() if 0 <= now - at < WINDOW_SECONDS}
        self._refused = recent | {chat: now}
        if len(self._refused) < CHATS:
            return
        rate, passed = self.rate(now), sum(now - at <= 1 for at in self._passed)
        if rate is None:
            log.warning("Telegram is limiting the whole bot: messages now take turns")
        # While Telegram refuses everything, what passes says nothing of its rate.
        found = passed if rate is None else max(rate / 2, min(rate, passed))
        self._base, self._cut_at, self._refused = max(LOWEST, CUT * found), now, {}
        self._next_at = now
