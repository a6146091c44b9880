"""Chips that no hand moves: granted to newcomers and in refills, and retired."""

from bot.game.ledger.accounts import Account, Accounts, is_computer
from bot.game.ledger.evening import Evening
from bot.game.moves import Refusal, Refused
from bot.game.rules import STARTING_CHIPS
from bot.game.steps.step import Step
from bot.game.table import lineup
from bot.game.table.club import Club
from bot.game.table.events import Refilled


def open_account(club: Club, user: int, name: str) -> None:
    if club.accounts.find(user) is None:
        club.accounts[user] = Account(name, own_name=name)
        club.granted += STARTING_CHIPS


def refill(step: Step, user: int, name: str) -> None:
    club = step.club
    if club.table and club.table.match and user in club.table.match.stacks:
        raise Refused(Refusal.MATCH_IN_PLAY)
    if club.in_hand(user):
        raise Refused(Refusal.REFILL_IN_HAND)
    chips = (club.accounts.find(user) or Account(name)).chips
    if chips >= club.rules.refill:
        raise Refused(Refusal.ENOUGH_CHIPS, chips=chips, refill=club.rules.refill)
    open_account(club, user, name)
    _top_up(step, user)


def refill_unasked(step: Step, user: int) -> None:
    _top_up(step, user)
    if not is_computer(user):
        step.events.append(Refilled(user, step.club.rules.refill))


def refill_computers(step: Step) -> None:
    club = step.club
    for user in filter(is_computer, club.open_table.names):
        if not club.in_hand(user) and lineup.short(club, user):
            refill_unasked(step, user)


def _top_up(step: Step, user: int) -> None:
    club = step.club
    account, level = club.accounts[user], club.rules.refill
    club.accounts.add(user, chips=level - account.chips, refills=1)
    club.granted += level - account.chips
    step.changed()


def new_season(step: Step) -> None:
    """Retire every chip. Whoever is at the table starts afresh now, the others when they return."""
    club, table = step.club, step.club.table
    if table and table.hand:
        raise Refused(Refusal.HAND_IN_PLAY)
    if table:
        table.refuse_in_a_series()
    present = {user: club.accounts[user] for user in ([*table.names, *table.line] if table else ())}
    club.accounts = Accounts(
        {user: Account(old.name, own_name=old.own_name) for user, old in present.items()},
        complete=True,
    )
    club.season += 1
    club.retired = club.granted
    club.granted += STARTING_CHIPS * len(present)
    club.evening = Evening(bank=club.evening.bank)
    step.changed()


def adopt(club: Club, user: int, other: Account) -> None:
    """Take in what somebody won or lost in a second account. Nobody starts twice."""
    open_account(club, user, other.name)
    account, pot = club.accounts[user], club.table and club.table.pot
    # A stake must stay covered, and no balance goes below zero.
    staked = club.in_hand(user) or (pot and pot.bank == user)
    change = max(other.chips - STARTING_CHIPS, 0 if staked else -account.chips)
    club.accounts[user] = account.with_results_of(other).plus(chips=change)
    club.granted += change
