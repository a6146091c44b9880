"""What a move can bring about beyond a changed table."""

from dataclasses import dataclass
from typing import Literal

from bot.game.evening import Total
from bot.game.record import Record
from bot.game.table import Leaving


@dataclass(frozen=True, slots=True)
class Dealt:
    """A new hand, with a hidden card for everybody in it."""


@dataclass(frozen=True, slots=True)
class HalfTime:
    """The table should call whoever it is waiting for."""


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


@dataclass(frozen=True, slots=True)
class Closed:
    why: Literal["stopped", "idle", "empty"]
    hands: int
    totals: dict[int, Total]
    kind: Literal["closed"] = "closed"


News = Dealt | HalfTime | Settled | Closed
