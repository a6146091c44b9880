"""All that crosses the socket. `static/frames.js` has the same types for the page."""

from dataclasses import dataclass, field
from typing import Annotated, Literal, get_args

from pydantic import BaseModel, Field, TypeAdapter

from bot.game.cards import Card

Topic = Literal["history", "standings", "rules", "settings"]
Place = Literal["main", "row", "side", "stage", "menu"]
"""Where a button goes: under the thumb, above that, beside one's cards, mid-table or away."""

# From the page


class Hello(BaseModel):
    init_data: str
    table: str = ""


class Move(BaseModel):
    id: Annotated[str, Field(min_length=1, max_length=64)]
    """The same from the same person counts once, for 5 minutes."""
    move: str
    chips: int | None = None
    version: int
    late: bool = False
    """The table has moved on: refuse it, unless this `id` has been answered already."""


class Shown(BaseModel):
    """The page is visible again. It counts as visible from its hello on."""

    shown: int


class Hidden(BaseModel):
    hidden: Literal[True]


class Question(BaseModel):
    ask: Topic


class React(BaseModel):
    react: str
    to: str = ""
    """For a nudge, the name of the seat."""


class Pick(BaseModel):
    face: str
    """Empty for one's initial."""


class Ping(BaseModel):
    """A page cannot see the socket's own pings."""

    ping: Literal[True]


Said = Shown | Move | Hidden | Question | Ping | React | Pick
SAID = TypeAdapter[Said](Annotated[Said, Field(union_mode="left_to_right")])

# From the server. These are built for every viewer at every move, and need no validation.


@dataclass(slots=True, kw_only=True)
class Countdown:
    ends: float | None
    """`None` until it has started."""
    seconds: int
    overdue: bool


@dataclass(slots=True, kw_only=True)
class WithFace:
    initial: str = ""
    tint: int = 0
    emoji: str = ""
    """The one that they have picked, in place of the initial."""
    mask: int = 0
    """The number of a computer's."""


@dataclass(slots=True, kw_only=True)
class Seat(WithFace):
    name: str
    """Unlike any other at the table."""
    computer: bool
    own: bool = False
    bank: bool
    chips: int | None
    out: bool = False
    """They are not playing."""
    note: str = ""
    cards: tuple[Card | None, ...] = ()
    hidden: int | None = None
    """Which of the viewer's own cards the others cannot see."""
    total: str = ""
    status: str | None = None
    bet: int = 0
    net: int | None = None
    turn: bool = False
    countdown: Countdown | None = None
    leads: bool = False
    """The match, or has won it."""
    decisive: bool = False
    """As far as the table can tell, their next card could decide their hand."""


@dataclass(slots=True, kw_only=True)
class Button:
    move: str
    """It is greyed out unless this is among the frame's `moves`."""
    label: str
    place: Place
    link: str | None = None
    """Into Telegram, in place of a move."""


@dataclass(slots=True, kw_only=True)
class Stake:
    move: Literal["bet", "raise"]
    least: int
    most: int
    usual: list[int]


@dataclass(slots=True, kw_only=True)
class Result:
    hand: int
    title: str
    net: int | None
    """The viewer's, if they played."""
    headline: str
    why: str
    notes: str


@dataclass(slots=True, kw_only=True)
class Row(WithFace):
    name: str
    figure: str
    net: int = 0
    place: int | None = None
    own: bool = False
    cards: tuple[Card, ...] = ()
    note: str = ""


@dataclass(slots=True, kw_only=True)
class Choice:
    move: str
    label: str
    note: str = ""
    chosen: bool
    enabled: bool


@dataclass(slots=True, kw_only=True)
class Section:
    heading: str = ""
    text: str = ""
    cards: tuple[Card, ...] = ()
    rows: list[Row] = field(default_factory=list)
    trophy: bool = False
    """Whether one was given."""
    highlights: list[Row] = field(default_factory=list)
    won: bool = False
    """Whether the viewer is a winner."""
    choices: list[Choice] = field(default_factory=list)


@dataclass(frozen=True, slots=True, kw_only=True)
class Offered:
    """A reaction that the viewer can make."""

    id: str
    text: str


@dataclass(slots=True, kw_only=True)
class Table:
    type: Literal["table"] = "table"
    revision: int = field(default=0, compare=False)
    """Rises on this socket with whatever its viewer can see."""
    now: float = field(default=0, compare=False)
    release: str = field(default="", compare=False)
    key: str = field(default="", compare=False)
    """By which a page that came with none returns to the same table."""
    version: int
    language: str
    suits: str
    matta: Card | None
    group: str
    title: str
    hand: int | None
    """The one whose cards lie on the felt."""
    betting: bool
    pot: int | None
    seats: list[Seat]
    status: str
    tip: str
    announcement: str
    rules: str
    """Their name, in a lobby."""
    news: list[str]
    """Since the last hand, oldest first."""
    moves: list[str]
    buttons: list[Button]
    stake: Stake | None
    result: Result | None
    podium: Section | None
    """That of a match, or the totals of an evening."""
    reactions: tuple[Offered, ...]


@dataclass(slots=True, kw_only=True)
class Reaction:
    type: Literal["reaction"] = "reaction"
    id: str
    seat: str
    """The name of whoever makes it."""
    text: str
    nudged: bool
    """Whether it is a nudge for the viewer."""


@dataclass(slots=True, kw_only=True)
class Answer:
    type: Literal["answer"] = "answer"
    id: str
    refused: str | None = None
    text: str = ""


@dataclass(slots=True, kw_only=True)
class Sheet:
    type: Literal["sheet"] = "sheet"
    topic: Topic
    sections: list[Section]


@dataclass(slots=True, kw_only=True)
class Pong:
    type: Literal["pong"] = "pong"


@dataclass(slots=True, kw_only=True)
class Busy:
    """The page's request is still being served, so its line is not dead."""

    type: Literal["busy"] = "busy"


@dataclass(slots=True, kw_only=True)
class Farewell:
    """The last frame, after which the page does not come back by itself."""

    type: Literal["farewell"] = "farewell"
    text: str
    retry: bool = True
    """Whether a reload can help. If not, the page offers to close."""


Frame = Table | Reaction | Answer | Sheet | Pong | Busy | Farewell
_ADAPTERS: dict[type, TypeAdapter[Frame]] = {kind: TypeAdapter(kind) for kind in get_args(Frame)}


def encoded(frame: Frame) -> bytes:
    return _ADAPTERS[type(frame)].serializer.to_json(frame)
