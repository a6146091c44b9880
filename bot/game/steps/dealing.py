"""What comes before a hand: a match, the bank, and the deal."""

from math import ceil

from bot.game.hand import Hand
from bot.game.ledger.accounts import is_computer
from bot.game.moves import Refusal, Refused
from bot.game.rules import MIN_SEATS, POT_BETS
from bot.game.steps import chips, turns
from bot.game.steps.step import Step
from bot.game.table import lineup
from bot.game.table.match import MAX_ROUNDS, Match
from bot.game.table.table import Pot

DEALER_SECONDS = 20
"""How long the deal is the dealer's alone."""


def check_rounds(rounds: int | None) -> None:
    if rounds is not None and not 0 <= rounds <= MAX_ROUNDS:
        raise Refused(Refusal.ROUNDS_OUT_OF_RANGE, most=MAX_ROUNDS)


def plan_match(step: Step, by: int, rounds: int | None) -> None:
    table = step.club.open_table
    table.seat_of(by)
    check_rounds(rounds)
    if table.match:
        raise Refused(Refusal.MATCH_IN_PLAY)
    table.match_rounds = rounds
    step.changed()


def pass_bank(step: Step, user: int) -> None:
    club, table = step.club, step.club.open_table
    if table.hand:
        raise Refused(Refusal.HAND_IN_PLAY)
    table.refuse_in_a_series()
    able = lineup.banks(club)
    if lineup.holder(club) is None or able[:1] != [user]:
        raise Refused(Refusal.NOT_THE_BANK)
    if not able[1:]:
        raise Refused(Refusal.NO_OTHER_BANK)
    club.evening.hand_bank_to(able[1])
    step.changed()


def deal_by(step: Step, user: int) -> None:
    club, table = step.club, step.club.open_table
    seat = table.seat_of(user)
    if table.hand:
        raise Refused(Refusal.HAND_IN_PLAY)
    if len(table.seats) < MIN_SEATS:
        raise Refused(Refusal.TOO_FEW)
    wait = table.began_at + DEALER_SECONDS - step.now
    if (dealer := lineup.dealer(club)) and dealer != user and wait > 0:
        raise Refused(Refusal.NOT_DEALER, name=table.names[dealer], seconds=ceil(wait))
    deal(step)
    turns.note_tap(step, seat)
    seat.moved, seat.moved_at = table.began, step.now


def deal(step: Step) -> None:
    club, table = step.club, step.club.open_table
    if table.match_rounds is not None and not table.pot:
        _begin_match(step, table.match_rounds)
    bank, rules = _take_bank(step), club.next_rules
    if rules.bank == "pot" and not table.pot:
        staked = min(POT_BETS * rules.min_bet, club.chips_in_play(bank))
        table.pot = Pot(bank, staked, staked)
    players = lineup.challengers(club, table.pot)[:1] if table.pot else lineup.players(club, bank)
    pot = min(table.pot.chips, club.chips_in_play(bank)) if table.pot else None
    stakes = {user: club.chips_in_play(user) for user in (*players, bank)}
    for user in stakes:
        table.seat_of(user).tapped = False

    club.hands += 1
    table.hands += 1
    table.company |= len(table.people) > 1
    table.hand = Hand.deal(club.hands, step.seed, rules, bank, stakes, pot)
    table.clocks = {}
    turns.move_on(step)
    table.began, table.began_at = club.version, step.now
    turns.tell_cards(step, table.hand.everyone)


def _begin_match(step: Step, rounds: int) -> None:
    club, table = step.club, step.club.open_table
    first = table.seats[step.seed.lot(len(table.seats))]
    club.matches += 1
    table.match = Match.begin(club.matches, club.rules, rounds, table.round_from(first.user))
    table.match_rounds = None
    for seat in table.seats:
        seat.sitting_out = False


def _take_bank(step: Step) -> int:
    club, table = step.club, step.club.open_table
    if table.pot:
        return table.pot.bank
    able = lineup.banks(club)
    if table.match:
        del table.match.banks[: table.match.banks.index(able[0])]  # too short to take their turn
        return able[0]
    bank = None
    if able:
        bank = able[step.seed.lot(len(able))] if lineup.holder(club) is None else able[0]
    players = lineup.players(club, bank)
    if bank is None or all(map(is_computer, (bank, *players))):
        willing = [seat.user for seat in table.seats if not seat.sitting_out]
        too_few = len(willing) < MIN_SEATS or all(map(is_computer, willing))
        raise Refused(Refusal.TOO_FEW_PLAYING if too_few else Refusal.TOO_FEW_CHIPS)
    club.evening.hand_bank_to(bank)
    limit = club.rules.bank_limit(club.chips_in_play(bank), len(players))
    if club.rules.bank == "table" and not limit:
        chips.refill_unasked(step, bank)
    return bank
