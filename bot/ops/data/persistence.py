"""What Redis keeps on its disk: whether that is enough, and how to get erased data off it."""

import asyncio
from collections.abc import Iterable, Mapping
from contextlib import suppress
from typing import Any

from redis.exceptions import RedisError, ResponseError

from bot.store.connection import Client, on_each_node
from bot.store.errors import REDIS_ERRORS, StoreError, Unavailable

REWRITE_SECONDS = 120

# Each setting that the guarantees rest on: the value that it needs, and what comes of any other.
SAFE = {
    "appendonly": ("yes", "a crash of Redis loses all since its last snapshot"),
    "appendfsync": ("always", "a power cut can lose the last moves"),
    "aof-load-truncated": ("yes", "Redis may not start after a crash"),
    "maxmemory-policy": ("noeviction", "a full Redis drops games and chips"),
}


class NoRewrite(StoreError):
    """Trying again cannot help."""


async def risks(redis: Client) -> dict[str, str | None]:
    """The settings that are unsafe on any node, with their values; `None` if Redis will not say."""
    found: dict[str, str | None] = {}
    try:
        for name, (safe, _) in SAFE.items():
            if unsafe := [value for value in await _setting(redis, name) if value != safe]:
                found[name] = next(filter(None, unsafe), None)
    except REDIS_ERRORS as error:
        raise Unavailable(f"Redis failed: {error}") from error
    return found


def dangers(unsafe: Mapping[str, str]) -> str:
    told = (f"`{name} {value}`, so {SAFE[name][1]}" for name, value in unsafe.items())
    return f"Redis has {'; and '.join(told)}."


def refusal(unsafe: Mapping[str, str]) -> str:
    names = {*unsafe, "appendfsync"} if "appendonly" in unsafe else unsafe
    cures = (f"`CONFIG SET {name} {safe}`" for name, (safe, _) in SAFE.items() if name in names)
    return (
        f"{dangers(unsafe)} In redis-cli, run {', '.join(cures)} and `CONFIG REWRITE`. "
        "The easy way is to leave REDIS_URL out, for the embedded Redis (`backup` and `restore` "
        "move the chips). To accept the loss, set REDIS_MAY_LOSE_DATA=true."
    )


def untold(names: Iterable[str]) -> str:
    wanted = ", ".join(f"`{name} {SAFE[name][0]}`" for name in names)
    return f"Redis does not tell whether it has {wanted}: ask its host if it keeps every write."


async def rewrite_files(redis: Client) -> None:
    """Have Redis write its files anew, so that they hold nothing that has been deleted."""
    try:
        async with asyncio.timeout(REWRITE_SECONDS):
            # One that is under way may have begun before the deletion.
            if any(node.get("aof_enabled", True) for node in await _at_rest(redis)):
                await _rewrite(redis, "BGREWRITEAOF", "aof_last_bgrewrite_status")
            if any(await _setting(redis, "save")):
                await _rewrite(redis, "BGSAVE", "rdb_last_bgsave_status")
    except REDIS_ERRORS as error:
        if isinstance(error, ResponseError) and "in progress" not in str(error):
            raise NoRewrite(
                "Redis's host does not let the bot rewrite its files, so they may hold the name "
                "until the host does: ask it how long it keeps what has been deleted."
            ) from None
        cause = str(error).rstrip(".") or "it takes too long"
        raise StoreError(
            f"Redis did not rewrite its files ({cause}), so they may hold the name: run `forget` "
            "again."
        ) from None


async def _rewrite(redis: Client, command: str, status: str) -> None:
    await on_each_node(redis, command)
    if any(node.get(status, "ok") != "ok" for node in await _at_rest(redis)):
        raise RedisError("its log says why; the disk may be full")


async def _at_rest(redis: Client) -> list[dict[str, Any]]:
    busy = ("aof_rewrite_in_progress", "aof_rewrite_scheduled", "rdb_bgsave_in_progress")
    while True:
        nodes = await on_each_node(redis, "INFO", "persistence")
        if not any(node.get(name) for node in nodes for name in busy):
            return nodes
        await asyncio.sleep(0.05)


async def _setting(redis: Client, name: str) -> list[str | None]:
    with suppress(ResponseError):
        values = [node.get(name) for node in await on_each_node(redis, "CONFIG GET", name)]
        if None not in values:
            return values
    # Most hosts refuse CONFIG or answer it with nothing, and INFO tells the two that matter most.
    with suppress(ResponseError):
        nodes = await on_each_node(redis, "INFO")
        if name == "appendonly":
            return [{0: "no", 1: "yes"}.get(node.get("aof_enabled")) for node in nodes]
        return [node.get(name.replace("-", "_")) for node in nodes]
    return [None]
