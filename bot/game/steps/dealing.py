"""What comes before a hand: a match, the bank, and the deal."""

from bot.game.hand import Hand
from bot.game.rules import POT_BETS
from bot.game.steps import chips, turns
from bot.game.steps.step import Step
from bot.game.table import lineup
from bot.game.table.answers import Answer, Done, dealt
from bot.game.table.match import Match
from bot.game.table.table import Pot


def pass_bank(step: Step) -> Answer:
    step.club.evening.hand_bank_to(lineup.banks(step.club)[1])
    step.changed()
    return Answer(Done.BANK_PASSED)


def deal_by(step: Step, user: int) -> Answer:
    table = step.club.open_table
    seat = table.seat_of(user)
    deal(step)
    seat.tapped, seat.moved, seat.moved_at = True, table.began, step.now
    return dealt(step.club, user)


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
    able = [user for user in able if lineup.has_a_person(club, user)]
    bank = able[step.seed.lot(len(able))] if lineup.holder(club) is None else able[0]
    club.evening.hand_bank_to(bank)
    limit = club.rules.bank_limit(club.chips_in_play(bank), len(lineup.players(club, bank)))
    if club.rules.bank == "table" and not limit:
        chips.refill_unasked(step, bank)
    return bank
