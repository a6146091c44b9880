"""A call to Telegram: claimed in one commit, made with no lock held, and reported in another."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from telegram.error import RetryAfter

from bot.chat.api import CALL_SECONDS, GameBot
from bot.chat.dispatcher.pacer import PRIVATE_GAP, Urgency
from bot.chat.dispatcher.painter import DRAW_SECONDS
from bot.chat.dispatcher.sender import Sender
from bot.chat.failures import Failure, back_off, classify
from bot.chat.messages import live
from bot.chat.messages.message import Button
from bot.chat.outbox import Chat
from bot.chat.outbox.cards import Stages
from bot.chat.outbox.screen import Screen, Slot
from bot.chat.request import Request
from bot.engine import Transaction
from bot.game.table.club import Club
from bot.game.table.table import Table
from bot.game.table.table_view import TableView, table_view
from bot.store import Store
from bot.store.room import Room
from bot.views.address import Address
from bot.views.language import Words
from bot.views.view_model import ViewModel, view_model

GROUP_GAP = 3.02
"""From the end of one call to the start of the next, so that 21 never fit into 60 s."""
LONGEST_CALL_SECONDS = DRAW_SECONDS + CALL_SECONDS
LEASE_SECONDS = LONGEST_CALL_SECONDS + 4
"""Outlasts the call and the gap after it."""
LONGEST_BACK_OFF = 30
MAX_FAILURES = 120
"""About an hour of back-off. What an open table needs is never given up."""


class Snapshot:
    """What the screens of one room share in one commit. No part is worked out twice."""

    def __init__(self, club: Club, now: float) -> None:
        self._club, self._now, self.stages = club, now, Stages(club, now)

    @cached_property
    def public(self) -> TableView:
        return table_view(self._club, self._now)


@dataclass(slots=True)
class SendContext:
    """One screen of a room, and how things stand with the whole bot, as its calls are planned."""

    room: Room
    chat: Chat
    screen: Screen
    now: float
    bot: GameBot
    store: Store
    throttled: bool
    """Telegram's limit for the whole bot binds, and what is optional is left out."""
    busy: bool
    """The process is falling behind, and draws few pictures."""
    address: Address | None
    snapshot: Snapshot

    @property
    def club(self) -> Club:
        return self.room.club

    @property
    def say(self) -> Words:
        return self.chat.words(self.club, self.screen.id)

    @property
    def table(self) -> Table | None:
        """The open one, if this screen shows it."""
        return self.club.table if self.screen.shows_table else None

    @property
    def link_only(self) -> bool:
        return self.chat.is_link_only(self.screen, self.room)

    @property
    def calling(self) -> bool:
        return is_calling(self.screen, self.now)

    @property
    def takes_photos(self) -> bool:
        return self.now >= self.screen.fallback.no_photos_until

    @property
    def draws(self) -> bool:
        """Whether a table or a result may have its picture."""
        return self.takes_photos and not self.busy

    def opens_page(self) -> Button | None:
        address, bot, say = self.address, self.bot.bot, self.say
        if address is None:
            return None
        if self.screen.viewer:
            return live.in_private(say, address, self.room.id)
        return live.in_group(
            say, address, self.room.id, self.bot.username, bool(bot.has_main_web_app)
        )

    def view(self) -> ViewModel:
        viewer = self.screen.viewer
        called = () if viewer else self.chat.reached_by_card(self.club)
        public = self.snapshot.public
        model = view_model(self.say, self.club, self.now, viewer, called=called, public=public)
        if ahead := self.bot.clock.ahead:  # players' phones count down by the true time
            return model._replace(table=model.table._replace(deadline=model.table.deadline - ahead))
        return model


def is_calling(screen: Screen, now: float) -> bool:
    """Whether a call to a private chat may be under way, whose outcome is not yet known."""
    return screen.slot.ready > now + PRIVATE_GAP and not screen.cut_off


class Call(ABC):
    to: int
    """The chat that it calls."""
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

        `latest` is whether none has followed the claim, so that nothing waits for the slot.
        """
        return ended + self.patience if self.patience and latest and not self.error else None

    def release(self, slot: Slot, now: float, gap: float = 0, failed: bool = False) -> None:
        """Free the slot after the gap, or after a back-off."""
        # A 429 says only that Telegram is slow, and what it holds up is still worth waiting for.
        slot.failures = (
            slot.failures + 1 if failed and not isinstance(self.error, RetryAfter) else 0
        )
        if failed and self.error:
            gap = max(gap, back_off(self.error, slot.failures, LONGEST_BACK_OFF))
        # If the lease ran out, the slot may be somebody else's by now.
        slot.ready = now + gap if slot.ready == self.lease else max(slot.ready, now + gap)


class Pending(NamedTuple):
    """Work that waits for its slot."""

    slot: Slot
    to: int
    urgency: Urgency | None
    """`None` for a call that sends nothing, and needs no pacing."""
    call: Callable[[], Call]
    not_before: float = 0

    @property
    def due(self) -> float:
        return max(self.slot.ready, self.not_before)
