"""Each hidden card goes to its owner, keeps up with the hand, and ends with the result."""

from collections.abc import Iterator
from functools import partial

from telegram.error import BadRequest, RetryAfter

from bot.chat.courier.card_stage import FINISHED, MAY_DEAL, stage
from bot.chat.courier.errand import (
    GROUP_GAP,
    MAX_FAILURES,
    PICTURE_FAILURES,
    Conditions,
    Errand,
    Pending,
)
from bot.chat.courier.pacer import PRIVATE_GAP, Urgency
from bot.chat.courier.sender import Sender
from bot.chat.failures import Failure, classify
from bot.chat.messages import private
from bot.chat.messages.message import Message
from bot.chat.messages.plainer import BARE
from bot.chat.outbox import group_link
from bot.engine import Transaction
from bot.game.table.table_view import table_view
from bot.store.document import Group
from bot.store.outbox import PrivateCard
from bot.views.language import words

CARD_FAILURES = 3
"""After this many the private card is not waited for: the table has My card."""


def current_cards(group: Group) -> dict[int, PrivateCard]:
    """Each person's newest card in the hand in play."""
    hand = group.club.hand
    return {card.user: card for card in group.outbox.cards if hand and card.hand == hand.number}


def playing_in_private(group: Group) -> set[int]:
    """Those who made their last move on a private card, and whose card still reaches them."""
    cards = current_cards(group).values()
    reached = {card.user for card in cards if card.lane.failures < CARD_FAILURES}
    return reached.intersection(group.outbox.card_players)


def tidy(group: Group, conditions: Conditions) -> None:
    """A card whose hand is over is not sent as news, nor kept up to date while throttled."""
    box, current = group.outbox, current_cards(group)
    box.cards = [
        card
        for card in box.cards
        if current.get(card.user) is card
        or card.lane.ready > conditions.now
        or (card.message and not conditions.throttled)
    ]


def pending(group: Group, conditions: Conditions) -> Iterator[Pending]:
    box, table = group.outbox, group.club.table
    for card in box.cards:
        clock = table.clocks.get(card.user) if table and table.hand else None
        nudged = clock is not None and card.nudge == clock.version
        if card.shown != (now_at := stage(group, card)):
            # Whoever has not answered the table may be looking at their card.
            watched = card.user in box.card_players or box.shut_out or nudged
            needed = clock and now_at != FINISHED and watched
            urgency = Urgency.TURN if needed else Urgency.OPTIONAL
            urgency = Urgency.FIRST_CARD if card.message is None else urgency
            errand = partial(ShowCard, group, card, now_at, conditions.now)
            yield Pending(card.lane, card.user, urgency, errand, card.steady_until)
        elif card.nudge_message:
            if not nudged:
                yield Pending(card.lane, card.user, Urgency.OPTIONAL, partial(Unnudge, group, card))
        elif nudged:
            yield Pending(card.lane, card.user, Urgency.OPTIONAL, partial(Nudge, group, card))


class CardErrand(Errand):
    def __init__(self, group: Group, card: PrivateCard) -> None:
        self.chat, self.id, self.plainness = card.user, card.id, card.plainness
        self.say, self.link = words(group.language), group_link(group)

    def find(self, transaction: Transaction) -> PrivateCard | None:
        return next((card for card in transaction.group.outbox.cards if card.id == self.id), None)


class ShowCard(CardErrand):
    def __init__(self, group: Group, card: PrivateCard, stage: str, now: float) -> None:
        super().__init__(group, card)
        club, say = group.club, self.say
        self.card, self.message, self.picture = card.card, card.message, card.picture
        self.stage = stage
        self.patience = 0 if card.message is None else GROUP_GAP
        self.rules = club.hand.rules if club.hand else club.next_rules
        heading = private.card_heading(say, group.title, card.hand, card.card, self.rules)
        if card.ending:
            deal = (club.version, group.home) if stage == MAY_DEAL else None
            self.text = private.card_ending(say, heading, card.ending, deal, self.link)
        elif stage == FINISHED:
            self.text = Message(heading)
        else:
            self.text = private.card_in_play(
                say, heading, table_view(club, now, card.user), group.home
            )

    async def run(self, sender: Sender) -> None:
        chat, text, plainness = self.chat, self.text, self.plainness
        if self.message is not None:
            await sender.edit(chat, self.message, text, caption=self.picture, plainness=plainness)
            return
        sent = None
        if self.picture and self.card:
            sent = await sender.send_card(chat, text, self.card, self.rules, plainness)
        self.picture = sent is not None
        self.message = (sent or await sender.send(chat, text, plainness=plainness))["message_id"]

    async def report(self, transaction: Transaction, ended: float) -> None:
        if (card := self.find(transaction)) is None:
            return
        kind = classify(self.error) if self.error else None
        uploading = card.picture and not card.message
        self.release(card.lane, ended, PRIVATE_GAP, failed=kind is Failure.PASSING)
        if isinstance(self.error, RetryAfter):
            card.lane.failures = 0  # Telegram is only slow, and the card is worth waiting for
        over = False
        if kind is None:
            card.message, card.picture, card.shown = self.message, self.picture, self.stage
            over = self.stage == FINISHED and not card.nudge_message
        elif kind is Failure.PASSING:
            card.picture &= not uploading or card.lane.failures < PICTURE_FAILURES
            over = card.lane.failures >= MAX_FAILURES
        elif uploading and _blames_picture(self.error, kind, card.plainness):
            card.picture = False
        elif kind is Failure.REJECTED and card.plainness < BARE:
            card.plainness += 1
        else:
            over = True  # whoever cannot be reached has the My card button
        if over:
            transaction.group.outbox.cards.remove(card)


def _blames_picture(error: Exception | None, kind: Failure, plainness: int) -> bool:
    """Nobody knows all the words in which Telegram refuses a photo."""
    if kind is Failure.SHUT_OUT:
        return isinstance(error, BadRequest) and "not found" not in error.message
    return kind is Failure.NO_PHOTOS or (kind is Failure.REJECTED and plainness > 0)


class Nudge(CardErrand):
    """An edit notifies nobody, so this is a message of its own."""

    def __init__(self, group: Group, card: PrivateCard) -> None:
        super().__init__(group, card)
        hand = group.club.hand_in_play
        betting = not hand.player(card.user).bet and hand.bank.user != card.user
        self.text = private.nudge(self.say, group.title, betting, self.link)
        self.card = card.message
        self.sent: int | None = None

    async def run(self, sender: Sender) -> None:
        sent = await sender.send(self.chat, self.text, reply_to=self.card, plainness=self.plainness)
        self.sent = sent["message_id"]

    async def report(self, transaction: Transaction, ended: float) -> None:
        if card := self.find(transaction):
            self.release(card.lane, ended, PRIVATE_GAP)
            card.nudge_message = self.sent
            card.nudge = card.nudge if self.sent else None  # it is worth one try


class Unnudge(CardErrand):
    def __init__(self, group: Group, card: PrivateCard) -> None:
        super().__init__(group, card)
        self.messages = [card.nudge_message or 0]

    async def run(self, sender: Sender) -> None:
        await sender.delete(self.chat, self.messages)

    async def report(self, transaction: Transaction, ended: float) -> None:
        if card := self.find(transaction):
            self.release(card.lane, ended, PRIVATE_GAP)
            card.nudge_message = None
            if card.shown == FINISHED:
                transaction.group.outbox.cards.remove(card)
