"""The exact value of hitting and of standing, against a bank that stands on a given score."""

from functools import cache, lru_cache
from math import fsum, inf
from operator import sub

from bot.game.cards import DECK
from bot.game.moves import Action
from bot.game.rules import Rules
from bot.game.score import Score, showdown
from bot.odds.fixed_bank import Expectation, expectation
from bot.odds.holdings import Counts, Holding, holding_of, tally
from bot.odds.house_rules import payouts

FIVE = 10
"""The score on which a bank usually stands, in half points."""


class Solver:
    """Values in stakes, for one player who draws from `cards` before the bank does.

    `cards` includes those that the player holds already. The bank's hidden card is one of the
    rest, unless `bank_card` gives other candidates. A pot may cap a win at `most` stakes.
    """

    def __init__(
        self,
        cards: Counts,
        rules: Rules,
        stands: int = FIVE,
        bank_card: Counts | None = None,
        most: float = inf,
    ) -> None:
        self._cards = cards
        self._rules = payouts(rules)
        self._stands = stands
        self._most = most
        self._best: dict[Holding, float] = {}
        nothing = holding_of((), rules)
        self._bank_starts = chances(nothing, bank_card) if bank_card else [(1.0, nothing)]

    def pool(self, holding: Holding) -> Counts:
        """The cards left beside this holding."""
        return tuple(map(sub, self._cards, holding.counts))

    def stand(self, holding: Holding) -> float:
        if holding.score.bust:
            return showdown(holding.score, Score(self._stands), self._rules)[1]
        pool, most = self.pool(holding), self._most if holding.score.reale else inf
        return sum(
            chance * _standing(holding.score, start, self._stands, self._rules, most)(pool)
            for chance, start in self._bank_starts
        )

    def hit(self, holding: Holding, next_card: Counts | None = None) -> float:
        """The value of one more card and the best play after it."""
        draws = chances(holding, next_card or self.pool(holding))
        return sum(chance * self.best(after) for chance, after in draws)

    def best(self, holding: Holding) -> float:
        if holding not in self._best:
            value = self.stand(holding)
            self._best[holding] = value if holding.score.final else max(value, self.hit(holding))
        return self._best[holding]


def chances(holding: Holding, pool: Counts) -> list[tuple[float, Holding]]:
    """What one card from the pool can make of a holding, and how likely each is."""
    size = sum(pool)
    draws = zip(pool, holding.after, strict=False)
    return [(count / size, after) for count, after in draws if count]


def next_card_odds(holding: Holding, pool: Counts) -> tuple[float, float]:
    """The chances of busting and of 7½."""
    ends = [(chance, after.score) for chance, after in chances(holding, pool) if after.score.final]
    bust = fsum(chance for chance, score in ends if score.bust)
    return bust, fsum(chance for chance, score in ends if not score.bust)


def better(hit: float, stand: float) -> Action:
    """Equal values stand, however they were rounded."""
    return Action.HIT if hit > stand + 1e-12 else Action.STAND


@cache
def first_card_values(rules: Rules) -> tuple[float, ...]:
    """What each kind is worth as a first card from a fresh deck, against a bank standing on 5."""
    solver = Solver(tally(DECK, rules), rules)
    return tuple(map(solver.best, holding_of((), rules).after))


@lru_cache(maxsize=384)
def _standing(player: Score, bank: Holding, stands: int, rules: Rules, most: float) -> Expectation:
    wins = cache(lambda score: min(most, showdown(player, score, rules)[1]))
    return expectation(bank, stands, wins)
