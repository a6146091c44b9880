"""The link to a friends' table, and the calls to its members."""

import secrets
from dataclasses import dataclass, field
from hashlib import sha256

from bot.chat.ids import FRIENDS, FRIENDS_IDS
from bot.game.table.club import Club
from bot.game.times import Time

MAX_TABLES = 3
"""For one host."""
CALL_SECONDS = 30 * 60


def _new_secret() -> str:
    return secrets.token_hex(12)


@dataclass(slots=True)
class FriendsLink:
    """How people are brought to a friends' table: newcomers by its link, members by a call."""

    secret: str = field(default_factory=_new_secret, repr=False)
    """The part of its link that cannot be guessed."""
    muted: list[int] = field(default_factory=list)
    """Those who want no calls until they next come."""
    called: Time = 0

    def absent(self, club: Club) -> list[int]:
        """The members whom a call would ring."""
        table = club.table
        present = (
            [*(seat.user for seat in table.seats if not seat.away), *table.line] if table else []
        )
        return [user for user in club.members if user not in (*present, *self.muted)]

    def has_secret(self, secret: str) -> bool:
        return secrets.compare_digest(self.secret, secret)

    def renew(self) -> None:
        self.secret = _new_secret()

    def mute(self, user: int, muted: bool = True) -> None:
        self.muted = [other for other in self.muted if other != user] + [user] * muted


def own_ids(host: int) -> list[int]:
    """The ids of a host's tables. They follow from the host's, so asking twice makes no second."""
    digests = (sha256(f"{host}:{number}".encode()).digest() for number in range(MAX_TABLES))
    return [FRIENDS - int.from_bytes(digest) % FRIENDS_IDS for digest in digests]


def title_of(host: str, number: int = 0) -> str:
    """The same in every language."""
    return f"{host} & Co" + (f" {number + 1}" if number else "")
