"""The messages besides the table that a chat is owed, and the lanes that calls wait in."""

from dataclasses import dataclass, field
from typing import Annotated, Literal

from pydantic import Field

from bot.chat.messages import markup
from bot.chat.messages.message import Keyboard
from bot.chat.messages.plainer import USUAL
from bot.game.record import NOBODY
from bot.game.table.events import Closed, MatchOver, Settled
from bot.game.times import Time

ReplyKind = Literal[
    "answer", "standing", "menu", "pointer", "announcement", "broadcast", "guide", "question"
]
"""A `standing` is an answer that a settlement would outdate. A `menu` shares no message, as its
buttons rewrite it. A `pointer` leads to another topic. An `announcement` does not expire.
A `broadcast` is the owner's, and the `guide` is drawn as it is sent: neither shares a message.
Nor does the `question` of which game was meant, which is deleted once it is answered."""


@dataclass(slots=True)
class Lane:
    ready: Time = 0
    """When the next call may be made: after the pacing, a back-off, or another's lease."""
    failures: int = 0
    given_up: bool = False
    """Until the chat is heard from again."""

    def try_again(self) -> None:
        if self.given_up:
            self.given_up, self.failures = False, 0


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
    kind: ReplyKind
    text: str
    keyboard: Keyboard
    thread: int | None
    since: Time
    """It is not sent before then."""
    about: int = NOBODY
    """Who asked for it, or whom it announces."""
    subject: str | None = None
    """A newer reply on the same subject replaces this one."""
    edit: int | None = None
    """The message that it rewrites."""
    menu: Menu | None = None
    heading: str = ""
    """Replies that share a message and a heading stand under it together."""
    quote: int | None = None
    """The message that it replies to."""
    perishes: bool = False
    """Its buttons would soon be out of date, and are taken off."""
    rings: bool = False
    id: int = 0

    def names(self, user: int, name: str) -> bool:
        """An announcement names one person. An answer is a finished text, which may name any."""
        if self.about == user or (self.about and self.kind == "announcement"):
            return self.about == user
        labels = [key["text"] for row in self.keyboard for key in row]
        return bool(name) and (name in markup.stripped(self.heading + self.text) or name in labels)


@dataclass(slots=True)
class Letter:
    """A private message that rings: somebody's place in a match or, with none, their new seat."""

    id: int
    user: int
    language: str | None = None
    match: MatchOver | None = None
    picture: bool = False
    plainness: int = USUAL
    lane: Lane = field(default_factory=Lane)


@dataclass(slots=True)
class Invitation:
    user: int
    lane: Lane
    language: str | None = None
    plainness: int = USUAL


@dataclass(slots=True)
class Invitations:
    owed: bool = False
    """Whether some of those who asked may still have to be told of the open table."""
    round: list[Invitation] = field(default_factory=list)
    """With those of earlier rounds that are still being tried."""
    began: Time = 0
