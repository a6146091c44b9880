"""A command, a tap or a happening in a chat, free of Telegram's wrapping."""

from dataclasses import dataclass

from bot.chat.messages.button_data import ButtonData, Surface
from bot.game.data import Data
from bot.game.record import NOBODY
from bot.game.table.commands import Actor
from bot.views.language import ENGLISH

ADDED, REMOVED, MUTED, HEARD = "added", "removed", "muted", "heard"
GONE, BACK, UPGRADED, TOPIC_CLOSED = "gone", "back", "upgraded", "topic-closed"
TAP, TYPED, UNCLEAR, HELD_BACK = "tap", "typed", "unclear", "held-back"
"""The verbs besides commands, which start with a slash."""


@dataclass(slots=True)
class Request:
    verb: str
    user: int = NOBODY
    """`NOBODY` for an anonymous admin or a channel."""
    name: str = ""
    username: str | None = None
    language: str | None = None
    args: tuple[str, ...] = ()
    """The words after a command, a typed move, a button's data, or the ids of newcomers."""
    thread: int | None = None
    message: int | None = None
    """The message whose button was tapped."""
    origin: int | None = None
    """The message that was typed, or tapped."""
    quote: int | None = None
    """What an answer must reply to, or it would not show among a channel post's comments."""
    under: Surface | None = None
    """The kind of message that was tapped, as its buttons show."""
    layout: int | None = None
    """A checksum of their meanings. `None` if Telegram no longer lets the bot read the message."""
    tap: str | None = None
    """The id by which a tap is answered."""
    about: int | None = None
    """Whom a command replies to or mentions, or who has removed somebody from the group."""
    about_name: str = ""
    admin: bool | None = None
    """`None` until Telegram has been asked."""
    forum: bool = False
    from_private: bool = False
    """Made in the sender's private chat, for a group's game."""
    overheard: bool = False
    """A move in a group that is neither a command nor, as far as Telegram says, a reply."""
    asked_at: int | None = None
    """The table's version when a move was typed whose game was only chosen later."""
    rate_limited: bool = False
    """A typed move that counts, but whose sender has had their share of answers for now."""
    face: str = ""

    @property
    def anonymous(self) -> bool:
        return self.user == NOBODY

    @property
    def actor(self) -> Actor:
        language = self.language or ENGLISH
        return Actor(self.user, self.name, self.username, language, bool(self.admin), self.face)

    @property
    def button(self) -> ButtonData | None:
        return ButtonData.unpack(*self.args) if self.verb == TAP else None

    @property
    def meaning(self) -> Data | None:
        return self.button.meaning if self.button else None

    @property
    def seen(self) -> int | None:
        """The version of the table that it answers."""
        return self.button.version if self.button else self.asked_at

    @property
    def word(self) -> str:
        """The first after a command, without the capital and the full stop that phones add."""
        return "".join(self.args[:1]).casefold().strip(".,!¡")
