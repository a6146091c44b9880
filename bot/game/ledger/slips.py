"""Costly decisions of somebody who plays alone."""

from dataclasses import dataclass
from typing import Literal

from bot.game.cards import Card

Habit = Literal["standing", "drawing", "betting-low", "betting-high"]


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
