"""The private cards that players are owed, and what each is to show."""

from collections.abc import Collection
from dataclasses import dataclass, field
from typing import Literal

from bot.chat.failures import QUICK_TRIES
from bot.chat.messages.plainer import USUAL
from bot.chat.outbox.posts import Lane
from bot.game.cards import Card
from bot.game.record import Ending
from bot.game.table import lineup
from bot.game.table.club import Club
from bot.game.table.events import Dealt, Settled
from bot.game.times import Time

MAX_CARDS = 60
COPY_SECONDS = 2


@dataclass(frozen=True, slots=True)
class InPlay:
    asked: bool
    cards: int
    bet: int
    done: bool
    stands_ahead: bool
    timed_out: bool


Stage = InPlay | Literal["may-deal", "finished"]
"""It changes whenever the card's message must. A finished card never changes again."""


@dataclass(slots=True)
class PrivateCard:
    id: int
    user: int
    hand: int
    card: Card | None = field(repr=False)
    """`None` before blind bets."""
    picture: bool
    plainness: int = USUAL
    message: int | None = None
    shown: Stage | None = None
    lane: Lane = field(default_factory=Lane)
    steady_until: Time = 0
    nudge: int | None = None
    """The version of the turn of which its owner is to be reminded."""
    nudge_message: int | None = None
    """That reminder, which goes once it is no longer true."""
    ending: Ending | None = None

    @property
    def gets_through(self) -> bool:
        """If not, it is not waited for: the table has My card."""
        return self.lane.failures < QUICK_TRIES


@dataclass(slots=True)
class Cards:
    owed: list[PrivateCard] = field(default_factory=list)
    played_from: list[int] = field(default_factory=list)
    """Those who made their last move in private."""

    def of(self, user: int) -> list[PrivateCard]:
        return [card for card in self.owed if card.user == user]

    def newest(self, hand: int | None) -> dict[int, PrivateCard]:
        return {card.user: card for card in self.owed if card.hand == hand}

    def in_play(self, club: Club) -> dict[int, PrivateCard]:
        return self.newest(club.hand.number if club.hand else None)

    def stage(self, card: PrivateCard, club: Club) -> Stage:
        table = club.table
        if table and table.hand and self.in_play(club).get(card.user) is card:
            own, asked = table.hand.player(card.user), card.user in table.clocks
            return InPlay(asked, len(own.cards), own.bet, own.done, own.stands_ahead, own.timed_out)
        waits = table and not (table.hand or table.series()) and card.user in table.people
        last = card.ending and card.hand == club.hands
        deals = waits and last and lineup.dealer(club) in (None, card.user)
        return "may-deal" if deals else "finished"

    def send(self, id_: int, dealt: Dealt, pictures: bool, now: float) -> None:
        copies = [one for one in self.owed if Dealt(one.user, one.hand, one.card) == dealt]
        # Asking for a card again and again must neither flood its owner nor fill the outbox.
        if all(card.message is not None for card in copies):
            picture = pictures and dealt.card is not None
            card = PrivateCard(id_, dealt.user, dealt.hand, dealt.card, picture)
            card.steady_until = now + COPY_SECONDS if copies else 0
            self.owed = [*self.owed, card][-MAX_CARDS:]

    def end(self, settled: Settled) -> None:
        record = settled.record
        newest = self.newest(record.hand)
        for result in record.everyone:
            if card := newest.get(result.user):
                card.ending = record.ending(result, settled.balances[result.user])

    def note_move(self, user: int, in_private: bool, seated: Collection[int]) -> None:
        others = [other for other in self.played_from if other != user and other in seated]
        self.played_from = [*others, user] if in_private else others

    def forget(self, user: int) -> None:
        """A card that has been sent goes too, as soon as it has lost its buttons."""
        self.owed = [card for card in self.owed if card.user != user or card.message]
        self.played_from = [other for other in self.played_from if other != user]
