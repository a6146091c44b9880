"""Cards without their suits or order, scored once by the game's own functions."""

from collections.abc import Iterable
from dataclasses import dataclass
from operator import attrgetter
from threading import Lock

from cachetools import cached

from bot.game.cards import HALF_POINTS, MATTA, Card
from bot.game.rules import Rules
from bot.game.score import Score, score
from bot.odds.house_rules import SCORING

KINDS: tuple[Card, ...] = ("Fd", "1d", "2d", "3d", "4d", "5d", "6d", "7d", MATTA)
"""One card of each kind that plays differently: a figure, 1 to 7, and the matta."""
WILD = KINDS.index(MATTA)
LEAST = tuple(HALF_POINTS[card] for card in KINDS)
"""The half points of each kind, with the matta as ½."""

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


def with_one_more(counts: Counts, kind: int) -> Counts:
    return (*counts[:kind], counts[kind] + 1, *counts[kind + 1 :])


def holding_of(cards: Iterable[Card], rules: Rules) -> Holding:
    return holding_with(tally(cards, rules), rules)


def holding_with(counts: Counts, rules: Rules) -> Holding:
    return _score_all(rules)[counts]


# With the lock, threads that race to score the holdings all go on with the same ones.
@cached({}, key=attrgetter(*SCORING), lock=Lock())
def _score_all(rules: Rules) -> dict[Counts, Holding]:
    """They are finite: a holding stops growing at 7½."""
    holdings: dict[Counts, Holding] = {}

    def add(counts: Counts, cards: tuple[Card, ...]) -> Holding:
        if counts not in holdings:
            total = score(cards, rules)
            kinds = (
                () if total.final else KINDS[: None if rules.matta and not counts[WILD] else WILD]
            )
            after = (add(with_one_more(counts, k), (*cards, card)) for k, card in enumerate(kinds))
            holdings[counts] = Holding(counts, total, tuple(after))
        return holdings[counts]

    add(tally((), rules), ())
    return holdings
