"""What cards are worth, and what one score wins against another."""

from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple

from bot.game.cards import HALF_POINTS, MATTA, Card
from bot.game.rules import Rules

SETTE_E_MEZZO = 15
"""7½, in half points."""


class Score(NamedTuple):
    half_points: int
    reale: bool = False
    matta_reale: bool = False

    @property
    def bust(self) -> bool:
        return self.half_points > SETTE_E_MEZZO

    @property
    def final(self) -> bool:
        """A bust or a 7½ is declared at once and ends the turn."""
        return self.half_points >= SETTE_E_MEZZO


def score(cards: Sequence[Card], rules: Rules) -> Score:
    total = sum(map(HALF_POINTS.__getitem__, cards))
    wild = bool(rules.matta) and MATTA in cards
    if wild:
        # The matta has counted ½ so far. The largest whole number that fits may beat that.
        others = total - 1
        whole = min(14, (SETTE_E_MEZZO - others) // 2 * 2)
        total = others + max(2 if rules.matta == "whole" else 1, whole)
    reale = total == SETTE_E_MEZZO and (len(cards) == 2 or rules.reale_is == "any")
    return Score(total, reale, reale and wild)


class Outcome(StrEnum):
    """Why a player won or lost."""

    BUST = "bust"
    BOTH_REALE = "both-reale"
    BANK_REALE = "bank-reale"
    REALE = "reale"
    BANK_BUST = "bank-bust"
    HIGHER = "higher"
    TIE = "tie"
    LOWER = "lower"


def showdown(player: Score, bank: Score, rules: Rules) -> tuple[Outcome, int]:
    """The outcome for the player, and the stakes that it wins."""
    tie = -1 if rules.ties == "bank" else 0
    if player.bust:
        return Outcome.BUST, -1
    if player.reale and bank.reale:
        return Outcome.BOTH_REALE, tie
    if bank.reale:
        return Outcome.BANK_REALE, -rules.largest_loss
    if player.reale:
        return Outcome.REALE, rules.largest_win if player.matta_reale else min(2, rules.largest_win)
    if bank.bust:
        return Outcome.BANK_BUST, 1
    if player.half_points > bank.half_points:
        return Outcome.HIGHER, 1
    if player.half_points == bank.half_points:
        return Outcome.TIE, tie
    return Outcome.LOWER, -1
