"""The rules of Sette e mezzo. No I/O, clock or randomness: time and seed are arguments."""

from bot.game.steps.reducer import apply

__all__ = ["apply"]
