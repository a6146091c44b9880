"""The moves of a hand at a table, and each player's clock."""

from bot.game.cards import Card
from bot.game.hand import Hand, Phase, Player
from bot.game.ledger.accounts import is_computer
from bot.game.moves import Action, Move, Refusal, Refused
from bot.game.steps import settlement
from bot.game.steps.step import Step
from bot.game.table.clock import SHORT_SECONDS, Clock
from bot.game.table.events import Dealt, Decided, Reminded
from bot.game.table.table import DOUBLE_TAP_SECONDS, Seat
from bot.game.view import view


def play(step: Step, move: Move, seen: int | None) -> None:
    club, table, hand = step.club, step.club.open_table, step.club.hand_in_play
    player, seat = hand.player(move.user), table.seat_of(move.user)
    if seen is not None and seen < table.began:
        raise Refused(Refusal.OLD_BUTTON)
    ahead = _is_ahead(hand, player, move.action)
    if not ahead:
        hand.check(move)
    if seen is not None:
        _refuse_repeat(step, seat, move.action, seen)
    note_tap(step, seat)
    if ahead:
        player.stands_ahead = move.action is Action.STAND
        return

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


def _is_ahead(hand: Hand, player: Player, action: Action) -> bool:
    """Stand can be tapped before one's turn, and Hit then takes it back."""
    early = player not in hand.waiting_for and action in hand.legal_moves(player)
    meant = action is Action.STAND or (action is Action.HIT and player.stands_ahead)
    return early and meant and not hand.blind


def _refuse_repeat(step: Step, seat: Seat, action: Action, seen: int) -> None:
    """The second half of a double tap is no move, whichever button it lands on."""
    if seen < seat.moved:
        # Finisher is safe: the toast showed the card.
        if action is not Action.STAND or is_computer(seat.user):
            raise Refused(Refusal.UNSEEN_CARD)
    elif step.now - seat.moved_at < DOUBLE_TAP_SECONDS and not is_computer(seat.user):
        raise Refused(Refusal.DOUBLE_TAP)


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
            step.events.append(Dealt(player.user, hand.number, hidden_card(hand, player)))


def hidden_card(hand: Hand, player: Player) -> Card | None:
    """What a player may know of the card that they have, or had, face down."""
    return None if hand.blind else player.cards[player.hidden or 0]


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
        _time_out(step, user, draw=is_computer(user))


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


def watch_clock(step: Step, user: int, listening_since: float) -> None:
    table, now = step.club.open_table, step.now
    clock, seat = table.clocks[user], table.seat_of(user)
    if now < clock.deadline(table.cut_off):
        if clock.nudge and now >= clock.nudge:
            clock.nudged = True
            step.events.append(Reminded(user, late=False))
        if clock.half_time and now >= clock.half_time:
            clock.reminded = True
            step.events.append(Reminded(user, late=True))
    elif clock.deserves_renewal(now, listening_since):
        step.changed()
        renewals = clock.renewals + 1
        table.clocks[user] = Clock(now, step.club.version, clock.seconds, renewals=renewals)
    elif clock.shown is None or is_computer(user):
        # Not their fault. Were they to stand, muting the bot would win an admin the hand.
        seat.tapped = True
        _time_out(step, user, draw=True)
    else:
        seat.hurried = True
        _time_out(step, user, draw=False)


def _time_out(step: Step, user: int, draw: bool) -> None:
    hand = step.club.hand_in_play
    blind = hand.blind
    hand.time_out(user, draw=draw)
    del step.club.open_table.clocks[user]
    move_on(step, blind)
