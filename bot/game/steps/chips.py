"""Chips that no hand moves: granted to newcomers and in refills, and retired."""

from bot.game.ledger.accounts import Account, Accounts, is_computer
from bot.game.ledger.evening import Evening
from bot.game.rules import STARTING_CHIPS
from bot.game.steps.step import Step
from bot.game.table import lineup
from bot.game.table.answers import Answer, Done
from bot.game.table.club import Club
from bot.game.table.events import NewsKind


def open_account(club: Club, user: int, name: str) -> None:
    if club.accounts.find(user) is None:
        club.accounts[user] = Account(name, own_name=name)
        club.granted += STARTING_CHIPS


def refill(step: Step, user: int, name: str) -> Answer:
    open_account(step.club, user, name)
    _top_up(step, user)
    return Answer(Done.REFILLED, {"chips": step.club.accounts[user].chips})


def refill_unasked(step: Step, user: int) -> None:
    _top_up(step, user)
    if not is_computer(user):
        club = step.club
        step.announce(NewsKind.REFILLED, {user: club.name_of(user)}, chips=club.rules.refill)


def refill_computers(step: Step) -> None:
    club = step.club
    for user in filter(is_computer, club.table.names if club.table else ()):
        if not club.in_hand(user) and lineup.short(club, user):
            refill_unasked(step, user)


def _top_up(step: Step, user: int) -> None:
    club = step.club
    account, level = club.accounts[user], club.rules.refill
    club.accounts.add(user, chips=level - account.chips, refills=1)
    club.granted += level - account.chips
    step.changed()


def new_season(step: Step) -> Answer:
    """Retire every chip. Whoever is at the table starts afresh now, the others when they return."""
    club, table = step.club, step.club.table
    present = {user: club.accounts[user] for user in ([*table.names, *table.line] if table else ())}
    club.accounts = Accounts(
        {user: Account(old.name, own_name=old.own_name) for user, old in present.items()},
        complete=True,
    )
    club.season, club.champions = club.season + 1, {}
    club.retired = club.granted
    club.granted += STARTING_CHIPS * len(present)
    club.evening = Evening(bank=club.evening.bank)
    step.changed()
    return Answer(Done.NEW_SEASON)
