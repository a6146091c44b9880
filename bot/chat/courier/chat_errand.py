"""What all calls to a table's own chat share: the pace, and what to do when one fails."""

import logging
from abc import abstractmethod

from telegram.error import Forbidden, RetryAfter

from bot.chat import outbox
from bot.chat.courier.errand import GROUP_GAP, MAX_FAILURES, PICTURE_FAILURES, Conditions, Errand
from bot.chat.courier.pacer import PRIVATE_GAP
from bot.chat.courier.sender import Sender
from bot.chat.failures import Failure, classify
from bot.chat.messages.message import Message
from bot.chat.messages.plainer import BARE, SIMPLE, USUAL
from bot.engine import Transaction
from bot.game.table.commands import CutOff
from bot.store.document import Group
from bot.views.language import words

NO_PHOTOS_SECONDS = 3600
SLOW_PHOTOS_SECONDS = 60
PLAIN_SECONDS = 15 * 60
SHUT_OUT_GAP = 10
LONGEST_SHUT_OUT_GAP = 600
SHUT_OUT_FAILURES = 200
"""About a day. A basic group that unmutes the bot does not tell it so."""
REMOVED_FAILURES = 12
"""A chat that takes the bot back does."""

log = logging.getLogger(__name__)


class ChatErrand(Errand):
    thread: int | None = None
    writes = True
    """Whether the call says anything, and so depends on a topic and has plainer forms."""
    photo = False
    """Whether the call that was made carried a picture."""
    sent: int | None = None
    """The id of the new message, if it was one."""

    def __init__(self, group: Group, conditions: Conditions, shows_table: bool = False) -> None:
        box = group.outbox
        self.chat, self.say, self.solo = group.chat, words(group.language), group.private
        self.gap = PRIVATE_GAP if self.solo else GROUP_GAP
        self.plainness = box.plainness if conditions.now < box.plain_until else USUAL
        box.table_went_last = shows_table

    @abstractmethod
    def done(self, group: Group, now: float) -> None: ...

    @abstractmethod
    def give_up(self, group: Group, kind: Failure, now: float) -> bool:
        """Drop what can never be sent, if that is this errand's trouble."""

    async def post(
        self, sender: Sender, message: Message, photo: bytes | None = None, rings: bool = False
    ) -> None:
        echo = await sender.send(
            self.chat,
            message,
            photo,
            thread=self.thread,
            silent=not rings,
            plainness=self.plainness,
        )
        self.sent = int(echo["message_id"])

    async def report(self, transaction: Transaction, ended: float) -> None:
        group, box = transaction.group, transaction.group.outbox
        if self.error is None:
            self._went_through(transaction, ended)
        elif self._work_around(group, kind := classify(self.error), ended):
            self.release(box.lane, ended, self.gap)
        elif kind is Failure.PASSING:
            self.release(box.lane, ended, self.gap, failed=True)
            slow = isinstance(self.error, RetryAfter)
            box.lane.given_up = box.lane.failures >= MAX_FAILURES and not slow
            if box.lane.given_up and group.club.table:
                transaction.apply(CutOff(True))
            if self.photo and box.lane.failures >= PICTURE_FAILURES and not slow:
                box.no_photos_until = box.lane.ready + SLOW_PHOTOS_SECONDS
        else:
            self._shut_out(transaction, ended)

    def _went_through(self, transaction: Transaction, now: float) -> None:
        group, box = transaction.group, transaction.group.outbox
        self.done(group, now)
        self.release(box.lane, now, self.gap)
        if self.sent and group.chat == self.chat:
            box.last_message = self.sent
        if box.shut_out:  # then it was not the photos that were refused
            box.shut_out, box.no_photos_until = False, 0
        if group.club.table and group.club.table.cut_off:
            transaction.apply(CutOff(False))

    def _work_around(self, group: Group, kind: Failure, now: float) -> bool:
        """Change the outbox so that the next call does better, if that is possible."""
        box = group.outbox
        if kind is Failure.UPGRADED:
            return True
        if kind is Failure.TOPIC_GONE and self.writes:
            # General itself may be closed.
            haven = None if self.thread else outbox.topic_in_use(box)
            if self.thread or haven:
                outbox.leave_topic(group, self.thread, haven, now)
                return True
        refused = self.writes and kind in (Failure.REJECTED, Failure.NO_PHOTOS)
        # Nobody knows all the words in which Telegram refuses a photo.
        suspect = kind in (Failure.NO_PHOTOS, Failure.SHUT_OUT) and not box.shut_out
        if self.photo and (suspect or (refused and self.plainness >= SIMPLE)):
            box.no_photos_until = now + NO_PHOTOS_SECONDS
            return True
        if refused and self.plainness < BARE and not box.shut_out:
            box.plainness, box.plain_until = self.plainness + 1, now + PLAIN_SECONDS
            return True
        if refused and not box.shut_out:  # so it was not the form, and others need not be plain
            box.plain_until = box.no_photos_until = 0
        return self.give_up(group, kind, now)

    def _shut_out(self, transaction: Transaction, now: float) -> None:
        box = transaction.group.outbox
        if not box.shut_out:
            log.info("Chat %d lets the bot send nothing: %s", self.chat, self.error)
        box.shut_out, box.no_photos_until = True, now + NO_PHOTOS_SECONDS
        failures = box.lane.failures + 1
        self.release(
            box.lane, now, min(SHUT_OUT_GAP * 1.1 ** min(failures, 50), LONGEST_SHUT_OUT_GAP)
        )
        box.lane.failures = failures
        bound = REMOVED_FAILURES if isinstance(self.error, Forbidden) else SHUT_OUT_FAILURES
        box.lane.given_up = failures >= bound
        if transaction.club.table:
            transaction.apply(CutOff(True))
