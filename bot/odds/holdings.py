"""Cards without their suits or order, scored once by the game's own functions."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache

from bot.game.cards import HALF_POINTS, MATTA, Card
from bot.game.rules import Rules
from bot.game.score import Score, score

KINDS: tuple[Card, ...] = ("Fd", "1d", "2d", "3d", "4d", "5d", "6d", "7d", MATTA)
"""One card of each kind that plays differently: a figure, 1 to 7, and the matta."""
WILD = KINDS.index(MATTA)

Counts = tuple[int, ...]
"""How many cards there are of each kind."""


@dataclass(frozen=True, slots=True, eq=False)
class Holding:
    """The cards in front of one player."""

    counts: Counts
    score: Score
    after: tuple["Holding", ...]
    """With one more card, by kind. It lacks the matta when none can come, and all when final."""


def kind_of(card: Card, rules: Rules) -> int:
    return WILD if card == MATTA and rules.matta else HALF_POINTS[card] // 2


def tally(cards: Iterable[Card], rules: Rules) -> Counts:
    counts = [0] * len(KINDS)
    for card in cards:
        counts[kind_of(card, rules)] += 1
    return tuple(counts)


def holding_of(cards: Iterable[Card], rules: Rules) -> Holding:
    return _holding(tally(cards, rules), rules.matta)


def payouts(rules: Rules) -> Rules:
    """Only the rules that change the odds, so that groups share what is cached."""
    return Rules(ties=rules.ties, matta=rules.matta, reale=rules.reale, bank_reale=rules.bank_reale)


_SCORING = {matta: Rules(matta=matta) for matta in (True, False)}


@cache  # Finite: a holding stops growing at 7½.
def _holding(counts: Counts, matta: bool) -> Holding:
    cards = [card for card, count in zip(KINDS, counts, strict=True) for _ in range(count)]
    total = score(cards, _SCORING[matta])
    if total.final:
        return Holding(counts, total, ())
    kinds = range(len(KINDS) if matta and not counts[WILD] else WILD)
    more = ((*counts[:kind], counts[kind] + 1, *counts[kind + 1 :]) for kind in kinds)
    return Holding(counts, total, tuple(_holding(each, matta) for each in more))


# Scoring them all now keeps the first decision as quick as the rest, and threads from racing.
for _rules in _SCORING.values():
    holding_of((), _rules)
