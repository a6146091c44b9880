"""The one way to Redis: whatever fails there comes out as `Unavailable` or `Damaged`."""

import asyncio
from collections.abc import Sequence
from typing import Any

from redis.asyncio import Redis
from redis.exceptions import NoScriptError

from bot.store.connection import Client
from bot.store.errors import REDIS_ERRORS, Damaged, Unavailable
from bot.store.scripts import Script

MAX_IN_FLIGHT = 32

Argument = str | bytes | int | float


class Caller:
    def __init__(self, redis: Client) -> None:
        self.redis = redis
        self._slots = asyncio.Semaphore(MAX_IN_FLIGHT)
        self._waiting: dict[asyncio.Future[Any], Sequence[Argument]] = {}
        self._sending: set[asyncio.Task[None]] = set()

    async def call(self, *command: Argument, chat: int | None = None) -> Any:
        """`chat` is the one to blame if a key holds the wrong type."""
        try:
            if isinstance(self.redis, Redis):
                return await self._pipelined(self.redis, command)
            async with self._slots:
                return await self.redis.execute_command(*command)
        except REDIS_ERRORS as error:
            if chat is not None and "WRONGTYPE" in str(error) and "shared key" not in str(error):
                raise Damaged(chat, "one of its keys holds the wrong type") from None
            raise Unavailable(f"Redis failed: {error}") from error

    async def run(
        self, script: Script, keys: Sequence[str], *args: Argument, chat: int | None = None
    ) -> Any:
        try:
            return await self.call("EVALSHA", script.sha, len(keys), *keys, *args, chat=chat)
        except Unavailable as error:
            if not isinstance(error.__cause__, NoScriptError):
                raise
        return await self.call("EVAL", script.source, len(keys), *keys, *args, chat=chat)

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
                results = await pipeline.execute(raise_on_error=False)
            except Exception as error:
                results = [error] * len(batch)
        for reply, result in zip(batch, results, strict=True):
            if not reply.cancelled():
                (reply.set_exception if isinstance(result, Exception) else reply.set_result)(result)
