"""Takes in a second game that a group began by mistake, under its new id."""

from dataclasses import replace

from bot.game.ledger.accounts import Account, is_computer
from bot.game.rules import STARTING_CHIPS
from bot.game.steps import chips, dealing, seats
from bot.game.steps.step import Step
from bot.game.table import offers
from bot.game.table.changes import Merge
from bot.game.table.club import Club
from bot.game.table.commands import Actor, Join
from bot.game.table.events import Adopted


def merge(step: Step, stray: Merge) -> None:
    club = step.club
    for user, account in stray.accounts.items():
        _adopt(club, user, account)
    for record in stray.records:  # a hand in play keeps its number, which its cards bear
        club.hands += 1
        step.events.append(Adopted(replace(record, hand=club.hands)))
    if stray.seated and not club.table:
        dealing.set_table(step, stray.seated[0])
    for user in stray.seated:
        actor = Actor(user, stray.accounts[user].name)
        if is_computer(user) and not offers.why_no_computer(club):
            seats.add_computer(step)
        elif not is_computer(user) and offers.allows(club, actor, Join(), step.now):
            seats.join(step, actor)


def _adopt(club: Club, user: int, other: Account) -> None:
    """Take in what somebody won or lost in a second account. Nobody starts twice."""
    chips.open_account(club, user, other.name)
    account, pot = club.accounts[user], club.table and club.table.pot
    # A stake must stay covered, and no balance goes below zero.
    staked = club.in_hand(user) or (pot and pot.bank == user)
    change = max(other.chips - STARTING_CHIPS, 0 if staked else -account.chips)
    club.accounts[user] = account.with_results_of(other).plus(chips=change)
    club.granted += change
