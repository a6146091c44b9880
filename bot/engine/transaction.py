"""One room at one moment, on its way to a commit, and the outlets that share the commit."""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple, Protocol

from bot import game
from bot.engine.random_source import RandomSource
from bot.game.moves import Refused
from bot.game.table.answers import Answer
from bot.game.table.changes import Act, Change, Present
from bot.game.table.club import Club
from bot.game.table.commands import Actor, Command
from bot.game.table.events import Adopted, Event, Settled
from bot.store.draft import Draft
from bot.store.room import Room

Note = Callable[["Transaction", Event], None]
Work = Callable[["Transaction"], Awaitable[str | None]]
"""May run more than once, each time on a fresh transaction. Returns the answer to its request."""


@dataclass(slots=True)
class Transaction:
    draft: Draft
    now: float
    notes: Sequence[Note]
    random_source: RandomSource = field(default_factory=RandomSource)
    events: list[Event] = field(default_factory=list)
    applied: bool = False
    """Whether the game has been given a change. If not, only a front end's records differ."""

    @property
    def room(self) -> Room:
        return self.draft.room

    @property
    def club(self) -> Club:
        """The room's game, to read. It changes through `act` and `apply`."""
        return self.draft.room.club

    def act(self, actor: Actor, command: Command, seen: int | None = None) -> Answer:
        """Carry out a command. If it raises `Refused`, the actor's name is still noted."""
        self.draft.languages.setdefault(actor.user, actor.language)
        try:
            *_, answer = self.apply(Act(actor, command, seen))
        except Refused:
            self.apply(Present(actor))
            raise
        assert isinstance(answer, Answer)
        return answer

    def apply(self, change: Change, at: float | None = None) -> list[Event]:
        """Change the club and tell the outlets. `at` is when it happened, if before now."""
        events = game.apply(self.club, change, at or self.now, self.random_source.seed)
        self.applied = True
        for event in events:
            if isinstance(event, (Settled, Adopted)):
                self.draft.records[event.record.hand] = event.record
                self.room.count_hand(event.record.time)
            self.tell(event)
        return events

    def tell(self, event: Event) -> None:
        for note in self.notes:
            note(self, event)
        self.events.append(event)


class Plan(NamedTuple):
    due: float | None = None
    """When the outlet next needs the room."""
    start: Callable[[], None] = lambda: None
    """Called once the commit has gone through."""


class Outlet(Protocol):
    """Whatever tells the players. What it writes into its section is committed with the move."""

    def note(self, transaction: Transaction, event: Event) -> None:
        """On `Forgotten` it erases a person from its section; on `ClockSetBack`, shifts times."""

    async def plan(self, transaction: Transaction) -> Plan:
        """Called last before each commit."""
