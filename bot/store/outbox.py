"""What a group is still owed: messages to send, and questions to put to Telegram."""

from dataclasses import dataclass, field
from typing import Annotated

from pydantic import Field

from bot.game.cards import Card
from bot.game.news import Closed, Settled

Keyboard = list[list[dict[str, str]]]


@dataclass(slots=True)
class Lane:
    """When the next call may be made: after the pacing, a back-off, or another's lease."""

    ready: float = 0
    failures: int = 0
    parked: bool = False
    """Given up on, until the chat is heard from again."""


@dataclass(slots=True)
class Board:
    """The one message whose buttons are live: the table, or the last settlement."""

    message: int
    version: int
    settlement: bool = False
    called: int = 0
    """The turn whose players were mentioned when it was posted."""


@dataclass(slots=True)
class Notice:
    """A settlement or the end of a table. It is kept until it is sent."""

    id: int
    news: Annotated[Settled | Closed, Field(discriminator="kind")]
    thread: int | None
    picture: bool


@dataclass(slots=True)
class Reply:
    id: int
    subject: str
    """A newer reply on the same subject replaces this one."""
    text: str
    keyboard: Keyboard
    thread: int | None
    since: float
    edit: int | None = None
    """The message that it rewrites, for a menu."""
    announcement: bool = False
    """Never dropped."""


@dataclass(slots=True)
class Leftover:
    """A former board. A table is deleted; a settlement only loses its buttons."""

    message: int
    delete: bool
    since: float


@dataclass(slots=True)
class PrivateCard:
    id: int
    user: int
    hand: int
    card: Card = field(repr=False)
    picture: bool
    message: int | None = None
    shown: str | None = None
    """The stage of the hand that the message shows."""
    lane: Lane = field(default_factory=Lane)


@dataclass(slots=True)
class Request:
    """A command or a tap, free of Telegram's wrapping."""

    verb: str
    user: int
    name: str
    username: str | None = None
    language: str | None = None
    args: tuple[str, ...] = ()
    thread: int | None = None
    message: int | None = None
    """The message whose button was tapped."""
    tap: str | None = None
    """The id by which a tap is answered."""
    about: int | None = None
    """Whom a command replies to or mentions."""
    anonymous: bool = False
    admin: bool | None = None
    """`None` until Telegram has been asked."""


@dataclass(slots=True)
class Petition:
    """A request that waits for Telegram to say whether its sender is an admin."""

    id: int
    request: Request
    lane: Lane = field(default_factory=Lane)


@dataclass(slots=True)
class Outbox:
    serial: int = 0
    lane: Lane = field(default_factory=Lane)
    thread: int | None = None
    """The topic in which the table lives."""
    board: Board | None = None
    repost: bool = False
    table_went_last: bool = False
    behind_since: float | None = None
    """When the oldest change that the chat has not seen was made."""
    no_photos_until: float = 0
    welcomed: float = 0
    notices: list[Notice] = field(default_factory=list)
    replies: list[Reply] = field(default_factory=list)
    leftovers: list[Leftover] = field(default_factory=list)
    cards: list[PrivateCard] = field(default_factory=list)
    petitions: list[Petition] = field(default_factory=list)
    computers: Lane = field(default_factory=Lane)

    def next_id(self) -> int:
        self.serial += 1
        return self.serial
