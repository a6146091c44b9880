"""Each hidden card goes to its owner, keeps up with the hand, and ends with the result."""

from abc import abstractmethod
from collections.abc import Iterator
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
from bot.chat.failures import Failure
from bot.chat.messages import private
from bot.chat.messages.message import Message
from bot.chat.messages.plainer import Form, next_form
from bot.chat.outbox import Chat
from bot.chat.outbox.cards import PrivateCard, Stage
from bot.engine import Transaction
from bot.game.table.table_view import table_view


def tidy(scene: Scene) -> None:
    """A card whose hand is over is not sent as news, nor kept up to date while throttled."""
    cards, current = scene.chat.cards, scene.chat.cards.in_play(scene.club)
    cards.owed = [
        card
        for card in cards.owed
        if current.get(card.user) is card
        or card.lane.ready > scene.now
        or (card.message and not scene.throttled)
    ]


def pending(scene: Scene) -> Iterator[Pending]:
    club, cards = scene.club, scene.chat.cards
    for card in cards.owed:
        call = partial(Pending, card.lane, card.user)
        clock = club.open_table.clocks.get(card.user) if club.hand else None
        nudged = clock is not None and card.nudge == clock.version
        if card.shown != (stage := cards.stage(card, club)):
            # Whoever has not answered the table may be looking at their card.
            watched = card.user in cards.played_from or club.cut_off or nudged
            urgency = (
                Urgency.TURN if clock and stage != "finished" and watched else Urgency.OPTIONAL
            )
            urgency = Urgency.FIRST_CARD if card.message is None else urgency
            yield call(urgency, partial(ShowCard, scene, card, stage), card.steady_until)
        elif nudged != bool(card.nudge_message):
            yield call(Urgency.OPTIONAL, partial(Nudge if nudged else Unnudge, scene, card))


class CardErrand(Errand):
    def __init__(self, card: PrivateCard) -> None:
        self.to, self.id, self.plainness = card.user, card.id, card.plainness

    @abstractmethod
    def outcome(self, card: PrivateCard) -> bool | None:
        """Note how the call went. Returns whether to give the card up."""

    async def report(self, transaction: Transaction, chat: Chat, ended: float) -> None:
        if card := next((card for card in chat.cards.owed if card.id == self.id), None):
            self.release(card.lane, ended, PRIVATE_GAP, failed=self.failure is Failure.PASSING)
            if self.outcome(card) or (card.shown == "finished" and not card.nudge_message):
                chat.cards.owed.remove(card)


class ShowCard(CardErrand):
    def __init__(self, scene: Scene, card: PrivateCard, stage: Stage) -> None:
        super().__init__(card)
        room, club, say = scene.room, scene.club, scene.say
        self.card, self.message, self.picture = card.card, card.message, card.picture
        self.stage = stage
        self.patience = 0 if card.message is None else GROUP_GAP
        self.rules = club.hand.rules if club.hand else club.next_rules
        heading = private.card_heading(say, room.title, card.hand, card.card, self.rules)
        if card.ending:
            deal = (club.version, room.id) if stage == "may-deal" else None
            self.text = private.card_ending(say, heading, card.ending, deal, scene.chat.link)
        elif stage == "finished":
            self.text = Message(heading)
        else:
            table = table_view(club, scene.now, card.user)
            self.text = private.card_in_play(say, heading, table, room.id)

    async def run(self, sender: Sender) -> None:
        to, text, plainness = self.to, self.text, self.plainness
        if self.message is not None:
            await sender.edit(to, self.message, text, caption=self.picture, plainness=plainness)
            return
        sent = None
        if self.picture and self.card:
            sent = await sender.send_card(to, text, self.card, self.rules, plainness)
        self.picture = sent is not None
        self.message = (sent or await sender.send(to, text, plainness=plainness))["message_id"]

    def outcome(self, card: PrivateCard) -> bool:
        uploading = card.picture and not card.message
        if isinstance(self.error, RetryAfter):
            card.lane.failures = 0  # Telegram is only slow, and the card is worth waiting for
        if self.error is None:
            card.message, card.picture, card.shown = self.message, self.picture, self.stage
        elif self.failure is Failure.PASSING:
            card.picture &= not uploading or card.lane.failures < PICTURE_FAILURES
        elif form := next_form(Form(uploading, card.plainness), self.failure):
            card.plainness = form.plainness
            if uploading:
                card.picture = form.picture
        else:
            return True  # whoever cannot be reached has the My card button
        return card.lane.failures >= MAX_FAILURES


class Nudge(CardErrand):
    """An edit notifies nobody, so this is a message of its own."""

    def __init__(self, scene: Scene, card: PrivateCard) -> None:
        super().__init__(card)
        hand = scene.club.hand_in_play
        betting = not hand.player(card.user).bet and hand.bank.user != card.user
        self.text = private.nudge(scene.say, scene.room.title, betting, scene.chat.link)
        self.card = card.message
        self.sent: int | None = None

    async def run(self, sender: Sender) -> None:
        sent = await sender.send(self.to, self.text, reply_to=self.card, plainness=self.plainness)
        self.sent = sent["message_id"]

    def outcome(self, card: PrivateCard) -> None:
        card.nudge_message = self.sent
        card.nudge = card.nudge if self.sent else None  # it is worth one try


class Unnudge(CardErrand):
    def __init__(self, scene: Scene, card: PrivateCard) -> None:
        super().__init__(card)
        self.messages = [card.nudge_message or 0]

    async def run(self, sender: Sender) -> None:
        await sender.delete(self.to, self.messages)

    def outcome(self, card: PrivateCard) -> None:
        card.nudge_message = None
