"""House rules: data that the one engine reads."""

from dataclasses import dataclass
from typing import Literal

from bot.game.cards import MATTA, Card

MIN_SEATS = 2
MAX_SEATS = 12
STARTING_CHIPS = 1000
REFILL_CHIPS = 500

Suits = Literal["neapolitan", "french"]


@dataclass(frozen=True, slots=True)
class Rules:
    pace: Literal["turns", "together"] = "turns"
    seconds: int = 60
    min_bet: int = 10
    ties: Literal["bank", "returned"] = "bank"
    matta: bool = True
    reale: Literal["double", "single", "triple"] = "double"
    """What a player's reale wins. `triple` is double, and triple with the matta."""
    bank_reale: Literal["double", "single"] = "double"
    bank_passes: Literal["reale", "hand", "round"] = "reale"
    burn: bool = False
    cover: bool = False
    suits: Suits = "neapolitan"
    pictures: bool = True
    computers: bool = True
    hints: bool = False

    @property
    def max_bet(self) -> int:
        return 10 * self.min_bet

    @property
    def usual_bets(self) -> tuple[int, int, int]:
        return self.min_bet, 2 * self.min_bet, 5 * self.min_bet

    @property
    def largest_win(self) -> int:
        """The most stakes that a player can win, and so the bank can lose to one."""
        if self.reale == "triple" and self.matta:
            return 3
        return 1 if self.reale == "single" else 2

    @property
    def largest_loss(self) -> int:
        """The most stakes that a player can lose."""
        return 2 if self.bank_reale == "double" else 1

    @property
    def refill(self) -> int:
        return max(REFILL_CHIPS, self.min_bet * self.largest_win * (MAX_SEATS - 1))

    def is_matta(self, card: Card) -> bool:
        return self.matta and card == MATTA

    def player_limit(self, chips: int) -> int:
        """The highest bet that a player with these chips can cover."""
        return min(self.max_bet, chips // self.largest_loss)

    def bank_limit(self, chips: int, players: int) -> int:
        """The highest bet that a bank with these chips can pay to every player."""
        return min(self.max_bet, chips // (self.largest_win * players))


SOLO = Rules(seconds=300, hints=True)
"""The defaults for somebody who plays alone, and so keeps nobody waiting."""

CHOICES: dict[str, tuple[str | int | bool, ...]] = {
    "pace": ("turns", "together"),
    "seconds": (60, 20, 120, 300),
    "min_bet": (10, 1, 5, 20, 50),
    "ties": ("bank", "returned"),
    "matta": (True, False),
    "reale": ("double", "single", "triple"),
    "bank_reale": ("double", "single"),
    "bank_passes": ("reale", "hand", "round"),
    "burn": (False, True),
    "cover": (False, True),
    "suits": ("neapolitan", "french"),
    "pictures": (True, False),
    "computers": (True, False),
    "hints": (False, True),
}
"""What a group may choose for each rule, the default first."""
