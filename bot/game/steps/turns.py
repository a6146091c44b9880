"""The moves of a hand at a table."""

from bot.game.hand import Hand, Phase
from bot.game.ledger.accounts import is_computer
from bot.game.ledger.slips import Coaching, Review, Slip
from bot.game.moves import Action, Move
from bot.game.steps import settlement
from bot.game.steps.step import Step
from bot.game.table.answers import Answer, Done
from bot.game.table.clock import Clock
from bot.game.table.events import Decided
from bot.game.view import own_view, view

_DONE = {Action.BET: Done.BET, Action.RAISE: Done.STAKED, Action.STAND: Done.STOOD}


def play(step: Step, move: Move) -> Answer:
    club, table, hand = step.club, step.club.open_table, step.club.hand_in_play
    if hand.is_ahead(move):
        player = hand.player(move.user)
        player.stands_ahead = move.action is Action.STAND
        return Answer(Done.STANDS_AHEAD if player.stands_ahead else Done.TAKEN_BACK)
    if club.solo and not is_computer(move.user) and _is_judged(move, hand):
        step.events.append(Decided(view(hand, move.user), move))
        club.review = club.review if club.review.hand == hand.number else Review(hand.number)
        club.review.ungraded += 1
    hand.play(move)
    if move.action is not Action.RAISE:  # it brings no card to think about, and buys no time
        del table.clocks[move.user]
    move_on(step)
    if move.action is not Action.BET and move.user in table.clocks:
        table.clocks[move.user].nudged = True  # they know that it is their turn
    return Answer(_DONE.get(move.action, Done.DREW), cards=(own_view(hand, move.user), hand.rules))


def _is_judged(move: Move, hand: Hand) -> bool:
    """A bet only if it is final, paid in full, and made on a card that Hint would not burn."""
    if move.action is Action.BET:
        burns = Action.BURN in hand.legal_moves(hand.player(move.user))
        return hand.rules.betting == "seen" and hand.rules.bank == "table" and not burns
    return move.action in (Action.HIT, Action.COVER, Action.STAND)


def grade(step: Step, user: int, hand: int, slip: Slip | None) -> None:
    club, review = step.club, step.club.review
    if account := club.accounts.find(user):
        club.accounts[user] = account.graded(slip)
        club.evening.coaching = (club.evening.coaching or Coaching()).graded(slip)
    if review.hand == hand:
        review.ungraded -= 1
        review.worst = max(
            filter(None, (review.worst, slip)), key=lambda one: one.chips, default=None
        )


def play_for(step: Step, *users: int) -> None:
    step.club.hand_in_play.walk_away(*users)
    move_on(step)


def play_out(step: Step) -> None:
    if hand := step.club.hand:
        play_for(step, *(player.user for player in hand.everyone))


def move_on(step: Step) -> None:
    """Settle the hand, or give a clock to each player whom it now waits for."""
    club, table, hand = step.club, step.club.open_table, step.club.hand_in_play
    step.changed()
    if hand.phase is Phase.OVER:
        settlement.settle_hand(step)
        return
    table.clocks = {
        one.user: table.clocks.get(one.user) or Clock(step.now, club.version, hand.rules.seconds)
        for one in hand.waiting_for
    }
