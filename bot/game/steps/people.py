"""People come, change their names and leave, and can be removed, banned or forgotten."""

from dataclasses import replace

from bot.game.ledger.accounts import is_person
from bot.game.moves import Refusal, Refused
from bot.game.record import NOBODY
from bot.game.steps import seats, turns
from bot.game.steps.step import Step
from bot.game.table.answers import Answer, Done
from bot.game.table.club import Named
from bot.game.table.commands import Actor
from bot.game.table.events import Forgotten
from bot.game.table.table import Leaving

MAX_BARRED = 200
MAX_FRIENDS = 50


def present(step: Step, actor: Actor) -> None:
    club, user, name = step.club, actor.user, actor.name
    if not is_person(user):
        return
    account, seat = club.accounts.find(user), club.seat(user)
    if club.table and user in club.table.unaware:
        club.table.unaware.remove(user)
    if account and account.own_name != name:
        club.accounts[user] = replace(account, own_name=name)
        seats.call_by(club, user, name)
        club.version += bool(seat)
    elif account and seat and seat.name != account.name:
        seats.call_by(club, user, seat.name)
    if seat:
        seat.username, seat.face = actor.username, actor.face


def admit(step: Step, actor: Actor) -> None:
    club = step.club
    if actor.user not in club.members and len(club.members) >= MAX_FRIENDS:
        raise Refused(Refusal.TOO_MANY_FRIENDS, most=MAX_FRIENDS)
    club.members[actor.user] = club.name_of(actor.user, actor.name)


def leave(step: Step, user: int, why: Leaving = Leaving.LEFT) -> Answer:
    """Somebody who walks away from a hand or a match is played for."""
    table = step.club.open_table
    if user in table.line:
        table.line.remove(user)
        step.changed(by_player=False)
        return Answer(Done.LEFT_LINE)
    done = Done.LEFT_LATER if table.in_hand(user) else Done.LEFT
    seat = table.seat_of(user)
    seats.unseat(step, seat, why)
    if table.match and table.in_match(user):
        done = Done.LEFT_MATCH_LAST if table.match_deserted else Done.LEFT_MATCH
    seat.away = True
    if table.in_hand(user):
        turns.play_for(step, user)
    return Answer(done)


def kick(step: Step, user: int, by: int) -> Answer:
    """Outside a match they play their hand on, or an admin with the bank could win by it."""
    club = step.club
    name = club.members.pop(user, "")
    if not club.seat(user):  # a friend who is not at the table
        expel(step, user)
        step.changed(by_player=False)
        return Answer(Done.REMOVED, {"name": name})
    table = club.open_table
    if is_person(user) and user not in table.barred and not club.friends:
        table.barred = [*table.barred, user][-MAX_BARRED:]
    if table.opener == user:
        table.opener = NOBODY
    answer = seats.remove(step, table.seat_of(user))
    if table.match and table.in_match(user):
        table.match.note_removal(user, by)
        if is_person(user):
            leave(step, user)
    return answer


def ban(step: Step, user: int, name: str, by: int) -> Answer:
    club, seat = step.club, step.club.seat(user)
    club.banned[user] = Named(club.name_of(user, name), seat.username if seat else None)
    if seat:
        kick(step, user, by)
    elif club.table and user in club.table.line:
        leave(step, user)
    step.changed(by_player=False)
    return Answer(Done.BANNED, {"name": club.banned[user].name})


def unban(step: Step, user: int) -> Answer:
    club = step.club
    if club.table and user in club.table.barred:
        club.table.barred.remove(user)
    if club.table and club.table.in_match(user):
        club.table.seat_of(user).leaving = Leaving.LEFT  # so they can take up their stack again
    step.changed(by_player=False)
    return Answer(Done.UNBANNED, {"name": club.banned.pop(user).name})


def returned(step: Step, user: int) -> None:
    if (account := step.club.accounts.find(user)) and account.gone:
        step.club.accounts[user] = replace(account, gone=False)


def gone(step: Step, user: int, by: int = NOBODY) -> None:
    club = step.club
    if club.table and club.table.match:
        club.table.match.note_removal(user, by)
    if account := club.accounts.find(user):
        club.accounts[user] = replace(account, gone=True)
    expel(step, user)


def expel(step: Step, user: int) -> None:
    club = step.club
    if club.table and (club.seat(user) or user in club.table.line):
        leave(step, user, Leaving.REMOVED)  # so that no tap on their card brings them back


def exclude(step: Step, user: int, banned_as: Named | None) -> None:
    step.club.members.pop(user, None)
    if banned_as:
        step.club.banned[user] = banned_as
    expel(step, user)
    step.changed(by_player=False)


def forget(step: Step, user: int) -> None:
    club, table = step.club, step.club.table
    if club.in_play(user):
        kick(step, user, NOBODY)
        return
    gone(step, user)
    if table:
        table.opener = NOBODY if table.opener == user else table.opener
        table.closed_by = NOBODY if table.closed_by == user else table.closed_by
        for users in (table.barred, table.unaware, table.pot and table.pot.played):
            if users and user in users:
                users.remove(user)
    club.host = NOBODY if club.host == user else club.host
    club.evening.coaching = None
    club.podium = club.podium and club.podium.without(user)
    club.news = [news for news in club.news if user not in news.names]
    if club.evening.bank == user:
        club.evening.hand_bank_to(None)
    for people in (club.evening.totals, club.champions, club.banned, club.members):
        people.pop(user, None)
    if account := club.accounts.find(user):
        club.retired += account.chips
        club.accounts[user] = None
    step.events.append(Forgotten(user, account.name if account else ""))
