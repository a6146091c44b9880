"""What a front end with no Telegram chat behind it must ask of one that has."""

from typing import NamedTuple, Protocol

from bot.engine.transaction import Transaction
from bot.game.table.commands import Actor
from bot.store.room import Room


class Barred(Exception):
    """The argument names the message that says why."""


class Admission(NamedTuple):
    admin: bool
    language: str | None
    """`None` is the table's."""
    beginner: bool


class Usher(Protocol):
    async def home(self, user: int) -> int:
        """The room for a page that names none: where they sit, or else their own."""

    async def admit(self, room: Room, actor: Actor, afresh: bool = False) -> Admission:
        """Raises `Barred`. Unless asked `afresh`, it may go by what Telegram said a while ago."""

    def check(self, room: Room, user: int) -> None:
        """Raises `Barred`, as far as the room itself can tell."""

    def invitation(self, room: Room, user: int, language: str) -> str | None:
        """For the host of a friends' table, the link that shares it."""

    async def meet(self, transaction: Transaction, actor: Actor) -> None:
        """Make the chat ready to take over from their page."""
