"""Replaces a chat with what can be salvaged of it, and keeps the old keys for a while."""

import secrets
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field

from bot.chat.outbox import attach
from bot.game.ledger.accounts import Account, is_computer
from bot.game.table.club import Kind
from bot.ops.data import inspection
from bot.ops.data.inspection import Remains
from bot.ops.data.salvage import salvaged_accounts, salvaged_room
from bot.store import Store, keys
from bot.store.codec import ACCOUNT, RECORD, ROOM
from bot.store.draft import LONG_DUE, Draft, Stored
from bot.store.errors import NewerFormat, StoreError, Unavailable
from bot.store.room import DAY, Room
from bot.store.scripts import Script
from bot.store.writes import HANDS_SECONDS, Write, for_lua, state_writes

COPY_DAYS = 30
ATTEMPTS = 20

# KEYS: as for a commit, then a copy's name for each of the chat's own.
# ARGV: the stamp that was read, the writes, and the copies' seconds.
# A full Redis refuses a script's first write or none, and never a RENAME, so a SET goes first.
RESET = Script("""
local stamp = redis.call('TYPE', KEYS[1]).ok == 'hash' and redis.call('HGET', KEYS[1], 'stamp')
if (stamp or '') ~= ARGV[1] then return 0 end
redis.call('ZCARD', KEYS[own + 1])
redis.call('SCARD', KEYS[own + 2])
redis.call('SET', KEYS[#KEYS], '')
redis.call('DEL', KEYS[#KEYS])
for key = 1, own do
  if redis.call('EXISTS', KEYS[key]) == 1 then
    redis.call('RENAME', KEYS[key], KEYS[key + #types])
    redis.call('EXPIRE', KEYS[key + #types], ARGV[3])
  end
end
for _, write in ipairs(cjson.decode(ARGV[2])) do
  redis.call(write[1], KEYS[write[2]], unpack(write, 3))
end
return 1
""")


@dataclass(frozen=True, slots=True)
class Reset:
    room: Room
    copy: str
    """The pattern of the keys that hold what was replaced."""
    faults: list[str]
    accounts: dict[int, Account] = field(repr=False)
    estimated: list[int]
    """People whose balance was lost, and is now the starting chips with their net winnings."""


async def reset(store: Store, chat: int, now: float) -> Reset:
    """Rebuild a damaged chat, even while the bot runs. Its open hand is void, and moves no chip."""
    for _ in range(ATTEMPTS):
        remains = await inspection.follow(store, chat)
        if not remains.stored:
            raise StoreError(f"Nothing is stored about chat {chat}. A group's id is negative.")
        if done := await _replace(store, remains, now):
            return done
    raise Unavailable(f"Chat {chat} is changing too fast to reset it: try again.")


async def _replace(store: Store, remains: Remains, now: float) -> Reset | None:
    redis, room_id, room = store.redis, remains.id, salvaged_room(remains, now)
    if remains.room is None:
        await _find_other_id(store, room)
    club, room.notifies = room.club, bool(remains.notify)
    issued = club.granted - club.retired if remains.room else None
    accounts, estimated = salvaged_accounts(remains, remains.season, issued)
    last_accounts, _ = salvaged_accounts(remains, remains.last_season, None)
    club.granted = club.retired + sum(account.chips for account in accounts.values())

    if room.club.solo:
        await _mend_list_of_groups(store, room_id)
    for user in {*accounts, *last_accounts, *remains.notify} - {*room.forgetting}:
        if not is_computer(user):
            with suppress(StoreError):  # `audit` names a list that is damaged itself
                await store.people.note_room(user, room_id)

    # The bot erases those who were waiting for the hand to end.
    draft = Draft(
        room,
        Stored.of(remains.room or room, b"", b"", None),
        LONG_DUE if room.forgetting else None,
    )
    writes: list[Write] = [
        ("HSET", keys.STATE, "group", ROOM.dump(room).decode()),
        *state_writes(draft, secrets.token_hex(8)),
        ("SREM", keys.OPEN, str(room_id)),
        *_ledger(accounts, keys.ACCOUNTS, keys.RANKING),
        *_ledger(last_accounts, keys.LAST_ACCOUNTS, keys.LAST_RANKING),
        *(
            ("HSET", keys.HANDS, str(n), RECORD.dump(r).decode())
            for n, r in remains.records.items()
        ),
        *(("ZADD", keys.NOTIFY, str(at), str(user)) for user, at in remains.notify.items()),
        ("EXPIRE", keys.HANDS, str(HANDS_SECONDS)),
    ]
    tag = f"{int(now)}-{secrets.token_hex(2)}"
    copies = (
        keys.REPLACED.of(room_id, name.rpartition(":")[2], tag) for name in keys.of_chat(room_id)
    )
    names = *keys.of_commit(room_id), *copies
    if not await redis.run(RESET, names, remains.stamp, for_lua(writes), COPY_DAYS * DAY):
        return None
    return Reset(room, keys.REPLACED.of(room_id, "*", tag), remains.faults, accounts, estimated)


def _ledger(accounts: dict[int, Account], ledger: keys.Key, ranking: keys.Key) -> Iterator[Write]:
    for user, account in accounts.items():
        yield "HSET", ledger, str(user), ACCOUNT.dump(account).decode()
        if account.ranked and not is_computer(user):
            yield "ZADD", ranking, str(account.ranked_net), str(user)


async def _find_other_id(store: Store, room: Room) -> None:
    """A supergroup is stored under two ids, and each document names the other."""
    chat = attach(room)
    if room.club.kind is not Kind.GROUP or room.moved_to or chat.id != room.id:
        return
    for room_id in await inspection.room_ids(store):
        with suppress(StoreError):
            other = (await store.rooms.load_here(room_id)).room
            if other.moved_to == room.id:
                chat.id = room_id
            elif attach(other).id == room.id != room_id:
                room.moved_to = room_id


async def _mend_list_of_groups(store: Store, user: int) -> None:
    redis, key = store.redis, keys.PERSON.of(user)
    if await inspection.list_of_groups_is_sound(store, user):
        return
    room_ids = []
    for room_id in await inspection.room_ids(store):
        with suppress(NewerFormat):
            remains = await inspection.read(store, room_id)
            if user in (*remains.season.accounts, *remains.last_season.accounts, *remains.notify):
                room_ids.append(room_id)
    await redis.call("DEL", key)
    if room_ids:
        await redis.call("SADD", key, *room_ids)
