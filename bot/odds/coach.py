"""Judges a decision by the advice that Hint would have given, and never by what came of it."""

from bot.game.ledger.slips import Habit, Slip
from bot.game.moves import Action, Move
from bot.game.view import HandView
from bot.odds.advice import advise

CLOSE_CALL = 0.1
"""In stakes. Between two moves that differ by less, or a card worth less, there is no right one."""


def judge(view: HandView, move: Move) -> Slip | None:
    """For a bet, a card or a stand. A card taken face down counts as a card."""
    me, advice = view.me, advise(view)
    assert me is not None
    habit: Habit
    if move.action is Action.BET:
        good, bet = advice.worth > 0, move.chips or me.limit
        habit, margin = "betting-low" if good else "betting-high", abs(advice.worth)
        stake = me.limit - bet if good else bet - view.rules.min_bet
    else:
        stood = move.action is Action.STAND
        habit = "standing" if stood else "drawing"
        margin = 0 if stood == (advice.better is Action.STAND) else advice.margin
        stake = me.bet or sum(one.bet for one in view.players if not (one.score and one.score.bust))
    costly = margin >= CLOSE_CALL and stake > 0
    return Slip(habit, me.known, max(1, round(margin * stake))) if costly else None
