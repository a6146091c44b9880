"""Erases a person from every key that may name them, and then from Redis's files."""

import logging
import secrets
from typing import NamedTuple

from bot.chat import outbox
from bot.engine import erasure
from bot.ops.data import inspection, persistence
from bot.store import Store, keys
from bot.store.errors import Damaged, NewerFormat, StoreError

_ERASING = keys.ERASING.of()

log = logging.getLogger(__name__)


class Erasing(NamedTuple):
    done: int
    waiting: int
    """Chats in which it waits for a hand to end."""
    unreadable: list[StoreError]


async def forget(store: Store, user: int, now: float) -> Erasing:
    """Redis's files are still to be rewritten."""
    room_ids = {user, *await store.people.rooms_of(user)}
    unreadable = {room_id: why for room_id in room_ids if (why := await _trouble(store, room_id))}
    done, waiting = await erasure.forget(store, user, now, outbox.note, unreadable)
    for room_id in room_ids - unreadable.keys():
        if await _is_erasing(store, room_id):
            await store.redis.call("HSET", _ERASING, secrets.token_hex(8), room_id)
        await _wipe_traces(store, room_id)
    await store.parked.forget(user)
    return Erasing(done, waiting, [*unreadable.values()])


async def finish(store: Store) -> None:
    """Complete the erasures whose hands have ended. A running bot calls this."""
    waiting = await store.redis.call("HGETALL", _ERASING)
    over = [
        name
        for name, room_id in waiting.items()
        if not (room_id and await _is_erasing(store, int(room_id)))
    ]
    if not over:
        return
    for name in filter(waiting.get, over):
        await _wipe_traces(store, int(waiting[name]))
        # A private chat's id is the person's, so it must be gone before the files are written.
        await store.redis.call("HSET", _ERASING, name, "")
    try:
        await persistence.rewrite_files(store.redis.client)
    except StoreError as error:
        log.warning("%s", error)
    await store.redis.call("HDEL", _ERASING, *over)


async def _wipe_traces(store: Store, room_id: int) -> None:
    """Erase a person from those of a chat's keys that its commit does not reach."""
    async for name in store.redis.scan(keys.all_of(room_id)):
        key = keys.find(name).key
        if key and key.erasure is keys.Erasure.DELETED:
            await store.redis.call("DEL", name)
        elif key and key.erasure is keys.Erasure.BLANKED:
            await store.redis.call("SET", name, "", "XX", "KEEPTTL")


async def _trouble(store: Store, room_id: int) -> StoreError | None:
    try:
        return (await inspection.follow(store, room_id)).damage
    except NewerFormat as error:
        return error


async def _is_erasing(store: Store, room_id: int) -> bool:
    try:
        return bool((await store.rooms.load(room_id)).room.forgetting)
    except (Damaged, NewerFormat):
        return True  # it must not hold up the other chats
