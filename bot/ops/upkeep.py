"""What a running bot does for its Redis: it warns of unsafe settings, and finishes erasures."""

import asyncio
import logging
import secrets
from collections.abc import Iterable
from contextlib import suppress

from bot.ops.data import persistence
from bot.ops.data.opening import Connection
from bot.store import Store, keys
from bot.store.connection import Client
from bot.store.errors import REDIS_ERRORS, Damaged, NewerFormat, StoreError
from bot.store.keys import ERASING

EMBEDDED_SECONDS = 60.0
OUTSIDE_SECONDS = 300.0
"""Seldom, as some hosts bill by the command."""

log = logging.getLogger(__name__)


async def keep_up(connection: Connection, store: Store) -> None:
    """Until it is cancelled."""
    if not connection.embedded:
        with suppress(*REDIS_ERRORS):
            await _warn(connection.redis)
    while True:
        with suppress(StoreError, *REDIS_ERRORS):  # an outage is logged by whoever it stops
            await _finish_erasures(connection, store)
        await asyncio.sleep(EMBEDDED_SECONDS if connection.embedded else OUTSIDE_SECONDS)


async def rewrite_after_erasure(redis: Client, store: Store, homes: Iterable[int]) -> None:
    """Ask the bot to have Redis's files rewritten when these chats have nobody left to erase."""
    for home in homes:
        if await _is_erasing(store, home):
            await redis.hset(ERASING, secrets.token_hex(8), str(home))


async def wipe_traces(redis: Client, home: int) -> None:
    """What may name an erased person besides the chat: `reset`'s copies, and taps' answers."""
    async for key in redis.scan_iter(keys.all_of(home), count=1000):
        if keys.REPLACED.encode() in key:
            await redis.delete(key)
        elif b":done:" in key:
            await redis.set(key, "", xx=True, keepttl=True)


async def _warn(redis: Client) -> None:
    for name, value in (await persistence.risks(redis)).items():
        log.log(logging.WARNING if value else logging.INFO, "%s", persistence.explain(name, value))


async def _finish_erasures(connection: Connection, store: Store) -> None:
    redis = connection.redis
    waiting = await redis.hgetall(ERASING)
    over = [
        name for name, home in waiting.items() if not (home and await _is_erasing(store, int(home)))
    ]
    if not over:
        return
    for home in filter(None, (waiting[name] for name in over)):
        await wipe_traces(redis, int(home))
    # A private chat's id is the person's, so it must be gone before the files are written.
    await redis.hset(ERASING, mapping=dict.fromkeys(over, ""))
    try:
        await persistence.rewrite_files(redis)
    except StoreError as error:
        log.warning("%s, so they still hold an erased name: run `forget` again.", error)
    await redis.hdel(ERASING, *over)


async def _is_erasing(store: Store, home: int) -> bool:
    try:
        return bool((await store.groups.load(home)).group.forgetting)
    except (Damaged, NewerFormat):
        return True  # it must not hold up the other chats
