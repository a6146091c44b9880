"""Exact odds, and computer players. Both know only what a `HandView` shows."""

from bot.odds.advice import Advice, advise
from bot.odds.computer import decide

__all__ = ["Advice", "advise", "decide"]
