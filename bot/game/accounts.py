"""A person's chips and results in one group."""

from dataclasses import dataclass

from bot.game.cards import Card
from bot.game.record import Record, Result
from bot.game.rules import STARTING_CHIPS


def is_computer(user: int) -> bool:
    """Telegram numbers people from 1 up, which leaves the negative numbers to computers."""
    return user < 0


@dataclass(slots=True)
class Account:
    name: str
    chips: int = STARTING_CHIPS
    net: int = 0
    """Winnings less losses. Refills are no part of it."""
    refills: int = 0
    hands: int = 0
    wins: int = 0
    busts: int = 0
    reali: int = 0
    best: int = 0
    """The most won in one hand."""
    best_cards: tuple[Card, ...] = ()
    bank_hands: int = 0
    bank_net: int = 0

    def book(self, record: Record, result: Result) -> None:
        score = record.score(result)
        self.chips += result.net
        self.net += result.net
        self.hands += 1
        self.wins += result.net > 0
        self.busts += score.bust
        self.reali += score.reale
        if result.net > self.best:
            self.best, self.best_cards = result.net, result.cards
        if result is record.bank:
            self.bank_hands += 1
            self.bank_net += result.net

    def add_results(self, other: "Account") -> None:
        for total in _TOTALS:
            setattr(self, total, getattr(self, total) + getattr(other, total))
        if other.best > self.best:
            self.best, self.best_cards = other.best, other.best_cards


_TOTALS = ("net", "refills", "hands", "wins", "busts", "reali", "bank_hands", "bank_net")
