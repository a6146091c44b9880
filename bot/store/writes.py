"""Works out which Redis writes turn what was read into what a draft now holds."""

from collections.abc import Iterator
from enum import IntEnum

from bot.game.accounts import is_computer
from bot.store.codec import ACCOUNT, RECORD
from bot.store.document import Draft
from bot.store.migrations import FORMAT

DAY = 24 * 3600
KEPT_HANDS = 200
HANDS_SECONDS = 90 * DAY
"""How long the records outlive a group's last hand."""
UNPLAYED_SECONDS = 30 * DAY
"""How long a chat in which nobody ever played is remembered."""
TURNED_AWAY_SECONDS = DAY


class Key(IntEnum):
    """Places in the commit script's KEYS."""

    STATE = 1
    ACCOUNTS = 2
    RANKING = 3
    HANDS = 4
    LAST_ACCOUNTS = 5
    LAST_RANKING = 6
    DUE = 7
    OPEN = 8
    FIRST_MARK = 9


# Arguments are strings, as Lua would round a large id or print it with an exponent.
Write = tuple[str | int, ...]


def state_writes(draft: Draft, stamp: str) -> Iterator[Write]:
    group, table = draft.group, draft.group.club.table
    home = str(group.home)
    seated = " ".join(str(seat.user) for seat in table.seats) if table else ""
    due = "" if draft.due is None else repr(draft.due)
    yield "HSET", Key.STATE, "format", str(FORMAT), "stamp", stamp, "seated", seated, "due", due
    yield ("ZADD", Key.DUE, due, home) if due else ("ZREM", Key.DUE, home)
    if bool(table) != draft.stored.open:
        yield "SADD" if table else "SREM", Key.OPEN, home
    if draft.emptied and not group.lasting:
        yield "UNLINK", Key.STATE
    elif not group.lasting:
        yield (
            "EXPIRE",
            Key.STATE,
            str(TURNED_AWAY_SECONDS if group.turned_away else UNPLAYED_SECONDS),
        )
    elif not draft.stored.lasting:
        yield "PERSIST", Key.STATE


def mark_writes(draft: Draft) -> Iterator[Write]:
    for key, mark in enumerate(draft.marks, Key.FIRST_MARK):
        yield "SET", key, draft.answers[mark.update], "EX", str(mark.seconds)


def ledger_writes(draft: Draft) -> Iterator[Write]:
    club, stored = draft.group.club, draft.stored.accounts
    if draft.emptied:
        for key in (Key.ACCOUNTS, Key.RANKING, Key.HANDS, Key.LAST_ACCOUNTS, Key.LAST_RANKING):
            yield "UNLINK", key
        return
    if club.season != draft.stored.season:
        yield "RENAME", Key.ACCOUNTS, Key.LAST_ACCOUNTS
        yield "RENAME", Key.RANKING, Key.LAST_RANKING
        stored = {}
    for user, account in club.accounts.loaded.items():
        if account and account is not (before := stored.get(user)):
            yield "HSET", Key.ACCOUNTS, str(user), ACCOUNT.dump(account).decode()
            if account.ranked and not is_computer(user):
                yield "ZADD", Key.RANKING, str(account.net), str(user)
            elif before and before.ranked:
                yield "ZREM", Key.RANKING, str(user)
    for user in draft.forgotten:
        yield from (("HDEL", key, str(user)) for key in (Key.ACCOUNTS, Key.LAST_ACCOUNTS))
        yield from (("ZREM", key, str(user)) for key in (Key.RANKING, Key.LAST_RANKING))
    for number, record in sorted(draft.records.items()):
        yield "HSET", Key.HANDS, str(number), RECORD.dump(record).decode()
        yield "HDEL", Key.HANDS, str(number - KEPT_HANDS)
    if draft.records:
        yield "EXPIRE", Key.HANDS, str(HANDS_SECONDS)
