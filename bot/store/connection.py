"""Connects to a Redis: one server, or a cluster."""

import asyncio
import errno
import logging
import socket
from collections.abc import Awaitable
from contextlib import aclosing, suppress
from typing import Any, TypeAlias
from urllib.parse import urlsplit

import certifi
from redis.asyncio import Redis, RedisCluster
from redis.asyncio.retry import Retry
from redis.backoff import NoBackoff
from redis.exceptions import AuthenticationError, BusyLoadingError, NoPermissionError, ResponseError
from redis.exceptions import TimeoutError as RedisTimeoutError

from bot.store.errors import REDIS_ERRORS, StoreError
from bot.timeouts import timeout

Client: TypeAlias = Redis | RedisCluster

TIMEOUT = 3.0
RETRY_SECONDS = 1.0
REFUSALS = 5
"""Enough for a Redis that was started together with the bot."""
BOT_NAME = "sette-e-mezzo"
"""That of a running bot's connections."""

log = logging.getLogger(__name__)


class _NoNetwork(StoreError):
    """Redis's name is unknown, or nothing answers at its address."""


class _Refused(StoreError):
    """The network is up, and Redis is not."""


class Server(Redis):
    async def execute_command(self, *args: Any, **options: Any) -> Any:
        return await in_time(_cancellable(super().execute_command(*args, **options)))  # type: ignore[no-untyped-call]


class _Cluster(RedisCluster):
    async def execute_command(self, *args: Any, **options: Any) -> Any:
        return await _cancellable(super().execute_command(*args, **options))


async def in_time(command: Awaitable[Any]) -> Any:
    """Wait for Redis, but not take a stall of this process for its silence."""
    try:
        async with timeout(TIMEOUT):
            return await command
    except TimeoutError as error:
        raise RedisTimeoutError("Timeout waiting for an answer") from error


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


def client_options(playing: bool = False) -> dict[str, Any]:
    """A single server's client that is `playing` leaves its time-outs to `in_time`."""
    return {
        "socket_timeout": None if playing else TIMEOUT,
        "socket_connect_timeout": TIMEOUT,
        # A command that failed may have run, and only its caller knows if it can be repeated.
        "retry": Retry(NoBackoff(), 0),
        # The oldest dialect and no greeting: every host speaks it, and some bill by the command.
        "protocol": 2,
        "driver_info": None,
    }


async def connect_as_bot(url: str) -> Client:
    """Connect to Redis, retrying until the network is up."""
    told, refusals = False, 0
    while True:
        try:
            return await connect(url, BOT_NAME)
        except _NoNetwork as error:
            if not told:
                log.warning("%s Trying again until it answers.", error)
            told = True
        except _Refused:
            if (refusals := refusals + 1) > REFUSALS:
                raise
        await asyncio.sleep(RETRY_SECONDS)


async def connect(url: str, name: str | None = None) -> Client:
    options = client_options()
    if url.startswith("rediss://"):
        options["ssl_ca_certs"] = certifi.where()  # besides the system's; the URL's own wins
    try:
        async with aclosing(Redis.from_url(url, **options)) as scout:
            clustered = await _is_cluster(scout)
            with suppress(ResponseError):  # not every host allows it
                if name and await scout.client_setname(name):
                    options["client_name"] = name
        if clustered:
            return await _Cluster.from_url(url, **options).initialize()
        return Server.from_url(url, **options | client_options(playing=name == BOT_NAME))
    except AuthenticationError:
        raise StoreError(
            f"Redis at {address(url)} refused the login: check the user and password in REDIS_URL."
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
        raise _kind(error)(f"Redis at {address(url)} cannot be used ({cause}): {cure}.") from None
    except (TypeError, ValueError):
        raise StoreError(
            "REDIS_URL has a part or an option that is not understood: "
            "write it like redis://:password@host:6379."
        ) from None


async def has_bot(redis: Client) -> bool | None:
    """Whether a running bot is connected. `None` if the host will not say."""
    database = str(redis.get_connection_kwargs().get("db", 0))
    with suppress(*REDIS_ERRORS):
        clients = [one for node in await on_each_node(redis, "CLIENT LIST") for one in node]
        names = [one.get("name") for one in clients if one.get("db") == database]
        return BOT_NAME in names if names else None
    return None


async def on_each_node(redis: Client, *command: str) -> list[Any]:
    if isinstance(redis, RedisCluster):
        nodes = redis.get_nodes()
        return [await redis.execute_command(*command, target_nodes=node) for node in nodes]
    return [await redis.execute_command(*command)]  # type: ignore[no-untyped-call]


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


def address(url: str) -> str:
    parts = urlsplit(url)
    return parts.netloc.rpartition("@")[2] or parts.path
