"""Makes a sound chat, with no table, of whatever is left of a damaged one."""

import json
import re
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import fields, replace
from typing import Any, TypeVar, get_type_hints

from pydantic import TypeAdapter

from bot.game.ledger.accounts import Account
from bot.game.rules import CHOICES, STARTING_CHIPS, Rules
from bot.game.table.club import Club
from bot.ops.data.inspection import Remains, Season
from bot.store.document import Group
from bot.store.outbox import Outbox

T = TypeVar("T", Group, Club, Rules, Account)

_OF_GROUP = (
    *("chat", "moved_to", "title", "first_language", "chosen_language"),
    *("locked", "topic", "forgetting"),
)
_OF_CLUB = ("version", "hands", "season", "matches", "granted", "retired")


def salvaged_group(remains: Remains, now: float) -> Group:
    """Its `granted` and `retired` are as they were found."""
    if remains.group:
        club = replace(remains.group.club, table=None, version=remains.group.club.version + 1)
        return replace(remains.group, club=club, outbox=Outbox())

    text, records = remains.document, [record for _, record in sorted(remains.records.items())]
    group = _filled(Group.new(remains.home), text, _OF_GROUP)
    if any(remains.last_season):
        group.club.season = 2
    group.club = club = _filled(group.club, text, _OF_CLUB)
    club.rules = _filled(records[-1].rules if records else club.rules, text, CHOICES)
    club.hands = max([club.hands, *remains.records])
    club.matches = max([club.matches, *(record.match or 0 for record in records)])
    # Buttons carry a version, and no chat has counted as fast as this clock.
    club.version = max(club.version + 1, int(now * 10))
    return group


def salvaged_accounts(
    remains: Remains, season: Season, issued: int | None
) -> tuple[dict[int, Account], list[int]]:
    """Every account of a season, and whose balances are only estimates."""
    names = {one.user: one.name for record in remains.records.values() for one in record.everyone}
    accounts, unknown = dict(season.accounts), []
    for user, text in season.broken.items():
        blank = Account(names.get(user, ""), chips=-1, net=season.nets.get(user, 0))
        blank = replace(blank, hands=int(user in season.nets))  # which keeps them ranked
        accounts[user] = account = _filled(blank, text, [one.name for one in fields(Account)])
        if account.chips < 0:
            unknown.append(user)
            accounts[user] = replace(account, chips=max(0, STARTING_CHIPS + account.net))
    if len(unknown) == 1 and issued is not None:
        rest = issued - sum(one.chips for user, one in accounts.items() if user not in unknown)
        if rest >= 0:
            user = unknown.pop()
            accounts[user] = replace(accounts[user], chips=rest)
    return accounts, unknown


def _filled(blank: T, document: bytes, names: Iterable[str]) -> T:
    """With each of these fields whose first value in broken JSON is whole, and of its type."""
    text, types = document.decode(errors="replace"), get_type_hints(type(blank))
    found: dict[str, Any] = {}
    for name in names:
        if key := re.search(rf'[{{,]\s*"{name}":\s*', text):
            with suppress(ValueError, RecursionError):
                _, end = json.JSONDecoder().raw_decode(text, key.end())
                if text[end:].lstrip().startswith((",", "}")):  # else 1050 may have become 10
                    adapter = TypeAdapter[Any](types[name])
                    found[name] = adapter.validate_json(text[key.end() : end], strict=True)
    return replace(blank, **found)
