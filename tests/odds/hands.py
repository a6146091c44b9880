"""Hands for the tests of the odds: stacked, or played at random."""

from benchmarks.computer import BANK, any_rules, deal
from bot.game.cards import DECK
from bot.game.hand import Hand, Player
from bot.game.moves import Action, Move
from bot.game.rules import Rules
from bot.game.view import view

__all__ = ["BANK", "any_rules", "deal", "reckless", "run_low", "stacked"]


def stacked(bank, *players, rules=Rules(), bets=None, done=False):  # noqa: B008
    """Players 2, 3, … hold these cards, the first face down. The rest are in the deck."""
    seats = [
        Player(user, cards.split(), limit=rules.max_bet, bet=bet, done=done)
        for user, (cards, bet) in enumerate(
            zip(players, bets or [10] * len(players), strict=True), 2
        )
    ]
    dealt = " ".join((bank, *players)).split()
    deck = [card for card in DECK if card not in dealt]
    return Hand(1, "seed", rules, seats, Player(BANK, bank.split(), None if done else 0), deck)


def run_low(hand, cards):
    """Discard all but a few cards, as real hands seldom reach the end of the deck."""
    hand.deck, hand.discards = hand.deck[:cards], hand.deck[cards:]


def reckless(hand, luck):
    """Any legal move, most often a draw."""
    player = luck.choice(hand.waiting_for)
    actions = view(hand, player.user).actions
    if Action.BET in actions:
        chips = luck.randint(hand.rules.min_bet, player.limit)
        action = luck.choice(actions)
        return Move(player.user, action, chips if action is Action.BET else None)
    draws = [action for action in actions if action is not Action.STAND]
    return Move(player.user, luck.choice(draws) if luck.random() < 0.7 else Action.STAND)
