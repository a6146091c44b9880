"""The computer's move."""

from random import Random
from statistics import fmean

from bot.game.cards import HALF_POINTS
from bot.game.moves import Action, Move
from bot.game.view import HandView, PlayerView
from bot.odds.advice import advise
from bot.odds.betting import bet_chances
from bot.odds.holdings import kind_of


def decide(view: HandView, luck: Random) -> Move:
    """A legal move for a viewer whom the hand is waiting for."""
    moves = choices(view)
    return luck.choices(list(moves), list(moves.values()))[0]


def choices(view: HandView) -> dict[Move, float]:
    """The moves that the computer draws from, with the chance of each."""
    me = view.me
    if me is None or me.user not in view.waiting_for:
        raise ValueError("The hand is not waiting for this viewer.")
    if Action.BURN in view.actions:
        # Under all house rules a 4 is worth less than an unknown card.
        return {Move(me.user, Action.BURN): 1}
    if Action.BET in view.actions:
        amounts = bet_chances(kind_of(me.known[0], view.rules), me.limit, view.rules)
        return {Move(me.user, Action.BET, chips): chance for chips, chance in amounts.items()}
    action = advise(view).better
    if action is Action.HIT and Action.COVER in view.actions and _hides_little(view, me):
        action = Action.COVER
    return {Move(me.user, action): 1}


def _hides_little(view: HandView, me: PlayerView) -> bool:
    """The fewer points lie face up, the less the bank knows."""
    hidden = me.known[me.hidden or 0]
    return HALF_POINTS[hidden] < fmean(HALF_POINTS[card] for card in view.drawable)
