"""Time-outs that do not run while the process is frozen or far behind.

An ordinary timer that falls due during a stall fires before what arrived in time has been read.
These count short steps instead, so a stall of any length uses up only one.
"""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from typing import Protocol

STEP_SECONDS = 0.125


class Timer(Protocol):
    def cancel(self) -> None: ...


CallLater = Callable[[float, Callable[[], None]], Timer]


class Countdown:
    def __init__(self, seconds: float, callback: Callable[[], None], later: CallLater) -> None:
        self._left, self._callback, self._later = seconds, callback, later
        self._step()

    def cancel(self) -> None:
        self._timer.cancel()

    def _step(self) -> None:
        step = min(self._left, STEP_SECONDS)
        self._left -= step
        self._timer = self._later(step, self._step if self._left else self._callback)


@asynccontextmanager
async def timeout(seconds: float) -> AsyncIterator[None]:
    """Like `asyncio.timeout`, for what may have arrived in time and not yet been read."""
    async with asyncio.timeout(None) as limit:
        later = asyncio.get_running_loop().call_later
        countdown = Countdown(seconds, lambda: limit.reschedule(0), later)
        try:
            yield
        finally:
            countdown.cancel()
