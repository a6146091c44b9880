"""A private card: one message for each hand, which follows it and ends with the result."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple, Self
from zlib import crc32

from bot.chat.messages.private import Outlook
from bot.chat.outbox.readers import Reader
from bot.game.hand import Hand
from bot.game.record import Ending
from bot.game.rules import Suits
from bot.game.table import lineup
from bot.game.table.club import Club
from bot.game.table.table import Leaving
from bot.game.view import own_view


class Stage(NamedTuple):
    digest: int
    """Of all that the message says, so it changes whenever the message must."""
    outlook: Outlook | None
    """`None` while the hand is in play."""

    @property
    def final(self) -> bool:
        return self.outlook in ("past", "closed", "left")


PAST = Stage(0, "past")


@dataclass(slots=True)
class PrivateCard:
    hand: int
    suits: Suits
    matta: bool
    pictures: bool
    ending: Ending | None = field(default=None, repr=False)
    at_rest: bool = False
    """It shows its result and no button of the game, and may stay so when the next card comes."""
    kind: Literal["card"] = "card"

    @classmethod
    def of(cls, hand: Hand) -> Self:
        return cls(hand.number, hand.rules.suits, bool(hand.rules.matta), hand.rules.pictures)


def stage_of(card: PrivateCard, user: int, reader: Reader, club: Club) -> Stage:
    table, outlook = club.table, None
    facts: list[object] = [reader.language or club.language]
    if table and table.hand and table.hand.number == card.hand:
        clock, leaving = table.clocks.get(user), table.seat_of(user).leaving
        facts += own_view(table.hand, user), clock and clock.version, leaving
        facts += [(late, table.clocks[late].version) for late in table.overdue()]
    else:
        outlook = _outlook(club, user) if card.ending else "past"
    if table and outlook in ("deals", "waits"):
        facts += table.began, lineup.planned(club), lineup.dealer(club), lineup.why_no_deal(club)
    return Stage(crc32(repr((outlook, facts)).encode()), outlook)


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
