"""The seats of an open table, and the hand that is being played at it."""

from dataclasses import dataclass, field
from enum import StrEnum

from bot.game.hand import Hand
from bot.game.ledger.accounts import is_computer
from bot.game.moves import Refusal, Refused
from bot.game.record import NOBODY
from bot.game.table.clock import Clock
from bot.game.table.match import Match
from bot.game.times import Time

PAUSE = 0
"""The key of the clock that runs between hands which follow by themselves."""
DEALER_SECONDS = 20


class Leaving(StrEnum):
    """Why a seat will be empty after this hand, or this match."""

    LEFT = "left"
    REMOVED = "removed"
    ABSENT = "absent"
    """They were not playing, and somebody in line wanted it."""
    ROTATED = "rotated"


@dataclass(slots=True)
class Seat:
    user: int
    name: str
    """Unlike any other at the table."""
    username: str | None = None
    leaving: Leaving | None = None
    hands: int = 0
    """Finished at this table since they sat down."""
    sitting_out: bool = False
    """By their own wish."""
    away: bool = False
    """They have left, or the table has gone on without them, and they have not tapped since."""
    played_for: bool = False
    """Whether their last hand was."""
    face: str = ""


@dataclass(slots=True)
class Pot:
    """One bank's round of duels. The chips stay the bank's own: the pot only limits them."""

    bank: int
    staked: int
    chips: int
    played: list[int] = field(default_factory=list)


@dataclass(slots=True)
class Table:
    opener: int
    opened: int
    """The version at which the table opened. Buttons drawn earlier are dead."""
    began: int
    """The version of the last deal or settlement."""
    began_at: Time
    active_at: Time
    seats: list[Seat] = field(default_factory=list)
    hands: int = 0
    hand: Hand | None = None
    clocks: dict[int, Clock] = field(default_factory=dict)
    """One for each player whom the hand is waiting for."""
    closing: bool = False
    """It closes when its hand is over or, unless that was stopped too, its match."""
    closed_by: int = NOBODY
    unaware: list[int] = field(default_factory=list)
    """People who have not tapped or typed at the table since its stakes went up."""
    line: list[int] = field(default_factory=list)
    """People who wait for a seat."""
    barred: list[int] = field(default_factory=list)
    pot: Pot | None = None
    match: Match | None = None
    match_rounds: int | None = None
    """Set if the next deal starts a match. 0 is the usual length."""

    @property
    def present(self) -> set[int]:
        """The people who have a seat, or wait in line for one."""
        return {*self.people, *self.line}

    @property
    def deal_reserved_until(self) -> float:
        """When the next deal stops being the dealer's alone."""
        return self.began_at + DEALER_SECONDS

    @property
    def last_hand(self) -> bool:
        return self.closing and (self.match is None or self.match.stopped)

    @property
    def match_deserted(self) -> bool:
        """Whether all the people of its match have left, which ends it."""
        return bool(self.match and all(self.seat_of(user).leaving for user in self.match.people))

    @property
    def staying(self) -> list[Seat]:
        return [seat for seat in self.seats if not seat.leaving or self.in_match(seat.user)]

    @property
    def names(self) -> dict[int, str]:
        return {seat.user: seat.name for seat in self.seats}

    @property
    def people(self) -> list[int]:
        return [seat.user for seat in self.seats if not is_computer(seat.user)]

    @property
    def spare_computers(self) -> list[Seat]:
        """The last to have sat down comes first."""
        computers = (seat for seat in reversed(self.staying) if is_computer(seat.user))
        return [seat for seat in computers if not self.series(needing=seat.user)]

    def find(self, user: int) -> Seat | None:
        for seat in self.seats:
            if seat.user == user:
                return seat
        return None

    def seat_of(self, user: int) -> Seat:
        if seat := self.find(user):
            return seat
        raise Refused(Refusal.NOT_SEATED)

    def in_hand(self, user: int) -> bool:
        return self.hand is not None and self.hand.find(user) is not None

    def in_match(self, user: int) -> bool:
        return self.match is not None and user in self.match.stacks

    def in_play(self, user: int) -> bool:
        """Whether the game cannot yet do without their seat."""
        return self.in_hand(user) or self.in_match(user)

    def sits_out(self, seat: Seat) -> bool:
        """In a match, somebody who is away is played for instead."""
        return seat.sitting_out or (seat.away and not self.in_match(seat.user))

    def overdue(self, besides: int | None = None) -> list[int]:
        return [user for user, clock in self.clocks.items() if clock.overdue and user != besides]

    def series(self, needing: int | None = None) -> Refusal | None:
        """The match or the round of duels that goes on, as a reason for something to wait.

        With `needing`, only one that cannot do without that player.
        """
        if self.match and (needing is None or self.in_match(needing)):
            return Refusal.MATCH_IN_PLAY
        return Refusal.POT_IN_PLAY if self.pot and needing in (None, self.pot.bank) else None

    def round_from(self, user: int | None) -> list[int]:
        """Everybody in seat order, starting with `user` if seated."""
        users = [seat.user for seat in self.seats]
        start = users.index(user) if user is not None and user in users else 0
        return users[start:] + users[:start]
