"""A game with an end and a winner, played on stacks of its own."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from math import ceil
from typing import Literal, NamedTuple, Self

from bot.game.ledger.accounts import is_computer, is_person
from bot.game.record import Result
from bot.game.rules import MIN_SEATS, STARTING_CHIPS, Rules

MAX_ROUNDS = 10
USUAL_HANDS = 8


NoTrophy = Literal["stopped", "alone", "unfair"]

# For the estimate: people who watch the table, and think for some seconds.
_HAND_SECONDS, _PERSON_SECONDS, _COMPUTER_SECONDS = 12, 18, 6
_TOGETHER_SECONDS = 60


@dataclass(frozen=True, slots=True)
class Finisher:
    place: int
    user: int
    name: str
    chips: int
    trophy: bool = False


class Length(NamedTuple):
    rounds: int
    hands: int
    """With the pot, the most that there can be."""
    minutes: int
    """An estimate."""

    @classmethod
    def of(cls, rules: Rules, rounds: int, users: Sequence[int]) -> Self:
        """With 0 `rounds`, the usual length."""
        seats = max(len(users), MIN_SEATS)
        hands_a_round = seats * (seats - 1 if rules.bank == "pot" else 1)
        rounds = rounds or ceil(USUAL_HANDS / hands_a_round)
        computers = sum(map(is_computer, users))
        turns: float = computers * _COMPUTER_SECONDS + (seats - computers) * _PERSON_SECONDS
        if rules.bank == "pot":
            turns *= 2 / seats
        elif rules.pace == "together":
            turns = min(turns, _TOGETHER_SECONDS)
        hands = rounds * hands_a_round
        minutes = ceil(hands * (_HAND_SECONDS + turns) / 60)
        return cls(rounds, hands, minutes if minutes < 10 else 5 * round(minutes / 5))


@dataclass(slots=True)
class Match:
    number: int
    rules: Rules
    rounds: int
    """As asked for. 0 is the usual length."""
    stacks: dict[int, int]
    """Each stays to the end, whatever becomes of its owner."""
    banks: list[int]
    """Who is still to hold the bank, the present holder first."""
    played: int = 0
    """Turns at the bank that are over: hands, or with the pot whole rounds of duels."""
    presence: dict[int, int] = field(default_factory=dict)
    """The hands that each has played themselves, less those that were played for them."""
    removers: list[int] = field(default_factory=list)
    """Those of its players who have removed one."""
    lapsed: bool = False
    """It has waited so long that a new game may take its place."""
    stopped: bool = False
    """It ends with the hand in play, and has no winner."""

    @classmethod
    def begin(cls, number: int, rules: Rules, rounds: int, users: list[int]) -> Self:
        """`users` are in seat order, starting with the first bank."""
        stack = max(STARTING_CHIPS, rules.max_bet * rules.largest_win * (len(users) - 1))
        banks = users * Length.of(rules, rounds, users).rounds
        return cls(number, rules, rounds, dict.fromkeys(users, stack), banks)

    @property
    def progress(self) -> tuple[int, int]:
        """The turn that is being played or comes next, and how many there are."""
        return self.played + 1, self.played + len(self.banks)

    @property
    def people(self) -> list[int]:
        return list(filter(is_person, self.stacks))

    def book(self, result: Result) -> None:
        self.stacks[result.user] += result.net
        own = -1 if result.played_for else 1
        self.presence[result.user] = self.presence.get(result.user, 0) + own

    def note_removal(self, user: int, by: int) -> None:
        if user != by and {user, by} <= self.stacks.keys() and by not in self.removers:
            self.removers.append(by)

    def why_no_trophy(self, winner: int) -> NoTrophy | None:
        present = [user for user in self.people if self.presence.get(user, 0) >= 0]
        if winner not in present or len(present) < 2:
            return "alone"
        return "unfair" if winner in self.removers else None

    def standings(self, names: Mapping[int, str], finished: bool) -> tuple[Finisher, ...]:
        standings = []
        for user, chips in sorted(self.stacks.items(), key=lambda stack: -stack[1]):
            place = 1 + sum(other > chips for other in self.stacks.values())
            trophy = finished and place == 1 and not self.why_no_trophy(user)
            standings.append(Finisher(place, user, names[user], chips, trophy))
        return tuple(standings)
