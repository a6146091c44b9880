"""The private cards that players are owed: one message for each hand, which follows it."""

from collections.abc import Collection
from dataclasses import dataclass, field
from typing import Literal, NamedTuple
from zlib import crc32

from bot.chat.failures import QUICK_TRIES
from bot.chat.messages.plainer import USUAL
from bot.chat.messages.private import Outlook
from bot.chat.outbox.posts import Lane
from bot.chat.outbox.readers import Reader
from bot.game.cards import Card
from bot.game.record import Ending
from bot.game.rules import Suits
from bot.game.table import lineup
from bot.game.table.club import Club
from bot.game.table.events import Settled
from bot.game.table.table import Leaving
from bot.game.times import Time
from bot.game.view import own_view

MAX_CARDS = 60


class Stage(NamedTuple):
    digest: int
    """Of all that the message says, so it changes whenever the message must."""
    outlook: Outlook | None
    """`None` while the hand is in play."""

    @property
    def final(self) -> bool:
        return self.outlook in ("past", "closed", "left")


@dataclass(slots=True)
class PrivateCard:
    id: int
    user: int
    hand: int
    suits: Suits
    matta: bool
    picture: bool
    reader: Reader = field(default_factory=Reader)
    plainness: int = USUAL
    message: int | None = None
    drawn: list[Card | None] = field(default_factory=list, repr=False)
    """The cards in the message's picture, if it has one."""
    shown: int | None = None
    """The digest of its stage."""
    at_rest: bool = False
    """It shows its result and no button of the game, and may stay so when the next card comes."""
    rang: int = 0
    """The version of the table when it last did."""
    repost: Literal["quietly", "ringing"] | None = None
    replaced: list[int] = field(default_factory=list)
    """Its earlier messages, which are to be deleted."""
    lane: Lane = field(default_factory=Lane)
    steady_until: Time = 0
    ending: Ending | None = field(default=None, repr=False)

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

    def reached(self, club: Club) -> set[int]:
        return {user for user, card in self.in_play(club).items() if card.gets_through}

    def stage(self, card: PrivateCard, club: Club) -> Stage:
        table, user, outlook = club.table, card.user, None
        facts: list[object] = [card.reader.language or club.language]
        if table and table.hand and self.in_play(club).get(user) is card:
            clock, leaving = table.clocks.get(user), table.seat_of(user).leaving
            facts += own_view(table.hand, user), clock and clock.version, leaving
            facts += [(late, table.clocks[late].version) for late in table.overdue()]
        else:
            outlook = _outlook(club, user) if card.ending and card is self.of(user)[-1] else "past"
        if table and outlook in ("deals", "waits"):
            facts += (
                table.began,
                lineup.planned(club),
                lineup.dealer(club),
                lineup.why_no_deal(club),
            )
        return Stage(crc32(repr((outlook, facts)).encode()), outlook)

    def send(self, id_: int, club: Club, user: int, reader: Reader) -> None:
        """Unless they have the card of this hand already."""
        if (hand := club.hand) and user not in self.in_play(club):
            rules = hand.rules
            card = PrivateCard(
                id_, user, hand.number, rules.suits, bool(rules.matta), rules.pictures, reader
            )
            self.owed = [*self.owed, card][-MAX_CARDS:]

    def ring(self, club: Club, user: int) -> None:
        """An edit notifies nobody. One ring is enough for a decision, and one when time is up."""
        card = self.in_play(club).get(user)
        if card and card.message and card.rang < club.open_table.clocks[user].version:
            card.repost = "ringing"

    def bring_back(self, user: int, when: float) -> None:
        """Post somebody's newest card again, below whatever has pushed it up."""
        for card in self.of(user)[-1:]:
            if card.message and not card.repost:
                card.repost, card.steady_until = "quietly", max(card.steady_until, when)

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


def _outlook(club: Club, user: int) -> Outlook:
    table, seat = club.table, club.seat(user)
    if table is None:
        return "closed"
    if seat is None or seat.leaving is Leaving.REMOVED:
        return "line" if user in table.line else "left"
    if table.in_match(user) and lineup.match_waits(club):
        return "match-waits"
    if seat.sitting_out:
        return "sits-out"
    if seat.away:
        return "played-for" if table.in_match(user) else "away"
    if table.in_hand(user):
        return "past"
    waits_for_match = table.match and not table.in_match(user)
    if not (waits_for_match or lineup.can_bet(club, user)):
        return "broke" if table.in_match(user) else "short"
    if table.hand or table.series():
        return "follows"
    deals = not lineup.why_no_deal(club) and lineup.dealer(club) in (None, user)
    return "deals" if deals else "waits"
