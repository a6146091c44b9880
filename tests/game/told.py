"""Sets up hands and tables so that a test reads like a hand told aloud."""

import pytest

from bot import game
from bot.game.cards import DECK, Seed
from bot.game.ledger.accounts import Accounts
from bot.game.moves import Action, Refused
from bot.game.rules import Rules
from bot.game.steps.timing import next_tick
from bot.game.table import lineup
from bot.game.table.changes import Act, Shown, Tick
from bot.game.table.club import Club
from bot.game.table.commands import Actor, Deal, Join, Open, Play
from bot.game.table.events import News, Settled

ANNA, BRUNO, CARLA, DARIO = 1, 2, 3, 4


def by(user, command, seen=None, admin=True):
    return Act(Actor(user, f"P{user}", admin=admin), command, seen)


def playing(move, seen=None):
    return by(move.user, Play(move.action, move.chips), seen)


class Stacked(Seed):
    """The seed of 64 zeros, but for the top of the deck and the lot."""

    top, first_bank = "", 0

    def deck(self):
        top = self.top.split()
        return top + [card for card in DECK if card not in top] if top else super().deck()

    def lot(self, candidates):
        return self.first_bank


class Told:
    """A table at which Anna opened, and holds the first bank."""

    def __init__(self, seats=2, chips=(), **rules):
        self.club = Club(rules=Rules(**rules), accounts=Accounts(complete=True))
        self.now, self.events, self.seed = 1_000_000.0, [], Stacked("0" * 64)
        self.apply(by(ANNA, Open()))
        for user in range(2, seats + 1):
            self.apply(by(user, Join()))
        self.give(dict(chips))

    def apply(self, *commands):
        for command in commands:
            self.events += game.apply(self.club, command, self.now, lambda: self.seed)
        return self

    def give(self, balances):
        for user, balance in balances.items():
            self.club.granted += balance - self.chips(user)
            self.club.accounts.add(user, chips=balance - self.chips(user))
        return self

    @property
    def hand(self):
        return self.club.hand

    @property
    def waiting(self):
        return [player.user for player in self.hand.waiting_for]

    @property
    def settled(self):
        return self.last(Settled)

    @property
    def seated(self):
        return [seat.user for seat in self.club.table.seats]

    def last(self, kind):
        return next((event for event in reversed(self.events) if isinstance(event, kind)), None)

    def news(self, kind):
        """Whom the last news of a kind names, and its details."""
        told = (one for one in reversed(self.events) if isinstance(one, News) and one.kind is kind)
        return next(((list(one.names), one.details) for one in told), None)

    def chips(self, user):
        return self.club.accounts[user].chips

    def deal(self, cards="", bet=None):
        """`cards` are the players' in turn order, the bank's, and then the draws."""
        self.seed.top = cards
        self.apply(by(lineup.dealer(self.club) or self.club.table.people[0], Deal()))
        for player in self.hand.players if bet else ():
            self.does(player.user, "bet", bet)
        return self

    def does(self, user, action, chips=None):
        return self.apply(by(user, Play(Action(action), chips)))

    def stand_all(self):
        while self.hand:
            self.does(self.waiting[0], "stand")
        return self

    def wait(self, seconds, shown=True, listening_since=0):
        until = self.now + seconds
        while True:
            if shown and self.club.table:
                self.apply(*(Shown(self.club.version, user) for user in (None, *self.seated)))
            due = next_tick(self.club)
            if due is None or due > until:
                break
            self.now = max(self.now, due)
            self.apply(Tick(listening_since))
        self.now = until
        return self


def refusal(act, *arguments):
    with pytest.raises(Refused) as refused:
        act(*arguments)
    return refused.value.reason
