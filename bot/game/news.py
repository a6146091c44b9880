"""What a move can bring about beyond a changed table."""

from dataclasses import dataclass, field, replace
from typing import Literal, Self

from bot.game.cards import Card
from bot.game.evening import Total
from bot.game.record import Record
from bot.game.table import Leaving


@dataclass(frozen=True, slots=True)
class Dealt:
    """A player has a new hidden card."""

    user: int
    hand: int
    card: Card = field(repr=False)


@dataclass(frozen=True, slots=True)
class Departure:
    user: int
    name: str
    why: Leaving


@dataclass(frozen=True, slots=True)
class Settled:
    record: Record
    balances: dict[int, int]
    departures: tuple[Departure, ...]
    next_bank: int | None
    next_bank_name: str
    version: int
    kind: Literal["settled"] = "settled"

    def without(self, user: int) -> Self:
        return replace(
            self,
            record=self.record.without(user),
            balances={other: chips for other, chips in self.balances.items() if other != user},
            departures=tuple(gone for gone in self.departures if gone.user != user),
            next_bank=None if self.next_bank == user else self.next_bank,
            next_bank_name="" if self.next_bank == user else self.next_bank_name,
        )


@dataclass(frozen=True, slots=True)
class Closed:
    why: Literal["stopped", "idle", "empty"]
    hands: int
    totals: dict[int, Total]
    kind: Literal["closed"] = "closed"

    def without(self, user: int) -> Self:
        return replace(self, totals={u: total for u, total in self.totals.items() if u != user})


News = Dealt | Settled | Closed
