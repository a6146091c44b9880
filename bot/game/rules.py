"""House rules. Each is declared once: its type lists the choices, and its default comes first."""

from dataclasses import dataclass, field, fields
from typing import Literal, get_args

from bot.game.cards import MATTA, Card

MIN_SEATS = 2
MAX_SEATS = 12
STARTING_CHIPS = 1000
REFILL_CHIPS = 500
POT_BETS = 20
"""A new pot, in minimum bets."""

Suits = Literal["neapolitan", "french"]
Choice = str | int | bool

_TASTE = {"taste": True}
"""Marks a setting that is no rule of play, and that a preset leaves alone."""


@dataclass(frozen=True, slots=True)
class Rules:
    pace: Literal["turns", "together"] = "turns"
    seconds: Literal[60, 20, 120, 300] = field(default=60, metadata=_TASTE)
    min_bet: Literal[10, 1, 5, 20, 50] = field(default=10, metadata=_TASTE)
    ties: Literal["bank", "returned"] = "bank"
    matta: Literal[True, False, "whole"] = True
    reale: Literal["double", "single", "triple"] = "double"
    """What a player's reale wins. `triple` is double, and triple with the matta."""
    bank_reale: Literal["double", "single"] = "double"
    bank_passes: Literal["reale", "hand", "round"] = "reale"
    burn: Literal[False, True] = False
    cover: Literal[False, True] = False
    suits: Suits = field(default="neapolitan", metadata=_TASTE)
    pictures: Literal[True, False] = field(default=True, metadata=_TASTE)
    computers: Literal[True, False] = field(default=True, metadata=_TASTE)
    hints: Literal[False, True] = field(default=False, metadata=_TASTE)
    betting: Literal["seen", "blind", "raise"] = "seen"
    reale_is: Literal["two", "any"] = "two"
    bank: Literal["table", "pot"] = "table"
    hosts: Literal["anybody", "admins"] = field(default="anybody", metadata=_TASTE)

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

    @property
    def play(self) -> dict[str, Choice]:
        """The rules of play alone."""
        return {rule: getattr(self, rule) for rule in RULES_OF_PLAY}

    @property
    def preset(self) -> str | None:
        return next((name for name, rules in PRESETS.items() if rules.play == self.play), None)

    @property
    def overruled(self) -> dict[str, str]:
        """Each choice that has no effect, with the rule that takes it away."""
        clashes = (
            ("burn", "betting", self.burn and self.betting == "blind"),
            ("reale", "matta", self.reale == "triple" and not self.matta),
            ("pace", "bank", self.pace != "turns" and self.bank == "pot"),
            ("bank_passes", "bank", self.bank_passes != "reale" and self.bank == "pot"),
        )
        return {rule: stronger for rule, stronger, clash in clashes if clash}

    def stakes_more_than(self, earlier: "Rules") -> bool:
        """Whether the bets have been raised, or the pot chosen."""
        return self.min_bet > earlier.min_bet or self.bank == "pot" != earlier.bank

    def is_matta(self, card: Card) -> bool:
        return bool(self.matta) and card == MATTA

    def player_limit(self, chips: int, pot: int | None = None) -> int:
        """The highest bet that a player with these chips can cover."""
        return min(self.max_bet if pot is None else pot, chips // self.largest_loss)

    def bank_limit(self, chips: int, players: int) -> int:
        """The highest bet that a bank with these chips can pay to every player."""
        limit = min(self.max_bet, chips // (self.largest_win * players))
        return limit - limit % self.min_bet


CHOICES: dict[str, tuple[Choice, ...]] = {rule.name: get_args(rule.type) for rule in fields(Rules)}
RULES_OF_PLAY = tuple(rule.name for rule in fields(Rules) if not rule.metadata)

PRESETS = {
    "classic": Rules(),
    "family": Rules(cover=True, burn=True, bank_passes="round"),
    "spanish": Rules(matta=False, reale_is="any", betting="raise", cover=True),
    "piatto": Rules(bank="pot"),
}

SOLO = Rules(seconds=300, hints=True)
"""The defaults for somebody who plays alone, and so keeps nobody waiting."""
