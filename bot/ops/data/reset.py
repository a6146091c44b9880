"""Replaces a chat with what can be salvaged of it, and keeps the old keys for a while."""

import secrets
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field

from pydantic_core import to_json

from bot.game.accounts import Account, is_computer
from bot.ops.data.inspection import Inspection, Remains
from bot.ops.data.salvage import salvaged_accounts, salvaged_group
from bot.store import Store, keys
from bot.store.codec import ACCOUNT, GROUP, RECORD
from bot.store.document import Draft, Group, Stored
from bot.store.errors import NewerFormat, StoreError, Unavailable
from bot.store.scripts import Script
from bot.store.writes import DAY, HANDS_SECONDS, Key, Write, state_writes

COPY_DAYS = 30
ATTEMPTS = 20

# KEYS: as for a commit, then a copy's name for each of the chat's six.
# ARGV: the stamp that was read, the writes, and the copies' seconds.
# A full Redis refuses a script's first write or none, and never a RENAME, so a SET goes first.
RESET = Script("""
local stamp = redis.call('TYPE', KEYS[1]).ok == 'hash' and redis.call('HGET', KEYS[1], 'stamp')
if (stamp or '') ~= ARGV[1] then return 0 end
redis.call('ZCARD', KEYS[7])
redis.call('SCARD', KEYS[8])
redis.call('SET', KEYS[9], '')
redis.call('DEL', KEYS[9])
for key = 1, 6 do
  if redis.call('EXISTS', KEYS[key]) == 1 then
    redis.call('RENAME', KEYS[key], KEYS[key + 8])
    redis.call('EXPIRE', KEYS[key + 8], ARGV[3])
  end
end
for _, write in ipairs(cjson.decode(ARGV[2])) do
  redis.call(write[1], KEYS[write[2]], unpack(write, 3))
end
return 1
""")


@dataclass(frozen=True, slots=True)
class Reset:
    group: Group
    copy: str
    """The pattern of the keys that hold what was replaced."""
    faults: list[str]
    accounts: dict[int, Account] = field(repr=False)
    estimated: list[int]
    """People whose balance was lost, and is now the starting chips with their net winnings."""


async def reset(store: Store, chat: int, now: float) -> Reset:
    """It is safe while the bot runs. An open hand is void: chips move only when one ends."""
    for _ in range(ATTEMPTS):
        remains = await Inspection(store.redis).follow(chat)
        if not remains.stored:
            raise StoreError(f"Nothing is stored about chat {chat}. A group's id is negative.")
        if done := await _replace(store, remains, now):
            return done
    raise Unavailable(f"Chat {chat} is changing too fast to reset it: try again.")


async def _replace(store: Store, remains: Remains, now: float) -> Reset | None:
    redis, home, group = store.redis, remains.home, salvaged_group(remains, now)
    if remains.group is None:
        await _find_other_id(store, group)
    club = group.club
    issued = club.granted - club.retired if remains.group else None
    accounts, estimated = salvaged_accounts(remains, remains.season, issued)
    last_accounts, _ = salvaged_accounts(remains, remains.last_season, None)
    club.granted = club.retired + sum(account.chips for account in accounts.values())

    if home > 0:
        await _mend_list_of_groups(store, home)
    for user in {*accounts, *last_accounts, *group.notify} - {*group.forgetting}:
        if not is_computer(user):
            with suppress(StoreError):  # `audit` names a list that is damaged itself
                await redis.call("SADD", keys.person(user), home)

    # The bot erases those who were waiting for the hand to end.
    draft = Draft(
        group, Stored.of(remains.group or group, b"", b"", None), now if group.forgetting else None
    )
    writes: list[Write] = [
        ("HSET", Key.STATE, "group", GROUP.dump(group).decode()),
        *state_writes(draft, secrets.token_hex(8)),
        ("SREM", Key.OPEN, str(home)),
        *_ledger(accounts, Key.ACCOUNTS, Key.RANKING),
        *_ledger(last_accounts, Key.LAST_ACCOUNTS, Key.LAST_RANKING),
        *(("HSET", Key.HANDS, str(n), RECORD.dump(r).decode()) for n, r in remains.records.items()),
        ("EXPIRE", Key.HANDS, str(HANDS_SECONDS)),
    ]
    own, partition = keys.of_chat(home), keys.partition(home)
    suffix = f"{keys.REPLACED}{int(now)}-{secrets.token_hex(2)}"
    names = (*own, keys.due(partition), keys.open_tables(partition), *(key + suffix for key in own))
    if not await redis.run(RESET, names, remains.stamp, to_json(writes), COPY_DAYS * DAY):
        return None
    return Reset(group, keys.all_of(home) + suffix, remains.faults, accounts, estimated)


def _ledger(accounts: dict[int, Account], ledger: Key, ranking: Key) -> Iterator[Write]:
    for user, account in accounts.items():
        yield "HSET", ledger, str(user), ACCOUNT.dump(account).decode()
        if account.ranked and not is_computer(user):
            yield "ZADD", ranking, str(account.net), str(user)


async def _find_other_id(store: Store, group: Group) -> None:
    """A supergroup is stored under two ids, and each document names the other."""
    if group.private or group.moved_to or group.chat != group.home:
        return
    for home in await Inspection(store.redis).homes():
        with suppress(StoreError):
            other = (await store.groups.load_here(home)).group
            if other.moved_to == group.home:
                group.chat = home
            elif other.chat == group.home != home:
                group.moved_to = home


async def _mend_list_of_groups(store: Store, user: int) -> None:
    redis, key = store.redis, keys.person(user)
    if await redis.call("TYPE", key) in (b"set", b"none"):
        return
    homes = []
    for home in await Inspection(store.redis).homes():
        with suppress(NewerFormat):
            remains = await Inspection(store.redis).read(home)
            people = (*remains.season.accounts, *remains.last_season.accounts)
            if user in people or (remains.group and user in remains.group.notify):
                homes.append(home)
    await redis.call("DEL", key)
    if homes:
        await redis.call("SADD", key, *homes)
