"""What Redis keeps on its disk: whether that is enough, and how to get erased data off it."""

import asyncio
from contextlib import suppress
from typing import Any

from redis.asyncio import RedisCluster
from redis.exceptions import ResponseError

from bot.store.connection import Client
from bot.store.errors import REDIS_ERRORS, StoreError

REWRITE_SECONDS = 120

# Each setting that the guarantees rest on: the value that it needs, and what comes of any other.
SAFE = {
    "appendonly": ("yes", "a crash of Redis loses all since its last snapshot"),
    "appendfsync": ("always", "a power cut can lose the last moves"),
    "aof-load-truncated": ("yes", "Redis may not start after a crash"),
    "maxmemory-policy": ("noeviction", "a full Redis drops games and chips"),
}


async def risks(redis: Client) -> dict[str, str | None]:
    """The settings that are unsafe on any node, with their values; `None` if Redis will not say."""
    found: dict[str, str | None] = {}
    for name, (safe, _) in SAFE.items():
        values = await _setting(redis, name)
        if unsafe := [value for value in values if value != safe]:
            found[name] = unsafe[0]
    if found.get("appendonly") == "no":
        found.pop("appendfsync", None)  # named with its cure
    return found


def explain(name: str, value: str | None) -> str:
    safe, danger = SAFE[name]
    if value is None:
        return f"Redis does not tell its {name}: ask its host. Unless it is {safe}, {danger}."
    also = " and `appendfsync always`" if name == "appendonly" else ""
    return f"Redis has `{name} {value}`, so {danger}: set `{name} {safe}`{also}."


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
        cause = str(error).partition(", with args")[0].rstrip(".") or "it takes too long"
        raise StoreError(f"Redis did not rewrite its files ({cause})") from None


async def _rewrite(redis: Client, command: str, status: str) -> None:
    await _on_each_node(redis, command)
    if any(node.get(status) != "ok" for node in await _at_rest(redis)):
        raise ResponseError("its log says why; the disk may be full")


async def _at_rest(redis: Client) -> list[dict[str, Any]]:
    busy = ("aof_rewrite_in_progress", "aof_rewrite_scheduled", "rdb_bgsave_in_progress")
    while True:
        nodes = await _on_each_node(redis, "INFO", "persistence")
        if not any(node.get(name) for node in nodes for name in busy):
            return nodes
        await asyncio.sleep(0.05)


async def _setting(redis: Client, name: str) -> list[str | None]:
    with suppress(ResponseError):
        return [node.get(name) for node in await _on_each_node(redis, "CONFIG GET", name)]
    # Most hosts withhold CONFIG, and INFO tells the two that matter most.
    with suppress(ResponseError):
        nodes = await _on_each_node(redis, "INFO")
        if name == "appendonly":
            return [{0: "no", 1: "yes"}.get(node.get("aof_enabled")) for node in nodes]
        return [node.get(name.replace("-", "_")) for node in nodes]
    return [None]


async def _on_each_node(redis: Client, *command: str) -> list[Any]:
    if isinstance(redis, RedisCluster):
        nodes = redis.get_nodes()
        return [await redis.execute_command(*command, target_nodes=node) for node in nodes]
    return [await redis.execute_command(*command)]  # type: ignore[no-untyped-call]
