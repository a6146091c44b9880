"""The odds of the next card and the better move, from one seat. This is the Hint button."""

from dataclasses import dataclass
from functools import lru_cache
from operator import add

from bot.game.cards import HALF_POINTS
from bot.game.moves import Action
from bot.game.rules import Rules
from bot.game.score import SETTE_E_MEZZO
from bot.game.view import HandView, PlayerView
from bot.odds.bank import bank_values, hits_by_the_book
from bot.odds.deck import discards, first_deck, most_stakes
from bot.odds.holdings import Counts, Holding, holding_of, tally
from bot.odds.house_rules import payouts
from bot.odds.solver import FIVE, Solver, better, next_card_odds


@dataclass(frozen=True, slots=True)
class Advice:
    bust: float
    sette_e_mezzo: float
    """With `bust`, the chances on the next card."""
    hit: float
    stand: float
    """With `hit`, the expected win: in stakes, or for the bank for each chip still at stake."""
    better: Action
    """For a bank against one hidden card, the move that the computer makes more often."""

    @property
    def worth(self) -> float:
        return max(self.hit, self.stand)

    @property
    def margin(self) -> float:
        """How much more the better move wins than the other."""
        return self.hit - self.stand if self.better is Action.HIT else self.stand - self.hit


def advise(view: HandView) -> Advice:
    """For a viewer who is in the hand and has not finished their turn."""
    me = view.me
    if me is None or me.done:
        raise ValueError("Advice is for somebody who has yet to finish their turn.")
    if me.score is None:
        raise ValueError("Advice is for somebody who has seen their card.")
    odds = next_card_odds(holding_of(me.known, view.rules), tally(view.drawable, view.rules))
    if me.user != view.bank.user:
        values = _player_values(view, me)
        return Advice(*odds, *values, better(*values))
    values, hits = bank_values(view), hits_by_the_book(view)
    return Advice(*odds, *values, better(*values) if hits is None else better(hits, 1 - hits))


def _player_values(view: HandView, me: PlayerView) -> tuple[float, float]:
    rules, pool = view.rules, view.drawable
    # The player can take cards up to 7½ and the bank up to 4½, and the bank still need one more.
    if sum(HALF_POINTS[card] for card in (*pool, *me.known)) < SETTE_E_MEZZO + FIVE:
        pool |= discards(view)
    bank_card = None if pool == view.unseen else tally(first_deck(view), rules)
    held, next_card = holding_of(me.known, rules), tally(view.drawable, rules)
    return _solve(held, next_card, tally(pool, rules), bank_card, payouts(rules), most_stakes(view))


@lru_cache(maxsize=1024)  # At small tables the same few positions keep coming back.
def _solve(
    held: Holding,
    next_card: Counts,
    pool: Counts,
    bank_card: Counts | None,
    rules: Rules,
    most: float,
) -> tuple[float, float]:
    solver = Solver(tuple(map(add, pool, held.counts)), rules, bank_card=bank_card, most=most)
    return solver.hit(held, next_card), solver.stand(held)
