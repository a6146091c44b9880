"""One chat at one moment, on its way to a commit, and the outlet that shares the commit."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from typing import NamedTuple, Protocol

from bot import game
from bot.engine.luck import Luck
from bot.game.table.club import Club
from bot.game.table.commands import Command
from bot.game.table.events import Adopted, Event, Settled
from bot.store.document import Draft, Group

Note = Callable[["Transaction", Event], None]
Work = Callable[["Transaction"], Awaitable[str | None]]
"""May run more than once, each time on a fresh transaction. Returns the answer to its update."""


@dataclass(slots=True)
class Transaction:
    draft: Draft
    now: float
    luck: Luck
    note: Note
    events: list[Event] = field(default_factory=list)

    @property
    def group(self) -> Group:
        return self.draft.group

    @property
    def club(self) -> Club:
        return self.draft.group.club

    def apply(self, command: Command, at: float | None = None) -> list[Event]:
        """`at` is when it happened, if that was before now."""
        events = game.apply(self.club, command, at or self.now, self.luck.seed())
        for event in events:
            if isinstance(event, Settled | Adopted):
                self.draft.records[event.record.hand] = event.record
            self.note(self, event)
        self.events += events
        return events


class Plan(NamedTuple):
    due: float | None
    """When the outlet next needs the chat."""
    start: Callable[[], None]
    """Called once the commit has gone through."""


class Outlet(Protocol):
    """Whatever tells the players. What it writes into the draft is committed with the move."""

    def note(self, transaction: Transaction, event: Event) -> None: ...

    async def plan(self, transaction: Transaction) -> Plan:
        """Called last before each commit."""
