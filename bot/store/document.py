"""The stored form of a chat, and a draft of it that is being changed."""

from dataclasses import dataclass, field
from math import inf
from typing import NamedTuple, Self

from bot.game.ledger.accounts import Account
from bot.game.record import Record
from bot.game.table.club import Club
from bot.game.times import Time
from bot.store.outbox import Outbox

MAX_PASSED = 100
"""As many as one poll brings, and so may bring again."""
PASSED_SECONDS = 11 * 60
"""By then a command is stale, and Telegram has dropped a tap."""

LONG_DUE = 1.0
"""When a chat is due that a running bot is to look at, whatever its clock says."""

GENERAL = 1
"""Telegram's number for a forum's first topic, to which one sends with no number."""


@dataclass(slots=True)
class Group:
    """A group, or a private chat, in which one person plays against the computer."""

    home: int
    """The id that it is stored under, which is the first that it had."""
    chat: int
    """Its id now."""
    moved_to: int | None = None
    """Set under a supergroup's id, to point to the home of the group that it once was."""
    title: str = ""
    first_language: str | None = None
    """That of whoever opened the first table."""
    chosen_language: str | None = None
    locked: bool = False
    turned_away: bool = False
    topic: int | None = None
    """The one topic to which an admin has confined the bot."""
    notifies: bool = False
    """Whether anybody has ever asked to be told of a table."""
    notify_changes: dict[int, int | None] = field(default_factory=dict)
    """On their way to the list's own key: the version at which somebody asked, or `None`."""
    passed: dict[int, int] = field(default_factory=dict)
    """The last few updates that changed no table, and when they came."""
    forgetting: list[int] = field(default_factory=list)
    """People to erase when their hand is over."""
    touched: float = 0
    """The time of the last commit, which shows when the machine's clock has been set back."""
    upgraded: Time = 0
    club: Club = field(default_factory=Club)
    outbox: Outbox = field(default_factory=Outbox)

    @classmethod
    def new(cls, chat: int) -> Self:
        return cls(home=chat, chat=chat, club=Club.new(solo=chat > 0))

    @property
    def private(self) -> bool:
        return self.home > 0

    @property
    def language(self) -> str | None:
        return self.chosen_language or self.first_language

    @property
    def lasting(self) -> bool:
        """Whether it holds anything that anybody would miss."""
        chosen = self.chosen_language or self.locked or self.topic or self.notifies
        return bool(self.club.version or self.moved_to or self.upgraded or chosen)

    def notify(self, user: int) -> None:
        """Tell somebody of the next table that opens."""
        self.notifies = True
        self.stop_notifying(user)
        self.notify_changes[user] = self.club.version

    def stop_notifying(self, user: int) -> None:
        if self.notifies:
            self.notify_changes[user] = None
            self.outbox.invitations = [one for one in self.outbox.invitations if one.user != user]


class Mark(NamedTuple):
    """Remembers an update for as long as Telegram might deliver it again."""

    update: int
    seconds: int


class Stored(NamedTuple):
    """What Redis holds of a group, to tell what a commit has to write."""

    stamp: bytes
    """Differs after every commit. Empty for a group that is not stored."""
    value: bytes
    due: float | None
    accounts: dict[int, Account | None]
    season: int
    open: bool
    lasting: bool

    @classmethod
    def of(cls, group: Group, stamp: bytes, value: bytes, due: float | None) -> Self:
        club = group.club
        accounts = dict(club.accounts.loaded)
        return cls(stamp, value, due, accounts, club.season, club.table is not None, group.lasting)


@dataclass(slots=True)
class Draft:
    """A group that is being changed, and all else that its commit will write."""

    group: Group
    stored: Stored
    due: float | None = None
    answers: dict[int, str] = field(default_factory=dict)
    """To the updates that are known to be done."""
    marks: list[Mark] = field(default_factory=list)
    passed: list[int] = field(default_factory=list)
    """The updates that it has served, and that get no mark."""
    records: dict[int, Record] = field(default_factory=dict)
    forgotten: list[int] = field(default_factory=list)
    named: set[int] = field(default_factory=set)
    """People whose id it has come to hold, account or not, and whom `forget` must find."""
    emptied: bool = False
    """Drop every account, ranking and record."""
    forced: bool = False
    """Write even if nothing has changed."""

    @property
    def outdates_archive(self) -> bool:
        """Whether records, rankings or accounts will read otherwise after its commit."""
        club, stored = self.group.club, self.stored
        changed = any(one is not stored.accounts.get(u) for u, one in club.accounts.loaded.items())
        return changed or bool(self.records) or club.season != stored.season

    def mark_done(self, mark: Mark, answer: str) -> None:
        self.marks.append(mark)
        self.answers[mark.update] = answer

    def has_served(self, update: int, now: float) -> bool:
        return update in self.answers or now - self.group.passed.get(update, -inf) < PASSED_SECONDS

    def mark_passed(self, update: int, answer: str, now: float) -> None:
        """A question or a refusal gets no key. Yet its repeat must not be answered, or accepted."""
        recent = [(one, at) for one, at in self.group.passed.items() if now - at < PASSED_SECONDS]
        self.group.passed = dict([*recent, (update, int(now))][-MAX_PASSED:])
        self.passed.append(update)
        self.answers[update] = answer
