"""A game with an end and a winner, played on stacks of its own."""

from dataclasses import dataclass, field
from math import ceil
from typing import Self

from bot.game.rules import STARTING_CHIPS, Rules

MAX_ROUNDS = 10
USUAL_HANDS = 8


@dataclass(frozen=True, slots=True)
class Finisher:
    place: int
    user: int
    name: str
    chips: int | None
    """`None` for somebody who has left."""


@dataclass(slots=True)
class Match:
    number: int
    rules: Rules
    rounds: int
    """As asked for. 0 is the usual length."""
    stacks: dict[int, int]
    """Of those who are still in it."""
    banks: list[int]
    """Who is still to hold the bank, the present holder first."""
    left: list[int] = field(default_factory=list)
    played: int = 0
    """Turns at the bank that are over: hands, or with the pot whole rounds of duels."""
    fair: bool = True
    """Until an admin removes whoever is in the lead."""

    @classmethod
    def begin(cls, number: int, rules: Rules, rounds: int, users: list[int]) -> Self:
        """`users` are in seat order, starting with the first bank."""
        opponents = len(users) - 1
        hands_a_round = len(users) * (opponents if rules.bank == "pot" else 1)
        stack = max(STARTING_CHIPS, rules.max_bet * rules.largest_win * opponents)
        banks = users * (rounds or ceil(USUAL_HANDS / hands_a_round))
        return cls(number, rules, rounds, dict.fromkeys(users, stack), banks)

    @property
    def progress(self) -> tuple[int, int]:
        """The turn that is being played or comes next, and how many there are."""
        return self.played + 1, self.played + len(self.banks)

    def drop(self, user: int) -> None:
        if self.stacks.pop(user, None) is not None:
            self.left.append(user)
            self.banks = [bank for bank in self.banks if bank != user]

    def standings(self, names: dict[int, str]) -> tuple[Finisher, ...]:
        stacks = self.stacks
        staying = (
            Finisher(1 + sum(other > chips for other in stacks.values()), user, names[user], chips)
            for user, chips in sorted(stacks.items(), key=lambda stack: -stack[1])
        )
        return *staying, *(Finisher(len(stacks) + 1, user, names[user], None) for user in self.left)
