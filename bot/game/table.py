"""The seats of an open table, and the hand that is being played at it."""

import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass, field
from enum import StrEnum
from itertools import count

from bot.game.accounts import is_computer
from bot.game.clock import Clock
from bot.game.hand import Hand
from bot.game.moves import Refusal, Refused

IDLE_SECONDS = 15 * 60
DEALER_SECONDS = 20
"""How long the deal is the dealer's alone."""
MISSED_HANDS = 2

# Cyrillic and Greek letters that pass for Latin ones.
_LOOKALIKES = str.maketrans(
    "\u0430\u0432\u0435\u043a\u043c\u043d\u043e\u0440\u0441\u0442\u0443\u0445\u0456\u0455\u0458"
    "\u03b1\u03b2\u03b5\u03b7\u03b9\u03ba\u03bc\u03bd\u03bf\u03c1\u03c4\u03c7",
    "abekmhopctyxisjabehikmnoptx",
)


class Leaving(StrEnum):
    """Why a seat will be empty after this hand."""

    LEFT = "left"
    REMOVED = "removed"
    ABSENT = "absent"


@dataclass(slots=True)
class Seat:
    user: int
    name: str
    """Unlike any other at the table."""
    username: str | None = None
    tapped: bool = True
    """Whether the player has tapped anything since the last deal."""
    missed: int = 0
    leaving: Leaving | None = None


@dataclass(slots=True)
class Table:
    opener: int
    opened: int
    """The version at which the table opened. Buttons drawn earlier are dead."""
    began: int
    """The version of the last deal or settlement."""
    began_at: float
    active_at: float
    seats: list[Seat] = field(default_factory=list)
    hands: int = 0
    hand: Hand | None = None
    clock: Clock | None = None
    drew: dict[int, int] = field(default_factory=dict)
    """For each player, the first version that shows all their cards."""
    closing: bool = False

    @property
    def staying(self) -> list[Seat]:
        return [seat for seat in self.seats if not seat.leaving]

    @property
    def names(self) -> dict[int, str]:
        return {seat.user: seat.name for seat in self.seats}

    @property
    def has_people(self) -> bool:
        return not all(is_computer(seat.user) for seat in self.seats)

    def find(self, user: int) -> Seat | None:
        return next((seat for seat in self.seats if seat.user == user), None)

    def seat_of(self, user: int) -> Seat:
        if seat := self.find(user):
            return seat
        raise Refused(Refusal.NOT_SEATED)

    def in_hand(self, user: int) -> bool:
        return self.hand is not None and self.hand.find(user) is not None

    def round_from(self, user: int | None) -> list[int]:
        """Everybody in seat order, starting with `user` if seated."""
        users = [seat.user for seat in self.seats]
        start = users.index(user) if user is not None and user in users else 0
        return users[start:] + users[:start]

    def name_for(self, user: int, name: str) -> str:
        return distinct(name, (seat.name for seat in self.seats if seat.user != user))


def distinct(name: str, others: Iterable[str]) -> str:
    """The name, numbered if it would look like one of the others."""
    taken = {_look(other) for other in others}
    candidates = (name if number == 1 else f"{name} {number}" for number in count(1))
    return next(candidate for candidate in candidates if _look(candidate) not in taken)


def _look(name: str) -> str:
    letters = unicodedata.normalize("NFKC", name).casefold().translate(_LOOKALIKES)
    return "".join(c for c in letters if unicodedata.category(c) not in ("Cf", "Mn"))
