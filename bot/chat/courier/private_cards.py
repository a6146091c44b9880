"""Each hidden card goes to its owner, and its buttons keep up with the hand."""

from collections.abc import Iterator
from functools import partial

from telegram.error import BadRequest

from bot.chat.courier.courier import Courier
from bot.chat.courier.errand import GROUP_GAP, PRIVATE_GAP, Errand, Pending, blames_picture
from bot.chat.failures import Failure, classify
from bot.game.hand import Hand, Phase
from bot.game.view import view
from bot.store.group import Draft, Group
from bot.store.outbox import PrivateCard
from bot.views.language import words
from bot.views.message import Message
from bot.views.pictures import card_picture
from bot.views.private import card_message, card_status

FINISHED = ""
"""The stage of a card that has no buttons any more."""
MAX_FAILURES = 120


def pending(group: Group) -> Iterator[Pending]:
    if not group.outbox.cards:
        return
    # Alone, the table is in the same chat, and has the buttons.
    hand = None if group.private else group.club.hand
    stages = _stages(hand) if hand else {}
    newest = {card.user: card for card in group.outbox.cards}
    for card in group.outbox.cards:
        current = hand if hand and hand.number == card.hand and newest[card.user] is card else None
        stage = stages.get(card.user, FINISHED) if current else FINISHED
        if card.shown != stage:
            yield Pending(card.lane, partial(ShowCard, group, card, current, stage))


def _stages(hand: Hand) -> dict[int, str]:
    """For each player still in play, a value that changes whenever their status does."""
    turn = [] if hand.phase is Phase.BETS else [player.user for player in hand.waiting_for]
    return {
        player.user: f"{len(player.cards)}:{player.bet}:{player.user in turn:d}"
        for player in hand.everyone
        if not player.done
    }


class ShowCard(Errand):
    def __init__(
        self, group: Group, card: PrivateCard, hand: Hand | None, stage: str, now: float
    ) -> None:
        self.chat = card.user
        self.card, self.message, self.picture = card, card.message, card.picture
        self.stage, self.version, self.home = stage, group.club.version, group.home
        self.patience = 0 if card.message is None else GROUP_GAP
        self.say, self.title = words(group.language), group.title
        self.hand = view(hand, card.user) if hand else None
        self.rules = hand.rules if hand else group.club.rules

    async def run(self, courier: Courier) -> None:
        status = card_status(self.say, self.hand, self.version, self.home) if self.hand else None
        message = card_message(
            self.say, self.title, self.card.hand, self.card.card, self.rules, status
        )
        if self.message is not None:
            await courier.edit(self.chat, self.message, message, photo=self.picture)
            return
        self.message = await self._send_picture(courier, message) if self.picture else None
        if self.message is None:
            self.picture = False
            self.message = await courier.send(self.chat, message)

    async def _send_picture(self, courier: Courier, caption: Message) -> int | None:
        studio, card, rules = courier.studio, self.card.card, self.rules
        name = f"{rules.suits}:{card}" + (":matta" if rules.is_matta(card) else "")
        if file_id := studio.file_id(name):
            try:
                return (await courier.send_photo(self.chat, file_id, caption))[0]
            except BadRequest as error:
                if classify(error) is not Failure.REJECTED:
                    raise
        photo = await studio.draw(partial(card_picture, card, rules.suits, rules.matta))
        if photo is None:
            return None
        message, file_id = await courier.send_photo(self.chat, photo, caption)
        await studio.uploaded(name, file_id)
        return message

    async def report(self, draft: Draft, now: float) -> None:
        cards = draft.group.outbox.cards
        card = next((card for card in cards if card.id == self.card.id), None)
        if card is None:
            return
        kind = classify(self.error) if self.error else None
        self.release(card.lane, now, PRIVATE_GAP, failed=kind is Failure.PASSING)
        if kind is None:
            card.message, card.picture, card.shown = self.message, self.picture, self.stage
            over = self.stage == FINISHED
        elif card.picture and not card.message and blames_picture(kind, card.lane):
            card.picture = over = False
        else:
            # Whoever cannot be reached has the My card button.
            over = kind is not Failure.PASSING or card.lane.failures >= MAX_FAILURES
        if over:
            cards.remove(card)
