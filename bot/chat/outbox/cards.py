"""A private card: one message for each hand, which follows it and ends with the result."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal, NamedTuple, Self
from zlib import crc32

from pydantic_core import to_json

from bot.chat.outbox.readers import Reader
from bot.game.hand import Hand
from bot.game.record import Ending
from bot.game.rules import Suits
from bot.game.table import lineup
from bot.game.table.club import Club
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


class Stages:
    """Sums up what a club's cards say, far more cheaply than by wording them: every commit asks."""

    def __init__(self, club: Club, now: float) -> None:
        self._club, self._now = club, now

    def of(self, card: PrivateCard, user: int, reader: Reader) -> Stage:
        club, table, coming, until = self._club, self._club.table, None, None
        facts: list[object] = [reader.language or club.language]
        if table and table.hand and table.hand.number == card.hand:
            clock, leaving = table.clocks.get(user), table.seat_of(user).leaving
            facts += own_view(table.hand, user), clock and clock.version, leaving, self._in_play
        else:
            coming = outlook(club, user) if card.ending else PAST.outlook
        if table and coming and coming not in _FINAL:
            facts.append(not (table.hand or table.match) and lineup.short(club, user))
        if coming in ("follows", "waits"):
            facts += [news for news in club.news if news.with_result]
        if table and coming == "follows":
            facts += _overdue(table)
        if table and coming == "waits":
            dealer, passer, shared = self._waiting
            if dealer not in (None, user):
                anybodys = table.deal_reserved_until
                dealer, until = (dealer, anybodys) if self._now < anybodys else (None, None)
            facts += shared, dealer, passer == user
        return Stage(_digest(coming, facts), coming, until)

    @cached_property
    def _in_play(self) -> int:
        """The digest of what every card says of the hand in play."""
        club, table, hand = self._club, self._club.open_table, self._club.hand_in_play
        away = [one.user for one in hand.everyone if one.away]
        news = [one for one in club.news if one.hand < hand.number]
        notes = table.closing, table.last_hand, len(table.line), lineup.next_challenger(club)
        return _digest(away, news, notes, _overdue(table), hand.players[0].bet == hand.pot)

    @cached_property
    def _waiting(self) -> tuple[int | None, int | None, int]:
        """Between hands: the dealer, who may pass the bank, and the digest of the rest."""
        club = self._club
        why_not, banks = lineup.why_no_deal(club), lineup.banks(club)
        shared = _digest(club.open_table.began, lineup.planned(club), why_not, club.rules.computers)
        return None if why_not else lineup.dealer(club), banks[0] if banks[1:] else None, shared


def _digest(*facts: object) -> int:
    return crc32(to_json(facts))


def _overdue(table: Table) -> list[tuple[int, int]]:
    return [(late, table.clocks[late].version) for late in table.overdue()]
