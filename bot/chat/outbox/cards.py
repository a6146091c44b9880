"""A private card: one message for each hand, which follows it and ends with the result."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple, Self
from zlib import crc32

from bot.chat.outbox.readers import Reader
from bot.game.hand import Hand
from bot.game.record import Ending
from bot.game.rules import Suits
from bot.game.table import lineup
from bot.game.table.club import Club
from bot.game.table.offers import DEALER_SECONDS
from bot.game.table.table import Table
from bot.game.view import own_view
from bot.views.status import Outlook, outlook

_FINAL = "plays", "closed", "left"


class Stage(NamedTuple):
    digest: int
    """Of all that the message says, so it changes whenever the message must."""
    outlook: Outlook | None
    """`None` while the hand is in play."""
    until: float | None = None
    """When time alone will end it."""

    @property
    def final(self) -> bool:
        return self.outlook in _FINAL


PAST = Stage(0, "plays")
"""That of a card whose owner has been dealt a later one."""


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


def stage_of(card: PrivateCard, user: int, reader: Reader, club: Club, now: float) -> Stage:
    """Sum up what a card says, far more cheaply than by wording it: every commit asks."""
    table, coming, until = club.table, None, None
    facts: list[object] = [reader.language or club.language]
    if table and table.hand and table.hand.number == card.hand:
        facts += _in_play(club, table, table.hand, user)
    else:
        coming = outlook(club, user) if card.ending else PAST.outlook
    if table and coming and coming not in _FINAL:
        facts.append(not (table.hand or table.match) and lineup.short(club, user))
    if coming in ("follows", "waits"):
        facts += [news for news in club.news if news.with_result]
    if table and coming == "follows":
        facts += _overdue(table)
    if table and coming == "waits":
        why_not, banks = lineup.why_no_deal(club), lineup.banks(club)
        dealer = None if why_not else lineup.dealer(club)
        if dealer not in (None, user):
            anybodys = table.began_at + DEALER_SECONDS
            dealer, until = (dealer, anybodys) if now < anybodys else (None, None)
        may_pass = banks[:1] == [user] and len(banks) > 1
        facts += table.began, lineup.planned(club), why_not, club.rules.computers, dealer, may_pass
    return Stage(crc32(repr((coming, facts)).encode()), coming, until)


def _in_play(club: Club, table: Table, hand: Hand, user: int) -> list[object]:
    clock, leaving = table.clocks.get(user), table.seat_of(user).leaving
    away = [one.user for one in hand.everyone if one.away]
    news = [one for one in club.news if one.hand < hand.number]
    duellist = lineup.next_challenger(club)
    notes = away, news, table.closing, table.last_hand, len(table.line), duellist
    return [own_view(hand, user), clock and clock.version, leaving, notes, *_overdue(table)]


def _overdue(table: Table) -> list[tuple[int, int]]:
    return [(late, table.clocks[late].version) for late in table.overdue()]
