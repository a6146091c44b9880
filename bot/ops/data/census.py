"""Counts the groups, people and hands. It reads a few fields, which every format has."""

from collections import Counter
from dataclasses import dataclass, field
from itertools import groupby, islice

from pydantic import BaseModel, ValidationError

from bot.chat.ids import is_friends, is_private
from bot.ops.progress import counter
from bot.store import Store, keys
from bot.store.scripts import Script

AT_ONCE = 200
"""Rooms in one script, for which the game waits a few milliseconds."""

_READ = keys.STATE, keys.ACCOUNTS, keys.LAST_ACCOUNTS

# KEYS: those three, for each room. A key of the wrong type reads as empty.
GLANCE = Script("""
local found = {}
for first = 1, #KEYS, 3 do
  local room = redis.pcall('HGET', KEYS[first], 'group')
  found[#found + 1] = type(room) == 'string' and room or ''
  found[#found + 1] = table.concat(redis.pcall('HKEYS', KEYS[first + 1]), ' ') .. ' '
    .. table.concat(redis.pcall('HKEYS', KEYS[first + 2]), ' ')
end
return found
""")


class _Table(BaseModel):
    active_at: float


class _Evening(BaseModel):
    last_closed: float = 0


class _Club(BaseModel):
    hands: int
    table: _Table | None
    evening: _Evening


class _Room(BaseModel):
    moved_to: int | None = None
    title: str = ""
    touched: float = 0
    daily_hands: dict[int, int] | None = None
    club: _Club


@dataclass(slots=True)
class Group:
    id: int
    """The one that Telegram uses today."""
    first_id: int
    players: int
    title: str = ""
    hands: int = 0
    last_play: float | None = None
    open: bool = False
    damaged: bool = False


@dataclass(slots=True)
class Census:
    groups: dict[int, Group] = field(default_factory=dict)
    people: set[int] = field(default_factory=set)
    """Those who have chips, of this season or the last."""
    open_tables: int = 0
    daily_hands: Counter[int] = field(default_factory=Counter)
    new_ids: dict[int, int] = field(default_factory=dict)

    def add(self, room_id: int, document: bytes, users: bytes) -> None:
        people = {int(user) for user in users.split() if user.isdigit()}
        self.people |= people
        group = Group(room_id, room_id, len(people))
        try:
            room = _Room.model_validate_json(document)
        except ValidationError:
            group.damaged = True
        else:
            if room.moved_to:
                self.new_ids[room.moved_to] = room_id
                return
            club, table = room.club, room.club.table
            group.title, group.hands, group.open = room.title, club.hands, table is not None
            if table or club.hands:
                group.last_play = (
                    table.active_at if table else club.evening.last_closed or room.touched
                )
            self.open_tables += group.open
            if room.daily_hands:
                self.daily_hands.update(room.daily_hands)
        if not is_private(room_id) and (people or group.damaged or not is_friends(room_id)):
            self.groups[room_id] = group


async def take_census(store: Store) -> Census:
    census, found = Census(), set[int]()
    with counter("Finding", "chats") as bar:
        async for name in store.redis.scan(keys.STATE.pattern):
            found.add(keys.find(name).chat)
            bar.update()
    with counter("Counting", "chats", total=len(found)) as bar:
        # On a cluster, one script's keys must be of one partition.
        for _, members in groupby(sorted(found - {0}, key=keys.partition), keys.partition):
            while batch := list(islice(members, AT_ONCE)):
                names = [key.of(room_id) for room_id in batch for key in _READ]
                read = await store.redis.run(GLANCE, names)
                for room in zip(batch, read[::2], read[1::2], strict=True):
                    census.add(*room)
                bar.update(len(batch))
    for group in census.groups.values():
        group.id = census.new_ids.get(group.id, group.id)
    return census
