"""The whole bot and the sandbox in this process, on a clock that skips every wait.

Redis and HTTP are real, but computing takes no time. So it measures pace and never speed, and an
evening takes seconds, whatever else the machine is doing. Pictures would only slow it down: a
table takes the same calls without them.
"""

import asyncio
import logging
import selectors
import tempfile
import time
from collections.abc import AsyncIterator, Callable, Collection
from concurrent.futures import Executor
from contextlib import AbstractAsyncContextManager, AsyncExitStack, asynccontextmanager
from pathlib import Path
from random import Random
from typing import Any

from benchmarks.rig.crowd import Crowd
from benchmarks.rig.processes import free_port
from benchmarks.rig.stage import KEPT_MESSAGES, ROUND_TRIP, TOKEN, socket_of, until
from benchmarks.rig.tally import Tally
from bot.app import running
from bot.engine import RandomSource
from bot.engine.clock import WallClock
from bot.ops.data.opening import Connection, open_redis
from bot.ops.settings import Settings
from bot.sandbox import Telegram

REDIS_SECONDS = 5
"""A Redis that is silent for longer has its call time out."""


class _Skipper(selectors.DefaultSelector):
    """Where the loop would sleep, it moves the clock instead, unless Redis owes a reply."""

    now = 0.0
    asking: list[Collection[object]] | None = None
    """Each bot's connections that wait for Redis. Without them time is real, as it is to start."""

    def select(self, timeout: float | None = None) -> list[tuple[selectors.SelectorKey, int]]:
        if self.asking is None or timeout is None:
            began, ready = time.monotonic(), super().select(timeout)
            self.now += time.monotonic() - began
        elif any(self.asking):
            ready = super().select(timeout and REDIS_SECONDS)
            self.now += 0 if ready else min(timeout, REDIS_SECONDS)
        elif not (ready := super().select(0)):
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
        if self.skipper.asking is None:
            return super().run_in_executor(executor, func, *args)
        done = self.create_future()
        done.set_result(func(*args))
        return done


class _Clock(WallClock):
    def __init__(self, loop: SkippingLoop) -> None:
        self._loop, self._epoch = loop, time.time()

    def now(self) -> float:
        return self._epoch + self._loop.time()


class _SeededLuck(RandomSource):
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

    async def start(self, processes: int = 1) -> None:
        """One polls. Several share a webhook, and nothing else but Redis."""
        connection = await self._stack.enter_async_context(self.connect())
        url = f"unix://{socket_of(connection)}"
        shared = {"telegram_bot_token": TOKEN, "telegram_api_url": self.tg.url, "redis_url": url}
        ports = [free_port() for _ in range(processes)] if processes > 1 else []
        hooks = [f"http://127.0.0.1:{port}/telegram" for port in ports]
        pools, luck = [], _SeededLuck()
        for own in [{"webhook_url": hooks[0], "port": port} for port in ports] or [{}]:
            bot = running(Settings(**shared, **own, data_dir=self._folder), self._clock, luck)
            store = (await self._stack.enter_async_context(bot)).store
            # The client has no public way to tell this.
            pools.append(store.redis.client.connection_pool._in_use_connections)
        if hooks:
            self.tg.spread(hooks)
        await until(lambda: self.tg.updates.allowed)
        await connection.redis.config_set("appendfsync", "no")
        self._skipper.asking = pools
        self._stack.callback(setattr, self._skipper, "asking", None)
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
        logging.disable(logging.WARNING)  # of each 429, which the measures count
        stack.callback(logging.disable, logging.NOTSET)
        simulation = Simulation(folder, stack, record)
        await simulation.tg.start()
        stack.push_async_callback(simulation.tg.close)
        yield simulation
