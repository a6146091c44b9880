"""Sitting down, waiting in line and getting up."""

from dataclasses import replace

from bot.game.ledger.accounts import is_computer
from bot.game.moves import Refusal, Refused
from bot.game.names import distinct
from bot.game.record import NOBODY
from bot.game.rules import MAX_SEATS
from bot.game.steps import chips
from bot.game.steps.step import Step
from bot.game.table import lineup
from bot.game.table.club import Club
from bot.game.table.events import Departure, Seated
from bot.game.table.table import DOUBLE_TAP_SECONDS, Leaving, Seat, Table

MAX_LINE = 50
MAX_BARRED = 200
TURN_HANDS = 3
"""While people wait, a seat is safe for this many hands."""
ROTATED_A_HAND = 3

COMPUTER_MARK = "🤖"
COMPUTERS = (
    *("Pulcinella", "Colombina", "Arlecchino", "Rosaura", "Pantalone", "Smeraldina"),
    *("Brighella", "Isabella", "Balanzone", "Tartaglia", "Gianduja"),
)
"""Masks of the commedia dell'arte. The first is user −1, the second −2, and so on."""


def join(step: Step, user: int, name: str) -> None:
    """Take a seat or, at a full table, a place in line."""
    table = step.club.open_table
    seat = table.find(user)
    if user in table.barred:
        raise Refused(Refusal.BARRED)
    if seat and seat.leaving is not Leaving.LEFT and not seat.sitting_out:
        raise Refused(Refusal.ALREADY_SEATED)
    if user in table.line:
        raise Refused(Refusal.IN_LINE, place=table.line.index(user) + 1)
    if len(table.line) >= MAX_LINE and not seat:
        raise Refused(Refusal.LINE_FULL, most=MAX_LINE)
    chips.open_account(step.club, user, name)
    if seat and not seat.leaving:
        seat.sitting_out = False
    elif seat:
        seat.leaving, seat.sitting_out = None, False
        step.club.hand_in_play.player(user).away = False
        if len(table.staying) > MAX_SEATS:  # a latecomer has taken the seat meanwhile
            seat.leaving = Leaving.ROTATED
    elif table.line or not _find_room(step):
        table.line.append(user)
    else:
        _sit(step.club, user)
    step.changed(by_player=user not in table.line)


def seat_the_line(step: Step) -> None:
    table = step.club.open_table
    while table.line and _find_room(step):
        seat = _sit(step.club, table.line.pop(0))
        step.events.append(Seated(seat.user, seat.name))


def rotate(club: Club, after_many_hands: bool) -> None:
    """Whoever is not playing makes way for the line, then those who have sat longest."""
    table, bank = club.open_table, lineup.holder(club)
    safe, most = (1, MAX_SEATS // 2) if after_many_hands else (TURN_HANDS, ROTATED_A_HAND)
    people = [seat for seat in table.staying if not is_computer(seat.user)]

    def plays(seat: Seat) -> bool:
        return not seat.sitting_out and lineup.can_bet(club, seat.user)

    due = [seat for seat in people if seat.user != bank and (seat.hands >= safe or not plays(seat))]
    due.sort(key=lambda seat: (plays(seat), -seat.hands))
    for seat in due[: max(0, min(len(table.line), most) - (MAX_SEATS - len(people)))]:
        seat.leaving = Leaving.ROTATED


def unseat(step: Step, seat: Seat, why: Leaving) -> None:
    """Somebody who is in the hand keeps the seat, and the bet, until the settlement."""
    table = step.club.open_table
    if seat.leaving is not Leaving.REMOVED:
        seat.leaving = why
    if not table.in_hand(seat.user):
        vacate(step.club, seat)
    step.changed()


def see_off(club: Club) -> tuple[Departure, ...]:
    departures = []
    for seat in list(club.open_table.seats):
        if seat.leaving:
            departures.append(Departure(seat.user, seat.name, seat.leaving))
            vacate(club, seat)
    return tuple(departures)


def vacate(club: Club, seat: Seat) -> None:
    table = club.open_table
    # A computer's bank waits for the next computer: see `lineup.holder`.
    if club.evening.bank == seat.user and not is_computer(seat.user):
        club.evening.hand_bank_to(next(iter(table.round_from(seat.user)[1:]), None))
    if table.match:
        table.match.drop(seat.user)
    table.seats.remove(seat)
    if seat.leaving is Leaving.ROTATED:
        table.line.append(seat.user)


def kick(step: Step, user: int) -> None:
    table = step.club.open_table
    seat, stacks = table.seat_of(user), table.match.stacks if table.match else {}
    if table.match and stacks.get(user) == max(stacks.values()) != min(stacks.values()):
        table.match.fair = False
    unseat(step, seat, Leaving.REMOVED)
    if not is_computer(user) and user not in table.barred:
        table.barred = [*table.barred, user][-MAX_BARRED:]
    if table.opener == user:
        table.opener = NOBODY


def sit_out(step: Step, user: int) -> None:
    table = step.club.open_table
    seat = table.seat_of(user)
    if table.match and user in table.match.stacks:
        raise Refused(Refusal.MATCH_IN_PLAY)
    if table.pot and table.pot.bank == user:
        raise Refused(Refusal.POT_IN_PLAY)
    if not seat.sitting_out:
        seat.sitting_out = True
        step.changed()


def change_computers(step: Step, by: int, add: bool) -> None:
    table = step.club.open_table
    seat = table.seat_of(by)
    if step.now - seat.moved_at < DOUBLE_TAP_SECONDS:
        raise Refused(Refusal.DOUBLE_TAP)
    table.refuse_in_a_series()
    if add:
        add_computer(step)
    elif computer := _spare_computer(table):
        unseat(step, computer, Leaving.REMOVED)
    else:
        raise Refused(Refusal.NO_COMPUTER)
    seat.moved_at = step.now


def add_computer(step: Step) -> None:
    club, table = step.club, step.club.open_table
    if not club.rules.computers:
        raise Refused(Refusal.NOT_HOUSE_RULE)
    user = next((-n for n in range(1, len(COMPUTERS) + 1) if not table.find(-n)), None)
    if user is None or len(table.staying) >= MAX_SEATS:
        raise Refused(Refusal.TABLE_FULL)
    chips.open_account(club, user, f"{COMPUTER_MARK} {COMPUTERS[-user - 1]}")
    _sit(club, user)
    chips.refill_computers(step)
    step.changed()


def dismiss_computers(step: Step) -> None:
    while computer := _spare_computer(step.club.open_table):
        unseat(step, computer, Leaving.REMOVED)


def call_by(club: Club, user: int, name: str) -> None:
    """Give somebody this name, numbered if another at the table has it, in every message."""
    others = club.table.names if club.table else {}
    name = distinct(name, (taken for other, taken in others.items() if other != user))
    if club.accounts[user].name != name:
        club.accounts[user] = replace(club.accounts[user], name=name)
    if seat := club.seat(user):
        seat.name = name
    if total := club.evening.totals.get(user):
        club.evening.totals[user] = replace(total, name=name)


def _sit(club: Club, user: int) -> Seat:
    seat = Seat(user, club.accounts[user].name)
    club.open_table.seats.append(seat)
    call_by(club, user, seat.name)
    return seat


def _find_room(step: Step) -> bool:
    """A computer gives up its seat to a person."""
    table = step.club.open_table
    if len(table.staying) >= MAX_SEATS and (computer := _spare_computer(table)):
        unseat(step, computer, Leaving.REMOVED)
    return len(table.staying) < MAX_SEATS


def _spare_computer(table: Table) -> Seat | None:
    """The last to have sat down, unless a match or the pot needs it."""
    needed = [
        *(table.match.stacks if table.match else ()),
        *([table.pot.bank] if table.pot else ()),
    ]
    spare = (s for s in reversed(table.staying) if is_computer(s.user) and s.user not in needed)
    return next(spare, None)
