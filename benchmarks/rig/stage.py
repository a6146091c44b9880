"""The sandbox, and a real process talking to it: the bot or the baseline."""

import asyncio
import gc
import os
import signal
import sys
import tempfile
import time
from collections.abc import AsyncIterator, Callable
from contextlib import AbstractAsyncContextManager, AsyncExitStack, asynccontextmanager
from dataclasses import dataclass, field
from pathlib import Path

from benchmarks.rig import processes
from benchmarks.rig.crowd import Crowd
from benchmarks.rig.options import Options
from benchmarks.rig.processes import CORES
from benchmarks.rig.tally import Tally, percentile
from bot.ops.data.opening import Connection, open_redis
from bot.sandbox import Telegram

TOKEN = "42:benchmark"
ROUND_TRIP = 0.05
KEPT_MESSAGES = 30


@dataclass
class Window(Tally):
    """What the players saw during a stretch of time, and what it cost."""

    seconds: float = 0
    cpu: dict[str, float] = field(default_factory=dict)

    @property
    def rate(self) -> float:
        return self.moves / self.seconds

    @property
    def ms_a_move(self) -> float:
        return 1000 * self.cpu["bot"] / self.moves

    @property
    def delays(self) -> str:
        median, slow = (1000 * percentile(self.waits, rank) for rank in (50, 99))
        return f"median {median:.0f} ms, 99th percentile {slow:.0f} ms"

    @property
    def load(self) -> str:
        shares = (f"{name} {used / self.seconds:.0%}" for name, used in self.cpu.items() if used)
        return "CPU: " + ", ".join(shares)


class Stage:
    def __init__(self, tg: Telegram, folder: Path, options: Options, stack: AsyncExitStack) -> None:
        self.tg = tg
        self.crowd = Crowd(tg)
        self.bots: list[int] = []
        self.redis: int | None = None
        self._folder = folder
        self._options = options
        self._stack = stack

    def connect(self) -> AbstractAsyncContextManager[Connection]:
        """The embedded Redis: the bot's if it runs, and otherwise one on the same files."""
        return open_redis(None, self._folder / "data")

    async def start(
        self, module: str = "bot", pinned: bool = True, polls: bool = True, **settings: str
    ) -> None:
        """Pinned, it has the first core to itself, and Redis and this driver have the rest."""
        settings |= {"TELEGRAM_BOT_TOKEN": TOKEN, "TELEGRAM_API_URL": self.tg.url}
        self.tg.updates.allowed = []  # set again by whoever asks for updates
        child = await self._stack.enter_async_context(
            processes.python(module, self._folder, settings)
        )
        if polls:
            await until(lambda: self.tg.updates.allowed or child.returncode is not None)
        else:
            await asyncio.sleep(2)
        if child.returncode is not None:
            raise SystemExit(f"{module} did not start:\n{(self._folder / 'log').read_text()}")
        self.bots.append(child.pid)
        if module == "bot":
            self.redis = int((self._folder / "data/redis/redis.pid").read_text())
        if pinned and CORES[1:]:
            processes.pin(child.pid, CORES[:1])
            for pid in filter(None, (self.redis, os.getpid())):
                processes.pin(pid, CORES[1:])

    async def stop(self) -> None:
        """Stop the bot that was started last, and its Redis with it."""
        pid, self.redis = self.bots.pop(), None
        os.kill(pid, signal.SIGTERM)
        await until(lambda: not Path(f"/proc/{pid}").exists())

    async def command(self, name: str) -> None:
        """Run one of the owner's commands on the bot's data."""
        async with processes.python("bot", self._folder, {}, name) as child:
            if await child.wait():
                raise SystemExit(f"{name} failed:\n{(self._folder / 'log').read_text()[-2000:]}")

    @property
    def backed_up(self) -> bool:
        return any((self._folder / "data/backups").glob("daily-*"))

    async def warm_up(self) -> None:
        """Wait until the cards are uploaded and the tables are at every stage of a hand."""
        hands = len(self.crowd.tables) * self._options.pick(0.5, 0.1)
        await until(lambda: self.crowd.tally.hands >= hands)

    @asynccontextmanager
    async def window(self, name: str) -> AsyncIterator[Window]:
        """Measure for as long as the block lasts."""
        print(f"{name}: pid {', '.join(map(str, self.bots))}", file=sys.stderr)
        gc.freeze()  # or the driver's pauses would pass for the bot's
        async with AsyncExitStack() as stack:
            if folder := self._options.profile:
                spy = processes.profiled(self.bots[0], folder / f"{name}.txt")
                await stack.enter_async_context(spy)
            window = self.crowd.tally = Window()
            began, before = time.monotonic(), self.cpu()
            yield window
            window.seconds = time.monotonic() - began
            window.cpu = {name: used - before[name] for name, used in self.cpu().items()}
            self.crowd.tally = Tally()

    async def measure(self, name: str, seconds: float) -> Window:
        async with self.window(name) as window:
            await asyncio.sleep(seconds)
        return window

    def cpu(self) -> dict[str, float]:
        return {
            "bot": sum(map(processes.cpu_seconds, self.bots)),
            "Redis": processes.cpu_seconds(self.redis) if self.redis else 0,
            "driver": time.process_time(),
        }

    def megabytes(self, peak: bool = False) -> tuple[float, float]:
        """The bot's and Redis's."""
        redis = processes.megabytes(self.redis, peak) if self.redis else 0
        return processes.megabytes(self.bots[0], peak), redis


@asynccontextmanager
async def open_stage(options: Options) -> AsyncIterator[Stage]:
    async with AsyncExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="sem-bench-")))
        stack.callback(gc.unfreeze)
        stack.callback(processes.pin, os.getpid(), CORES)
        stack.callback(_pass_on_complaints, folder / "log")
        tg = Telegram(TOKEN, latency=ROUND_TRIP, record=False, history=KEPT_MESSAGES)
        await tg.start()
        stack.push_async_callback(tg.close)
        stage = Stage(tg, folder, options, stack)
        try:
            yield stage
        finally:
            stage.crowd.playing = False


async def until(condition: Callable[[], object], seconds: float = 180, every: float = 0.02) -> None:
    async with asyncio.timeout(seconds):
        while not condition():  # noqa: ASYNC110 (what it waits for has no event)
            await asyncio.sleep(every)


def socket_of(connection: Connection) -> str:
    assert connection.embedded
    return connection.embedded.socket


def _pass_on_complaints(log: Path) -> None:
    lines = log.read_text().splitlines() if log.exists() else []
    if complaints := [line for line in lines if "WARNING" in line or "ERROR" in line]:
        print(f"  {len(complaints)} warnings or errors, first: {complaints[0]}", file=sys.stderr)
