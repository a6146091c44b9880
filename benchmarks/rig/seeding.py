"""Fills the store before the bot starts, and reads it back afterwards."""

import asyncio
from collections.abc import Awaitable, Callable, Iterable
from functools import partial
from itertools import count, islice

from benchmarks.rig.crowd import Table
from benchmarks.rig.simulation import Simulation
from benchmarks.rig.stage import Stage
from bot import game
from bot.chat.outbox import attach
from bot.engine import RandomSource
from bot.game.ledger.accounts import Account
from bot.game.table.changes import Act
from bot.game.table.commands import Actor, Join, Open
from bot.store import Store
from bot.store.draft import Draft

AT_ONCE = 64
ACCOUNTS_A_COMMIT = 1000
# Far from the ids that the sandbox gives out.
_STRANGERS = count(10**9)

Change = tuple[int, Callable[[Draft], Awaitable[None]]]


async def seed(
    stage: Stage | Simulation, spread: float = 0, balances: int = 0, groups: int = 0
) -> None:
    """Open the crowd's tables, due to be shown over `spread` seconds so as not to play in step.

    Each of their groups gets `balances` more accounts, and `groups` more are stored at rest.
    """
    tables = list(stage.crowd.tables.values())
    async with stage.connect() as connection:
        # This Redis stops before the bot starts its own, with the usual settings.
        await connection.redis.config_set("appendfsync", "no")
        store = Store(connection.redis)
        await _commit(store, ((-next(_STRANGERS), _at_rest) for _ in range(groups)))
        for done in range(0, balances, ACCOUNTS_A_COMMIT):
            add = partial(_add_accounts, min(ACCOUNTS_A_COMMIT, balances - done))
            await _commit(store, ((table.chat.id, add) for table in tables))
        first, gap = stage.tg.now(), spread / max(len(tables), 1)
        openings = (
            (table.chat.id, partial(_open, table, first + index * gap))
            for index, table in enumerate(tables)
        )
        await _commit(store, openings)


async def stored_moves(stage: Stage) -> dict[Table, int]:
    """How many moves the store has taken at each table that was shown."""
    async with stage.connect() as connection:
        rooms = Store(connection.redis).rooms
        return {
            table: (await rooms.load(chat)).room.club.version - table.first_version
            for chat, table in stage.crowd.tables.items()
            if table.first_version
        }


async def _commit(store: Store, changes: Iterable[Change]) -> None:
    waiting = iter(changes)
    while batch := list(islice(waiting, AT_ONCE)):
        await asyncio.gather(*(store.rooms.change(chat, edit) for chat, edit in batch))


async def _open(table: Table, due: float, draft: Draft) -> None:
    room = draft.room
    attach(room)
    room.title, room.club.rules = table.chat.title, table.style.rules
    for player in table.players.values():
        actor = Actor(player.user.id, player.user.name, language="en")
        act = Act(actor, Join() if room.club.table else Open())
        game.apply(room.club, act, table.now(), RandomSource().seed)
    draft.due = due


async def _at_rest(draft: Draft) -> None:
    attach(draft.room)
    draft.room.club.version += 1


async def _add_accounts(number: int, draft: Draft) -> None:
    club = draft.room.club
    for user in islice(_STRANGERS, number):
        account = Account(f"Player {user}", net=user % 997 - 498, hands=1)
        club.accounts.loaded[user] = account
        club.granted += account.chips
    await _at_rest(draft)
