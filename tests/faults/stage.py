"""The sandbox in this process, and bots in processes of their own."""

import asyncio
import multiprocessing
import os
import signal
import time
from collections import Counter, defaultdict
from contextlib import asynccontextmanager, contextmanager, suppress

import aiohttp
import redis
from redis.backoff import NoBackoff
from redis.retry import Retry

from bot.ops.data.embedded import _socket_path
from bot.ops.data.opening import open_redis
from bot.sandbox import Telegram
from bot.store import Store
from tests.faults.clock import TICK, SharedClock
from tests.faults.launcher import SERVED, launch
from tests.faults.tally import Tally
from tests.redis_servers import claim_port
from tests.stand_ins import CHRISTMAS
from tests.world import TOKEN

SPEED = 50
LEAD = 1
"""How far the clock may run ahead of the slowest living bot."""
PATIENCE = 90
"""Real seconds, after which something that should take one or two has failed."""
POSTING = ("sendMessage", "sendPhoto")

# Forked from a process that has done the imports, a bot starts in milliseconds.
PROCESSES = multiprocessing.get_context("forkserver")
PROCESSES.set_forkserver_preload(["bot.cli", "tests.faults.launcher"])


async def until(condition):
    async with asyncio.timeout(PATIENCE):
        while not condition():  # noqa: ASYNC110 (it waits on other processes)
            await asyncio.sleep(TICK)


class Bot:
    """One machine. It keeps its settings, its port and its log across restarts."""

    def __init__(self, stage, arguments, planted):
        self.stage, self.arguments, self.planted = stage, arguments, planted
        self.port, self.claim = claim_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.path = stage.folder / f"bot{len(stage.bots)}.log"
        self.path.touch()
        self.settings = {
            "PATH": os.environ["PATH"],
            "TELEGRAM_BOT_TOKEN": TOKEN,
            "TELEGRAM_API_URL": stage.tg.url,
            "REDIS_URL": stage.redis_url or "",
            "PORT": str(self.port),
            "LOG_LEVEL": "DEBUG",
        }
        self.seen = PROCESSES.RawValue("d")
        self.process = None

    @property
    def alive(self):
        return self.process is not None and self.process.is_alive()

    @property
    def log(self):
        return self.path.read_text()

    def start(self):
        stage, now = self.stage, self.stage.clock.now()
        if self.process:
            stage.outages.append((self.seen.value, now))
        self.seen.value = now
        where = self.arguments, self.settings, stage.folder, self.path
        arguments = *where, stage.clock.time, self.seen, self.planted
        self.process = PROCESSES.Process(target=launch, args=arguments)
        self.process.start()
        return self

    async def signal(self, number):
        """Returns the exit status."""
        with self.stage.outage():
            if self.alive:
                os.kill(self.process.pid, number)
            await until(lambda: not self.alive)
        return self.process.exitcode

    async def kill(self):
        await self.signal(signal.SIGKILL)

    async def health_is(self, status):
        async with asyncio.timeout(PATIENCE), aiohttp.ClientSession() as session:
            while True:
                with suppress(aiohttp.ClientError):
                    async with session.get(f"{self.url}/healthz") as reply:
                        if reply.status == status:
                            return await reply.json()
                await asyncio.sleep(5 * TICK)


class Stage:
    def __init__(self, folder, redis_url):
        self.folder, self.redis_url, self.data_dir = folder, redis_url, folder / "data"
        self.clock = SharedClock(PROCESSES.RawValue("d", CHRISTMAS))
        self.tg = Telegram(TOKEN, now=self.clock.now, history=100)
        self.bots = []
        self.told = defaultdict(set)
        """What the bot answered to each tap, even if Telegram did not pass it on."""
        self.served = defaultdict(list)
        """Tap → each time that a bot took it up, whether or not that was committed."""
        self.methods = Counter()
        self.failures = defaultdict(list)
        """Chat → when a call to it failed, and how."""
        self.unacknowledged = set()
        """(chat, message) for each that arrived, though the bot got no reply."""
        self.outages = []
        """From when to when a bot or its Redis was away."""
        self.signs_of_life = []
        """When a bot called any chat."""
        self.tally = Tally()
        self.limited = []
        """When Telegram gave 429s to three chats together, as it does to limit a whole bot."""
        self.tasks = []

    @contextmanager
    def outage(self):
        began = self.clock.now()
        yield
        self.outages.append((began, self.clock.now()))

    def bot(self, webhook=False, planted=None, arguments=(), live=False):
        bot = Bot(self, arguments, planted)
        self.bots.append(bot)
        if live:
            bot.settings["WEB_URL"] = self.bots[0].url
        if webhook:
            bot.settings["WEBHOOK_URL"] = f"{self.bots[0].url}/telegram"
        return bot.start()

    def spawn(self, work):
        self.tasks.append(asyncio.create_task(work))
        return self.tasks[-1]

    @asynccontextmanager
    async def store(self):
        # Time moves on once the bots have started, and so have their Redis's lock.
        await self.clock.sleep(2 * LEAD)
        async with open_redis(self.redis_url, self.data_dir) as connection:
            yield Store(connection.redis)

    def embedded_pid(self):
        """Asked of the Redis in this stage's own folder. `None` if it does not answer."""
        options = {"protocol": 2, "retry": Retry(NoBackoff(), 0)}
        with (
            suppress(redis.RedisError),
            _socket_path(self.data_dir / "redis") as socket,
            redis.Redis(unix_socket_path=socket, **options) as client,
        ):
            return client.info("server")["process_id"]
        return None

    async def keep_time(self):
        stalled = 0
        while True:
            before = time.monotonic()
            await asyncio.sleep(TICK)
            passed, now = time.monotonic() - before, self.clock.now()
            # A frozen bot is not waited for, so that the checks get to say so.
            waited = [bot for bot in self.bots if bot.alive and stalled < PATIENCE]
            slowest = min([now, *(bot.seen.value for bot in waited)])
            self.clock.time.value = max(now, min(now + passed * SPEED, slowest + LEAD))
            stalled = 0 if waited and self.clock.now() > now else stalled + passed * bool(waited)
            self.read_calls()

    def read_calls(self):
        for call in self.tg.calls:
            self.methods[call.method] += 1
            if call.chat:
                self.signs_of_life.append(call.time)
            if call.fault and call.chat:
                self.failures[call.chat].append((call.time, call.fault))
            if call.fault == "drop" and call.status == 200 and call.method in POSTING:
                self.unacknowledged.add((call.chat, call.reply["result"]["message_id"]))
            if call.method == "answerCallbackQuery":
                self.told[call.params["callback_query_id"]].add(call.params.get("text", ""))
        del self.tg.calls[:], self.tg.updates.log[:-30]

    def read_served(self):
        self.served.clear()
        for tap, when in map(str.split, (self.folder / SERVED).read_text().splitlines()):
            self.served[tap].append(float(when))


@asynccontextmanager
async def open_stage(folder, redis_url=None):
    """With no `redis_url`, its bots run the embedded Redis."""
    stage = Stage(folder, redis_url)
    await stage.tg.start()
    stage.spawn(stage.keep_time())
    stage.spawn(stage.clock.keep_firing())
    try:
        yield stage
    finally:
        for task in stage.tasks:
            task.cancel()
        ends = await asyncio.gather(*stage.tasks, return_exceptions=True)
        for bot in stage.bots:
            await bot.kill()
            bot.claim.close()
        if stage.redis_url is None:
            async with open_redis(None, stage.data_dir):
                pass  # takes over the Redis that the bots left, and stops it
        await stage.tg.close()
        for end in ends:
            if isinstance(end, Exception):
                raise end
