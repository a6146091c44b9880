"""Simulated players. They know what their messages and toasts say, in English, and no more."""

from __future__ import annotations

import asyncio
import re
from dataclasses import dataclass
from math import log
from random import Random
from typing import TYPE_CHECKING, Literal

from bot.game.rules import Rules
from bot.sandbox import Message, User

if TYPE_CHECKING:
    from benchmarks.rig.crowd import Table

THINK_SIGMA = 0.6
"""Of the logarithm: nine thoughts in ten take between 0.4 and 2.7 times the median."""
STAND_ON = 5

_TOTAL = re.compile(r"(?:Total:|=) (\d*)(½?)")
_CARD = re.compile(r"Your card: (\w+) of ")


@dataclass(frozen=True)
class Style:
    """How a table plays."""

    seats: int = 4
    think: float = 2.0
    """The median, in seconds from seeing that it is one's turn."""
    watches: Literal["card", "table"] = "card"
    """Where players see their turn and tap. The deal is always in the group."""
    rules: Rules = Rules()  # noqa: RUF009 (frozen)


class Player:
    def __init__(self, user: User, table: Table) -> None:
        self.user = user
        self.table = table
        self._random = Random(user.id)
        self._total = 0.0
        self._prompt = ""

    def read(self, text: str) -> None:
        """Note one's own total, if the text gives it."""
        if total := _TOTAL.search(text):
            self._total = int(total[1] or 0) + len(total[2]) / 2
        elif card := _CARD.search(text):
            figure = 7 if "matta" in text else 1 if card[1] == "Ace" else 0.5
            self._total = int(card[1]) if card[1].isdecimal() else figure

    def prompt(self, prompt: str, card: Message | None = None) -> None:
        """Think and then tap, once for each prompt: on the card, or else in the group."""
        if prompt == self._prompt:
            return
        self._prompt = prompt
        self.read(prompt)
        median = self.table.style.think
        seconds = self._random.lognormvariate(log(median), THINK_SIGMA) if median else 0
        asyncio.get_running_loop().call_later(seconds, self._tap, card)

    def _tap(self, card: Message | None) -> None:
        message = card or self.table.board
        if message is None:
            return
        verb = "hit" if self._total < STAND_ON else "stand"
        choices = [data for data in buttons(message) if data.startswith(("deal", "bet", verb))]
        if choices:
            # The two lowest bets, so that nobody runs out of chips.
            self.table.tap(message, self.user, self._random.choice(choices[:2]))


def buttons(message: Message) -> list[str]:
    return [key["callback_data"] for row in message.keyboard for key in row if "url" not in key]
