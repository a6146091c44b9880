"""The whole bot and the sandbox in this process, on a clock that skips every wait.

Redis and HTTP are real, but computing takes no time. So it measures pace and never speed, and an
evening takes seconds, whatever else the machine is doing. Pictures would only slow it down: a
table takes the same calls without them.
"""

import asyncio
import selectors
import socket
import tempfile
import time
from collections.abc import AsyncIterator, Callable
from concurrent.futures import Executor
from contextlib import AbstractAsyncContextManager, AsyncExitStack, asynccontextmanager
from pathlib import Path
from random import Random
from typing import Any

from benchmarks.rig.crowd import Crowd
from benchmarks.rig.stage import KEPT_MESSAGES, ROUND_TRIP, TOKEN, socket_of
from benchmarks.rig.tally import Tally
from bot.app import running
from bot.engine import Luck
from bot.engine.wall_clock import WallClock
from bot.ops.settings import Settings
from bot.sandbox import Telegram
from bot.store.connection import Connection, open_redis

PINGS = 3
"""In as many turns of its loop, Redis has accepted, read and answered all that came before."""


class _Skipper(selectors.DefaultSelector):
    """Where the loop would sleep, it makes sure that Redis owes nothing, and moves the clock."""

    now = 0.0
    redis: socket.socket | None = None

    def select(self, timeout: float | None = None) -> list[tuple[selectors.SelectorKey, int]]:
        if self.redis is None or timeout is None:  # while starting and stopping, time is real
            began, ready = time.monotonic(), super().select(timeout)
            self.now += time.monotonic() - began
            return ready
        if (ready := super().select(0)) or not timeout:
            return ready
        for _ in range(PINGS):
            self.redis.sendall(b"PING\r\n")
            self.redis.recv(64)
        if not (ready := super().select(0)):
            self.now += timeout
        return ready


class SkippingLoop(asyncio.SelectorEventLoop):
    def __init__(self) -> None:
        self.skipper = _Skipper()
        super().__init__(self.skipper)

    def time(self) -> float:
        return self.skipper.now

    def run_in_executor(
        self, executor: Executor | None, func: Callable[..., Any], *args: Any
    ) -> asyncio.Future[Any]:
        """At once, or the clock would run away from the thread."""
        if self.skipper.redis is None:
            return super().run_in_executor(executor, func, *args)
        done = self.create_future()
        done.set_result(func(*args))
        return done


class _Clock(WallClock):
    def __init__(self, loop: SkippingLoop) -> None:
        self._loop, self._epoch = loop, time.time()

    def now(self) -> float:
        return self._epoch + self._loop.time()


class _SeededLuck(Luck):
    def __init__(self) -> None:
        self.dice = Random(75)

    def seed(self) -> str:
        return self.dice.randbytes(32).hex()


class Simulation:
    def __init__(self, folder: Path, stack: AsyncExitStack, record: bool) -> None:
        loop = asyncio.get_running_loop()
        assert isinstance(loop, SkippingLoop)
        self._skipper, self._clock = loop.skipper, _Clock(loop)
        self._folder, self._stack = folder, stack
        self.tg = Telegram(TOKEN, self._clock.now, ROUND_TRIP, record=record, history=KEPT_MESSAGES)
        self.crowd = Crowd(self.tg)

    def connect(self) -> AbstractAsyncContextManager[Connection]:
        return open_redis(None, self._folder)

    async def start(self) -> None:
        connection = await self._stack.enter_async_context(self.connect())
        await connection.redis.config_set("appendfsync", "no")
        settings = Settings(
            telegram_bot_token=TOKEN, telegram_api_url=self.tg.url, data_dir=self._folder
        )
        await self._stack.enter_async_context(running(settings, self._clock, _SeededLuck()))
        self._skipper.redis = self._stack.enter_context(socket.socket(socket.AF_UNIX))
        self._skipper.redis.connect(socket_of(connection))
        self._stack.callback(setattr, self._skipper, "redis", None)
        self._stack.callback(setattr, self.crowd, "playing", False)

    async def measure(self, seconds: float) -> Tally:
        tally = self.crowd.tally = Tally()
        before = self.tg.rate_limited
        await asyncio.sleep(seconds)
        tally.rate_limited, self.crowd.tally = self.tg.rate_limited - before, Tally()
        return tally


@asynccontextmanager
async def open_simulation(record: bool = False) -> AsyncIterator[Simulation]:
    async with AsyncExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="sem-bench-")))
        simulation = Simulation(folder, stack, record)
        await simulation.tg.start()
        stack.push_async_callback(simulation.tg.close)
        yield simulation
