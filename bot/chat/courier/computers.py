"""Computer players think beside the event loop, and then move as people do."""

import asyncio
from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from random import SystemRandom

from bot.chat.courier.courier import Courier
from bot.chat.courier.errand import Errand, Pending
from bot.game import play
from bot.game.accounts import is_computer
from bot.game.moves import Move, Refused
from bot.game.view import view
from bot.odds import decide
from bot.store.group import Draft, Group

PAUSE_SECONDS = 1.5
"""After its turn is shown, so that people can follow the play."""


def pending(group: Group) -> Iterator[Pending]:
    table = group.club.table
    if table and table.hand and table.clock and table.clock.shown is not None:
        users = [player.user for player in table.hand.waiting_for if is_computer(player.user)]
        if users:
            errand = partial(Think, group, users)
            yield Pending(group.outbox.computers, errand, table.clock.shown + PAUSE_SECONDS)


class Think(Errand):
    def __init__(self, group: Group, users: list[int], now: float) -> None:
        self.chat, self.version = group.chat, group.club.version
        self.views = [view(play.hand_in_play(group.club), user) for user in users]
        self.moves: list[Move] = []

    async def run(self, courier: Courier) -> None:
        self.moves = [await asyncio.to_thread(decide, seen, SystemRandom()) for seen in self.views]

    async def report(self, draft: Draft, now: float) -> None:
        club, moved = draft.group.club, False
        for move in self.moves:
            with suppress(Refused):
                if club.open_table.began <= self.version:
                    play.play(club, move, self.version, now)
                    moved = True
        # A computer that cannot move runs out of time like anybody else.
        self.release(draft.group.outbox.computers, now, 0 if moved else 1, failed=not moved)
