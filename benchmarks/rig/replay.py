"""Gives the baseline the very taps that the bot got, on the same messages."""

import asyncio
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from itertools import cycle

from benchmarks.rig.options import Options
from benchmarks.rig.stage import Stage, Window, open_stage
from bot.sandbox import Message, Tap
from bot.sandbox.world import Event

WAITING = 300
"""Taps that always wait for an answer: three full batches of updates."""
WARM_UP_SECONDS = 2


async def at_their_pace(options: Options, taps: Sequence[Tap]) -> Window:
    async with _baseline(options) as stage:
        tg = stage.tg
        await tg.tap(taps[0].message, taps[0].user, taps[0].data).answered()
        async with stage.window("steady-baseline") as window:
            delay = tg.now() - taps[0].date
            for tap in taps:
                await asyncio.sleep(tap.date + delay - tg.now())
                last = tg.tap(tap.message, tap.user, tap.data)
            await asyncio.wait_for(last.answered(), 15)
        return window


async def flat_out(options: Options, taps: Sequence[Tap], seconds: float) -> Window:
    supply = cycle(taps)

    def tap_again(*_: object) -> None:
        tap = next(supply)
        stage.tg.tap(tap.message, tap.user, tap.data)

    async with _baseline(options) as stage:
        stage.tg.listeners.append(tap_again)
        for _ in range(WAITING):
            tap_again()
        await asyncio.sleep(WARM_UP_SECONDS)
        window = await stage.measure("saturation-baseline", seconds)
        stage.tg.listeners.remove(tap_again)
        return window


@asynccontextmanager
async def _baseline(options: Options) -> AsyncIterator[Stage]:
    def count(event: Event, subject: Message | Tap) -> None:
        if isinstance(subject, Tap) and subject.answer:
            stage.crowd.tally.waits.append(subject.answer.date - subject.date)

    async with open_stage(options) as stage:
        stage.tg.listeners.append(count)
        await stage.start("benchmarks.rig.baseline")
        yield stage
