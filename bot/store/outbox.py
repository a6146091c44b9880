"""What a group is still owed: messages to send, and questions to put to Telegram."""

from dataclasses import dataclass, field
from typing import Annotated, Any, Literal

from pydantic import Field

from bot.game.cards import Card
from bot.game.record import NOBODY, Ending
from bot.game.table.events import Closed, MatchOver, Settled
from bot.game.times import Time

ReplyKind = Literal["answer", "standing", "menu", "pointer", "announcement"]
"""A `standing` is an answer that a settlement would outdate. A `menu` shares no message, as its
buttons rewrite it. A `pointer` leads to another topic. An `announcement` does not expire."""


@dataclass(slots=True)
class Lane:
    """When the next call may be made: after the pacing, a back-off, or another's lease."""

    ready: Time = 0
    failures: int = 0
    given_up: bool = False
    """Until the chat is heard from again."""


@dataclass(slots=True)
class Board:
    """The one message whose buttons are live: the table, or the last settlement or podium."""

    message: int
    version: int
    settlement: bool = False
    photo: bool = False
    posted: Time = 0


@dataclass(slots=True)
class Notice:
    """The end of a hand, a match or a table. It is kept until it is sent."""

    id: int
    news: Annotated[Settled | MatchOver | Closed, Field(discriminator="kind")]
    thread: int | None


@dataclass(slots=True)
class Menu:
    owner: int
    page: str


@dataclass(slots=True)
class Reply:
    id: int
    kind: ReplyKind
    text: str
    keyboard: list[list[dict[str, Any]]]
    thread: int | None
    since: Time
    """It is not sent before then."""
    subject: str | None = None
    """A newer reply on the same subject replaces this one."""
    edit: int | None = None
    """The message that it rewrites."""
    menu: Menu | None = None
    about: int = NOBODY
    """Who asked for it, or whom it announces."""


@dataclass(slots=True)
class Leftover:
    """A former board. A table is deleted; a settlement only loses its buttons."""

    message: int
    delete: bool
    due: Time


@dataclass(slots=True)
class PrivateCard:
    id: int
    user: int
    hand: int
    card: Card | None = field(repr=False)
    """`None` before blind bets."""
    picture: bool
    message: int | None = None
    shown: str | None = None
    """The stage of the hand that the message shows."""
    lane: Lane = field(default_factory=Lane)
    steady_until: Time = 0
    nudge: int | None = None
    """The version of the turn of which its owner is to be reminded."""
    nudge_message: int | None = None
    """That reminder, which goes once it is no longer true."""
    plainness: int = 0
    ending: Ending | None = None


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
    """The message whose button was tapped, or to which a typed move replies."""
    tap: str | None = None
    """The id by which a tap is answered."""
    about: int | None = None
    """Whom a command replies to or mentions."""
    anonymous: bool = False
    admin: bool | None = None
    """`None` until Telegram has been asked."""
    forum: bool = False
    from_private: bool = False
    """Made in the sender's private chat, for a group's game."""
    hushed: bool = False
    """Its sender has had their share of the group's messages for now."""


@dataclass(slots=True)
class AdminCheck:
    """A request that waits for Telegram to say whether its sender is an admin."""

    id: int
    request: Request
    lane: Lane = field(default_factory=Lane)


@dataclass(slots=True)
class Invitation:
    user: int
    lane: Lane


@dataclass(slots=True)
class Outbox:
    serial: int = 0
    lane: Lane = field(default_factory=Lane)
    thread: int | None = None
    """The topic in which the table lives."""
    board: Board | None = None
    repost: Time | None = None
    """From when the table is to be posted anew."""
    reposted: Time = 0
    """Up to when those who asked for that have used up their share."""
    steady_until: Time = 0
    """No button moves before then, lest it slip under a double tap."""
    table_went_last: bool = False
    behind_since: Time | None = None
    """When the oldest change that the chat has not seen was made."""
    last_message: int = 0
    """The bot's own."""
    shut_out: bool = False
    no_photos_until: Time = 0
    plainness: int = 0
    """How much plainer than usual messages go, until `plain_until`."""
    plain_until: Time = 0
    welcomed: Time = 0
    rang: Time = 0
    pointed: Time = 0
    notices: list[Notice] = field(default_factory=list)
    replies: list[Reply] = field(default_factory=list)
    leftovers: list[Leftover] = field(default_factory=list)
    menus: dict[int, Menu] = field(default_factory=dict)
    cards: list[PrivateCard] = field(default_factory=list)
    card_players: list[int] = field(default_factory=list)
    """Those who made their last move in private."""
    admin_checks: list[AdminCheck] = field(default_factory=list)
    inviting: bool = False
    """Whether some of those who asked may still have to be told of the open table."""
    invitations: list[Invitation] = field(default_factory=list)
    invited: Time = 0
    """When the last round of them began."""
    looking: Lane | None = None
    """Set while Telegram is to be asked whether the group has become a supergroup."""

    def cards_of(self, user: int) -> list[PrivateCard]:
        return [card for card in self.cards if card.user == user]

    def next_id(self) -> int:
        self.serial += 1
        return self.serial
