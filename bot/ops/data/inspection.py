"""Reads all of one chat at one instant, however damaged, and says what is wrong with it."""

import re
from contextlib import suppress
from dataclasses import dataclass, field
from typing import NamedTuple, TypeVar

from bot.chat.ids import is_private
from bot.chat.outbox import CHAT
from bot.game.ledger.accounts import Account
from bot.game.record import Record
from bot.store import Store, keys
from bot.store.codec import ACCOUNT, RECORD, ROOM, Codec
from bot.store.errors import Damaged, NewerFormat
from bot.store.migrations import FORMAT
from bot.store.room import Room
from bot.store.scripts import Script

T = TypeVar("T")

# A script sees its keys at one instant, on a cluster too.
READ = Script("""
local found = {}
for _, key in ipairs(KEYS) do
  local kind, value = redis.call('TYPE', key).ok, {}
  if kind == 'string' then value = {redis.call('GET', key)}
  elseif kind == 'hash' then value = redis.call('HGETALL', key)
  elseif kind == 'set' then value = redis.call('SMEMBERS', key)
  elseif kind == 'zset' then value = redis.call('ZRANGE', key, 0, -1, 'WITHSCORES')
  end
  if kind ~= 'none' then found[#found + 1] = {key, kind, redis.call('PTTL', key), value} end
end
return found
""")


class Season(NamedTuple):
    accounts: dict[int, Account]
    broken: dict[int, bytes]
    """What is left of the accounts that cannot be read, which may be nothing."""
    nets: dict[int, int]
    """As the ranking has them."""


@dataclass(slots=True)
class Remains:
    id: int
    stored: bool = False
    stamp: bytes = b""
    document: bytes = b""
    room: Room | None = None
    season: Season = field(default_factory=lambda: Season({}, {}, {}))
    last_season: Season = field(default_factory=lambda: Season({}, {}, {}))
    records: dict[int, Record] = field(default_factory=dict)
    notify: dict[int, int] = field(default_factory=dict)
    faults: list[str] = field(default_factory=list)

    @property
    def damage(self) -> Damaged | None:
        return Damaged(self.id, "; ".join(self.faults)) if self.faults else None


def unknown(chat: int) -> str:
    sign = " A group's id is negative." * (chat > 0)
    return f"Nothing is stored of chat {chat}: `status` lists the ids.{sign}"


async def room_ids(store: Store) -> list[int]:
    """Every id under which a chat, or a person, is stored."""
    found = {keys.find(name) async for name in store.redis.scan(keys.EVERYTHING)}
    kinds = keys.STATE, keys.ACCOUNTS, keys.PERSON, keys.ABOUT
    return sorted({chat for key, chat in found if key in kinds})


async def follow(store: Store, chat: int) -> Remains:
    """A supergroup's id leads to the one that it is stored under, unless it is damaged."""
    remains = await read(store, chat)
    if remains.room and remains.room.moved_to and not remains.faults:
        return await read(store, remains.room.moved_to)
    return remains


async def list_of_groups_is_sound(store: Store, user: int) -> bool:
    type_ = await store.redis.call("TYPE", keys.PERSON.of(user))
    return type_.decode() in (keys.PERSON.type, "none")


async def read(store: Store, room_id: int) -> Remains:
    """What is stored under this very id. It raises `NewerFormat`, and never `Damaged`."""
    remains, kinds = Remains(room_id), {key.of(room_id): key for key in keys.OF_CHAT}
    maps: dict[keys.Key, dict[bytes, bytes]] = {key: {} for key in keys.OF_CHAT}
    for name, type_, _, items in await store.redis.run(READ, [*kinds]):
        remains.stored, key = True, kinds[name.decode()]
        if type_.decode() == key.type:
            maps[key] = dict(zip(items[::2], items[1::2], strict=True))
        else:
            remains.faults.append(f"{key.of(room_id)} holds the wrong type")
            if key is keys.STATE and type_ == b"string":
                maps[key] = {b"group": items[0]}
    if is_private(room_id) and not await list_of_groups_is_sound(store, room_id):
        remains.stored = True
        remains.faults.append(f"{keys.PERSON.of(room_id)} holds the wrong type")
    if any(maps.values()):
        _read_state(remains, maps[keys.STATE])
    remains.season = _season(remains, maps[keys.ACCOUNTS], maps[keys.RANKING])
    remains.last_season = _season(remains, maps[keys.LAST_ACCOUNTS], maps[keys.LAST_RANKING])
    remains.records, broken = _load_all(remains, RECORD, maps[keys.HANDS])
    remains.notify = _scores(remains, maps[keys.NOTIFY])
    if remains.room:  # an earlier format had the list in the document
        remains.notify |= {u: at or 0 for u, at in remains.room.notify_changes.items()}

    table = remains.room and remains.room.club.table
    for user in (table.names.keys() if table else set[int]()) - remains.season.accounts.keys():
        remains.season.broken.setdefault(user, b"")
    for what, ids in (
        ("the accounts of users", remains.season.broken),
        ("last season's accounts of users", remains.last_season.broken),
        ("the records of hands", broken),
    ):
        if ids:
            remains.faults.append(f"{what} {', '.join(map(str, sorted(ids)))} cannot be read")
    return remains


def load_room(chat: int, document: bytes, format_: bytes | str) -> Room | None:
    """Read a room in the format that its state names, or return `None` if it is damaged."""
    with suppress(ValueError):
        if int(format_) > FORMAT:
            raise NewerFormat(chat, int(format_))
    try:
        room = ROOM.load(document, chat)
        CHAT.find(room)
    except Damaged:
        return None
    return room


def _read_state(remains: Remains, state: dict[bytes, bytes]) -> None:
    remains.stamp, remains.document = state.get(b"stamp", b""), state.get(b"group", b"")
    room = load_room(remains.id, remains.document, state.get(b"format", b""))
    if room is None or room.id != remains.id:
        remains.faults.append("its document cannot be read")
        return
    remains.room, table = room, room.club.table
    try:
        int(state[b"format"]), float(state.get(b"due") or 0)
        whole = {*map(int, state[b"seated"].split())} == {*(table.names if table else ())}
    except (KeyError, ValueError):
        whole = False
    if not (whole and remains.stamp):
        remains.faults.append("a part of its state is missing")


def _season(remains: Remains, values: dict[bytes, bytes], ranking: dict[bytes, bytes]) -> Season:
    accounts, broken = _load_all(remains, ACCOUNT, values)
    nets = _scores(remains, ranking)
    return Season(accounts, dict.fromkeys(nets.keys() - accounts.keys(), b"") | broken, nets)


def _scores(remains: Remains, members: dict[bytes, bytes]) -> dict[int, int]:
    scores = _by_number(remains, members)
    return {user: int(score) for user, score in scores.items() if score.lstrip(b"-").isdigit()}


def _load_all(
    remains: Remains, codec: Codec[T], values: dict[bytes, bytes]
) -> tuple[dict[int, T], dict[int, bytes]]:
    sound, broken = {}, {}
    for number, value in _by_number(remains, values).items():
        try:
            sound[number] = codec.load(value, remains.id)
        except Damaged:
            broken[number] = value
    return sound, broken


def _by_number(remains: Remains, values: dict[bytes, bytes]) -> dict[int, bytes]:
    found = {int(name): one for name, one in values.items() if re.fullmatch(rb"-?\d{1,19}", name)}
    if len(found) < len(values):
        remains.faults.append("an entry is filed under no number")
    return found
