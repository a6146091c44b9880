"""Tells a room when somebody's first page in this process is visible, and their last no longer."""

from functools import partial

from bot.engine import Engine, Transaction, presence
from bot.store.room import Room
from bot.timeouts import Countdown

RETURN_SECONDS = 2
"""A page that is only reloaded is back by then, and the chat stays out of it."""


class Presence:
    def __init__(self, engine: Engine, room_id: int) -> None:
        self._engine, self._room_id = engine, room_id
        self._at_table: set[int] = set()
        """Only of those does the chat need to know."""
        self._visible: dict[int, float] = {}
        """Since when."""
        self._told: set[int] = set()
        self._leaving: dict[int, Countdown] = {}

    def shown(self, user: int) -> None:
        self._visible.setdefault(user, self._engine.clock.now())
        if timer := self._leaving.pop(user, None):
            timer.cancel()
        if user in self._at_table:
            self._tell(user)

    def hidden(self, user: int) -> None:
        clock = self._engine.clock
        if self._visible.pop(user, None) and user in self._told:
            leave = partial(self._leave, user, clock.now())
            self._leaving[user] = Countdown(RETURN_SECONDS, leave, clock.call_later)

    def interrupted(self, user: int) -> None:
        """Leave the room's record as it is for a page that is on its way back."""
        self._told.discard(user)

    def follow(self, room: Room) -> None:
        """Tell of those who have come to the table with their page already open."""
        table = room.club.table
        self._at_table = table.present if table else set()
        self._told &= self._at_table
        for user in self._at_table & self._visible.keys():
            if room.on_page.get(user, 0) >= self._visible[user]:  # by a move of theirs
                self._told.add(user)
            self._tell(user)

    def _tell(self, user: int) -> None:
        async def opened(transaction: Transaction) -> None:
            presence.opened(transaction, user)

        if user not in self._told:
            self._told.add(user)
            self._engine.report(self._room_id, opened)

    def _leave(self, user: int, at: float) -> None:
        async def left(transaction: Transaction) -> None:
            presence.left(transaction, user, at)

        del self._leaving[user]
        self._told.discard(user)
        if not self._engine.stopping:  # or the page is soon back, in the next process
            self._engine.report(self._room_id, left)
