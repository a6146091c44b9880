"""Hand after hand at a club's table: the deal, the moves, the clock and the settlement."""

from math import ceil

from bot.game.accounts import is_computer
from bot.game.cards import lot
from bot.game.clock import Clock
from bot.game.club import Club
from bot.game.hand import Hand, Phase
from bot.game.moves import Action, Move, Refusal, Refused
from bot.game.news import Dealt, Departure, Settled
from bot.game.record import Record, settle
from bot.game.rules import MIN_SEATS
from bot.game.score import Outcome
from bot.game.table import DEALER_SECONDS, IDLE_SECONDS, MISSED_HANDS, Leaving, Table


def hand_in_play(club: Club) -> Hand:
    if hand := club.open_table.hand:
        return hand
    raise Refused(Refusal.NO_HAND)


def deal(club: Club, user: int, seed: str, now: float, bank: int | None = None) -> None:
    """`bank` takes the place of the lot, where there would be one."""
    table = club.open_table
    table.seat_of(user)
    if table.hand:
        raise Refused(Refusal.HAND_IN_PLAY)
    if len(table.seats) < MIN_SEATS:
        raise Refused(Refusal.TOO_FEW)
    wait = table.began_at + DEALER_SECONDS - now
    if (dealer := club.dealer) and dealer != user and wait > 0:
        raise Refused(Refusal.NOT_DEALER, name=table.names[dealer], seconds=ceil(wait))

    able = [other for other in table.round_from(club.evening.bank) if club.can_bank(other)]
    if not able:
        raise Refused(Refusal.TOO_FEW_CHIPS)
    if not club.bank_by_lot:
        bank = able[0]
    elif bank is None or bank not in able:
        bank = able[lot(seed, len(able))]
    users = [*filter(club.can_bet, table.round_from(bank)[1:]), bank]
    if all(map(is_computer, users)):
        raise Refused(Refusal.TOO_FEW_CHIPS)

    club.evening.hand_bank_to(bank)
    for seat in table.seats:
        seat.tapped = seat.user == user
    club.hands += 1
    table.hands += 1
    chips = {user: club.accounts[user].chips for user in users}
    table.hand = Hand.deal(club.hands, seed, club.rules, bank, chips)
    club.changed(now)
    table.began, table.began_at, table.drew = club.version, now, {}
    table.clock = Clock(now, club.version, club.rules.seconds)
    for user in users:
        tell_hidden_card(club, user)


def play(club: Club, move: Move, seen: int, now: float) -> Hand:
    """Make a move from a button drawn at version `seen`. Returns the hand, even if it ended."""
    table, hand = club.open_table, hand_in_play(club)
    hand.check(move)
    # A repeated tap must not draw a second card. Standing is safe: the toast showed the first.
    if move.action is not Action.STAND and seen < table.drew.get(move.user, 0):
        raise Refused(Refusal.UNSEEN_CARD)
    hand.play(move)
    if move.action in (Action.HIT, Action.COVER):
        table.drew[move.user] = club.version + 1
    if move.action in (Action.BURN, Action.COVER):
        tell_hidden_card(club, move.user)
    # Bets are one decision for all, so one player's does not give the others more time.
    _after_move(club, hand, now, new_decision=hand.phase is not Phase.BETS)
    return hand


def tell_hidden_card(club: Club, user: int) -> bool:
    """Make news of a person's hidden card, if they have one."""
    hand = club.hand
    player = hand.find(user) if hand else None
    if hand is None or player is None or player.hidden is None or is_computer(user):
        return False
    club.news.append(Dealt(user, hand.number, player.cards[player.hidden]))
    return True


def leave(club: Club, user: int, now: float) -> None:
    """Somebody who walks away in mid-hand is played for."""
    table = club.open_table
    club.remove(user, now, Leaving.LEFT)
    if (hand := table.hand) and table.in_hand(user):
        before = hand.phase, hand.waiting_for[0].user
        hand.walk_away(user)
        moved_on = hand.phase is not before[0] or (
            hand.phase is Phase.PLAYERS and hand.waiting_for[0].user != before[1]
        )
        _after_move(club, hand, now, new_decision=moved_on)


def play_out(club: Club, now: float) -> None:
    """Finish a hand that its players cannot see. Nobody is marked absent for it."""
    hand = hand_in_play(club)
    for seat in club.open_table.seats:
        seat.tapped = True
    hand.walk_away(*(player.user for player in hand.everyone))
    _after_move(club, hand, now, new_decision=False)


def shown(club: Club, version: int, now: float) -> None:
    """The chat now shows this version of the table."""
    clock = club.table.clock if club.table else None
    if clock and clock.shown is None and version >= clock.version:
        clock.shown = now


def next_tick(club: Club) -> float | None:
    """When time alone will next change something."""
    if club.table is None:
        return None
    clock = club.table.clock
    return (clock.half_time or clock.deadline) if clock else club.table.active_at + IDLE_SECONDS


def tick(club: Club, now: float, listening_since: float) -> None:
    """Let time pass. `listening_since` is when the bot last came back from an outage."""
    due = next_tick(club)
    if due is None or now < due:
        return
    table = club.open_table
    hand, clock = table.hand, table.clock
    if hand is None or clock is None:
        club.close("idle", now)
    elif now < clock.deadline:
        clock.reminded = True
    elif clock.deserves_renewal(now, listening_since):
        club.changed(now)
        table.clock = Clock(now, club.version, clock.seconds, renewals=clock.renewals + 1)
    elif clock.shown is None:
        play_out(club, now)
    else:
        hand.time_out()
        _after_move(club, hand, now, new_decision=True)


def _after_move(club: Club, hand: Hand, now: float, new_decision: bool) -> None:
    club.changed(now)
    if hand.phase is Phase.OVER:
        _settle(club, hand, now)
    elif new_decision:
        club.open_table.clock = Clock(now, club.version, hand.rules.seconds)


def _settle(club: Club, hand: Hand, now: float) -> None:
    table = club.open_table
    record = settle(hand, table.names, now)
    for result in record.everyone:
        club.accounts[result.user].book(record, result)
    balances = {result.user: club.accounts[result.user].chips for result in record.everyone}
    club.evening.book(record)
    _pass_bank(club, record)
    _count_absences(table, record)

    table.hand = table.clock = None
    departures = []
    for seat in list(table.seats):
        if seat.leaving:
            departures.append(Departure(seat.user, seat.name, seat.leaving))
            club.vacate(seat)
    club.refill_computers()
    table.began, table.began_at = club.version, now

    closes = table.closing or not table.has_people
    bank = None if closes else club.next_bank
    name = table.names[bank] if bank else ""
    club.news.append(Settled(record, balances, tuple(departures), bank, name, club.version))
    if closes:
        club.close("stopped" if table.closing else "empty", now)


def _pass_bank(club: Club, record: Record) -> None:
    evening, table, passes = club.evening, club.open_table, record.rules.bank_passes
    evening.bank_hands += 1
    winner = next((p.user for p in record.players if p.outcome is Outcome.REALE), None)
    if winner and passes != "hand":
        evening.hand_bank_to(winner)
    elif passes == "hand" or (passes == "round" and evening.bank_hands >= len(table.seats)):
        evening.hand_bank_to(table.round_from(record.bank.user)[1])


def _count_absences(table: Table, record: Record) -> None:
    bank_played = any(player.outcome is not Outcome.BUST for player in record.players)
    for seat in table.seats:
        if seat.tapped or is_computer(seat.user):
            seat.missed = 0
        elif bank_played or seat.user != record.bank.user:
            seat.missed += 1
        if seat.missed >= MISSED_HANDS and not seat.leaving:
            seat.leaving = Leaving.ABSENT
