"""Time passes: clocks start and run out, the next hand follows, an idle table closes."""

from math import inf

from bot.game.ledger.accounts import is_computer, is_person
from bot.game.ledger.evening import EVENING_SECONDS
from bot.game.steps import absence, dealing, endings, seats
from bot.game.steps.step import Step
from bot.game.table.changes import Tick
from bot.game.table.clock import LONGEST_HAND_SECONDS, PATIENCE, Clock
from bot.game.table.club import Club
from bot.game.table.events import Reminded
from bot.game.table.table import PAUSE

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
    if table.match and not table.clocks:  # it waits for its players
        return table.began_at + (EVENING_SECONDS if table.match.lapsed else IDLE_SECONDS)
    if not table.clocks:
        return table.active_at + IDLE_SECONDS
    times: list[float | None] = [table.began_at + LONGEST_HAND_SECONDS]
    for user, clock in table.clocks.items():
        times += clock.deadline, clock.nudge if is_person(user) else None
    return min(filter(None, times))


def awaits_hearing(club: Club, now: float) -> bool:
    """After a tick: whether a deadline has passed, and the player's move may yet be on its way."""
    clocks = club.table.clocks if club.table else {}
    return any(is_person(user) and now >= (one.deadline or inf) for user, one in clocks.items())


def tick(step: Step, hearing: Tick) -> None:
    due = next_tick(step.club)
    if due is None or step.now < due:
        return
    table = step.club.open_table
    if table.hand and step.now >= table.began_at + LONGEST_HAND_SECONDS:
        absence.go_on_without(step, list(table.names))
    elif table.hand:
        for user, clock in list(table.clocks.items()):
            if table.clocks.get(user) is clock:
                _watch_clock(step, user, clock, hearing)
    elif PAUSE in table.clocks and table.clocks[PAUSE].shown:
        dealing.deal(step)
    elif table.match and not (table.clocks or table.match.lapsed):
        table.match.lapsed = True
        step.changed(by_player=False)
    elif table.line and not (table.clocks or table.match):
        table.opener = table.line[0]  # those who wait need not open another
        seats.make_way(step, list(table.seats))
    else:
        endings.close_table(step, "idle")


def _watch_clock(step: Step, user: int, clock: Clock, hearing: Tick) -> None:
    now = step.now
    if clock.deadline is None or now < clock.deadline:
        if clock.nudge and now >= clock.nudge and is_person(user):
            clock.nudged = True
            step.events.append(Reminded(user, overdue=False))
    elif clock.ran_unheard(now, hearing.listening_since):
        _wind_up(step, clock)
    elif hearing.heard_until < clock.deadline and is_person(user):
        return  # a move that they made in time may still be on its way
    elif clock.overdue or is_computer(user):
        absence.go_on_without(step, [user])
    else:
        _wind_up(step, clock)
        clock.overdue, clock.nudged, clock.seconds = True, True, clock.seconds * (PATIENCE - 1)
        step.events.append(Reminded(user, overdue=True))


def _wind_up(step: Step, clock: Clock) -> None:
    """It starts again once its player can see that. So it stands still while Telegram is away."""
    step.changed(by_player=False)
    clock.since, clock.version, clock.shown = step.now, step.club.version, None
