"""The strategy table: the solver's choices from a fresh deck, gathered by score."""

from collections import defaultdict
from dataclasses import dataclass
from statistics import fmean

from bot.game.cards import DECK
from bot.game.moves import Action
from bot.game.rules import Rules
from bot.odds.fixed_bank import expectation
from bot.odds.holdings import WILD, Holding, holding_of, tally
from bot.odds.solver import Solver, better, chances, next_card_odds

_NAMES = ("figure", "1", "2", "3", "4", "5", "6", "7", "matta")


@dataclass(frozen=True, slots=True)
class Row:
    """The holdings with one score, each weighted by how often best play reaches it."""

    hand: str
    score: float
    bust: float
    sette_e_mezzo: float
    hit: float
    stand: float
    move: Action
    exceptions: tuple[str, ...]
    """The holdings for which the other move is better."""


@dataclass(frozen=True, slots=True)
class Strategy:
    expected_value: float
    bank_bust: float
    first_cards: dict[str, float]
    strategy: tuple[Row, ...]


def strategy(rules: Rules, stands: int) -> Strategy:
    deck, nothing = tally(DECK, rules), holding_of((), rules)
    solver = Solver(deck, rules, stands)
    rows: defaultdict[tuple[int, str], dict[Holding, float]] = defaultdict(dict)
    for holding, chance in _reached(solver, nothing).items():
        rows[holding.score.half_points, _hand(holding)][holding] = chance
    return Strategy(
        expected_value=solver.hit(nothing),
        bank_bust=expectation(nothing, stands, lambda score: score.bust)(deck),
        first_cards=dict(zip(_NAMES, map(solver.best, nothing.after), strict=False)),
        strategy=tuple(_row(solver, rows[key]) for key in sorted(rows)),
    )


def points(score: float) -> str:
    """As it is said at the table: ½, 5, 5½."""
    return f"{score:g}".removeprefix("0").replace(".5", "½")


def _reached(solver: Solver, nothing: Holding) -> dict[Holding, float]:
    """The chance that best play has to decide on each holding."""
    reached: dict[Holding, float] = {}
    hitting = {nothing: 1.0}
    while hitting:
        dealt: defaultdict[Holding, float] = defaultdict(float)
        for holding, so_far in hitting.items():
            for chance, after in chances(holding, solver.pool(holding)):
                if not after.score.final:
                    dealt[after] += so_far * chance
        reached |= dealt
        hitting = {each: p for each, p in dealt.items() if _move(solver, each) is Action.HIT}
    return reached


def _row(solver: Solver, reached: dict[Holding, float]) -> Row:
    figures = [
        (*next_card_odds(each, solver.pool(each)), solver.hit(each), solver.stand(each))
        for each in reached
    ]
    weights = list(reached.values())
    bust, sette_e_mezzo, hit, stand = (fmean(each, weights) for each in zip(*figures, strict=True))
    move = better(hit, stand)
    exceptions = tuple(_name(each) for each in reached if _move(solver, each) is not move)
    first = next(iter(reached))
    score = first.score.half_points / 2
    return Row(_hand(first), score, bust, sette_e_mezzo, hit, stand, move, exceptions)


def _move(solver: Solver, holding: Holding) -> Action:
    return better(solver.hit(holding), solver.stand(holding))


def _hand(holding: Holding) -> str:
    """The matta plays unlike any other 7, and differently again once it has company."""
    if not holding.counts[WILD]:
        return points(holding.score.half_points / 2)
    return "matta" if sum(holding.counts) == 1 else "matta+"


def _name(holding: Holding) -> str:
    """Such as `3+1+2×½`."""
    kinds = zip(("½", *_NAMES[1:]), holding.counts, strict=True)
    names = [name if count == 1 else f"{count}×{name}" for name, count in kinds if count]
    return "+".join(reversed(names))
