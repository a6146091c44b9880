"""Finds the friends' table, if any, that something in a private chat is meant for."""

import asyncio
import hmac
from contextlib import suppress

from bot.chat.memberships import memberships
from bot.chat.messages import links
from bot.chat.messages.button_data import Invite
from bot.chat.outbox import attach
from bot.chat.outbox.circle import own_ids
from bot.chat.request import Request
from bot.game.record import NOBODY
from bot.store import Store
from bot.store.errors import Damaged
from bot.store.room import Room

_OF_ONE_GAME = "/settings", "/rules", "/top", "/stats", "/match", "/kick", "/newseason"
_OF_EVERY_GAME = "/table", "/leave", "/stop", "/refill", "/history", "/verify"
"""For somebody who sits at several tables, the solo game's handlers answer these for them all."""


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
            return await _commanded(store, request)
    return None


async def _own_table(store: Store, host: int, number: int | None) -> int | None:
    """With no `number`, the one at which they sit, or else the first that is not blocked."""
    ids = own_ids(host)
    rooms = [draft.room for draft in await asyncio.gather(*map(store.rooms.load, ids))]
    blocked = await store.blocks.among(*ids)
    rooms = [room for room in rooms if room.club.host in (host, NOBODY)]
    if number is not None:
        rooms = [room for room in rooms if ids.index(room.id) == number]
    rooms.sort(key=lambda room: (room.id in blocked, not room.club.seat(host)))
    return rooms[0].id if rooms else None


async def _linked_table(store: Store, user: int, room_id: int, secret: str) -> int | None:
    chat = attach((await store.rooms.load(room_id)).room)
    valid = chat.circle and hmac.compare_digest(chat.circle.secret, secret)
    return room_id if valid or chat.admits(user) else None


async def _commanded(store: Store, request: Request) -> int | None:
    """That of the message which it replies to, or else the game that the sender last joined."""
    user, verb = request.user, request.verb
    rooms, _ = await memberships(store, user)
    games = [room for room in rooms if attach(room).admits(user)]
    if not games:
        return None
    for room in games:
        if request.replied and attach(room).screen(user).board.is_table(request.replied):
            return room.id
    if verb == "/kick":
        games = [room for room in games if room.club.host == user] or games
    else:
        games.append((await store.rooms.load(user)).room)
    if verb in _OF_EVERY_GAME:
        present = [room for room in (*rooms, games[-1]) if _is_at(room, user)]
        if present and (present[1:] or not present[0].club.friends):
            return None
    sat_down = (await store.people.get(user)).sat_down
    game = max(games, key=lambda room: (_is_at(room, user), sat_down.get(room.id, 0)))
    starts_solo = verb == "/match" and not _is_at(game, user)
    return game.id if game.club.friends and not starts_solo else None


def _is_at(room: Room, user: int) -> bool:
    table = room.club.table
    return table is not None and user in (*table.people, *table.line)
