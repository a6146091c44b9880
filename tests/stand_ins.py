"""A clock that tests move, and a deck that they stack."""

import asyncio
import heapq
import itertools
import random
from dataclasses import dataclass, field

from bot.engine import RandomSource
from bot.engine.clock import WallClock
from bot.game.cards import Seed

CHRISTMAS = 1_798_200_000.0


class StackedLuck(RandomSource):
    """The first seat wins every lot, and a deck starts with the next of `stacked`, if any."""

    def __init__(self, seed=75):
        self.dice, self.stacked = random.Random(seed), []

    def seed(self):
        seed = StackedSeed(self.dice.randbytes(32).hex())
        seed.stacked = self.stacked
        return seed


class StackedSeed(Seed):
    def deck(self):
        top = self.stacked.pop(0).split() if self.stacked else []
        return top + [card for card in super().deck() if card not in top]

    def lot(self, candidates):
        return 0


@dataclass(order=True)
class ManualTimer:
    when: float
    order: int
    callback: object = field(compare=False)

    def cancel(self):
        self.callback = None


class ManualClock(WallClock):
    def __init__(self):
        self.time = CHRISTMAS
        self.timers = []
        self._order = itertools.count()

    def now(self):
        return self.time

    def call_at(self, when, callback):
        timer = ManualTimer(when, next(self._order), callback)
        heapq.heappush(self.timers, timer)
        return timer

    def fire_next(self, until):
        """Move to the next timer and fire it, if there is one by then."""
        while self.timers and self.timers[0].when <= until:
            timer = heapq.heappop(self.timers)
            if timer.callback:
                self.time = max(self.time, timer.when)
                timer.callback()
                return True
        return False


async def eventually(condition, seconds=20):
    async with asyncio.timeout(seconds):
        while not condition():  # noqa: ASYNC110 (it waits on anything at all)
            await asyncio.sleep(0.001)
