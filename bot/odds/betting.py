"""How people are taken to size a bet: by their card, with some bluffs."""

from collections import defaultdict
from collections.abc import Mapping
from functools import lru_cache
from math import exp

from bot.game.rules import Rules
from bot.odds.solver import first_card_values

BOLDNESS = 3.0
"""How steeply the value of the card tilts the choice towards high or low amounts."""
BLUFFS = 0.2
"""The share of bets that ignore the card."""


@lru_cache(maxsize=256)
def bet_chances(kind: int, limit: int, rules: Rules) -> Mapping[int, float]:
    """The chance of each amount that a person has a button for, given the first card."""
    amounts = [min(amount, limit) for amount in (*rules.usual_bets, limit)]
    value = first_card_values(Rules())[kind]  # House rules hardly change what looks good.
    weights = [exp(BOLDNESS * value * step) for step in range(len(amounts))]
    chances: defaultdict[int, float] = defaultdict(float)
    for amount, weight in zip(amounts, weights, strict=True):
        chances[amount] += BLUFFS / len(amounts) + (1 - BLUFFS) * weight / sum(weights)
    return dict(chances)
