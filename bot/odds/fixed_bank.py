"""Exact expectations over the draws of a bank that stands on a given score.

The solver needs one for every holding that a player may reach, each over a different pool of
cards, so all that does not depend on the pool is worked out first.
"""

from collections import Counter
from collections.abc import Callable
from functools import lru_cache
from operator import mul, sub
from typing import NamedTuple

from bot.game.score import Score
from bot.odds.holdings import Counts, Holding

Expectation = Callable[[Counts], float]
"""Takes the pool that the bank draws from, which must not be able to run out."""


class _Stage(NamedTuple):
    """A holding on which the bank draws again. Every order of its cards is equally likely."""

    holding: Holding
    drawn: Counts
    orders: int
    parent: int
    kind: int
    """One way here is a card of this kind, drawn at the stage numbered `parent`."""


def expectation(start: Holding, stands: int, payoff: Callable[[Score], float]) -> Expectation:
    """The mean `payoff` of the score on which a bank ends, if it holds `start` now."""
    if start.score.half_points >= stands:
        return lambda _: payoff(start.score)

    # A row holds the payoff of each kind that would end the turn. Stages of equal score share one.
    rows: dict[tuple[float, ...], int] = {}
    terms = []
    for stage in _stages(start, stands):
        scores = (after.score for after in stage.holding.after)
        row = tuple(payoff(score) if score.half_points >= stands else 0 for score in scores)
        gone = sum(map(mul, stage.drawn, row))
        way = stage.parent, stage.kind, stage.drawn[stage.kind] - 1
        terms.append((*way, sum(stage.drawn), stage.orders, rows.setdefault(row, len(rows)), gone))
    del terms[0]  # Nothing leads to the first stage.

    def over(pool: Counts) -> float:
        size = sum(pool)
        payoffs = [sum(map(mul, pool, row)) for row in rows]
        # For each stage: the chance of one order of its cards, and then of one particular card.
        chances = [1 / size]
        mean = payoffs[0] / size
        for parent, kind, taken, cards, orders, row, gone in terms:
            chance = chances[parent] * (pool[kind] - taken)
            if chance:
                chance /= size - cards
                mean += chance * orders * (payoffs[row] - gone)
            chances.append(chance)
        return mean

    return over


@lru_cache(maxsize=32)
def _stages(start: Holding, stands: int) -> tuple[_Stage, ...]:
    """Breadth first, so that all the ways to a holding are counted before it is left."""
    queue = [(start, 0, 0)]
    orders = Counter([start])
    stages = []
    for number, (holding, parent, last) in enumerate(queue):
        drawn = tuple(map(sub, holding.counts, start.counts))
        stages.append(_Stage(holding, drawn, orders[holding], parent, last))
        for kind, after in enumerate(holding.after):
            if after.score.half_points < stands:
                if after not in orders:
                    queue.append((after, number, kind))
                orders[after] += orders[holding]
    return tuple(stages)
