"""Who can play the next hand, who banks it and who deals it. Questions only."""

from bot.game.ledger.accounts import is_computer, is_person
from bot.game.moves import Refusal
from bot.game.rules import MAX_SEATS, MIN_SEATS, STARTING_CHIPS
from bot.game.table.club import Club
from bot.game.table.match import Length
from bot.game.table.table import Pot


def can_bet(club: Club, user: int) -> bool:
    rules = club.next_rules
    return rules.player_limit(club.chips_in_play(user)) >= rules.min_bet


def short(club: Club, user: int) -> bool:
    """Whether somebody's balance is too low to bet, or to bank this table."""
    rules, chips = club.rules, club.accounts[user].chips
    others = min(max(len(club.open_table.seats) - 1, 1), MAX_SEATS - 1)
    return min(rules.bank_limit(chips, others), rules.player_limit(chips)) < rules.min_bet


def players(club: Club, bank: int | None = None) -> list[int]:
    """Those who would play against this bank, in turn order."""
    table = club.open_table
    out = {bank, *(seat.user for seat in table.seats if table.sits_out(seat))}
    return [user for user in table.round_from(bank) if user not in out and can_bet(club, user)]


def challengers(club: Club, pot: Pot) -> list[int]:
    """Those who are still to have their duel, if the pot lasts."""
    seat = club.seat(pot.bank)
    if not seat or club.open_table.sits_out(seat) or pot.chips < club.next_rules.min_bet:
        return []
    return [user for user in players(club, pot.bank) if user not in pot.played]


def next_challenger(club: Club) -> int | None:
    """Whose duel for the pot comes after the one in play, or comes next."""
    table = club.open_table
    if table.pot is None:
        return None
    return next((user for user in challengers(club, table.pot) if not table.in_hand(user)), None)


def holder(club: Club) -> int | None:
    """Whose the bank is. With nobody's, it is drawn by lot."""
    table, bank = club.open_table, club.evening.bank
    if bank is None or table.find(bank):
        return bank
    # Or anybody could take a computer's bank by sending it away for a moment.
    return next(filter(is_computer, table.names), None) if is_computer(bank) else None


def banks(club: Club) -> list[int]:
    """Those who could bank the next hand, in the order in which they are asked."""
    table = club.open_table
    if table.pot:
        return [table.pot.bank]
    rules, playing = club.next_rules, players(club)

    def covers(user: int, chips: int) -> bool:
        opponents = len(playing) - (user in playing)
        if not opponents or table.sits_out(table.seat_of(user)):
            return False
        return (
            chips if rules.bank == "pot" else rules.bank_limit(chips, opponents)
        ) >= rules.min_bet

    order = dict.fromkeys(table.match.banks) if table.match else table.round_from(holder(club))
    able = [user for user in order if covers(user, club.chips_in_play(user))]
    if able or table.match:
        return able
    # At high stakes a newcomer's chips do not bank a large table. The deal refills them.
    fresh = (user for user in order if club.chips_in_play(user) >= STARTING_CHIPS)
    return [user for user in fresh if covers(user, rules.refill)]


def aware_banks(club: Club, dealer: int | None = None) -> list[int]:
    """Those of `banks` who know the stakes. Whoever deals does."""
    unaware = {*club.open_table.unaware} - {dealer}
    return [user for user in banks(club) if user not in unaware and has_a_person(club, user)]


def next_bank(club: Club) -> int | None:
    return next(iter(banks(club)), None)


def has_a_person(club: Club, bank: int | None) -> bool:
    """Whether a hand against this bank would. Computers do not play among themselves."""
    return bank is not None and (is_person(bank) or any(map(is_person, players(club, bank))))


def why_no_deal(club: Club) -> Refusal | None:
    table = club.open_table
    if table.hand:
        return Refusal.HAND_IN_PLAY
    if len(table.seats) < MIN_SEATS:
        return Refusal.TOO_FEW
    willing = [seat.user for seat in table.seats if not (seat.sitting_out or seat.away)]
    if table.match:
        willing = list(filter(table.in_match, willing))
    if all(map(is_computer, willing)) or (len(willing) < MIN_SEATS and not table.series()):
        return Refusal.TOO_FEW_PLAYING
    if table.series() or table.match_rounds is not None or has_a_person(club, next_bank(club)):
        return None
    return Refusal.TOO_FEW_CHIPS


def dealer(club: Club) -> int | None:
    """The person whose deal it is. With none, it is anybody's."""
    table = club.open_table
    if table.series() or (table.hands and table.match_rounds is not None):
        return None
    user = next_bank(club)
    computers = user and is_computer(user) and holder(club) and table.match_rounds is None
    if not (table.hands or computers):
        user = table.opener
    return user if user in table.people and not table.seat_of(user).away else None


def match_waits(club: Club) -> bool:
    """It does while all its people are away."""
    table = club.table
    return bool(table and table.match and why_no_deal(club) is Refusal.TOO_FEW_PLAYING)


def may_give_up(club: Club) -> bool:
    return bool(club.table and club.table.match and club.table.match.lapsed) and match_waits(club)


def entrants(club: Club) -> list[int]:
    """Those who would play a match that began now."""
    table = club.open_table
    return [seat.user for seat in table.staying if not table.sits_out(seat)]


def planned(club: Club) -> Length | None:
    rounds = club.open_table.match_rounds
    return None if rounds is None else Length.of(club.rules, rounds, entrants(club))
