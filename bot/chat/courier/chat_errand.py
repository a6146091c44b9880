"""What all calls to a table's own chat share: the pace, and what to do when one fails."""

import logging
from abc import abstractmethod

from telegram.error import RetryAfter

from bot.chat.courier.errand import GROUP_GAP, MAX_FAILURES, PICTURE_FAILURES, Errand, Scene
from bot.chat.courier.pacer import PRIVATE_GAP
from bot.chat.courier.sender import Sender
from bot.chat.failures import Failure
from bot.chat.messages import friends
from bot.chat.messages.message import Message
from bot.chat.messages.plainer import USUAL, Form, next_form
from bot.chat.outbox.chat import Chat, Fallback
from bot.engine import Transaction

NO_PHOTOS_SECONDS = 3600
SLOW_PHOTOS_SECONDS = 60
PLAIN_SECONDS = 15 * 60
CUT_OFF_GAP = 10
LONGEST_CUT_OFF_GAP = 600
MUTED_FAILURES = 200
"""About a day. A basic group that unmutes the bot does not tell it so."""
REMOVED_FAILURES = 12
"""A chat that takes the bot back does."""

log = logging.getLogger(__name__)


class ChatErrand(Errand):
    thread: int | None = None
    quote: int | None = None
    writes = True
    """Whether the call says anything, and so depends on a topic and has plainer forms."""
    photo = False
    """Whether the call that was made carried a picture."""
    sent: int | None = None
    """The id of the new message, if it was one."""

    def __init__(self, scene: Scene, shows_table: bool = False) -> None:
        fallback = scene.chat.fallback
        self.to, self.say = scene.chat.id, scene.say
        self.gap = PRIVATE_GAP if scene.viewer else GROUP_GAP
        self._friends = (scene.room.id, scene.room.title) if scene.club.friends else None
        self.plainness = fallback.plainness if scene.now < fallback.plain_until else USUAL
        scene.chat.board.table_went_last = shows_table

    @abstractmethod
    def done(self, chat: Chat, now: float) -> None: ...

    @abstractmethod
    def give_up(self, chat: Chat, now: float) -> bool:
        """Drop what can never be sent, if that is this errand's trouble."""

    def addressed(self, message: Message) -> Message:
        return friends.addressed(message, *self._friends) if self._friends else message

    async def post(
        self, sender: Sender, message: Message, photo: bytes | None = None, rings: bool = False
    ) -> None:
        echo = await sender.send(
            self.to,
            message,
            photo,
            thread=self.thread,
            silent=not rings,
            reply_to=self.quote,
            plainness=self.plainness,
        )
        self.sent = int(echo["message_id"])

    async def report(self, transaction: Transaction, chat: Chat, ended: float) -> None:
        lane, cut_off = chat.lane, chat.cut_off
        if self.error is None:
            self.done(chat, ended)
            self.release(lane, ended, self.gap)
            if cut_off:
                chat.try_photos_again()  # it was not they that were refused
                chat.cut_off = False
        elif self._work_around(chat, cut_off, ended):
            self.release(lane, ended, self.gap)
        elif self.failure is Failure.PASSING:
            self.release(lane, ended, self.gap, failed=True)
            slow = isinstance(self.error, RetryAfter)
            chat.cut_off |= lane.failures >= MAX_FAILURES and not slow
            # A friend's clock would run without them, and Telegram's trouble is not their doing.
            chat.cut_off &= not chat.watching
            lane.given_up = (
                chat.cut_off and lane.failures >= MAX_FAILURES and not transaction.club.table
            )
            if self.photo and lane.failures >= PICTURE_FAILURES and not slow:
                chat.fallback.no_photos_until = lane.ready + SLOW_PHOTOS_SECONDS
        else:
            if not cut_off:
                log.info("Chat %d lets the bot send nothing: %s", self.to, self.error)
            self._wait_to_be_let_in(chat, ended)
            chat.cut_off = True

    def _work_around(self, chat: Chat, cut_off: bool, now: float) -> bool:
        """Change the chat's state so that the next call does better, if that is possible."""
        if self.failure is Failure.UPGRADED:
            return True
        if self.failure is Failure.TOPIC_GONE and self.writes:
            # General itself may be closed. Then any topic in use will do.
            in_use = chat.board.thread, *(reply.thread for reply in reversed(chat.replies))
            haven = None if self.thread else next(filter(None, in_use), None)
            if self.thread or haven:
                chat.leave_topic(self.thread, haven, now, self.say("topic-off"))
                return True
        if self.writes:
            form = next_form(Form(self.photo, self.plainness), self.failure)
            fallback = chat.fallback
            if form and form.picture != self.photo:
                fallback.no_photos_until = now + NO_PHOTOS_SECONDS
            elif form:
                fallback.plainness, fallback.plain_until = form.plainness, now + PLAIN_SECONDS
            elif self.failure in (Failure.REJECTED, Failure.NO_PHOTOS) and not cut_off:
                chat.fallback = Fallback()  # it was not the form, so others need not be plain
            if form:
                return True
        return self.give_up(chat, now)

    def _wait_to_be_let_in(self, chat: Chat, now: float) -> None:
        lane, failures = chat.lane, chat.lane.failures + 1
        self.release(lane, now, min(CUT_OFF_GAP * 1.1 ** min(failures, 50), LONGEST_CUT_OFF_GAP))
        bound = REMOVED_FAILURES if self.failure is Failure.UNREACHABLE else MUTED_FAILURES
        lane.failures, lane.given_up = failures, failures >= bound
        chat.fallback.no_photos_until = now + NO_PHOTOS_SECONDS
