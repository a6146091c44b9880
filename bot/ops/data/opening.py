"""Opens the Redis that the settings name: an outside one, or the embedded one."""

from collections.abc import AsyncIterator
from contextlib import aclosing, asynccontextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from redis.asyncio import ConnectionPool, UnixDomainSocketConnection
from redis.exceptions import ConnectionError as RedisConnectionError

from bot.ops import disk
from bot.ops.data.embedded import EmbeddedRedis, embedded_redis
from bot.store.connection import BOT_NAME, Client, Server, client_options, connect, connect_as_bot
from bot.store.errors import REDIS_ERRORS, StoreError


@dataclass(frozen=True)
class Connection:
    redis: Client
    embedded: EmbeddedRedis | None = None

    @property
    def owner(self) -> bool:
        """Whether this process holds the lock in DATA_DIR now. A guest may come to hold it."""
        return self.embedded is not None and self.embedded.owner


@asynccontextmanager
async def open_redis(
    url: str | None, data_dir: Path, create: bool = True, for_bot: bool = False
) -> AsyncIterator[Connection]:
    """Connect to `url`, or without one to the embedded Redis in `data_dir`.

    Only what is meant to start a store may `create` one. The bot waits for the network.
    """
    if url is not None:
        async with aclosing(await (connect_as_bot if for_bot else connect)(url)) as client:
            yield Connection(client)
        return
    if not create and not disk.has_data(data_dir):
        raise StoreError(
            f"There is no data in {data_dir}: start the bot once if it is new. Otherwise run this "
            "in its folder, or set DATA_DIR or REDIS_URL as the bot has it."
        )
    async with embedded_redis(data_dir) as embedded:
        options = client_options(playing=for_bot)
        options["client_name"] = BOT_NAME if for_bot else None
        pool = ConnectionPool(_Socket, embedded=embedded, data_dir=data_dir, **options)
        async with aclosing(Server.from_pool(pool)) as client:
            try:
                yield Connection(client, embedded)
            finally:
                if embedded.owner and embedded.is_deleted():
                    with suppress(*REDIS_ERRORS):  # its socket may be gone, but not our connection
                        await client.shutdown(nosave=True)


class _Socket(UnixDomainSocketConnection):
    """Redis exits when it cannot write, and "connection refused" would hide the reason."""

    def __init__(self, *, embedded: EmbeddedRedis, data_dir: Path, **options: Any) -> None:
        super().__init__(path=embedded.socket, **options)
        self._embedded, self._data_dir = embedded, data_dir

    async def connect(self) -> None:
        if not self.is_connected and self._embedded.is_deleted():  # it could be another's socket
            raise RedisConnectionError(f"The files in {self._data_dir} are gone.")
        try:
            await super().connect()  # type: ignore[no-untyped-call]
        except RedisConnectionError:
            if full := disk.if_full(self._data_dir):
                raise RedisConnectionError(full) from None
            raise
