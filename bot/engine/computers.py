"""Computer players, hints and the grading of decisions. All think after the commit, in threads."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from random import Random

from bot.engine.tasks import Tasks
from bot.engine.transaction import Transaction, Work
from bot.game.ledger.accounts import is_computer
from bot.game.moves import Refused
from bot.game.table.changes import Grade
from bot.game.table.club import Club
from bot.game.table.commands import Actor, Hint, Play
from bot.game.table.events import Decided
from bot.game.table.offers import check
from bot.game.view import HandView, view
from bot.odds import Advice, advise, decide
from bot.odds.coach import judge
from bot.store.errors import StoreError

PAUSE_SECONDS = 1.5
"""After its turn is shown, so that people can follow the play."""
PATIENCE_SECONDS = 8
"""It plays on unseen after this long, or silencing the bot would stop it playing."""
THINKING_SECONDS = 5
"""After this long, any process may think for a computer again."""


def next_due(club: Club, now: float) -> float | None:
    times = (when if when > now else now + THINKING_SECONDS for when in _turns(club).values())
    return min(times, default=None)


def _turns(club: Club) -> dict[int, float]:
    """The computers whom the hand is waiting for, and when each is to move."""
    clocks = club.table.clocks if club.table else {}
    return {
        user: clock.since + PATIENCE_SECONDS if clock.shown is None else clock.shown + PAUSE_SECONDS
        for user, clock in clocks.items()
        if is_computer(user)
    }


class Computers:
    def __init__(self, tasks: Tasks, dice: Random, run: Callable[[int, Work], Awaitable[str]]):
        self._tasks, self._dice, self._run = tasks, dice, run
        self._thinking: set[int] = set()

    def think(self, committed: Transaction) -> None:
        club, room_id = committed.club, committed.room.id
        due = [user for user, when in _turns(club).items() if when <= committed.now]
        if due and room_id not in self._thinking:
            self._thinking.add(room_id)
            views = [view(club.hand_in_play, user) for user in due]
            self._tasks.start(self._move(room_id, views, club.version))
        for event in committed.events:
            if isinstance(event, Decided):
                self._tasks.start(self._grade(room_id, event))

    async def _move(self, room_id: int, views: list[HandView], version: int) -> None:
        async def play(transaction: Transaction) -> None:
            for move in moves:
                with suppress(Refused):  # another process has been quicker
                    transaction.act(Actor(move.user), Play(move.action, move.chips), version)

        try:
            moves = [await asyncio.to_thread(decide, seen, self._dice) for seen in views]
            with suppress(StoreError):  # the turn is still due, and comes round again
                await self._run(room_id, play)
        finally:
            self._thinking.discard(room_id)

    async def _grade(self, room_id: int, decided: Decided) -> None:
        slip = await asyncio.to_thread(judge, decided.facing, decided.move)

        async def count(transaction: Transaction) -> None:
            transaction.apply(Grade(decided.move.user, decided.facing.number, slip))

        with suppress(StoreError):
            await self._run(room_id, count)


async def hint(club: Club, user: int, now: float) -> tuple[HandView, Advice]:
    check(club, Actor(user), Hint(), now)
    seen = view(club.hand_in_play, user)
    return seen, await asyncio.to_thread(advise, seen)
