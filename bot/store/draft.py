"""A room that is being changed, and all else that its commit will write."""

from dataclasses import dataclass, field
from math import inf
from typing import NamedTuple, Self

from bot.game.ledger.accounts import Account
from bot.game.record import Record
from bot.store.room import RECENT_SECONDS, Room

MAX_RECENT = 100
"""As many as one poll brings, and so may bring again."""

LONG_DUE = 1.0
"""When a room is due that a running bot is to look at, whatever its clock says."""


class DedupeKey(NamedTuple):
    """Remembers a request for as long as it might come again."""

    request: str
    seconds: int


class Stored(NamedTuple):
    """What Redis holds of a room, to tell what a commit has to write."""

    stamp: bytes
    """Differs after every commit. Empty for a room that is not stored."""
    value: bytes
    due: float | None
    accounts: dict[int, Account | None]
    season: int
    seated: list[int] | None
    """`None` with no table open."""
    lasting: bool

    @classmethod
    def of(cls, room: Room, stamp: bytes, value: bytes, due: float | None) -> Self:
        club = room.club
        accounts = dict(club.accounts.loaded)
        seated = club.table.people if club.table else None
        return cls(stamp, value, due, accounts, club.season, seated, room.lasting)


@dataclass(slots=True)
class Draft:
    room: Room
    stored: Stored
    due: float | None = None
    answers: dict[str, str] = field(default_factory=dict)
    """To the requests that are known to be done."""
    dedupe_keys: list[DedupeKey] = field(default_factory=list)
    recent_requests: list[str] = field(default_factory=list)
    """The requests that it has served, and that get no dedupe key."""
    records: dict[int, Record] = field(default_factory=dict)
    forgotten: list[int] = field(default_factory=list)
    named: set[int] = field(default_factory=set)
    """People whose id it has come to hold, account or not, and whom `forget` must find."""
    languages: dict[int, str | None] = field(default_factory=dict)
    """Of the phones of those who have acted."""
    learnt: dict[int, int] = field(default_factory=dict)
    """The hands that beginners have now played."""
    emptied: bool = False
    """Drop every account, ranking and record."""
    forced: bool = False
    """Write even if nothing has changed."""

    @property
    def outdates_archive(self) -> bool:
        """Whether records, rankings or accounts will read otherwise after its commit."""
        club, stored = self.room.club, self.stored
        changed = any(one is not stored.accounts.get(u) for u, one in club.accounts.loaded.items())
        return changed or bool(self.records) or club.season != stored.season

    def note_done(self, dedupe_key: DedupeKey, answer: str) -> None:
        self.dedupe_keys.append(dedupe_key)
        self.answers[dedupe_key.request] = answer

    def has_served(self, request: str, now: float) -> bool:
        return (
            request in self.answers
            or now - self.room.recent_requests.get(request, -inf) < RECENT_SECONDS
        )

    def note_recent(self, request: str, answer: str, now: float) -> None:
        """A question or a refusal gets no key. Yet its repeat must not be answered, or accepted."""
        recent = [
            (one, at) for one, at in self.room.recent_requests.items() if now - at < RECENT_SECONDS
        ]
        self.room.recent_requests = dict([*recent, (request, int(now))][-MAX_RECENT:])
        self.recent_requests.append(request)
        self.answers[request] = answer
