"""A group's game: its rules, its chips and its one table. Only `apply` changes it."""

from dataclasses import dataclass, field
from enum import StrEnum

from bot.game.hand import Hand
from bot.game.ledger.accounts import Accounts
from bot.game.ledger.evening import Evening
from bot.game.ledger.slips import Review
from bot.game.moves import Refusal, Refused
from bot.game.record import NOBODY
from bot.game.rules import SOLO, Rules
from bot.game.table.events import MatchOver, News
from bot.game.table.table import Seat, Table


class Kind(StrEnum):
    GROUP = "group"
    SOLO = "solo"
    """One person against the computer."""
    FRIENDS = "friends"
    """People with no group, each in their own private chat."""


@dataclass(frozen=True, slots=True)
class Named:
    name: str
    username: str | None = None


@dataclass(slots=True)
class Club:
    kind: Kind = Kind.GROUP
    rules: Rules = field(default_factory=Rules)
    version: int = 0
    """Counts the changes that a table shows. Buttons carry the one that they were drawn from."""
    hands: int = 0
    season: int = 1
    granted: int = 0
    retired: int = 0
    evening: Evening = field(default_factory=Evening)
    table: Table | None = None
    locked: bool = False
    """Whether admins alone change the rules."""
    first_language: str | None = None
    """That of whoever opened the first table."""
    chosen_language: str | None = None
    matches: int = 0
    podium: MatchOver | None = None
    """That of the last match, until the next deal or table."""
    news: list[News] = field(default_factory=list)
    """What has happened since the last hand, oldest first."""
    champions: dict[int, int] = field(default_factory=dict)
    """The trophies of those who have won the most this season."""
    banned: dict[int, Named] = field(default_factory=dict)
    host: int = NOBODY
    """At a friends' table, whoever may do what a group's admins may."""
    members: dict[int, str] = field(default_factory=dict)
    """The people who may come to a friends' table, with their names."""
    review: Review = field(default_factory=Review)
    accounts: Accounts = field(default_factory=Accounts)

    @classmethod
    def new(cls, kind: Kind = Kind.GROUP) -> "Club":
        return cls(kind, SOLO if kind is Kind.SOLO else Rules(), accounts=Accounts(complete=True))

    @property
    def solo(self) -> bool:
        return self.kind is Kind.SOLO

    @property
    def friends(self) -> bool:
        return self.kind is Kind.FRIENDS

    @property
    def language(self) -> str | None:
        return self.chosen_language or self.first_language

    @property
    def open_table(self) -> Table:
        if self.table is None:
            raise Refused(Refusal.NO_TABLE)
        return self.table

    @property
    def hand(self) -> Hand | None:
        return self.table.hand if self.table else None

    @property
    def hand_in_play(self) -> Hand:
        if hand := self.open_table.hand:
            return hand
        raise Refused(Refusal.NO_HAND)

    @property
    def next_rules(self) -> Rules:
        """Those of the next hand. A match keeps the ones that it began with."""
        return self.table.match.rules if self.table and self.table.match else self.rules

    @property
    def rules_in_play(self) -> Rules:
        return self.hand.rules if self.hand else self.next_rules

    def seat(self, user: int) -> Seat | None:
        return self.table.find(user) if self.table else None

    def in_hand(self, user: int) -> bool:
        return self.table is not None and self.table.in_hand(user)

    def in_play(self, user: int) -> bool:
        return self.table is not None and self.table.in_play(user)

    def chips_in_play(self, user: int) -> int:
        """What somebody at the table plays with: in a match their stack, else their balance."""
        match = self.open_table.match
        return match.stacks.get(user, 0) if match else self.accounts[user].chips

    def name_of(self, user: int, otherwise: str = "") -> str:
        known = self.seat(user) or self.accounts.find(user)
        return known.name if known else otherwise
