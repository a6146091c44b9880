"""The one way to write to a chat: post or edit a message, and the one rule for when that fails."""

import logging
from abc import abstractmethod
from collections.abc import Callable
from functools import partial
from typing import Any

from telegram.error import RetryAfter

from bot.chat.dispatcher.call import GROUP_GAP, MAX_FAILURES, Call, SendContext
from bot.chat.dispatcher.pacer import PRIVATE_GAP
from bot.chat.dispatcher.sender import HandPicture, Sender
from bot.chat.failures import Failure
from bot.chat.messages import friends
from bot.chat.messages.markup import fits
from bot.chat.messages.message import MAX_CAPTION, Message
from bot.chat.messages.plainer import USUAL, Form, next_form
from bot.chat.outbox import Chat
from bot.chat.outbox.posts import Live
from bot.chat.outbox.screen import Fallback, Screen
from bot.engine import Transaction

PICTURE_FAILURES = 2
NO_PHOTOS_SECONDS = 3600
SLOW_PHOTOS_SECONDS = 60
PLAIN_SECONDS = 15 * 60
CUT_OFF_GAP = 10
LONGEST_CUT_OFF_GAP = 600
MUTED_FAILURES = 200
"""About a day. A basic group that unmutes the bot does not tell it so."""
REMOVED_FAILURES = 12
"""A group that takes the bot back does. So does a person, whose chat is not tried again at all."""

Render = Callable[[bool], Message]
"""Makes a message with its picture, or as text. It reads nothing that a later commit changes."""

log = logging.getLogger(__name__)


class ScreenCall(Call):
    """A call that takes a screen's turn."""

    thread: int | None = None
    form: Form | None = None
    """That of the message which was tried. A call that says nothing has none."""

    def __init__(self, context: SendContext, live: bool = False) -> None:
        screen = context.screen
        self.to, self.say, self.own = screen.id, context.say, screen.id == context.chat.id
        self.gap = PRIVATE_GAP if screen.viewer else GROUP_GAP
        screen.live_went_last = live

    @abstractmethod
    def done(self, transaction: Transaction, chat: Chat, screen: Screen, now: float) -> None:
        """Note that the call went through."""

    @abstractmethod
    def give_up(self, transaction: Transaction, chat: Chat, screen: Screen, now: float) -> bool:
        """Drop what can never be sent, and return whether that was this call's trouble."""

    async def report(self, transaction: Transaction, chat: Chat, ended: float) -> None:
        # A group that has become a supergroup meanwhile has another id.
        if (screen := chat.screens.get(chat.id if self.own else self.to)) is None:
            return  # its person has been erased
        if self.error is None:
            self.done(transaction, chat, screen, ended)
            self.release(screen.slot, ended, self.gap)
            if screen.cut_off:
                screen.try_photos_again()  # it was not they that were refused
                screen.cut_off = False
        elif self._work_around(chat, screen, ended) or self.give_up(
            transaction, chat, screen, ended
        ):
            self.release(screen.slot, ended, self.gap)
        elif self.failure is Failure.TRANSIENT:
            self._back_off(screen, ended, playing=transaction.club.table is not None)
        else:
            self._wait_to_be_let_in(screen, ended)

    def _work_around(self, chat: Chat, screen: Screen, now: float) -> bool:
        """Change the screen so that the next call does better, if that is possible."""
        if self.failure is Failure.UPGRADED:
            return True
        if self.form is None:
            return False
        if self.failure is Failure.TOPIC_GONE:
            # General itself may be closed. Then any topic in use will do.
            in_use = screen.thread, *(post.thread for post in reversed(screen.queue))
            haven = None if self.thread else next(filter(None, in_use), None)
            if self.thread or haven:
                if chat.leave_topic(screen, self.thread, haven, now):
                    screen.announce(self.say("topic-off"), now)
                return True
        form, fallback = next_form(self.form, self.failure), screen.fallback
        if form and form.picture != self.form.picture:
            fallback.no_photos_until = now + NO_PHOTOS_SECONDS
        elif form:
            fallback.plainness, fallback.plain_until = form.plainness, now + PLAIN_SECONDS
        elif self.failure in (Failure.REJECTED, Failure.NO_PHOTOS) and not screen.cut_off:
            screen.fallback = Fallback()  # it was not the form, so others need not be plain
        return form is not None

    def _back_off(self, screen: Screen, now: float, playing: bool) -> None:
        slot = screen.slot
        self.release(slot, now, self.gap, failed=True)
        if isinstance(self.error, RetryAfter):
            return
        hopeless = slot.failures >= MAX_FAILURES
        # A person's clock would run without them, and Telegram's trouble is not their doing.
        screen.cut_off = (screen.cut_off or hopeless) and not (screen.viewer and playing)
        slot.given_up = hopeless and not playing
        if self.form and self.form.picture and slot.failures >= PICTURE_FAILURES:
            screen.fallback.no_photos_until = slot.ready + SLOW_PHOTOS_SECONDS

    def _wait_to_be_let_in(self, screen: Screen, now: float) -> None:
        slot, failures = screen.slot, screen.slot.failures + 1
        unreachable = self.failure is Failure.UNREACHABLE
        if unreachable and screen.viewer:
            self.release(slot, now, self.gap)
            screen.cut_off = slot.given_up = True
            return
        if not screen.cut_off:
            log.info("Chat %d lets the bot send nothing: %s", self.to, self.error)
        self.release(slot, now, min(CUT_OFF_GAP * 1.1 ** min(failures, 50), LONGEST_CUT_OFF_GAP))
        slot.failures, screen.cut_off = failures, True
        slot.given_up = failures >= (REMOVED_FAILURES if unreachable else MUTED_FAILURES)
        screen.fallback.no_photos_until = now + NO_PHOTOS_SECONDS


class Write(ScreenCall):
    """Shows a message in place of an earlier one where Telegram allows that, or else anew."""

    render: Render
    pictures = False
    """Whether the message is to have its picture, where the chat takes one."""
    earlier: Live | None = None
    in_place = False
    """It only corrects the earlier message, and is never worth a new one."""
    quote: int | None = None
    rings = False
    shown: Live
    """What the chat has afterwards."""

    def __init__(self, context: SendContext, live: bool = False) -> None:
        super().__init__(context, live)
        fallback = context.screen.fallback
        self._plainness = fallback.plainness if context.now < fallback.plain_until else USUAL
        self._takes_photos, self._busy = context.takes_photos, context.busy
        self._friends = (context.room.id, context.room.title) if context.club.friends else None
        self.form = Form(False, self._plainness)

    @property
    def posted(self) -> bool:
        """Whether it became a new message."""
        return self.earlier is None or self.earlier.message != self.shown.message

    async def run(self, sender: Sender) -> None:
        earlier = self.earlier
        # Text stays text until it is next posted, or the buttons would jump.
        message = self._message(self.pictures and (earlier is None or earlier.photo))
        picture = message.picture if fits(message.text, MAX_CAPTION) else None
        hand = picture if isinstance(picture, HandPicture) else None
        drawn = hand and earlier and earlier.picture == hand.name
        affordable = not self._busy or (hand and not earlier)
        if picture and self._takes_photos and affordable and not drawn:
            self.form = Form(True, self._plainness)
            if echo := await sender.with_picture(picture, partial(self._send, sender, message)):
                self.shown = Live(int(echo["message_id"]), picture=hand.name if hand else "")
                return
            self.form = Form(False, self._plainness)
        # A hand's caption names its cards too, so it can do with a picture that is behind.
        if earlier and earlier.photo and (drawn or self.in_place or (hand and self._takes_photos)):
            await self._send(sender, message, caption=True)
            self.shown = Live(earlier.message, picture=earlier.picture)
            return
        if earlier and earlier.photo:  # nothing turns a photo back into text
            self.earlier, self.patience = None, 0
        echo = await self._send(sender, self._message(False) if message.picture else message)
        self.shown = Live(int(echo["message_id"]))

    def _message(self, pictures: bool) -> Message:
        message = self.render(pictures)
        return friends.addressed(message, *self._friends) if self._friends else message

    async def _send(
        self,
        sender: Sender,
        message: Message,
        photo: bytes | str | None = None,
        caption: bool = False,
    ) -> Any:
        if self.earlier:
            return await sender.edit(
                self.to,
                self.earlier.message,
                message,
                photo,
                caption=caption,
                plainness=self._plainness,
            )
        return await sender.send(
            self.to,
            message,
            photo,
            thread=self.thread,
            silent=not self.rings,
            reply_to=self.quote,
            plainness=self._plainness,
        )
