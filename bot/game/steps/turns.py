"""The moves of a hand at a table."""

from bot.game.hand import Phase, Player
from bot.game.ledger.accounts import is_computer
from bot.game.moves import Action, Move
from bot.game.steps import settlement
from bot.game.steps.step import Step
from bot.game.table.answers import Answer, Done
from bot.game.table.clock import SHORT_SECONDS, Clock
from bot.game.table.events import Dealt, Decided
from bot.game.table.table import Seat
from bot.game.view import own_view, view

_DONE = {Action.BET: Done.BET, Action.RAISE: Done.STAKED, Action.STAND: Done.STOOD}


def play(step: Step, move: Move) -> Answer:
    club, table, hand = step.club, step.club.open_table, step.club.hand_in_play
    player, seat = hand.player(move.user), table.seat_of(move.user)
    if hand.is_ahead(move):
        player.stands_ahead = move.action is Action.STAND
        return Answer(Done.STANDS_AHEAD if player.stands_ahead else Done.TAKEN_BACK)

    drawing = move.action in (Action.HIT, Action.COVER, Action.STAND)
    if club.solo and drawing and not is_computer(move.user):
        step.events.append(Decided(move.user, view(hand, move.user), move.action))
    blind = hand.blind
    hand.play(move)
    seat.moved_at = step.now
    if move.action in (Action.BURN, Action.COVER):
        tell_cards(step, [player])
    if move.action is not Action.RAISE:  # it brings no card to wait for, and buys no time
        seat.moved = club.version + 1
        del table.clocks[move.user]
    move_on(step, blind)
    if move.action is not Action.BET and move.user in table.clocks:
        table.clocks[move.user].nudged = True  # they know that it is their turn
    return Answer(_DONE.get(move.action, Done.DREW), cards=(own_view(hand, move.user), hand.rules))


def note_tap(step: Step, seat: Seat) -> None:
    table = step.club.open_table
    if seat.hurried and table.hand and (clock := table.clocks.get(seat.user)):
        clock.seconds = table.hand.rules.seconds
        step.changed()
    seat.tapped, seat.hurried = True, False


def tell_cards(step: Step, players: list[Player]) -> None:
    hand = step.club.hand_in_play
    for player in players:
        if player.hidden is not None and not is_computer(player.user):
            step.events.append(Dealt.of(hand, player.user))


def walk_away(step: Step, user: int) -> None:
    hand = step.club.hand_in_play
    blind = hand.blind
    hand.walk_away(user)
    move_on(step, blind)


def play_out(step: Step) -> None:
    """Nobody is marked absent for it."""
    while hand := step.club.hand:
        user = hand.waiting_for[0].user
        step.club.open_table.seat_of(user).tapped = True
        time_out(step, user, draw=is_computer(user))


def move_on(step: Step, was_blind: bool = False) -> None:
    """Settle the hand, or give a clock to each player whom it now waits for."""
    club, table, hand = step.club, step.club.open_table, step.club.hand_in_play
    step.changed()
    if hand.phase is Phase.OVER:
        settlement.settle_hand(step)
        return
    if was_blind and not hand.blind:
        tell_cards(step, hand.everyone)
    clocks = {}
    for player in hand.waiting_for:
        seconds = SHORT_SECONDS if table.seat_of(player.user).hurried else hand.rules.seconds
        clocks[player.user] = table.clocks.get(player.user) or Clock(
            step.now, club.version, seconds
        )
    table.clocks = clocks


def time_out(step: Step, user: int, draw: bool) -> None:
    hand = step.club.hand_in_play
    blind = hand.blind
    hand.time_out(user, draw=draw)
    del step.club.open_table.clocks[user]
    move_on(step, blind)
