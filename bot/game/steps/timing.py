"""Time passes: clocks start and run out, the next hand follows, an idle table closes."""

from bot.game.ledger.accounts import is_computer, is_person
from bot.game.steps import dealing, endings, seats, turns
from bot.game.steps.step import Step
from bot.game.table.clock import Clock
from bot.game.table.club import Club
from bot.game.table.events import Reminded
from bot.game.table.table import PAUSE, Leaving

IDLE_SECONDS = 15 * 60


def start_clocks(step: Step, version: int, viewer: int | None) -> None:
    for user, clock in step.club.open_table.clocks.items():
        whose = user if is_person(user) else None
        if whose == viewer and clock.shown is None and clock.version <= version:
            clock.shown = max(step.now, clock.since)


def next_tick(club: Club) -> float | None:
    """When time alone will next change something."""
    table = club.table
    if table is None:
        return None
    if table.hand is None:
        pause = table.clocks.get(PAUSE)
        return pause.deadline() if pause else table.active_at + IDLE_SECONDS
    times: list[float | None] = []
    for user, clock in table.clocks.items():
        times.append(clock.deadline(club.cut_off))
        if not is_computer(user):
            times += clock.nudge, clock.half_time
    return min(filter(None, times))


def tick(step: Step, listening_since: float) -> None:
    due = next_tick(step.club)
    if due is None or step.now < due:
        return
    table = step.club.open_table
    if table.hand:
        for user, clock in list(table.clocks.items()):
            if table.clocks.get(user) is clock:
                _watch_clock(step, user, listening_since)
    elif PAUSE in table.clocks and table.clocks[PAUSE].shown:
        dealing.deal(step)
    elif table.line and not table.clocks:
        for seat in list(table.seats):  # those who wait need not open another
            seats.unseat(step, seat, Leaving.ABSENT)
    else:
        endings.close_table(step, "idle")


def _watch_clock(step: Step, user: int, listening_since: float) -> None:
    table, now = step.club.open_table, step.now
    clock, seat = table.clocks[user], table.seat_of(user)
    if now < clock.deadline(step.club.cut_off):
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
        turns.time_out(step, user, draw=True)
    else:
        seat.hurried = True
        turns.time_out(step, user, draw=False)
