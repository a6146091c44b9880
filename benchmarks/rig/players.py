"""Simulated players. They know what their messages and toasts say, and no more."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass
from math import log
from random import Random
from typing import Literal, Protocol

from benchmarks.rig import reading
from benchmarks.rig.reading import BETTING, Decision
from bot.chat.outbox.taps import REPEAT_SECONDS
from bot.game.rules import Rules
from bot.sandbox import Message, User

THINK_SIGMA = 0.6
"""Of the logarithm: nine thoughts in ten take between 0.4 and 2.7 times the median."""
STAND_ON = 5
TIMER_SECONDS = 0.002
"""How early a timer may fire."""
NO_PICTURES = Rules(pictures=False)


@dataclass(frozen=True)
class Style:
    """How a table plays."""

    seats: int = 4
    think: float | tuple[float, float] = 2.0
    """Seconds from seeing that it is one's turn: their median, or a range to draw from evenly."""
    watches: Literal["card", "table"] = "card"
    """Where players look for their turn. A mention in the group reaches them either way."""
    rules: Rules = Rules()  # noqa: RUF009 (frozen)
    watchers: int = 0
    """Members of the group who only look on, on the page."""


class Surroundings(Protocol):
    """What a player knows of their table."""

    style: Style
    board: Message | None
    now: Callable[[], float]

    def tap(self, message: Message, user: User, data: str) -> None: ...


class Player:
    def __init__(self, user: User, table: Surroundings) -> None:
        self.user = user
        self.table = table
        self.answered: float | None = 0.0
        """When their last tap was answered, or `None` while they wait for that."""
        self.hand = 0
        """That of their newest private card."""
        self._random = Random(user.id)
        self._total = 0.0
        self._asked = Decision(0, 0)
        self._card: Message | None = None

    @property
    def in_group(self) -> bool:
        """Whoever was called to the group's table, and has drawn there, goes on looking at it."""
        return self._card is None and self._asked.hand == self.hand and self._asked.draws != BETTING

    def read(self, text: str) -> None:
        self._total = reading.total(text) or self._total

    def ask(self, decision: Decision, card: Message | None = None) -> None:
        """Think and then tap, once for each decision: on the card, or else in the group."""
        if decision > self._asked:
            self._asked, self._card = decision, card
            self._think("bet" if decision.draws == BETTING else None)
        elif decision == self._asked:
            self._card = card or self._card

    def ask_to_deal(self) -> None:
        self._card = None
        self._think("deal")

    def _think(self, verb: str | None) -> None:
        think = self.table.style.think
        if isinstance(think, tuple):
            seconds = self._random.uniform(*think)
        else:
            seconds = self._random.lognormvariate(log(think), THINK_SIGMA) if think else 0
        asyncio.get_running_loop().call_later(seconds, self._tap, verb)

    def _tap(self, verb: str | None) -> None:
        now = self.table.now()
        wait = (now if self.answered is None else self.answered) + REPEAT_SECONDS - now
        if wait > TIMER_SECONDS:  # or it would be a double tap
            asyncio.get_running_loop().call_later(wait, self._tap, verb)
            return
        verb = verb or ("hit" if self._total < STAND_ON else "stand")
        if message := self._card or self.table.board:
            choices = [data for data in reading.buttons(message) if data.startswith(verb)]
            if choices:
                # The two lowest bets, so that nobody runs out of chips.
                self.table.tap(message, self.user, self._random.choice(choices[:2]))
