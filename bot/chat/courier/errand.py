"""An errand: claimed in one commit, run with no lock held, and reported in another."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from bot.chat.api import CALL_SECONDS, GameBot
from bot.chat.courier.pacer import Urgency
from bot.chat.courier.painter import DRAW_SECONDS
from bot.chat.courier.sender import Sender
from bot.chat.failures import Failure, back_off, classify
from bot.chat.ids import is_private
from bot.chat.messages import live
from bot.chat.messages.message import Button
from bot.chat.outbox import Chat, attach
from bot.chat.outbox.posts import Lane
from bot.chat.request import Request
from bot.engine import Transaction
from bot.game.table.club import Club
from bot.game.table.table import Table
from bot.game.table.table_view import TableView, table_view
from bot.store import Store
from bot.store.room import Room
from bot.views.address import Address
from bot.views.language import Words

GROUP_GAP = 3.02
"""From the end of one call to the start of the next, so that 21 never fit into 60 s."""
ERRAND_SECONDS = DRAW_SECONDS + CALL_SECONDS
LEASE_SECONDS = ERRAND_SECONDS + 4
"""Outlasts the errand and the gap after it."""
LONGEST_BACK_OFF = 30
MAX_FAILURES = 120
"""About an hour of back-off. What an open table needs is never given up."""
PICTURE_FAILURES = 2


@dataclass(frozen=True, slots=True)
class Scene:
    """A chat, and how things stand with the whole bot, as its errands are planned."""

    room: Room
    chat: Chat
    now: float
    say: Words
    bot: GameBot
    store: Store
    throttled: bool
    """Telegram's limit for the whole bot binds, and what is optional is left out."""
    busy: bool
    """The process is falling behind, and draws no pictures of tables."""
    address: Address | None

    @property
    def club(self) -> Club:
        return self.room.club

    @property
    def viewer(self) -> int | None:
        """A private chat's person."""
        return self.chat.id if is_private(self.chat.id) else None

    @property
    def table(self) -> Table | None:
        """The one that this chat shows."""
        return self.club.table if self.chat.watching or not self.club.friends else None

    @property
    def dismissed(self) -> bool:
        return attach(self.room).dismissed

    @property
    def aside(self) -> bool:
        return self.chat.stands_aside(self.room)

    @property
    def behind(self) -> bool:
        """Whether the board no longer shows what it should."""
        board = self.chat.board
        return not (
            board.live and board.live.aside if self.aside else board.shows(self.club.version)
        )

    def opens_page(self, say: Words, private: bool) -> Button | None:
        address, bot = self.address, self.bot.bot
        if address is None:
            return None
        if private:
            return live.in_private(say, address, self.room.id)
        return live.in_group(
            say, address, self.room.id, self.bot.username, bool(bot.has_main_web_app)
        )

    def view(self, viewer: int | None) -> TableView:
        view = table_view(self.club, self.now, viewer)
        # Players' phones count down by the true time.
        return view._replace(deadline=view.deadline - self.bot.clock.ahead)


class Errand(ABC):
    to: int
    """The chat that it calls."""
    guest: int | None = None
    """At a friends' table, whose chat it is for."""
    lease: float = 0
    error: Exception | None = None
    patience: float = 0
    """How long the report of a success may wait. Only for a call that is harmless to repeat."""
    answers: Request | None = None
    """The tap that waits for what `report` returns."""

    @property
    def failure(self) -> Failure | None:
        return classify(self.error) if self.error else None

    @abstractmethod
    async def run(self, sender: Sender) -> None:
        """Make the call, and keep its result."""

    @abstractmethod
    async def report(self, transaction: Transaction, chat: Chat, ended: float) -> str | None:
        """Note the result or the error. The room may have changed in any way meanwhile."""

    def report_by(self, ended: float, latest: bool) -> float | None:
        """Until when the report may wait to ride with the chat's next commit.

        `latest` is whether none has followed the claim, so that nothing waits for the lane.
        """
        return ended + self.patience if self.patience and latest and not self.error else None

    def release(self, lane: Lane, now: float, gap: float = 0, failed: bool = False) -> None:
        """Free the lane after the gap, or after a back-off."""
        lane.failures = lane.failures + 1 if failed else 0
        if failed and self.error:
            gap = max(gap, back_off(self.error, lane.failures, LONGEST_BACK_OFF))
        # If the lease ran out, the lane may be somebody else's by now.
        lane.ready = now + gap if lane.ready == self.lease else max(lane.ready, now + gap)


class Pending(NamedTuple):
    """Work that waits for its lane."""

    lane: Lane
    to: int
    urgency: Urgency | None
    """`None` for a call that sends nothing, and needs no pacing."""
    errand: Callable[[], Errand]
    not_before: float = 0

    @property
    def due(self) -> float:
        return max(self.lane.ready, self.not_before)
