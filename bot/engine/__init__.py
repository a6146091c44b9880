"""Runs the game: a command in, one commit, events out. It knows nothing of Telegram."""

from bot.engine.engine import Engine
from bot.engine.random_source import RandomSource
from bot.engine.transaction import Outlet, Plan, Transaction

__all__ = ["Engine", "Outlet", "Plan", "RandomSource", "Transaction"]
