"""Opens the Redis that the settings name: one server, a cluster, or the embedded one."""

import asyncio
import errno
import logging
import socket
from collections.abc import AsyncIterator, Awaitable
from contextlib import aclosing, asynccontextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeAlias
from urllib.parse import urlsplit

import certifi
from redis.asyncio import ConnectionPool, Redis, RedisCluster, UnixDomainSocketConnection
from redis.asyncio.retry import Retry
from redis.backoff import NoBackoff
from redis.exceptions import AuthenticationError, BusyLoadingError, NoPermissionError
from redis.exceptions import ConnectionError as RedisConnectionError

from bot.store import disk
from bot.store.embedded import EmbeddedRedis, embedded_redis
from bot.store.errors import REDIS_ERRORS, StoreError

Client: TypeAlias = Redis | RedisCluster

TIMEOUT = 3.0
RETRY_SECONDS = 1.0
REFUSALS = 5
"""Enough for a Redis that was started together with the bot."""

log = logging.getLogger(__name__)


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
        async with aclosing(await (_connect_patiently if patient else _connect)(url)) as client:
            yield Connection(client)
        return
    if not create and not disk.has_data(data_dir):
        raise StoreError(
            f"There is no data in {Path.cwd() / data_dir}: run this in the bot's folder, "
            "or set DATA_DIR or REDIS_URL as the bot has it."
        )
    async with embedded_redis(data_dir) as embedded:
        pool = ConnectionPool(_Socket, path=embedded.socket, data_dir=data_dir, **_options())
        async with aclosing(_Server.from_pool(pool)) as client:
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


class _NoNetwork(StoreError):
    """Redis's name is unknown, or nothing answers at its address."""


class _Refused(StoreError):
    """The network is up, and Redis is not."""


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


async def _connect_patiently(url: str) -> Client:
    told, refusals = False, 0
    while True:
        try:
            return await _connect(url)
        except _NoNetwork as error:
            if not told:
                log.warning("%s Trying again until it answers.", error)
            told = True
        except _Refused:
            if (refusals := refusals + 1) > REFUSALS:
                raise
        await asyncio.sleep(RETRY_SECONDS)


async def _connect(url: str) -> Client:
    options = _options()
    if url.startswith("rediss://"):
        options["ssl_ca_certs"] = certifi.where()  # besides the system's; the URL's own wins
    try:
        async with aclosing(Redis.from_url(url, **options)) as scout:
            clustered = await _is_cluster(scout)
        if clustered:
            return await _Cluster.from_url(url, **options).initialize()
        return _Server.from_url(url, **options)
    except AuthenticationError:
        raise StoreError(
            f"Redis at {_address(url)} refused the login: check the user and password in REDIS_URL."
        ) from None
    except REDIS_ERRORS as error:
        # A server that does not know AUTH repeats the password in its complaint.
        cause = " ".join(str(error).partition("with args")[0].split()).rstrip(".,")
        cure = (
            "if it signs its own certificate, add ?ssl_ca_certs=/path/to/ca.pem to REDIS_URL"
            if "CERTIFICATE_VERIFY_FAILED" in cause
            else "start it, correct REDIS_URL (rediss:// for TLS), or leave REDIS_URL out for "
            "the embedded Redis"
        )
        raise _kind(error)(f"Redis at {_address(url)} cannot be used ({cause}): {cure}.") from None
    except (TypeError, ValueError):
        raise StoreError(
            "REDIS_URL has a part or an option that is not understood: "
            "write it like redis://:password@host:6379."
        ) from None


def _kind(error: BaseException | None) -> type[StoreError]:
    while error:
        unreachable = getattr(error, "errno", None) in (errno.ENETUNREACH, errno.EHOSTUNREACH)
        if unreachable or isinstance(error, socket.gaierror | TimeoutError):
            return _NoNetwork
        if isinstance(error, ConnectionRefusedError | FileNotFoundError):
            return _Refused
        error = error.__context__
    return StoreError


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
