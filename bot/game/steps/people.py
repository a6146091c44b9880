"""People come, change their names, leave the group, and can be forgotten."""

from dataclasses import replace

from bot.game.ledger.accounts import is_person
from bot.game.record import NOBODY
from bot.game.steps import seats, turns
from bot.game.steps.step import Step
from bot.game.table.answers import Answer, Done
from bot.game.table.commands import Actor
from bot.game.table.events import Forgotten
from bot.game.table.table import Leaving


def present(step: Step, actor: Actor) -> None:
    club, user, name = step.club, actor.user, actor.name
    if not is_person(user):
        return
    account, seat = club.accounts.find(user), club.seat(user)
    if account and (account.gone or account.own_name != name):
        club.accounts[user] = replace(account, own_name=name, gone=False)
    if account and account.own_name != name:
        seats.call_by(club, user, name)
        club.version += bool(seat)
    elif account and seat and seat.name != account.name:
        seats.call_by(club, user, seat.name)
    if seat:
        seat.username = actor.username


def leave(step: Step, user: int, why: Leaving = Leaving.LEFT) -> Answer:
    """Somebody who walks away in mid-hand is played for."""
    table = step.club.open_table
    if user in table.line:
        table.line.remove(user)
        step.changed(by_player=False)
        return Answer(Done.LEFT_LINE)
    seats.unseat(step, table.seat_of(user), why)
    if table.in_hand(user):
        turns.play_for(step, user)
    return Answer(Done.LEFT_LATER if table.in_hand(user) else Done.LEFT)


def gone(step: Step, user: int) -> None:
    club = step.club
    if account := club.accounts.find(user):
        club.accounts[user] = replace(account, gone=True)
    if club.table and (club.seat(user) or user in club.table.line):
        leave(step, user, Leaving.REMOVED)  # so that no tap on their card brings them back


def forget(step: Step, user: int) -> None:
    club, table = step.club, step.club.table
    if club.in_hand(user):
        seats.kick(step, user)
        return
    gone(step, user)
    if table:
        table.opener = NOBODY if table.opener == user else table.opener
        for users in (table.barred, table.pot and table.pot.played):
            if users and user in users:
                users.remove(user)
        if table.match:
            table.match.left = [NOBODY if other == user else other for other in table.match.left]
    if club.evening.bank == user:
        club.evening.hand_bank_to(None)
    club.evening.totals.pop(user, None)
    club.false_starts = [start for start in club.false_starts if start.opener != user]
    if account := club.accounts.find(user):
        club.retired += account.chips
        club.accounts[user] = None
    step.events.append(Forgotten(user, account.name if account else ""))
