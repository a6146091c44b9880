"""One fast clock for the sandbox, the players and every bot process."""

import asyncio
import heapq
import itertools
from contextlib import asynccontextmanager

from bot.engine.clock import WallClock
from tests.stand_ins import ManualTimer

TICK = 0.01
"""Real seconds between two looks at the shared time."""


class SharedClock(WallClock):
    """Reads a number in shared memory, which the stage moves on."""

    def __init__(self, time):
        self.time = time
        self._timers = []
        self._order = itertools.count()

    def now(self):
        return self.time.value

    def call_at(self, when, callback):
        timer = ManualTimer(when, next(self._order), callback)
        heapq.heappush(self._timers, timer)
        return timer

    async def keep_firing(self):
        while True:
            while self._timers and self._timers[0].when <= self.now():
                if callback := heapq.heappop(self._timers).callback:
                    callback()
            await asyncio.sleep(TICK)

    async def sleep(self, seconds):
        over = asyncio.Event()
        self.call_at(self.now() + seconds, over.set)
        await over.wait()

    @asynccontextmanager
    async def timeout(self, seconds):
        async with asyncio.timeout(None) as limit:
            timer = self.call_at(self.now() + seconds, lambda: limit.reschedule(0))
            try:
                yield
            finally:
                timer.cancel()
