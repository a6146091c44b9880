"""Judges a decision by what its maker could know, and never by what came of it."""

from bot.game.ledger.slips import Habit, Slip
from bot.game.moves import Action, Move
from bot.game.view import HandView
from bot.odds.advice import advise
from bot.odds.computer import choices

CLOSE_CALL = 0.1
"""In stakes. Between two moves that differ by less, or a card worth less, there is no right one."""
BLUFF = 0.1
"""A move that the computer itself makes this often is a bluff, and no slip."""


def judge(view: HandView, move: Move) -> Slip | None:
    """For a bet, a card or a stand. A card taken face down counts as a card."""
    me, advice, chances = view.me, advise(view), choices(view)
    assert me is not None
    habit: Habit
    if move.action is Action.BET:
        worth, bet = max(advice.hit, advice.stand), move.chips or me.limit
        habit, margin = "betting-low" if worth > 0 else "betting-high", abs(worth)
        stake = me.limit - bet if worth > 0 else bet - view.rules.min_bet
        alike = [one for one in chances if one.chips and (one.chips - bet) * worth <= 0]
    else:
        stood = move.action is Action.STAND
        habit = "standing" if stood else "drawing"
        margin = advice.hit - advice.stand if stood else advice.stand - advice.hit
        stake = me.bet or sum(one.bet for one in view.players if not (one.score and one.score.bust))
        drawing = Action.HIT, Action.COVER
        alike = [one for one in chances if one.action in ((Action.STAND,) if stood else drawing)]
    chips = round(margin * stake)
    costly = margin >= CLOSE_CALL and chips > 0 and sum(chances[one] for one in alike) < BLUFF
    return Slip(habit, me.known, chips) if costly else None
