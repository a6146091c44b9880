"""What a change can bring about, beyond a changed table."""

from dataclasses import field, replace
from enum import StrEnum
from typing import Literal, Self

from bot.game.data import Data
from bot.game.ledger.evening import Total
from bot.game.moves import Move
from bot.game.record import NOBODY, Record
from bot.game.table.match import Finisher, NoTrophy
from bot.game.table.table import Leaving
from bot.game.view import HandView

Closing = Literal["stopped", "idle", "empty"]


class Event(Data): ...


class Opened(Event):
    opener: int


class Seated(Event):
    """The first in line has got a seat."""

    user: int
    name: str


class Dealt(Event):
    """A person has cards to be shown: at the deal, or on coming back to the hand."""

    user: int


class Decided(Event):
    """Somebody who plays alone has bet, drawn or stood."""

    facing: HandView = field(repr=False)
    move: Move


class Reminded(Event):
    """The table has waited a while for a person, or if `overdue` all their time."""

    user: int
    overdue: bool


class NewsKind(StrEnum):
    """The kinds of news. Each value names its message in the catalogs."""

    SETTING = "changed"
    SEASON = "season-started"
    REMOVED = "removed"
    REMOVED_LATER = "removed-later"
    REMOVED_MATCH = "removed-match"
    BANNED = "banned"
    UNBANNED = "unbanned"
    REFILLED = "refilled-unasked"
    BANK_MISSED = "bank-missed"
    """In a match, a stack is too short to take its turn at the bank."""
    BANK_SKIPPED = "bank-skipped"
    """The bank has passed somebody by, who may not have seen that the stakes went up."""
    BANK_PASSES = "bank-passes"
    POT_CLOSED = "pot-closed"
    GONE_LEFT = "gone-left"
    GONE_REMOVED = "gone-removed"
    GONE_ABSENT = "gone-absent"
    GONE_ROTATED = "gone-rotated"
    VOIDED = "hand-void"


class News(Event):
    kind: NewsKind
    names: dict[int, str] = field(default_factory=dict)
    """The people whom it is about. Erasing one of them erases it."""
    details: dict[str, bool | int | str] = field(default_factory=dict)
    hand: int = 0
    """The last hand that had been dealt. It is kept until the one after that is settled."""
    with_result: bool = False
    """It is told with a hand's result or a podium, and kept only until the next deal."""

    @property
    def setting(self) -> str | None:
        return str(self.details["setting"]) if self.kind is NewsKind.SETTING else None


class Departure(Data):
    user: int
    name: str
    why: Leaving


def _departure_news(departures: tuple[Departure, ...]) -> list[News]:
    groups = {why: {one.user: one.name for one in departures if one.why is why} for why in Leaving}
    return [News(NewsKind(f"gone-{why}"), names) for why, names in groups.items() if names]


class Settled(Event):
    record: Record
    balances: dict[int, int]
    """In a match, the stacks."""
    departures: tuple[Departure, ...]
    next_bank: int | None
    next_bank_name: str
    version: int
    progress: tuple[int, int] | None = None
    """In a match, which turn this was, of how many."""
    pot_staked: int | None = None
    """If this duel was the pot's last, what the bank had put in."""
    kind: Literal["settled"] = "settled"

    @property
    def news(self) -> list[News]:
        """What has come of the hand for the pot, the bank and the seats."""
        record, bank, news = self.record, self.record.bank, []
        if self.pot_staked is not None and record.pot is not None:
            pot = {"staked": self.pot_staked, "chips": record.pot + bank.net}
            news.append(News(NewsKind.POT_CLOSED, {bank.user: bank.name}, {**pot}))
        if self.next_bank and self.next_bank != bank.user:
            news.append(News(NewsKind.BANK_PASSES, {self.next_bank: self.next_bank_name}))
        return news + _departure_news(self.departures)

    def without(self, user: int) -> Self:
        return replace(
            self,
            record=self.record.without(user),
            balances={other: chips for other, chips in self.balances.items() if other != user},
            departures=tuple(gone for gone in self.departures if gone.user != user),
            next_bank=None if self.next_bank == user else self.next_bank,
            next_bank_name="" if self.next_bank == user else self.next_bank_name,
        )


class MatchOver(Event):
    number: int
    rounds: int
    standings: tuple[Finisher, ...]
    no_trophy: NoTrophy | None
    """Why a person who has won gets none."""
    version: int
    departures: tuple[Departure, ...] = ()
    cut_short: bool = False
    """Too few had chips left to play its last hands."""
    kind: Literal["match"] = "match"

    @property
    def finished(self) -> bool:
        return self.no_trophy != "stopped"

    @property
    def news(self) -> list[News]:
        return _departure_news(self.departures)

    def without(self, user: int) -> Self:
        standings = (
            replace(one, user=NOBODY, name="") if one.user == user else one
            for one in self.standings
        )
        departures = tuple(gone for gone in self.departures if gone.user != user)
        return replace(self, standings=tuple(standings), departures=departures)


class Closed(Event):
    why: Closing
    hands: int
    totals: dict[int, Total]
    played: bool = True
    """Whether this table saw a hand."""
    by: int = NOBODY
    by_name: str = ""
    """Who closed a friends' table. A group has seen their command."""
    kind: Literal["closed"] = "closed"

    def without(self, user: int) -> Self:
        rest = replace(self, totals={u: total for u, total in self.totals.items() if u != user})
        return replace(rest, by=NOBODY, by_name="") if self.by == user else rest


class Adopted(Event):
    """A hand of a game that has been merged in, under its new number."""

    record: Record


class Forgotten(Event):
    user: int
    name: str
    """Empty for somebody who had no account."""


class ClockSetBack(Event):
    seconds: float
