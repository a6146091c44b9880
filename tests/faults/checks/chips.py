"""Balances, stacks and pots follow from the hands that were played."""

import re
from itertools import pairwise

from bot.game.ledger.accounts import is_computer
from bot.game.rules import POT_BETS, STARTING_CHIPS
from tests.faults.checks.evidence import say


def balances(club, accounts, records):
    for account in accounts.values():
        nets = _nets(records, account.name, match=None)
        if (account.hands, account.net) != (len(nets), sum(nets)):
            yield f"settlement: {account} against the results {nets}"
        refilled = account.chips - STARTING_CHIPS - sum(nets)
        if not account.refills <= refilled <= account.refills * club.rules.refill:
            yield f"chips: {account} against the results {nets}"


def _nets(records, name, match):
    results = (one for record in records if record.match == match for one in record.everyone)
    return [one.net for one in results if one.name == name]


def matches(party, club, accounts, records):
    if party.podiums.keys() != set(range(1, club.matches + 1)) or party.match != bool(club.matches):
        yield f"delivery: {club.matches} matches had the podiums {list(party.podiums)}"
    finished, rules = [], club.rules
    for match, texts in party.podiums.items():
        for text in texts:
            rows = dict(re.findall(r"^\S+ (.+) · ([\d,]+|left)$", text, re.MULTILINE))
            stack = max(STARTING_CHIPS, rules.max_bet * rules.largest_win * (len(rows) - 1))
            if len(rows) < 2 or any(
                chips not in ("left", say.number(stack + sum(_nets(records, name, match))))
                for name, chips in rows.items()
            ):
                yield f"chips: match {match} ended as {text!r}"
        finished += [] if "ends early" in text else rows
    for user, account in accounts.items():
        if not is_computer(user) and account.matches != finished.count(account.name):
            yield f"settlement: {account} finished {finished.count(account.name)} matches"


def pots(records):
    """A pot goes from duel to duel, unless a new one is staked."""
    met = set()
    for last, record in pairwise(one for one in records if one.pot is not None):
        left, least = last.pot + last.bank.net, record.rules.min_bet
        met.add(last.players[0].user)
        same = (last.bank.user, last.match) == (record.bank.user, record.match)
        goes_on = same and left >= least and record.players[0].user not in met
        if record.pot != left if goes_on else record.pot > POT_BETS * least:
            yield f"chips: a pot of {left} became {record.pot}, hand {record.hand}"
        met = met if goes_on else set()
