"""The stored form of a chat, and a draft of it that is being changed."""

from dataclasses import dataclass, field
from typing import NamedTuple, Self

from pydantic import BaseModel, ConfigDict, Field, TypeAdapter

from bot.game.accounts import Account
from bot.game.club import Club
from bot.game.record import Record
from bot.game.rules import SOLO, Rules
from bot.store.outbox import Outbox

FORMAT = 1
"""Raise it with any change to what is stored, a new field included: an older release would drop
what it does not know."""

# A validation error quotes its input, which holds hidden cards and the seed.
_SECRETIVE = ConfigDict(hide_input_in_errors=True)

ACCOUNT = TypeAdapter(Account)
RECORD = TypeAdapter(Record)


class Group(BaseModel):
    """A group, or a private chat, in which one person plays against the computer."""

    model_config = _SECRETIVE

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
    forgetting: list[int] = Field(default_factory=list)
    """People to erase when their hand is over."""
    club: Club = Field(default_factory=Club)
    outbox: Outbox = Field(default_factory=Outbox)

    @classmethod
    def new(cls, chat: int) -> Self:
        return cls(home=chat, chat=chat, club=Club(SOLO if chat > 0 else Rules()))

    @property
    def private(self) -> bool:
        return self.home > 0

    @property
    def language(self) -> str | None:
        return self.chosen_language or self.first_language

    @property
    def lasting(self) -> bool:
        """Whether it holds anything that anybody would miss."""
        return bool(self.club.version or self.chosen_language or self.locked or self.moved_to)

    def dump(self) -> bytes:
        return self.__pydantic_serializer__.to_json(self, exclude={"club": {"accounts", "news"}})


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
    accounts: dict[int, bytes]
    season: int
    open: bool
    lasting: bool

    @classmethod
    def of(
        cls, group: Group, stamp: bytes, value: bytes, due: float | None, accounts: dict[int, bytes]
    ) -> Self:
        club = group.club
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
    records: dict[int, Record] = field(default_factory=dict)
    forgotten: list[int] = field(default_factory=list)
    emptied: bool = False
    """Drop every account, ranking and record."""
    forced: bool = False
    """Write even if nothing has changed."""

    def mark_done(self, mark: Mark, answer: str) -> None:
        self.marks.append(mark)
        self.answers[mark.update] = answer
