"""Time and chance, which are passed in so that tests can decide them."""

import asyncio
import secrets
import time
from collections.abc import Callable
from random import Random, SystemRandom
from typing import Protocol


class Timer(Protocol):
    def cancel(self) -> None: ...


class WallClock:
    def now(self) -> float:
        return time.time()

    def call_at(self, when: float, callback: Callable[[], None]) -> Timer:
        # The loop rounds to milliseconds, and a timer that fires early would find nothing due.
        return asyncio.get_running_loop().call_later(when - self.now() + 0.002, callback)


class Luck:
    dice: Random = SystemRandom()
    """For the computers' bluffs."""

    def seed(self) -> str:
        return secrets.token_hex(32)
