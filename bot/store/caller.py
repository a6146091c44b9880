"""The one way to Redis: whatever fails there comes out as a `StoreError`."""

import asyncio
import re
from collections.abc import AsyncIterator, Iterable, Sequence
from typing import Any

from redis.asyncio import Redis
from redis.exceptions import NoScriptError, ResponseError

from bot.store import keys
from bot.store.connection import Client, in_time
from bot.store.errors import REDIS_ERRORS, ChatFailed, Damaged, Unavailable
from bot.store.scripts import PROBE, Script

MAX_IN_FLIGHT = 32
_DEMOTED = re.compile("read only (replica|slave)|Link with MASTER is down")

Argument = str | bytes | int | float


class Caller:
    def __init__(self, redis: Client) -> None:
        self.client = redis
        self._slots = asyncio.Semaphore(MAX_IN_FLIGHT)
        self._waiting: dict[asyncio.Future[Any], Sequence[Argument]] = {}
        self._sending: set[asyncio.Task[None]] = set()

    async def call(self, *command: Argument, chat: int | None = None) -> Any:
        """Send a command. `chat` is the one to blame if Redis refuses it and is well otherwise."""
        try:
            if isinstance(self.client, Redis):
                return await self._pipelined(self.client, command)
            async with self._slots:
                return await self.client.execute_command(*command)
        except REDIS_ERRORS as error:
            if chat is not None and "WRONGTYPE" in str(error) and "shared key" not in str(error):
                raise Damaged(chat, "one of its keys holds the wrong type") from None
            if isinstance(self.client, Redis) and _DEMOTED.search(str(error)):
                # After a failover, only a new connection follows the address to the new primary.
                await self.client.connection_pool.disconnect(inuse_connections=False)
            # Hosts word their outages as they like, so Redis is asked rather than its words read.
            if chat is not None and type(error) is ResponseError:
                await self.probe(keys.partition(chat))
                raise ChatFailed(chat, str(error)) from None
            raise Unavailable(f"Redis failed: {error}") from error

    async def settle(self) -> None:
        """Wait for the batches under way, which would otherwise open a new connection."""
        await asyncio.gather(*self._sending, return_exceptions=True)

    async def in_order(self, commands: Iterable[Sequence[Argument]]) -> None:
        """Send commands in order, in one round trip to each node."""
        pipeline = self.client.pipeline(transaction=False)
        for command in commands:
            pipeline.execute_command(*command)
        try:
            await pipeline.execute()
        except REDIS_ERRORS as error:
            # A pipeline's error quotes the command, which may hold hidden cards.
            cause = str(error).rpartition("caused error: ")[2]
            raise Unavailable(f"Redis failed: {cause}") from None

    async def probe(self, partition: int = 0) -> None:
        """Try a small write, and raise `Unavailable` unless Redis would take a commit."""
        await self.run(PROBE, [keys.PROBE.of(partition)])

    async def scan(self, pattern: str) -> AsyncIterator[str]:
        """A name may come twice."""
        try:
            async for name in self.client.scan_iter(pattern, count=1000):
                yield name.decode(errors="replace")
        except REDIS_ERRORS as error:
            raise Unavailable(f"Redis failed: {error}") from error

    async def run(
        self, script: Script, names: Sequence[str], *args: Argument, chat: int | None = None
    ) -> Any:
        try:
            return await self.call("EVALSHA", script.sha, len(names), *names, *args, chat=chat)
        except Unavailable as error:
            if not isinstance(error.__cause__, NoScriptError):
                raise
        return await self.call("EVAL", script.source, len(names), *names, *args, chat=chat)

    def _pipelined(self, redis: Redis, command: Sequence[Argument]) -> asyncio.Future[Any]:
        """The commands of one turn of the event loop share a round trip, and a sync to disk."""
        if not self._waiting:
            task = asyncio.create_task(self._send(redis))
            self._sending.add(task)
            task.add_done_callback(self._sending.discard)
        reply = asyncio.Future[Any]()
        self._waiting[reply] = command
        return reply

    async def _send(self, redis: Redis) -> None:
        async with self._slots:
            batch, self._waiting = self._waiting, {}
            pipeline = redis.pipeline(transaction=False)
            for command in batch.values():
                pipeline.execute_command(*command)
            try:
                results = await in_time(pipeline.execute(raise_on_error=False))
            except Exception as error:
                results = [error] * len(batch)
        for reply, result in zip(batch, results, strict=True):
            if not reply.cancelled():
                (reply.set_exception if isinstance(result, Exception) else reply.set_result)(result)
