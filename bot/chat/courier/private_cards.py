"""Each hidden card goes to its owner, keeps up with the hand, and ends with the result."""

from abc import abstractmethod
from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from telegram.error import RetryAfter

from bot.chat.courier.errand import (
    GROUP_GAP,
    MAX_FAILURES,
    PICTURE_FAILURES,
    Errand,
    Pending,
    Scene,
)
from bot.chat.courier.pacer import PRIVATE_GAP, Urgency
from bot.chat.courier.sender import Sender
from bot.chat.failures import NO_MORE_EDITS, Failure
from bot.chat.messages import private
from bot.chat.messages.live import with_button
from bot.chat.messages.message import Message
from bot.chat.messages.plainer import Form, next_form
from bot.chat.outbox import Chat
from bot.chat.outbox.cards import PrivateCard, Stage
from bot.engine import Transaction
from bot.game.cards import Card
from bot.game.rules import Rules
from bot.views.language import words


def tidy(scene: Scene) -> None:
    cards = scene.chat.cards

    def needed(card: PrivateCard) -> bool:
        stage = cards.stage(card, scene.club)
        if stage.outlook is None or card.replaced:
            return True
        if stage.final and card.shown == stage.digest and not card.repost:
            return False
        past = stage.outlook == "past" and (card.at_rest or scene.throttled)
        # A card whose hand is over is not sent as news.
        return card.lane.ready > scene.now or (card.message is not None and not past)

    cards.owed = list(filter(needed, cards.owed))


def pending(scene: Scene) -> Iterator[Pending]:
    cards = scene.chat.cards
    for card in cards.owed:
        call, stage = partial(Pending, card.lane, card.user), cards.stage(card, scene.club)
        if card.repost or card.shown != stage.digest:
            errand = partial(ShowCard, scene, card, stage)
            yield call(_urgency(scene, card, stage), errand, card.steady_until)
        elif card.replaced:
            yield call(Urgency.OPTIONAL, partial(DeleteReplaced, card))


def _urgency(scene: Scene, card: PrivateCard, stage: Stage) -> Urgency:
    if card.message is None:
        return Urgency.FIRST_CARD
    watched = card.repost or card.user in scene.chat.cards.played_from or scene.chat.cut_off
    if not watched or stage.outlook == "past":
        return Urgency.OPTIONAL
    asked = stage.outlook is None and card.user in scene.club.open_table.clocks
    return Urgency.TURN if asked else Urgency.NEWS


class CardErrand(Errand):
    def __init__(self, card: PrivateCard) -> None:
        self.to, self.id = card.user, card.id

    @abstractmethod
    def outcome(self, card: PrivateCard) -> bool:
        """Note how the call went. Returns whether the card can go on."""

    async def report(self, transaction: Transaction, chat: Chat, ended: float) -> None:
        if card := next((card for card in chat.cards.owed if card.id == self.id), None):
            self.release(card.lane, ended, PRIVATE_GAP, failed=self.failure is Failure.PASSING)
            hopeless = card.lane.failures >= MAX_FAILURES and not transaction.club.in_hand(
                card.user
            )
            if not self.outcome(card) or hopeless:
                chat.cards.owed.remove(card)  # whoever cannot be reached has the My card button


class ShowCard(CardErrand):
    def __init__(self, scene: Scene, card: PrivateCard, stage: Stage) -> None:
        super().__init__(card)
        room, club = scene.room, scene.club
        self.card, self.stage, self.version = replace(card), stage, club.version
        card.at_rest = False  # the call may add a button, and never be reported
        say = words(card.reader.language or club.language)
        heading = private.card_heading(say, room.title, card.hand)
        table = scene.view(card.user) if club.table and not stage.final else None
        self.cards: list[Card | None] = list(card.ending.cards if card.ending else ())
        if table and table.hand and table.hand.me and stage.outlook is None:
            self.cards = list(table.hand.me.cards)
            self.text = private.card_in_play(
                say, heading, table, room.id, scene.chat.cut_off, card.reader.beginner
            )
        elif card.ending and stage.outlook:
            rules = Rules(suits=card.suits, matta=card.matta)
            result = private.result(say, heading, card.ending, rules)
            self.text = private.card_ending(
                say, result, stage.outlook, table, card.user, room.id, scene.chat.link
            )
        else:
            self.text = Message(heading)
        if table:
            self.text = with_button(self.text, scene.opens_page(say, private=True))
        outdated = bool(card.drawn and self.cards) and card.drawn != self.cards
        # Nothing turns a photo into text. And text stays text, or the buttons would jump.
        self.posts = bool(card.message is None or card.repost or (outdated and not card.picture))
        self.draws = (
            card.picture and bool(self.cards) and (self.posts or (outdated and not scene.busy))
        )
        self.patience = 0 if self.posts else GROUP_GAP
        self.sent, self.drawn = card.message, [] if self.posts else card.drawn

    async def run(self, sender: Sender) -> None:
        card, echo = self.card, None
        call = partial(sender.send, self.to, self.text, silent=not self.rings)
        if card.message and not self.posts:
            call = partial(sender.edit, self.to, card.message, self.text, caption=bool(card.drawn))
        call = partial(call, plainness=card.plainness)
        if self.draws and (
            echo := await sender.with_cards(self.cards, card.suits, card.matta, call)
        ):
            self.drawn = self.cards
        self.sent = (echo or await call())["message_id"]

    @property
    def rings(self) -> bool:
        return self.card.repost == "ringing" or not (self.card.message or self.card.repost)

    def outcome(self, card: PrivateCard) -> bool:
        if isinstance(self.error, RetryAfter):
            card.lane.failures = 0  # Telegram is only slow, and the card is worth waiting for
        if self.error is None:
            self._arrived(card)
        elif self.failure is Failure.PASSING:
            card.picture &= not self.draws or card.lane.failures < PICTURE_FAILURES
        elif form := next_form(Form(self.draws, card.plainness), self.failure):
            card.plainness = form.plainness
            card.picture &= form.picture or not self.draws
        elif self.failure in NO_MORE_EDITS and not self.posts and self.stage.outlook is None:
            card.repost = "quietly"
        else:
            return False
        return True

    def _arrived(self, card: PrivateCard) -> None:
        card.message, card.drawn, card.shown = self.sent, self.drawn, self.stage.digest
        taps = any("callback_data" in key for row in self.text.keyboard for key in row)
        card.at_rest = self.stage.outlook is not None and not taps
        if self.posts:
            card.repost, card.rang = None, self.version if self.rings else card.rang
            if (old := self.card.message) and old not in card.replaced:
                card.replaced.append(old)


class DeleteReplaced(CardErrand):
    def __init__(self, card: PrivateCard) -> None:
        super().__init__(card)
        self.messages, self.patience = list(card.replaced), GROUP_GAP

    async def run(self, sender: Sender) -> None:
        await sender.delete(self.to, self.messages)

    def outcome(self, card: PrivateCard) -> bool:
        if self.failure is not Failure.PASSING:
            card.replaced = [one for one in card.replaced if one not in self.messages]
        return True
