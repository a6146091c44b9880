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
    """A legal move for a viewer whom the hand is waiting for. Only a bet uses `luck`."""
    me = view.me
    if me is None or me.user not in view.waiting_for:
        raise ValueError("The hand is not waiting for this viewer.")
    if Action.BURN in view.actions:
        # Under all house rules a 4 is worth less than an unknown card.
        return Move(me.user, Action.BURN)
    if Action.BET in view.actions:
        amounts = bet_chances(kind_of(me.known[0], view.rules), me.limit, view.rules)
        return Move(me.user, Action.BET, luck.choices(list(amounts), list(amounts.values()))[0])
    action = advise(view).better
    if action is Action.HIT and Action.COVER in view.actions and _hides_little(view, me):
        action = Action.COVER
    return Move(me.user, action)


def _hides_little(view: HandView, me: PlayerView) -> bool:
    """The fewer points lie face up, the less the bank knows."""
    hidden = me.known[me.hidden or 0]
    return HALF_POINTS[hidden] < fmean(HALF_POINTS[card] for card in view.drawable)
