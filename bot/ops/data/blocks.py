"""Makes and lifts the owner's blocks in the store, for `block`, `unblock` and `restore`."""

import sys
from collections.abc import Callable
from functools import partial

from bot.chat.admin_edits import amend, dismiss
from bot.chat.blocks import is_host
from bot.chat.outbox import attach
from bot.chat.outbox.friends_link import own_ids
from bot.engine import Transaction
from bot.game.table.changes import Expel
from bot.store import Store, keys
from bot.store.errors import Damaged, NewerFormat


async def block_group(store: Store, chat: int, now: float) -> None:
    await store.blocks.add(chat)
    await _amend(store, chat, now, partial(dismiss, leave=True))


async def block_person(store: Store, user: int, now: float) -> None:
    def expel(transaction: Transaction) -> None:
        if transaction.club.solo or is_host(transaction.room, user):
            dismiss(transaction)
        transaction.apply(Expel(user))
        transaction.room.stop_notifying(user)
        if (
            friends_link := attach(transaction.room).friends_link
        ) and user in transaction.club.members:
            friends_link.mute(user)

    await store.blocks.add(user)
    # Somebody who has been erased has no list of rooms, yet may have left tables behind.
    hosted = [one for one in own_ids(user) if await store.redis.call("EXISTS", keys.STATE.of(one))]
    for room_id in sorted({*await store.people.rooms_of(user), *hosted}):
        await _amend(store, room_id, now, expel)


async def unblock(store: Store, ids: list[int], now: float) -> bool:
    """Lift the block of a person, or of a group under all its ids. Returns whether it had one."""

    def stay(transaction: Transaction) -> None:
        chat = attach(transaction.room)
        chat.queries = [query for query in chat.queries if query.kind != "leave"]

    lifted = await store.blocks.remove(*ids)
    if lifted and ids[0] < 0:
        await _amend(store, ids[0], now, stay)
    return lifted


async def _amend(
    store: Store, room_id: int, now: float, work: Callable[[Transaction], None]
) -> None:
    try:
        await amend(store, room_id, now, work)
    except (Damaged, NewerFormat) as error:
        print(f"{error} Then run `block` or `unblock` again.", file=sys.stderr)
