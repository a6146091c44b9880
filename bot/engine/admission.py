"""What a front end with no Telegram chat behind it must ask of one that has."""

from typing import NamedTuple, Protocol

from bot.engine.transaction import Transaction
from bot.game.table.commands import Actor, Command
from bot.store.room import Room


class Barred(Exception):
    """The argument names the message that says why."""


class Admission(NamedTuple):
    admin: bool
    language: str | None
    """`None` is the table's."""
    beginner: bool
    face: str


class PageAccess(Protocol):
    async def home(self, user: int) -> int:
        """The room for a page that names none: where they sit, or else their own."""

    async def admit(self, room: Room, actor: Actor, afresh: bool = False) -> Admission:
        """Let somebody in, or raise `Barred`. Unless `afresh`, it may go by an earlier answer."""

    def check(self, room: Room, user: int) -> None:
        """Raise `Barred` for somebody whom the room itself shows to be shut out."""

    def invitation(self, room: Room, user: int, language: str) -> str | None:
        """The link that shares a friends' table, if this is its host."""

    async def meet(self, transaction: Transaction, actor: Actor, command: Command) -> None:
        """Make the chat ready for somebody's command, and to take over from their page."""
