"""The running totals of one sitting, which outlast its tables."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Self

from bot.game.cards import Card
from bot.game.ledger.slips import Coaching
from bot.game.record import Record, Result
from bot.game.times import Time

EVENING_SECONDS = 12 * 3600
MAX_TOTALS = 40
"""As many people as one message can sum up."""
MAX_MATCHES = 8
"""The last ones, whose winners are named."""


@dataclass(frozen=True, slots=True)
class Total:
    """All that the evening knows of one player, so that erasing them is one deletion."""

    name: str
    net: int | None = None
    """In single hands, and so in their balance. `None` if they have played none."""
    match_net: int = 0
    reali: int = 0
    busts: int = 0
    best: int = 0
    """The most won in one hand without going bust."""
    best_cards: tuple[Card, ...] = ()
    matches: tuple[int, ...] = ()
    """The numbers of those that they have won."""
    face: str = ""

    def booked(self, record: Record, result: Result, face: str) -> Self:
        score, in_match = record.score(result), record.match is not None
        better = result.net > self.best and not score.bust
        return replace(
            self,
            name=result.name,
            net=self.net if in_match else (self.net or 0) + result.net,
            match_net=self.match_net + result.net * in_match,
            reali=self.reali + score.reale,
            busts=self.busts + score.bust,
            best=result.net if better else self.best,
            best_cards=result.cards if better else self.best_cards,
            face=face,
        )


@dataclass(slots=True)
class Evening:
    last_closed: Time = 0
    hands: int = 0
    totals: dict[int, Total] = field(default_factory=dict)
    bank: int | None = None
    bank_hands: int = 0
    """Hands that the present bank has held in a row."""
    coaching: Coaching | None = None
    """For somebody who plays alone."""

    def book(self, record: Record, faces: Mapping[int, str]) -> None:
        self.hands += 1
        for result in record.everyone:
            # Taken out and put back, so that whoever played longest ago comes first.
            earlier = self.totals.pop(result.user, None) or Total("")
            self.totals[result.user] = earlier.booked(record, result, faces[result.user])
        for user in list(self.totals)[:-MAX_TOTALS]:
            del self.totals[user]

    def book_win(self, user: int, match: int) -> None:
        if total := self.totals.get(user):
            self.totals[user] = replace(total, matches=(*total.matches, match)[-MAX_MATCHES:])

    def hand_bank_to(self, user: int | None) -> None:
        if user != self.bank:
            self.bank, self.bank_hands = user, 0
