"""The groups that play, and those that one person plays in."""

from contextlib import suppress

from bot.chat.ids import is_friends, is_private
from bot.chat.outbox import attach
from bot.store import Store
from bot.store.errors import Damaged, NewerFormat
from bot.store.room import Room

MAX_GROUPS = 30
"""How many of a person's groups one private command looks into: the last that they sat in."""


async def memberships(store: Store, user: int) -> tuple[list[Room], int]:
    """Each with the person's account loaded, and how many are unreadable or beyond the limit."""
    ids = [room_id for room_id in await store.people.rooms_of(user) if room_id != user]
    latest = ids
    if len(ids) > MAX_GROUPS:
        sat_down = (await store.people.get(user)).sat_down
        latest = sorted(sorted(ids, key=lambda one: -sat_down.get(one, 0))[:MAX_GROUPS])
    rooms = []
    for room_id in latest:
        with suppress(Damaged, NewerFormat):  # one group's trouble is not its members' elsewhere
            room = (await store.rooms.load(room_id, [user])).room
            attach(room)
            rooms.append(room)
    # A supergroup's id and the first id lead to the same room.
    return [*{room.id: room for room in rooms}.values()], len(ids) - len(rooms)


async def seated_in(store: Store, user: int) -> list[Room]:
    rooms, _ = await memberships(store, user)
    return [room for room in rooms if room.club.seat(user)]


async def friends_tables_of(store: Store, user: int) -> list[Room]:
    """The friends' tables that somebody may come to."""
    rooms, _ = await memberships(store, user)
    return [room for room in rooms if user in room.club.members]


async def count_groups(store: Store) -> int:
    """Those that have chips."""
    return sum(
        not (is_private(one) or is_friends(one)) for one in await store.archive.rooms_with_chips()
    )
