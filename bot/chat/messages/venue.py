"""Where a table's message is shown: what its layout needs to know of the chat."""

from dataclasses import dataclass

from bot.chat.messages.message import Button


@dataclass(frozen=True, slots=True)
class FriendsView:
    """A friends' table, as one of them sees it."""

    share: str | None = None
    """The link that shares it. Only its host has one."""
    others: bool = False
    """Whether anybody else has come."""
    absent: bool = False
    """Whether any of them could be called."""


@dataclass(frozen=True, slots=True)
class Venue:
    bot: str
    """The bot's username."""
    solo: bool = False
    pictures: bool = False
    viewer: int | None = None
    """In a private chat, its person."""
    beginner: bool = False
    """Whether its person, or in a group any player, still has the game explained."""
    friends: FriendsView | None = None
    opens_page: Button | None = None
    """The button for the live table, if there is one."""
