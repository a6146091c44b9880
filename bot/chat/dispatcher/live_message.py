"""A screen's live message: it is compared with what it should show, and left, edited or posted."""

from abc import ABC, abstractmethod
from dataclasses import replace
from functools import partial

from bot.chat import metrics
from bot.chat.dispatcher.call import Pending, SendContext
from bot.chat.dispatcher.pacer import Urgency
from bot.chat.dispatcher.write import Write
from bot.chat.failures import NO_MORE_EDITS, Failure
from bot.chat.outbox import Chat
from bot.chat.outbox.posts import Live
from bot.chat.outbox.screen import Screen
from bot.engine import Transaction


class Subject(ABC):
    """What a live message should show just now: the table, or a private card."""

    version: int
    link_only = False

    @abstractmethod
    def is_shown(self, live: Live) -> bool: ...

    def repost_at(self, live: Live) -> float | None:
        """When it has to come to the bottom of the chat, as a new message."""
        return None

    def changes_at(self) -> float | None:
        """When time alone will make it say something else."""
        return None

    @abstractmethod
    def urgency(self) -> Urgency: ...

    @abstractmethod
    def prepare(self, call: Write) -> None:
        """Give the call its message, while the room is still as it was committed."""

    def adopt(self, screen: Screen, live: Live, now: float) -> bool:
        """Note that a message shows it. Returns whether that is still the screen's live one."""
        return True


def pending(context: SendContext, subject: Subject) -> Pending | None:
    screen, live = context.screen, context.screen.live
    times = screen.repost, subject.repost_at(live) if live else None
    repost = min((time for time in times if time is not None), default=None)
    later = subject.changes_at() if repost is None else repost
    due = later if live and subject.is_shown(live) else 0
    if due is None:
        return None
    earlier = None if repost is not None and repost <= context.now else live
    call = partial(ShowLive, context, subject, earlier)
    return Pending(screen.slot, screen.id, subject.urgency(), call, max(due, screen.steady_until))


def note_caught_up(screen: Screen, behind_since: float | None, now: float) -> None:
    if behind_since is not None:
        metrics.TABLE_LAG_SECONDS.observe(max(0, now - behind_since))
    screen.behind_since = None


class ShowLive(Write):
    def __init__(self, context: SendContext, subject: Subject, earlier: Live | None) -> None:
        super().__init__(context, live=True)
        screen, self._subject = context.screen, subject
        self.earlier, self._behind_since = earlier and replace(earlier), screen.behind_since
        self.thread, self.quote, self.rings = screen.thread, screen.quote, screen.rings
        subject.prepare(self)

    def done(self, transaction: Transaction, chat: Chat, screen: Screen, now: float) -> None:
        subject, earlier = self._subject, self.earlier
        note_caught_up(screen, self._behind_since, now)
        live = replace(self.shown, version=subject.version, link_only=subject.link_only)
        live.posted = earlier.posted if earlier else now
        # After an upgrade, the id of a message in the old chat would be another's in the new.
        if screen.id != self.to or not subject.adopt(screen, live, now):
            return
        if earlier is None:
            screen.go_live(live, now)
            if self.rings:
                screen.rang, screen.rings = now, False
            # The game may have moved to another topic meanwhile, or a friend have left it.
            if self.thread != screen.thread or not (screen.shows_table or screen.card):
                screen.retire(now)
        elif screen.live and screen.live.message == live.message:
            screen.live = live

    def give_up(self, transaction: Transaction, chat: Chat, screen: Screen, now: float) -> bool:
        if not self.earlier or self.failure not in NO_MORE_EDITS:
            return False
        if screen.live and screen.live.message == self.earlier.message:
            if self.failure is not Failure.MESSAGE_GONE and not self.in_place:
                screen.retire(now)
            screen.live = None
        return True
