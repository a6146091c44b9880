"""`sette-e-mezzo status --chat=ID`: one game's people, with the ids that other commands take."""

import json
import sys
from typing import Any

from bot.game.ledger.accounts import is_person
from bot.game.table.club import Club
from bot.ops.data import inspection
from bot.ops.data.access import reading
from bot.ops.settings import Settings
from bot.store.errors import StoreError
from bot.views.names import bare


async def list_people(settings: Settings, chat: int, as_json: bool) -> None:
    async with reading(settings) as store:
        remains, blocked = await inspection.follow(store, chat), await store.blocks.all()
    if not remains.stored:
        raise StoreError(inspection.unknown(chat))
    if remains.damage:
        print(remains.damage, file=sys.stderr)
    people, title = _people(remains, {*blocked}), bare(remains.room.title if remains.room else "")
    if as_json:
        print(json.dumps({"id": chat, "title": title, "people": people}))
    elif not people:
        print(f"Nobody has played in chat {chat} yet.")
    else:
        # The name comes last, where neither its width nor its direction can move a column.
        row = "{:>17}  {:>9}  {:>7}  {:<7}  {}".format
        print(f"{title}\n\n" * bool(title) + row("ID", "CHIPS", "HANDS", "STATE", "NAME"))
        for one in people:
            chips = "" if one["chips"] is None else f"{one['chips']:,}"
            print(row(one["id"], chips, f"{one['hands']:,}", one["state"] or "", one["name"]))


def _people(remains: inspection.Remains, blocked: set[int]) -> list[dict[str, Any]]:
    """Everybody of whom the game stores a name, those with most hands first."""
    club, accounts = remains.room.club if remains.room else Club(), remains.season.accounts
    names = {user: one.name for user, one in club.banned.items()} | club.members
    names |= {user: one.name for user, one in (remains.last_season.accounts | accounts).items()}
    people: list[dict[str, Any]] = []
    for user in filter(is_person, names):
        account = accounts.get(user)
        states = {
            "blocked": user in blocked,
            "banned": user in club.banned,
            "seated": club.seat(user),
            "left": account and account.gone,
        }
        people.append(
            {
                "id": user,
                "name": bare(names[user]),
                "chips": account.chips if account else None,
                "hands": account.hands if account else 0,
                "state": next(filter(states.get, states), None),
            }
        )
    return sorted(people, key=lambda one: (-one["hands"], one["id"]))
