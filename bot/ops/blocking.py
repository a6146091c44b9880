"""`sette-e-mezzo block` and `unblock`."""

import sys
import time
from collections.abc import Iterable

from bot.chat.ids import is_friends
from bot.chat.outbox import attach
from bot.ops.data import blocks
from bot.ops.data.access import changing
from bot.ops.data.exclusions import EVERYWHERE, Exclusion, Exclusions
from bot.ops.settings import Settings
from bot.store import Store
from bot.store.errors import Damaged, NewerFormat, StoreError
from bot.store.room import Room
from bot.views.names import bare


async def block(settings: Settings, chat: int | None = None, user: int | None = None) -> None:
    async with changing(settings) as store:
        if user:
            _note(settings, [Exclusion.block(user)])
            await _block_person(store, user)
        elif chat:
            _note(settings, [Exclusion.block(chat)])
            await _block_group(store, chat)


async def unblock(settings: Settings, chat: int | None = None, user: int | None = None) -> None:
    async with changing(settings) as store:
        if user:
            ids, who, then = [user], f"User {user}", ""
        elif chat:
            room = await _readable(store, chat)
            ids = [chat, room.id, attach(room).id]  # a supergroup has two
            who, then = _named(chat, room), " If the bot has left, add it there."
        lifted = await blocks.unblock(store, ids, time.time())
        _note(settings, [Exclusion.lifting(EVERYWHERE, one) for one in ids])
    print(f"{who} may play again.{then}" if lifted else f"{who} is not blocked.")


async def _block_group(store: Store, chat: int) -> None:
    room = await _readable(store, chat)
    await blocks.block_group(store, chat, time.time())
    when = " when its open hand is over" if room.club.hand else ""
    ends = "its table closes" if is_friends(chat) else "the bot leaves it"
    print(f"{_named(chat, room)} is blocked, and {ends}{when}. Its chips are kept.")
    if not (room.title or room.lasting):
        print("The bot knows no such group: `status` lists the ids.")


async def _block_person(store: Store, user: int) -> None:
    await blocks.block_person(store, user, time.time())
    print(f"User {user} is blocked. Any open hand is played for them, and their chips are kept.")
    if not await store.people.rooms_of(user):
        print("The bot knows no such player: `status --chat=ID` shows the players' ids.")


def _note(settings: Settings, exclusions: Iterable[Exclusion]) -> None:
    """A full disk must not keep the owner from shutting somebody out."""
    try:
        Exclusions(settings.data_dir).note(exclusions)
    except StoreError as error:
        print(f"{error} Then run this again, or a restore may undo it.", file=sys.stderr)


async def _readable(store: Store, chat: int) -> Room:
    try:
        return (await store.rooms.load(chat)).room
    except (Damaged, NewerFormat):
        return Room(chat, title="?")


def _named(chat: int, room: Room) -> str:
    return f"Chat {chat} “{bare(room.title)}”" if room.title else f"Chat {chat}"
