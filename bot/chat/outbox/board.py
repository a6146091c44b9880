"""The table as the chat sees it: the one message whose buttons are live, and former ones."""

from dataclasses import dataclass, field

from bot.game.times import Time

MAX_LEFTOVERS = 20
REPOST_SECONDS = 30
"""After the first two, the time between tables that are posted again on request."""


@dataclass(slots=True)
class Live:
    """The table, or the last settlement or podium."""

    message: int
    version: int
    settlement: bool = False
    photo: bool = False
    posted: Time = 0
    podium: bool = False
    aside: bool = False
    """It only leads to the page, and so shows no version."""


@dataclass(slots=True)
class Leftover:
    """A table or a menu is deleted; a settlement or a question only loses its buttons."""

    message: int
    delete: bool
    due: Time


@dataclass(slots=True)
class Board:
    thread: int | None = None
    """The topic in which the table lives."""
    quote: int | None = None
    """What its messages reply to, so that they show among a channel post's comments."""
    live: Live | None = None
    leftovers: list[Leftover] = field(default_factory=list)
    repost: Time | None = None
    """From when the table is to be posted anew."""
    reposted: Time = 0
    """Up to when those who asked for that have used up their share."""
    steady_until: Time = 0
    """No button moves before then, lest it slip under a double tap."""
    behind_since: Time | None = None
    """When the oldest change that the chat has not seen was made."""
    table_went_last: bool = False
    anchor: int | None = None
    """The nearest message above the table that the bot will not delete. Links lead there."""
    replaced: Time = 0
    """When the table of a hand last gave way to a new one, perhaps under somebody's reply."""
    rang: Time = 0
    rings: bool = False
    """In a private chat: the next table that is posted calls its person."""

    def shows(self, version: int) -> bool:
        return self.live is not None and self.live.version >= version and not self.live.aside

    def is_table(self, message: int | None) -> bool:
        return any(one.message == message for one in (self.live, *self.leftovers) if one)

    def post_again(self, now: float, rationed: bool = False) -> None:
        if not rationed:
            self.repost = now
        elif self.repost is None:
            self.repost = max(now, self.reposted)
            self.reposted = max(now - REPOST_SECONDS, self.reposted) + REPOST_SECONDS

    def move_to(self, thread: int | None, now: float) -> None:
        if self.thread != thread:
            self.thread, self.anchor, self.quote = thread, None, None
            self.retire(now)

    def retire(self, when: float) -> None:
        """The live message is live no longer, and must not look it."""
        if self.live:
            self.leave_over(Leftover(self.live.message, not self.live.settlement, when))
        self.live = None

    def tapped(self, message: int, now: float) -> None:
        """It may be a second table, which Telegram posted without ever saying so."""
        if self.live and message < self.live.message:
            self.leave_over(Leftover(message, True, now))

    def discard(self, message: int, now: float) -> None:
        self.leftovers = [one for one in self.leftovers if one.message != message]
        self.leave_over(Leftover(message, True, now))

    def leave_over(self, leftover: Leftover) -> None:
        if all(old.message != leftover.message for old in self.leftovers):
            self.leftovers = [*self.leftovers, leftover][-MAX_LEFTOVERS:]
