"""The bank's turn as arrays, with one column for each holding on which it can decide."""

from functools import cache
from itertools import pairwise

import numpy as np

from bot.game.cards import DECK
from bot.game.rules import Rules
from bot.game.score import Score, showdown
from bot.odds.holdings import KINDS, Counts, Holding, holding_of, tally


class BankTurn:
    """Column 0 is the bank before its first card, where it must hit.

    Values are the player's, in stakes. They are weighted by the chance of one order of the bank's
    cards, so that those of the next cards simply add up.
    """

    def __init__(self, rules: Rules) -> None:
        self.rules, self.deck = rules, tally(DECK, rules)
        self.holdings = [holding_of((), rules)]
        column = {self.holdings[0]: 0}
        steps = []
        for holding in self.holdings:
            for kind, after in enumerate(holding.after):
                if holding.counts[kind] < self.deck[kind] and not after.score.final:
                    if after not in column:
                        column[after] = len(self.holdings)
                        self.holdings.append(after)
                    steps.append((column[holding], column[after]))
        self.counts = np.array([holding.counts for holding in self.holdings])
        self.cards = self.counts.sum(1)
        leads = np.zeros((len(column), len(column)))
        leads[tuple(zip(*steps, strict=True))] = 1
        edges = np.searchsorted(self.cards, range(self.cards[-1] + 3))
        layers = list(map(slice, edges, edges[1:]))
        # Holdings of n cards, those of n + 1, and which lead to which.
        self._layers = [(a, b, leads[a, b]) for a, b in pairwise(layers)]
        self.payoffs = cache(self._payoffs)
        self._wins = cache(self._wins_of)

    def chances(self, gone: Counts) -> np.ndarray:
        """Of one order of each holding's cards, from a deck without `gone`."""
        pool, drawn = np.subtract(self.deck, gone), np.arange(self.cards[-1])
        ways = np.ones((len(pool) + 1, len(drawn) + 1))
        ways[:, 1:] = np.maximum(0, np.append(pool, pool.sum())[:, None] - drawn).cumprod(1)
        return ways[range(len(pool)), self.counts].prod(1) / ways[-1, self.cards]

    def _payoffs(self, player: Holding, gone: Counts, most: float) -> np.ndarray:
        """Two rows: if the bank stands, and if it hits and that card ends its turn.

        `gone` is all that is out of the deck, and `most` the stakes that the bank can pay.
        """
        stands, ends = (np.minimum(wins, most) for wins in self._wins(player.score))
        left = np.subtract(self.deck, gone) - self.counts
        hits = (left * ends).sum(1) / left.sum(1)
        return self.chances(gone) * np.array([stands, hits])

    def _wins_of(self, player: Score) -> tuple[np.ndarray, np.ndarray]:
        stands, ends = np.zeros(len(self.holdings)), np.zeros((len(self.holdings), len(KINDS)))
        for column, holding in enumerate(self.holdings):
            stands[column] = showdown(player, holding.score, self.rules)[1]
            for kind, after in enumerate(holding.after):
                if after.score.final:
                    ends[column, kind] = showdown(player, after.score, self.rules)[1]
        return stands, ends

    def reach(self, hits: np.ndarray) -> np.ndarray:
        """In how many orders a bank comes to each holding, if it hits with these chances."""
        reach = np.ones_like(hits)
        for now, then, leads in self._layers:
            reach[..., then] = (reach[..., now] * hits[..., now]) @ leads
        return reach

    def plan(self, hits: np.ndarray) -> np.ndarray:
        """What to multiply `payoffs` by."""
        return self.reach(hits)[..., None, :] * np.stack([1 - hits, hits], -2)

    def hitting(self, payoffs: np.ndarray, hits: np.ndarray | None = None) -> np.ndarray:
        """The value of a hit on each holding, followed by `hits` or else by the best play."""
        stand, hit = payoffs[..., 0, :], payoffs[..., 1, :].copy()
        for now, then, leads in reversed(self._layers):
            if hits is None:
                later = np.minimum(stand[..., then], hit[..., then])
            else:
                later = stand[..., then] + hits[..., then] * (hit[..., then] - stand[..., then])
            hit[..., now] += later @ leads.T
        return hit
