"""Works out which Redis writes turn what was read into what a draft now holds."""

from collections.abc import Iterable, Iterator

from pydantic_core import to_json

from bot.game.ledger.accounts import is_computer
from bot.store import keys
from bot.store.codec import ACCOUNT, RECORD
from bot.store.document import PASSED_SECONDS, Draft
from bot.store.migrations import FORMAT

DAY = 24 * 3600
KEPT_HANDS = 200
HANDS_SECONDS = 90 * DAY
"""How long the records outlive a group's last hand."""
UNPLAYED_SECONDS = 30 * DAY
"""How long a group in which nobody ever played is remembered."""
TURNED_AWAY_SECONDS = DAY


_PLACES: dict[object, int] = {key: place for place, key in enumerate(keys.COMMITTED, 1)}

# Arguments are strings, as Lua would round a large id or print it with an exponent.
Write = tuple[str | int | keys.Key, ...]


def for_lua(writes: Iterable[Write]) -> bytes:
    """Each key is named by its place in the script's KEYS."""
    return to_json([[_PLACES.get(part, part) for part in write] for write in writes])


def state_writes(draft: Draft, stamp: str) -> Iterator[Write]:
    group, table = draft.group, draft.group.club.table
    home = str(group.home)
    seated = " ".join(str(seat.user) for seat in table.seats) if table else ""
    due = "" if draft.due is None else repr(draft.due)
    yield "HSET", keys.STATE, "format", str(FORMAT), "stamp", stamp, "seated", seated, "due", due
    yield ("ZADD", keys.DUE, due, home) if due else ("ZREM", keys.DUE, home)
    if bool(table) != draft.stored.open:
        yield "SADD" if table else "SREM", keys.OPEN, home
    if draft.emptied and not group.lasting:
        yield "UNLINK", keys.STATE
    elif not group.lasting:
        unplayed = PASSED_SECONDS if group.private else UNPLAYED_SECONDS
        yield "EXPIRE", keys.STATE, str(TURNED_AWAY_SECONDS if group.turned_away else unplayed)
    elif not draft.stored.lasting:
        yield "PERSIST", keys.STATE


def mark_writes(draft: Draft) -> Iterator[Write]:
    for key, mark in enumerate(draft.marks, len(keys.COMMITTED) + 1):
        yield "SET", key, draft.answers[mark.update], "EX", str(mark.seconds)


def ledger_writes(draft: Draft) -> Iterator[Write]:
    club, stored = draft.group.club, draft.stored.accounts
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
                yield "ZADD", keys.RANKING, str(account.net), str(user)
            elif before and before.ranked:
                yield "ZREM", keys.RANKING, str(user)
    for user in draft.forgotten:
        yield from (("HDEL", key, str(user)) for key in (keys.ACCOUNTS, keys.LAST_ACCOUNTS))
        yield from (("ZREM", key, str(user)) for key in (keys.RANKING, keys.LAST_RANKING))
    for user, version in draft.group.notify_changes.items():
        if version is None:
            yield "ZREM", keys.NOTIFY, str(user)
        else:
            yield "ZADD", keys.NOTIFY, str(version), str(user)
    for number, record in sorted(draft.records.items()):
        yield "HSET", keys.HANDS, str(number), RECORD.dump(record).decode()
        yield "HDEL", keys.HANDS, str(number - KEPT_HANDS)
    if draft.records:
        yield "EXPIRE", keys.HANDS, str(HANDS_SECONDS)
