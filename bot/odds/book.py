"""The book: how to play one against one so that no opponent can take advantage.

`python -m benchmarks.duel.solve` works it out, in an edition for each of many house rules and
limits. Both sides mix their moves, so what it holds are chances.

It is solved for one player and a fresh deck, with stakes in minimum bets. It ignores the other
hands at a larger table, and leaves burning out of its sums.
"""

import json
from collections.abc import Sequence
from functools import cache, lru_cache
from math import log
from operator import mul
from pathlib import Path
from typing import NamedTuple
from zipfile import ZipFile

from bot.game.moves import Action
from bot.game.rules import Rules
from bot.game.view import HandView, PlayerView
from bot.odds.holdings import LEAST, WILD, Counts, Holding, holding_of, tally
from bot.odds.house_rules import PAYOUTS, payouts

FILE = Path(__file__).with_name("book.zip")
ACTIONS = (Action.STAND, Action.HIT, Action.COVER, Action.RAISE)
"""A raise goes up one level. A high bet is written as raises on the first card."""
CERTAIN = 1000
"""Chances are stored in thousandths."""


class Edition(NamedTuple):
    payouts: Rules
    cover: bool
    raising: bool
    limit: float
    """In minimum bets."""
    pot: bool = False
    """Whether the limit is also the most that can be won."""

    @property
    def levels(self) -> list[float]:
        """The stakes worth choosing: the least, the most, and the most on which a reale is paid
        in full."""
        paid = self.limit / self.payouts.largest_win if self.pot else 1
        return sorted({1, max(1, paid), self.limit})

    def distance(self, other: "Edition") -> float:
        """Having the same moves matters most, then the same deck, the limit and the payouts."""
        ours, theirs = self.payouts, other.payouts
        return (
            10 * ((self.cover != other.cover) + (self.raising != other.raising))
            + (bool(ours.matta) != bool(theirs.matta))
            + abs(log(self.limit / other.limit))
            + 0.4 * sum(getattr(ours, rule) != getattr(theirs, rule) for rule in PAYOUTS)
            + 0.4 * (self.pot != other.pot)
        )


def page_name(level: int, face_up: Counts, covered: bool) -> str:
    """All that the book keeps of what a player shows. More would gain little."""
    return f"{level} {_summary(face_up)}{' covered' * covered}"


def bank_line(bank: Holding) -> str:
    """All that it keeps of the bank's cards."""
    return _summary(bank.counts, apart=bank.score.half_points == 14)


def _summary(cards: Counts, apart: bool = True) -> str:
    """Half points with the matta as ½, `m` if it is there, and `!` for a card on its own."""
    return f"{sum(map(mul, cards, LEAST))}{'m' * cards[WILD]}{'!' * (apart and sum(cards) == 1)}"


class Page(NamedTuple):
    player: dict[str, list[int]]
    """For each kind of hidden card, the chance of each of `ACTIONS`."""
    bank: dict[str, int]
    """For each line, the chance that the bank hits once the player has stood."""


class Book:
    """The edition nearest to what one player is playing, with its stakes in chips."""

    def __init__(self, view: HandView, player: PlayerView) -> None:
        self._rules = rules = view.rules
        # A blind bet says nothing, which is the game with only one bet to choose from.
        limit = 1 if rules.betting == "blind" else max(1, player.limit / rules.min_bet)
        raising = rules.betting == "raise" and limit > 1
        pot = view.pot is not None and view.pot < limit * rules.min_bet * rules.largest_win
        edition = _nearest(Edition(payouts(rules), rules.cover, raising, limit, pot))
        self._pages = _pages(edition)
        step = (player.limit - rules.min_bet) / (edition.limit - 1 or 1)
        self.stakes = [rules.min_bet + round((level - 1) * step) for level in edition.levels]

    def levels(self, bet: int) -> dict[int, float]:
        """A bet between two levels, as the toss of a coin between them that has the same mean."""
        for level, (low, high) in enumerate(zip(self.stakes, self.stakes[1:], strict=False)):
            if low < bet < high:
                return {level: (high - bet) / (high - low), level + 1: (bet - low) / (high - low)}
        return {self.stakes.index(bet) if bet in self.stakes else 0: 1}

    def player(self, level: int, face_up: Counts, covered: bool, hidden: int) -> Sequence[float]:
        """The chance of each of `ACTIONS`. All are 0 if this edition has no such hand."""
        page = self._pages.get(page_name(level, face_up, covered))
        chances = page.player.get(str(hidden)) if page else None
        return [chance / CERTAIN for chance in chances or [0] * len(ACTIONS)]

    def bank_hits(self, player: PlayerView, bank: Holding) -> float | None:
        """The chance of a hit against a player who has stood, if this edition has the position.

        Against a bet between two levels, the bank plays as if it had tossed that coin before its
        turn, chip for chip. So such a bet wins no more than the better of the two levels.
        """
        face_up = tally(player.known, self._rules)
        weights, hits = [], []
        levels = self.levels(player.bet)
        for level, chance in levels.items():
            page = self._pages.get(page_name(level, face_up, bool(player.hidden)))
            if page is None or bank_line(bank) not in page.bank:
                return None
            # A person who holds the bank may have drawn where neither level would.
            so_far = self._orders(page, bank) + 1e-9 if len(levels) > 1 else 1
            weights.append(chance * self.stakes[level] * so_far)
            hits.append(page.bank[bank_line(bank)] / CERTAIN)
        return sum(map(mul, weights, hits)) / sum(weights)

    def _orders(self, page: Page, bank: Holding) -> float:
        """In how many orders a bank that follows this page draws these cards."""
        reach = {holding_of((), self._rules): 1.0}
        for _ in range(sum(bank.counts)):
            before, reach = reach, {}
            for holding, orders in before.items():
                hits = page.bank.get(bank_line(holding), CERTAIN) / CERTAIN
                for kind, after in enumerate(holding.after):
                    if holding.counts[kind] < bank.counts[kind]:
                        reach[after] = reach.get(after, 0) + orders * hits
        return sum(reach.values())


@cache
def editions() -> list[Edition]:
    with ZipFile(FILE) as book:
        index = json.loads(book.read("editions.json"))
    return [Edition(Rules(**rules), *rest) for rules, *rest in index]


@lru_cache(maxsize=256)
def _nearest(wanted: Edition) -> Edition:
    return min(editions(), key=wanted.distance)


@lru_cache(maxsize=16)
def _pages(edition: Edition) -> dict[str, Page]:
    with ZipFile(FILE) as book:
        pages = json.loads(book.read(f"{editions().index(edition)}.json"))
    return {name: Page(*page) for name, page in pages.items()}
