"""Opens the Redis that the settings name: one server, a cluster, or the embedded one."""

import asyncio
import logging
from collections.abc import AsyncIterator, Awaitable
from contextlib import aclosing, asynccontextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeAlias
from urllib.parse import urlsplit

from redis.asyncio import Redis, RedisCluster
from redis.asyncio.retry import Retry
from redis.backoff import NoBackoff
from redis.exceptions import AuthenticationError, BusyLoadingError, NoPermissionError

from bot.store.embedded import EmbeddedRedis, embedded_redis
from bot.store.errors import REDIS_ERRORS, StoreError

Client: TypeAlias = Redis | RedisCluster

TIMEOUT = 3.0

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Connection:
    redis: Client
    _embedded: EmbeddedRedis | None = None

    @property
    def owner(self) -> bool:
        """Whether this process holds the lock in DATA_DIR now. A guest may come to hold it."""
        return self._embedded is not None and self._embedded.owner


@asynccontextmanager
async def open_redis(url: str | None, data_dir: Path) -> AsyncIterator[Connection]:
    """Connect to `url`, or without one to the embedded Redis in `data_dir`."""
    if url is not None:
        async with aclosing(await _connect(url)) as client:
            yield Connection(client)
        return
    async with (
        embedded_redis(data_dir) as embedded,
        aclosing(_Server(unix_socket_path=embedded.socket, **_options())) as client,
    ):
        yield Connection(client, embedded)


class _Server(Redis):
    async def execute_command(self, *args: Any, **options: Any) -> Any:
        return await _cancellable(super().execute_command(*args, **options))  # type: ignore[no-untyped-call]


class _Cluster(RedisCluster):
    async def execute_command(self, *args: Any, **options: Any) -> Any:
        return await _cancellable(super().execute_command(*args, **options))


async def _cancellable(command: Awaitable[Any]) -> Any:
    """Raise a cancellation that the command swallowed, or a cancelled loop would run for ever.

    The client sends through `asyncio.wait_for`, which can lose one before Python 3.12.
    """
    task = asyncio.current_task()
    before = task.cancelling() if task else 0
    try:
        return await command
    finally:
        if task and task.cancelling() > before:
            raise asyncio.CancelledError


def _options() -> dict[str, Any]:
    return {
        "socket_timeout": TIMEOUT,
        "socket_connect_timeout": TIMEOUT,
        # A command that failed may have run, and only its caller knows if it can be repeated.
        "retry": Retry(NoBackoff(), 0),
        # The oldest dialect and no greeting: every host speaks it, and some bill by the command.
        "protocol": 2,
        "driver_info": None,
    }


async def _connect(url: str) -> Client:
    try:
        async with aclosing(Redis.from_url(url, **_options())) as scout:
            clustered = await _is_cluster(scout)
        if clustered:
            return await _Cluster.from_url(url, **_options()).initialize()
        return _Server.from_url(url, **_options())
    except AuthenticationError:
        raise StoreError(
            f"Redis at {_address(url)} refused the login: check the user and password in REDIS_URL."
        ) from None
    except REDIS_ERRORS as error:
        # A server that does not know AUTH repeats the password in its complaint.
        cause = " ".join(str(error).partition("with args")[0].split()).rstrip(".,")
        raise StoreError(
            f"Redis at {_address(url)} cannot be used ({cause}): start it, correct REDIS_URL "
            "(rediss:// for TLS), or leave REDIS_URL out for the embedded Redis."
        ) from None
    except (TypeError, ValueError):
        raise StoreError(
            "REDIS_URL has a part or an option that is not understood: "
            "write it like redis://:password@host:6379."
        ) from None


async def _is_cluster(redis: Redis) -> bool:
    while True:
        try:
            await redis.ping()
            break
        except BusyLoadingError:
            log.info("Waiting for Redis to load its data")
            await asyncio.sleep(1)
    try:
        return bool((await redis.info("cluster")).get("cluster_enabled"))
    except NoPermissionError:
        # Access lists often withhold INFO, and never HELLO.
        hello = await redis.execute_command("HELLO", 2)  # type: ignore[no-untyped-call]
        return b"cluster" in hello


def _address(url: str) -> str:
    parts = urlsplit(url)
    return parts.netloc.rpartition("@")[2] or parts.path
