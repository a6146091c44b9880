"""Costly decisions of somebody who plays alone."""

from dataclasses import dataclass
from typing import Literal

from bot.game.cards import Card

Habit = Literal["standing", "drawing", "betting-low", "betting-high"]
COSTLIEST = 3


@dataclass(frozen=True, slots=True)
class Slip:
    habit: Habit
    cards: tuple[Card, ...]
    """Those that they held."""
    chips: int
    """What it costs on average, whatever came of it."""


@dataclass(slots=True)
class Review:
    """Of the last hand in which they decided anything."""

    hand: int = 0
    ungraded: int = 0
    worst: Slip | None = None


@dataclass(frozen=True, slots=True)
class Coaching:
    """The decisions of one evening."""

    decisions: int = 0
    agreed: int = 0
    """Those that were no slip."""
    costliest: tuple[Slip, ...] = ()

    def graded(self, slip: Slip | None) -> "Coaching":
        slips = sorted(filter(None, (*self.costliest, slip)), key=lambda one: -one.chips)
        return Coaching(self.decisions + 1, self.agreed + (not slip), tuple(slips[:COSTLIEST]))
