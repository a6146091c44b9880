"""The running totals of one sitting, which outlast its tables."""

from dataclasses import dataclass, field

from bot.game.record import Record
from bot.game.times import Time

EVENING_SECONDS = 12 * 3600
MAX_TOTALS = 40
"""As many people as one message can sum up."""


@dataclass(frozen=True, slots=True)
class Total:
    name: str
    net: int


@dataclass(slots=True)
class Evening:
    last_closed: Time = 0
    hands: int = 0
    totals: dict[int, Total] = field(default_factory=dict)
    bank: int | None = None
    bank_hands: int = 0
    """Hands that the present bank has held in a row."""

    def book(self, record: Record) -> None:
        self.hands += 1
        for result in record.everyone:
            # Taken out and put back, so that whoever played longest ago comes first.
            earlier = self.totals.pop(result.user, Total("", 0))
            self.totals[result.user] = Total(result.name, earlier.net + result.net)
        for user in list(self.totals)[:-MAX_TOTALS]:
            del self.totals[user]

    def hand_bank_to(self, user: int | None) -> None:
        if user != self.bank:
            self.bank, self.bank_hands = user, 0
