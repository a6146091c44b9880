"""Opens the Redis that the settings name: an outside one, or the embedded one."""

from collections.abc import AsyncIterator
from contextlib import aclosing, asynccontextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from redis.asyncio import ConnectionPool, UnixDomainSocketConnection
from redis.exceptions import ConnectionError as RedisConnectionError

from bot.ops.data import disk
from bot.ops.data.embedded import EmbeddedRedis, embedded_redis
from bot.store.connection import Client, Server, client_options, connect, connect_patiently
from bot.store.errors import StoreError


@dataclass(frozen=True)
class Connection:
    redis: Client
    _embedded: EmbeddedRedis | None = None

    @property
    def embedded(self) -> bool:
        return self._embedded is not None

    @property
    def owner(self) -> bool:
        """Whether this process holds the lock in DATA_DIR now. A guest may come to hold it."""
        return self._embedded is not None and self._embedded.owner


@asynccontextmanager
async def open_redis(
    url: str | None, data_dir: Path, create: bool = True, patient: bool = False
) -> AsyncIterator[Connection]:
    """Connect to `url`, or without one to the embedded Redis in `data_dir`.

    Only what is meant to start a store may `create` one. A `patient` caller waits for the network.
    """
    if url is not None:
        async with aclosing(await (connect_patiently if patient else connect)(url)) as client:
            yield Connection(client)
        return
    if not create and not disk.has_data(data_dir):
        raise StoreError(
            f"There is no data in {Path.cwd() / data_dir}: run this in the bot's folder, "
            "or set DATA_DIR or REDIS_URL as the bot has it."
        )
    async with embedded_redis(data_dir) as embedded:
        pool = ConnectionPool(_Socket, path=embedded.socket, data_dir=data_dir, **client_options())
        async with aclosing(Server.from_pool(pool)) as client:
            yield Connection(client, embedded)


class _Socket(UnixDomainSocketConnection):
    """Redis exits when it cannot write, and "connection refused" would hide the reason."""

    def __init__(self, *, data_dir: Path, **options: Any) -> None:
        super().__init__(**options)
        self._data_dir = data_dir

    async def connect(self) -> None:
        try:
            await super().connect()  # type: ignore[no-untyped-call]
        except RedisConnectionError:
            if full := disk.if_full(self._data_dir):
                raise RedisConnectionError(full) from None
            raise
