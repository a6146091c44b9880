"""Works out which Redis writes turn what was read into what a draft now holds."""

from collections.abc import Iterable, Iterator

from pydantic_core import to_json

from bot.game.ledger.accounts import is_computer
from bot.store import keys
from bot.store.codec import ACCOUNT, RECORD
from bot.store.draft import Draft
from bot.store.migrations import FORMAT
from bot.store.room import DAY

KEPT_HANDS = 200
HANDS_SECONDS = 90 * DAY
"""How long the records outlive a group's last hand."""

_PLACES: dict[object, int] = {key: place for place, key in enumerate(keys.COMMITTED, 1)}

# Arguments are strings, as Lua would round a large id or print it with an exponent.
Write = tuple[str | int | keys.Key, ...]


def for_lua(writes: Iterable[Write]) -> bytes:
    """Encode writes for the commit script, with each key named by its place in KEYS."""
    return to_json([[_PLACES.get(part, part) for part in write] for write in writes])


def state_writes(draft: Draft, stamp: str) -> Iterator[Write]:
    room, table = draft.room, draft.room.club.table
    room_id = str(room.id)
    seated = " ".join(str(seat.user) for seat in table.seats) if table else ""
    due = "" if draft.due is None else repr(draft.due)
    yield "HSET", keys.STATE, "format", str(FORMAT), "stamp", stamp, "seated", seated, "due", due
    yield ("ZADD", keys.DUE, due, room_id) if due else ("ZREM", keys.DUE, room_id)
    if bool(table) != (draft.stored.seated is not None):
        yield "SADD" if table else "SREM", keys.OPEN, room_id
    if draft.emptied and not room.lasting:
        yield "UNLINK", keys.STATE
    elif not room.lasting:
        yield "EXPIRE", keys.STATE, str(room.keep_seconds)
    elif not draft.stored.lasting:
        yield "PERSIST", keys.STATE


def dedupe_writes(draft: Draft) -> Iterator[Write]:
    for key, dedupe_key in enumerate(draft.dedupe_keys, len(keys.COMMITTED) + 1):
        yield "SET", key, draft.answers[dedupe_key.request], "EX", str(dedupe_key.seconds)


def ledger_writes(draft: Draft) -> Iterator[Write]:
    club, stored = draft.room.club, draft.stored.accounts
    if draft.emptied:
        for key in keys.OF_CHAT:
            if key is not keys.STATE:
                yield "UNLINK", key
        return
    if club.season != draft.stored.season:
        yield "RENAME", keys.ACCOUNTS, keys.LAST_ACCOUNTS
        yield "RENAME", keys.RANKING, keys.LAST_RANKING
        stored = {}
    for user, account in club.accounts.loaded.items():
        if account and account is not (before := stored.get(user)):
            yield "HSET", keys.ACCOUNTS, str(user), ACCOUNT.dump(account).decode()
            if account.ranked and not is_computer(user):
                yield "ZADD", keys.RANKING, str(account.ranked_net), str(user)
            elif before and before.ranked:
                yield "ZREM", keys.RANKING, str(user)
    for user in draft.forgotten:
        yield from (("HDEL", key, str(user)) for key in (keys.ACCOUNTS, keys.LAST_ACCOUNTS))
        yield from (("ZREM", key, str(user)) for key in (keys.RANKING, keys.LAST_RANKING))
    for user, version in draft.room.notify_changes.items():
        if version is None:
            yield "ZREM", keys.NOTIFY, str(user)
        else:
            yield "ZADD", keys.NOTIFY, str(version), str(user)
    for number, record in sorted(draft.records.items()):
        yield "HSET", keys.HANDS, str(number), RECORD.dump(record).decode()
        yield "HDEL", keys.HANDS, str(number - KEPT_HANDS)
    if draft.records:
        yield "EXPIRE", keys.HANDS, str(HANDS_SECONDS)
