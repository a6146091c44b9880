"""`sette-e-mezzo status`: how the bot is, and who plays."""

import json
import sys
import time
from collections.abc import Collection, Iterator
from contextlib import suppress
from importlib.metadata import version
from typing import Any

from bot.chat.ids import is_friends
from bot.chat.outbox.friends_link import own_ids
from bot.ops.data.access import is_running, reading
from bot.ops.data.census import Group, take_census
from bot.ops.data.daily_backups import DailyBackups
from bot.ops.people import list_people
from bot.ops.settings import Settings
from bot.store import Store
from bot.store.connection import on_each_node
from bot.store.errors import REDIS_ERRORS
from bot.store.room import DAY, WEEK_DAYS
from bot.views.address import page_at
from bot.views.names import bare

TERMINAL_ROWS = 30
CLOCKS_DIFFER_SECONDS = 120

Status = dict[str, Any]

_RUNNING = {True: "running", False: "not running", None: "unknown: Redis's host does not say"}


async def status(settings: Settings, as_json: bool = False, chat: int | None = None) -> None:
    if chat is not None:
        await list_people(settings, chat, as_json)
        return
    async with reading(settings) as store:
        found = await _gather(store, settings)
    if as_json:
        print(json.dumps(found))
        return
    rows = TERMINAL_ROWS if sys.stdout.isatty() else None
    print("\n".join([*_summary(found, settings), *_groups(found["chats"], rows)]))


async def _gather(store: Store, settings: Settings) -> Status:
    census, blocked = await take_census(store), await store.blocks.all()
    backed_up = DailyBackups(store, settings.data_dir).newest((await store.identity.read()).store)
    groups = sorted(census.groups.values(), key=lambda group: (-(group.last_play or 0), group.id))
    today = int(time.time() // DAY)
    shut_out = {*blocked, *(table for host in blocked for table in own_ids(host))}
    return {
        "version": version("sette-e-mezzo"),
        "running": await is_running(store),
        "live_table": settings.web_url and page_at(settings.web_url),
        "data_bytes": await _size(store),
        "last_backup": backed_up and int(backed_up),
        "groups": sum(bool(group.players) and not is_friends(group.id) for group in groups),
        "friends_tables": sum(is_friends(group.id) for group in groups),
        "people": len(census.people),
        "open_tables": census.open_tables,
        "hands_today": census.daily_hands[today],
        "hands_this_week": sum(census.daily_hands[today - back] for back in range(WEEK_DAYS)),
        "blocked": blocked,
        "chats": [
            {
                "id": group.id,
                "title": bare(group.title),
                "players": group.players,
                "hands": group.hands,
                "last_play": int(group.last_play) if group.last_play else None,
                "state": _state(group, shut_out, settings.allowed_chats),
            }
            for group in groups
        ],
    }


def _state(group: Group, blocked: Collection[int], allowed: frozenset[int] | None) -> str | None:
    ids = {group.id, group.first_id}
    states = {
        "damaged": group.damaged,
        "blocked": any(one in blocked for one in ids),
        "refused": allowed is not None and allowed.isdisjoint(ids) and not is_friends(group.id),
        "playing": group.open,
    }
    return next((state for state, applies in states.items() if applies), None)


async def _size(store: Store) -> int | None:
    with suppress(*REDIS_ERRORS, KeyError):  # not every host tells
        return sum(node["used_memory"] for node in await on_each_node(store.redis.client, "INFO"))
    return None


def _summary(found: Status, settings: Settings) -> Iterator[str]:
    size, unplayed = (
        found["data_bytes"],
        len(found["chats"]) - found["groups"] - found["friends_tables"],
    )
    facts = {
        "Version": found["version"],
        "Bot": _RUNNING[found["running"]],
        "Live table": settings.live_table(),
        "Data": f"{'' if size is None else f'{size / 1e6:,.1f} MB '}in {settings.place()}",
        "Last backup": f"{_ago(found['last_backup'])}, in {settings.data_dir / 'backups'}",
        "Groups": f"{found['groups']:,}"
        + (f", and {unplayed:,} with no players" if unplayed else ""),
        "Friends": f"{found['friends_tables']:,} tables with no group"
        * bool(found["friends_tables"]),
        "People": f"{found['people']:,}",
        "Open tables": f"{found['open_tables']:,}",
        "Hands": f"{found['hands_today']:,} today (UTC), {found['hands_this_week']:,} in 7 days",
        "Blocked": ", ".join(map(str, found["blocked"])),
    }
    return (f"{name:13}{fact}" for name, fact in facts.items() if fact)


def _groups(chats: list[Status], most: int | None) -> Iterator[str]:
    """The title comes last, where neither its width nor its direction can move a column."""
    row = "{:>17}  {:<12}  {:>7}  {:>7}  {:<7}  {}".format
    if chats:
        yield "\n" + row("ID", "LAST PLAY", "PLAYERS", "HANDS", "STATE", "TITLE")
    for chat in chats[:most]:
        counts = f"{chat['players']:,}", f"{chat['hands']:,}"
        yield row(chat["id"], _ago(chat["last_play"]), *counts, chat["state"] or "", chat["title"])
    if most and len(chats) > most:
        yield f"\nAnd {len(chats) - most:,} more: pipe this into `less` or `grep` for them all."


def _ago(when: float | None) -> str:
    if when is None:
        return "never"
    seconds = time.time() - when
    if seconds < -CLOCKS_DIFFER_SECONDS:
        return "in future"
    for unit, length in (("days", DAY), ("hours", 3600), ("min", 60)):
        if seconds >= 2 * length:
            return f"{int(seconds // length)} {unit} ago"
    return "just now"
