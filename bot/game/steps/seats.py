"""Sitting down, waiting in line and getting up."""

from dataclasses import replace

from bot.game.ledger.accounts import is_computer
from bot.game.names import distinct
from bot.game.rules import MAX_SEATS
from bot.game.steps import chips
from bot.game.steps.step import Step
from bot.game.table import lineup
from bot.game.table.answers import Answer, Done
from bot.game.table.club import Club
from bot.game.table.commands import Actor
from bot.game.table.events import Departure, NewsKind, Seated
from bot.game.table.table import Leaving, Seat

TURN_HANDS = 3
"""While people wait, a seat is safe for this many hands."""
ROTATED_A_HAND = 3

COMPUTER_MARK = "🤖"
COMPUTERS = (
    *("Pulcinella", "Colombina", "Arlecchino", "Rosaura", "Pantalone", "Smeraldina"),
    *("Brighella", "Isabella", "Balanzone", "Tartaglia", "Gianduja"),
)
"""Masks of the commedia dell'arte. The first is user −1, the second −2, and so on."""


def join(step: Step, actor: Actor) -> Answer:
    """Take a seat or, at a full table, a place in line."""
    club, table, user = step.club, step.club.open_table, actor.user
    chips.open_account(club, user, actor.name)
    if seat := table.find(user):
        seat.sitting_out = False
        step.changed()
        return Answer(Done.BACK_FROM_REST)
    if table.line or not _find_room(step):
        table.line.append(user)
        step.changed(by_player=False)
        return Answer(Done.JOINED_LINE, {"place": len(table.line)})
    seat = _sit(club, user)
    seat.username, seat.face = actor.username, actor.face
    step.changed()
    if table.match:
        return Answer(Done.JOINED_MATCH)
    if not lineup.can_bet(club, user):
        return Answer(Done.JOINED_SHORT)
    late = table.hand and not table.pot
    return Answer(Done.JOINED_LATE if late else Done.JOINED, {"chips": club.accounts[user].chips})


def seat_the_line(step: Step) -> None:
    table = step.club.open_table
    while table.line and not table.closing and _find_room(step):
        seat = _sit(step.club, table.line.pop(0))
        step.events.append(Seated(seat.user, seat.name))


def rotate(step: Step, after_many_hands: bool) -> None:
    """Whoever is not playing makes way for the line, then those who have sat longest."""
    club, table = step.club, step.club.open_table
    seat_the_line(step)
    staying = lineup.holder(club), table.opener if after_many_hands else None  # who may rematch
    safe, most = (1, MAX_SEATS // 2) if after_many_hands else (TURN_HANDS, ROTATED_A_HAND)
    people = [seat for seat in table.staying if not is_computer(seat.user)]

    def plays(seat: Seat) -> bool:
        return lineup.can_bet(club, seat.user)

    due = [
        seat
        for seat in people
        if seat.user not in staying and (seat.hands >= safe or not plays(seat))
    ]
    due.sort(key=lambda seat: (plays(seat), -seat.hands))
    for seat in due[: max(0, min(len(table.line), most) - (MAX_SEATS - len(people)))]:
        seat.leaving = Leaving.ROTATED


def unseat(step: Step, seat: Seat, why: Leaving) -> None:
    """A bet keeps its seat until the settlement, and a stack until the end of the match."""
    table = step.club.open_table
    if seat.leaving is not Leaving.REMOVED:
        seat.leaving = why
    if not table.in_play(seat.user):
        vacate(step.club, seat)
    step.changed()


def make_way(step: Step, idle: list[Seat]) -> None:
    """They did not ask for a place in line, and get none."""
    for seat in idle:
        unseat(step, seat, Leaving.ABSENT)
    if names := {one.user: one.name for one in idle if not is_computer(one.user)}:
        step.announce(NewsKind.GONE_ABSENT, names)


def see_off(club: Club) -> tuple[Departure, ...]:
    departures = []
    for seat in list(club.open_table.seats):
        if seat.leaving and not club.in_play(seat.user):
            departures.append(Departure(seat.user, seat.name, seat.leaving))
            vacate(club, seat)
    return tuple(departures)


def vacate(club: Club, seat: Seat) -> None:
    table = club.open_table
    # A computer's bank waits for the next computer: see `lineup.holder`.
    if club.evening.bank == seat.user and not is_computer(seat.user):
        club.evening.hand_bank_to(next(iter(table.round_from(seat.user)[1:]), None))
    table.seats.remove(seat)
    if seat.leaving is Leaving.ROTATED:
        table.line.append(seat.user)


def remove(step: Step, seat: Seat) -> Answer:
    table = step.club.open_table
    unseat(step, seat, Leaving.REMOVED)
    done = Done.REMOVED_LATER if table.in_hand(seat.user) else Done.REMOVED
    return Answer(Done.REMOVED_MATCH if table.in_match(seat.user) else done, {"name": seat.name})


def sit_out(step: Step, user: int) -> Answer:
    seat = step.club.open_table.seat_of(user)
    if not seat.sitting_out:
        seat.sitting_out, seat.away = True, False
        step.changed()
    return Answer(Done.SITTING_OUT_LATER if step.club.in_hand(user) else Done.SITTING_OUT)


def remove_computer(step: Step) -> Answer:
    return remove(step, step.club.open_table.spare_computers[0])


def add_computer(step: Step) -> Answer:
    club, table = step.club, step.club.open_table
    number = next(number for number in range(1, MAX_SEATS) if not table.find(-number))
    chips.open_account(club, -number, f"{COMPUTER_MARK} {COMPUTERS[number - 1]}")
    seat = _sit(club, -number)
    chips.refill_computers(step)
    step.changed()
    return Answer(Done.COMPUTER_ADDED, {"name": seat.name})


def dismiss_computers(step: Step) -> None:
    for computer in step.club.open_table.spare_computers:
        remove(step, computer)


def call_by(club: Club, user: int, name: str) -> None:
    """Give somebody this name, numbered if another at the table has it, in every message."""
    others = club.table.names if club.table else {}
    name = distinct(name, (taken for other, taken in others.items() if other != user))
    if club.accounts[user].name != name:
        club.accounts[user] = replace(club.accounts[user], name=name)
    if seat := club.seat(user):
        seat.name = name
    if user in club.members:
        club.members[user] = name
    if total := club.evening.totals.get(user):
        club.evening.totals[user] = replace(total, name=name)


def _sit(club: Club, user: int) -> Seat:
    seat = Seat(user, club.accounts[user].name)
    club.open_table.seats.append(seat)
    call_by(club, user, seat.name)
    return seat


def _find_room(step: Step) -> bool:
    """A computer gives up its seat to a person, and so does somebody who sits out."""
    table = step.club.open_table
    if len(table.staying) >= MAX_SEATS and table.spare_computers:
        remove_computer(step)
    idle = [seat for seat in table.staying if table.sits_out(seat) and not table.in_hand(seat.user)]
    if len(table.staying) >= MAX_SEATS and idle:
        make_way(step, idle[:1])
    return len(table.staying) < MAX_SEATS
