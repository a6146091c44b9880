"""Sets up hands and tables so that a test reads like a hand told aloud."""

from bot.game import play
from bot.game.cards import DECK
from bot.game.club import Club
from bot.game.moves import Action, Move
from bot.game.news import Settled
from bot.game.rules import Rules

ANNA, BRUNO, CARLA, DARIO = 1, 2, 3, 4
SEED = "0" * 64


class Told:
    """A table at which Anna opened, and holds the first bank."""

    def __init__(self, seats=2, chips=(), **rules):
        self.club, self.now = Club(Rules(**rules)), 1_000_000.0
        self.club.open(ANNA, "P1", self.now)
        for user in range(2, seats + 1):
            self.club.join(user, f"P{user}", self.now)
        for user, balance in dict(chips).items():
            self.club.granted += balance - self.club.accounts[user].chips
            self.club.accounts[user].chips = balance

    @property
    def hand(self):
        return self.club.table.hand

    @property
    def waiting(self):
        return [player.user for player in self.hand.waiting_for]

    @property
    def settled(self):
        return next(news for news in reversed(self.club.news) if isinstance(news, Settled))

    @property
    def seated(self):
        return [seat.user for seat in self.club.table.seats]

    def chips(self, user):
        return self.club.accounts[user].chips

    def deal(self, cards="", bet=None):
        """`cards` are the players' in turn order, the bank's, and then the draws."""
        play.deal(self.club, self.club.dealer or ANNA, SEED, self.now, bank=ANNA)
        if top := cards.split():
            self.hand.deck = top + [card for card in DECK if card not in top]
            for player in self.hand.everyone:
                player.cards = [self.hand.deck.pop(0)]
        for player in self.hand.players if bet else ():
            self.does(player.user, "bet", bet)
        return self

    def does(self, user, action, chips=None):
        self.club.table.seat_of(user).tapped = True
        play.play(self.club, Move(user, Action(action), chips), self.club.version, self.now)
        return self

    def stand_all(self):
        while self.hand:
            self.does(self.waiting[0], "stand")
        return self

    def wait(self, seconds, shown=True, listening_since=0):
        until = self.now + seconds
        while True:
            if shown:
                play.shown(self.club, self.club.version, self.now)
            due = play.next_tick(self.club)
            if due is None or due > until:
                break
            self.now = max(self.now, due)
            play.tick(self.club, self.now, listening_since)
        self.now = until
        return self
