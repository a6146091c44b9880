"""A table's life: it opens, time passes, the rules change, and it is stopped."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from math import ceil
from typing import Any

from bot.game.ledger.accounts import is_computer
from bot.game.ledger.evening import EVENING_SECONDS, Evening
from bot.game.moves import Refusal, Refused
from bot.game.rules import CHOICES
from bot.game.steps import chips, dealing, endings, seats, turns
from bot.game.steps.step import Step
from bot.game.table import lineup
from bot.game.table.club import Club
from bot.game.table.commands import Merge
from bot.game.table.events import Adopted, Opened
from bot.game.table.table import PAUSE, Leaving, Table

IDLE_SECONDS = 15 * 60
FALSE_STARTS = 3
FALSE_START_SECONDS = 10 * 60
"""Whoever opens FALSE_STARTS tables in this time, and hardly plays at them, has to wait."""
SOLO_MATCH_COMPUTERS = 2


def open_table(step: Step, user: int, name: str, match_rounds: int | None) -> None:
    club, now = step.club, step.now
    if club.table:
        raise Refused(Refusal.TABLE_OPEN)
    dealing.check_rounds(match_rounds)
    recent = [start for start in club.false_starts if now - start.time < FALSE_START_SECONDS]
    own = [start.time for start in recent if start.opener == user]
    if len(own) >= FALSE_STARTS:
        minutes = ceil((own[0] + FALSE_START_SECONDS - now) / 60)
        raise Refused(Refusal.TOO_MANY_TABLES, minutes=minutes)
    club.false_starts = recent
    _set_table(step, user).match_rounds = match_rounds
    seats.join(step, user, name)
    step.events.append(Opened(user))
    if club.solo:
        _deal_solo(step, user, match=match_rounds is not None)


def _set_table(step: Step, opener: int) -> Table:
    club, now = step.club, step.now
    if now - club.evening.last_closed > EVENING_SECONDS:
        club.evening = Evening()
    club.version += 1
    club.table = Table(opener, club.version, club.version, now, now)
    return club.table


def _deal_solo(step: Step, user: int, match: bool) -> None:
    club = step.club
    for _ in range(SOLO_MATCH_COMPUTERS if match else 1):
        seats.add_computer(step)
    if not match and lineup.short(club, user):
        chips.refill_unasked(step, user)
    if lineup.holder(club) is None:
        # The bank seldom passes, and a newcomer who drew it would never get to bet.
        club.evening.hand_bank_to(club.open_table.seats[1].user)
    dealing.deal(step)
    club.open_table.seat_of(user).tapped = True


def stop(step: Step) -> None:
    step.club.open_table.closing = True
    step.changed()


def set_rules(step: Step, choices: Mapping[str, Any]) -> None:
    """The hand in play keeps the rules that it was dealt under."""
    club = step.club
    unknown = any(choice not in CHOICES.get(rule, ()) for rule, choice in choices.items())
    if unknown or (club.solo and choices.get("computers") is False):
        raise Refused(Refusal.NOT_HOUSE_RULE)
    club.rules = replace(club.rules, **choices)
    step.changed()
    if club.table:
        chips.refill_computers(step)


def merge(step: Step, stray: Merge) -> None:
    club = step.club
    for user, account in stray.accounts.items():
        chips.adopt(club, user, account)
    for record in stray.records:  # a hand in play keeps its number, which its cards bear
        club.hands += 1
        step.events.append(Adopted(replace(record, hand=club.hands)))
    if stray.seated and not club.table:
        _set_table(step, stray.seated[0])
    for user in stray.seated:
        with suppress(Refused):
            if is_computer(user):
                seats.add_computer(step)
            else:
                seats.join(step, user, stray.accounts[user].name)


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
        times.append(clock.deadline(table.cut_off))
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
                turns.watch_clock(step, user, listening_since)
    elif PAUSE in table.clocks and table.clocks[PAUSE].shown:
        dealing.deal(step)
    elif table.line and not table.clocks:
        for seat in list(table.seats):  # those who wait need not open another
            seats.unseat(step, seat, Leaving.ABSENT)
    else:
        endings.close_table(step, "idle")
