"""The messages that a screen has sent, and those that it is still owed."""

from dataclasses import dataclass, field
from typing import Annotated, Literal

from pydantic import Field

from bot.chat.messages import markup
from bot.chat.messages.message import Keyboard
from bot.chat.outbox.cards import PrivateCard
from bot.game.record import NOBODY
from bot.game.table.events import Closed, MatchOver, Settled
from bot.game.times import Time

PostKind = Literal[
    "result",  # the end of a hand, a match or a table
    "announcement",
    "answer",
    "standing",  # an answer that a result would outdate, and so goes before it
    "pointer",  # to another topic
    "menu",
    "question",  # of which game was meant; it is deleted once it is answered
    "guide",
    "link",  # to a friends' table, for its host to pass on
    "broadcast",  # from the bot's owner
    "card",  # the last edit of a private card, once a later hand has been dealt
    "seat",  # the call to a seat that somebody has waited for
    "invitation",
]
MERGED: tuple[PostKind, ...] = "announcement", "answer", "standing", "pointer"
"""These can share one message."""
KEPT: tuple[PostKind, ...] = "result", "announcement", "card", "seat", "invitation"
"""These are owed however long it takes. The others expire."""

Result = Settled | MatchOver | Closed


@dataclass(slots=True)
class Live:
    """A message that has been sent, and may be edited."""

    message: int
    version: int = 0
    """What it shows: a version of the table, or the digest of a private card."""
    kind: Literal["table", "settlement", "podium"] = "table"
    picture: str | None = None
    """`None` for text. For a hand it names the cards, so that they are not drawn twice."""
    posted: Time = 0
    link_only: bool = False
    """It only leads to the page, and so shows no version."""

    @property
    def photo(self) -> bool:
        return self.picture is not None


@dataclass(slots=True)
class Leftover:
    """A message that is no longer live. It is deleted, or else only loses its buttons."""

    message: int
    delete: bool
    due: Time


@dataclass(slots=True)
class Menu:
    owner: int
    page: str


@dataclass(slots=True)
class Post:
    """A message that is owed. One with no text is worded when it is sent."""

    kind: PostKind
    since: Time
    """It is not sent before then."""
    text: str = ""
    keyboard: Keyboard = field(default_factory=list)
    news: Annotated[Result | PrivateCard, Field(discriminator="kind")] | None = None
    thread: int | None = None
    quote: int | None = None
    """The message that it replies to."""
    about: int = NOBODY
    """Who asked for it, or whom it announces."""
    subject: str | None = None
    """A newer post on the same subject replaces this one."""
    heading: str = ""
    """Posts that share a message and a heading stand under it together."""
    edit: Live | None = None
    """The message that it rewrites."""
    menu: Menu | None = None
    perishes: bool = False
    """Its buttons would soon be out of date, and are taken off."""
    rings: bool = False
    id: int = 0

    def names(self, user: int, name: str) -> bool:
        """Whether it names somebody. An answer is a finished text, which may name anybody."""
        if self.about == user or (self.about and self.kind == "announcement"):
            return self.about == user
        labels = [key["text"] for row in self.keyboard for key in row]
        return bool(name) and (name in markup.stripped(self.heading + self.text) or name in labels)
