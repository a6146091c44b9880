"""Finds the friends' table, if any, that something in a private chat is meant for."""

import asyncio
import hmac
from contextlib import suppress
from hashlib import sha256

from bot.chat.ids import FRIENDS, FRIENDS_IDS
from bot.chat.memberships import seated_in
from bot.chat.messages import links
from bot.chat.messages.button_data import Invite
from bot.chat.outbox import attach
from bot.chat.outbox.circle import MAX_TABLES
from bot.chat.request import Request
from bot.store import Store
from bot.store.errors import Damaged
from bot.store.room import Room

PLACES = 8
"""The ids that one host's tables can have. One may be taken, if they were erased and came back."""

_OF_ONE_GAME = (
    *("/settings", "/rules", "/top", "/stats", "/match"),
    *("/kick", "/ban", "/unban", "/newseason"),
)
_OF_EVERY_GAME = "/table", "/leave", "/stop", "/refill", "/history", "/verify"
"""The solo game's handlers answer these for every table at which the sender sits."""


async def table_meant(store: Store, request: Request) -> int | None:
    start = "".join(request.args) if request.verb == "/start" else ""
    with suppress(Damaged):  # the solo game answers instead
        if isinstance(request.meaning, Invite):
            return await _own_table(store, request.user, request.meaning.number)
        if request.verb == "/invite" or start == links.INVITE_LINK:
            return await _own_table(store, request.user, None)
        if linked := links.friends_table(start):
            return await _linked_table(store, request.user, *linked)
        if request.verb in (*_OF_ONE_GAME, *_OF_EVERY_GAME):
            return await _seating(store, request)
    return None


async def _own_table(store: Store, host: int, number: int | None) -> int | None:
    """Their ids follow from the host's, so asking twice makes no second table."""
    digests = (sha256(f"{host}:{place}".encode()).digest() for place in range(PLACES))
    ids = [FRIENDS - int.from_bytes(digest) % FRIENDS_IDS for digest in digests]
    rooms: list[Room] = [one.room for one in await asyncio.gather(*map(store.rooms.load, ids))]
    own = [room for room in rooms if room.club.host == host]
    if number is None:
        number = next((index for index, room in enumerate(own) if room.club.seat(host)), 0)
    free = [room for room in rooms if attach(room).circle is None]
    chosen = [*own, *free[:1]][:MAX_TABLES]
    return chosen[number].id if 0 <= number < len(chosen) else None


async def _linked_table(store: Store, user: int, room_id: int, secret: str) -> int | None:
    chat = attach((await store.rooms.load(room_id)).room)
    valid = chat.circle and hmac.compare_digest(chat.circle.secret, secret)
    return room_id if valid or chat.admits(user) else None


async def _seating(store: Store, request: Request) -> int | None:
    """A command goes there while that is the sender's only game in this chat."""
    rooms = await seated_in(store, request.user)
    meant = [room for room in rooms if room.club.friends or request.verb in _OF_EVERY_GAME]
    if len(meant) != 1 or not meant[0].club.friends:
        return None
    return None if (await store.rooms.load(request.user)).room.club.table else meant[0].id
