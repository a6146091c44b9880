"""The time, which is passed in so that tests can move it."""

import asyncio
import time
from collections.abc import Callable

from bot.timeouts import Timer


class WallClock:
    def now(self) -> float:
        return time.time()

    def call_at(self, when: float, callback: Callable[[], None]) -> Timer:
        # The loop rounds to milliseconds, and a timer that fires early would find nothing due.
        return asyncio.get_running_loop().call_later(when - self.now() + 0.002, callback)

    def call_later(self, seconds: float, callback: Callable[[], None]) -> Timer:
        return self.call_at(self.now() + seconds, callback)
