"""The one way to Redis: whatever fails there comes out as `Unavailable`."""

import asyncio
from collections.abc import Sequence
from typing import Any

from redis.exceptions import NoScriptError

from bot.store.connection import Client
from bot.store.errors import REDIS_ERRORS, Unavailable
from bot.store.scripts import Script

MAX_IN_FLIGHT = 32

Argument = str | bytes | int | float


class Link:
    def __init__(self, redis: Client) -> None:
        self.redis = redis
        self._slots = asyncio.Semaphore(MAX_IN_FLIGHT)

    async def call(self, *command: Argument) -> Any:
        try:
            async with self._slots:
                return await self.redis.execute_command(*command)
        except REDIS_ERRORS as error:
            raise Unavailable(f"Redis failed: {error}") from error

    async def run(self, script: Script, keys: Sequence[str], *args: Argument) -> Any:
        try:
            return await self.call("EVALSHA", script.sha, len(keys), *keys, *args)
        except Unavailable as error:
            if not isinstance(error.__cause__, NoScriptError):
                raise
        return await self.call("EVAL", script.source, len(keys), *keys, *args)
