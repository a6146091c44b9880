"""Makes a sound chat, with no table, of whatever is left of a damaged one."""

import json
import re
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import fields, replace
from typing import Any, TypeVar, get_type_hints

from pydantic import TypeAdapter

from bot.chat.outbox import CHAT, Chat, attach
from bot.chat.outbox.friends_link import FriendsLink
from bot.game.ledger.accounts import Account
from bot.game.rules import CHOICES, STARTING_CHIPS, Rules
from bot.game.table.club import Club
from bot.ops.data.inspection import Remains, Season
from bot.store.room import Room

T = TypeVar("T", Room, Chat, Club, Rules, Account)

_OF_CLUB = (
    *("version", "hands", "season", "matches", "granted", "retired"),
    *("locked", "banned", "host", "members", "first_language", "chosen_language"),
)


def salvaged_room(remains: Remains, now: float) -> Room:
    """A room with no table, made of what is left. `granted` and `retired` are as found."""
    if room := remains.room:
        old = attach(room)
        club = replace(room.club, table=None, version=room.club.version + 1)
        chat = Chat(old.id, old.topic, old.upgraded, friends_link=old.friends_link)
        return replace(room, club=club, sections={CHAT.name: chat})

    text, records = remains.document, [record for _, record in sorted(remains.records.items())]
    attach(room := Room(remains.id))
    room = _filled(room, text, ("moved_to", "title", "forgetting"))
    # A chat's id is the first field of its section. Before format 3 it stood alone.
    found = re.search(rb'"chat":\s*(?:\{\s*"id":\s*)?(-?\d+)\s*,', text)
    chat = Chat(int(found[1]) if found else room.id)
    chat.friends_link = FriendsLink() if room.club.friends else None  # in case its own is lost
    room.sections[CHAT.name] = _filled(chat, text, ["topic", "friends_link"])
    if any(remains.last_season):
        room.club.season = 2
    room.club = club = _filled(room.club, text, _OF_CLUB)
    club.rules = _filled(records[-1].rules if records else club.rules, text, CHOICES)
    club.hands = max([club.hands, *remains.records])
    club.matches = max([club.matches, *(record.match or 0 for record in records)])
    # Buttons carry a version, and no chat has counted as fast as this clock.
    club.version = max(club.version + 1, int(now * 10))
    return room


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
    """Fill in each of these fields whose first value in broken JSON is whole, and of its type."""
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
