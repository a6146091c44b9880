"""`sette-e-mezzo block` and `unblock`."""

import sys
import time
from collections.abc import Callable
from functools import partial

from bot.chat.dismissal import dismiss
from bot.chat.ids import is_friends
from bot.chat.offstage import amend
from bot.chat.outbox import attach
from bot.engine import Transaction
from bot.game.table.changes import Expel
from bot.ops.data.access import changing
from bot.ops.settings import Settings
from bot.store import Store
from bot.store.errors import Damaged, NewerFormat
from bot.store.room import Room
from bot.views.names import bare


async def block(settings: Settings, chat: int | None = None, user: int | None = None) -> None:
    async with changing(settings) as store:
        if user:
            await _block_person(store, user)
        elif chat:
            await _block_group(store, chat)


async def unblock(settings: Settings, chat: int | None = None, user: int | None = None) -> None:
    def stay(transaction: Transaction) -> None:
        attach(transaction.room).leaving = None

    async with changing(settings) as store:
        if user:
            lifted = await store.blocks.remove(user)
            print(f"User {user} may play again." if lifted else f"User {user} is not blocked.")
        elif chat:
            room = await _readable(store, chat)
            if await store.blocks.remove(chat, room.id, attach(room).id):  # a supergroup has two
                await _amend(store, chat, stay)
                print(f"{_named(chat, room)} may play again. If the bot has left, add it there.")
            else:
                print(f"{_named(chat, room)} is not blocked.")


async def _block_group(store: Store, chat: int) -> None:
    await store.blocks.add(chat)
    room = await _readable(store, chat)
    await _amend(store, chat, partial(dismiss, leave=True))
    when = " when its open hand is over" if room.club.hand else ""
    ends = "its table closes" if is_friends(chat) else "the bot leaves it"
    print(f"{_named(chat, room)} is blocked, and {ends}{when}. Its chips are kept.")
    if not (room.title or room.lasting):
        print("The bot knows no such group: `status` lists the ids.")


async def _block_person(store: Store, user: int) -> None:
    def expel(transaction: Transaction) -> None:
        if transaction.club.solo or transaction.club.host == user:
            dismiss(transaction)
        transaction.apply(Expel(user))
        transaction.room.stop_notifying(user)
        if (circle := attach(transaction.room).circle) and user in transaction.club.members:
            circle.mute(user)

    await store.blocks.add(user)
    room_ids = await store.people.rooms_of(user)
    for room_id in room_ids:
        await _amend(store, room_id, expel)
    print(f"User {user} is blocked. Any open hand is played for them, and their chips are kept.")
    if not room_ids:
        print("They have never played here: `history --chat=ID` shows the players' ids.")


async def _amend(store: Store, room_id: int, work: Callable[[Transaction], None]) -> None:
    try:
        await amend(store, room_id, time.time(), work)
    except (Damaged, NewerFormat) as error:
        print(f"{error} Then run this again.", file=sys.stderr)


async def _readable(store: Store, chat: int) -> Room:
    try:
        return (await store.rooms.load(chat)).room
    except (Damaged, NewerFormat):
        return Room(chat, title="?")


def _named(chat: int, room: Room) -> str:
    return f"Chat {chat} “{bare(room.title)}”" if room.title else f"Chat {chat}"
