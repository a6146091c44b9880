"""Watches the commands that reach Redis, through its own MONITOR."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from redis.asyncio import Redis

from benchmarks.rig.stage import Stage, socket_of


@asynccontextmanager
async def commands(stage: Stage) -> AsyncIterator[list[float]]:
    """When each command from a client arrived. What a script runs is no command of its own."""
    times: list[float] = []

    async def listen() -> None:
        async for command in monitor.listen():
            if command["client_type"] != "lua":
                times.append(command["time"])

    async with stage.connect() as connection:
        # The bot's kind of client would time out while Redis is silent.
        client = Redis(unix_socket_path=socket_of(connection), socket_timeout=None, protocol=2)
        async with client, client.monitor() as monitor:
            listening = asyncio.create_task(listen())
            yield times
            if listening.done():
                listening.result()
            listening.cancel()
            await asyncio.wait([listening])
