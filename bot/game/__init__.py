"""The rules of Sette e mezzo. No I/O, clock or randomness: time and seed are arguments."""

from bot.game.steps.reducer import apply
from bot.game.table.offers import offers

__all__ = ["apply", "offers"]
