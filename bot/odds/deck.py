"""What a viewer can work out about a deck that runs low, or a pot that does."""

from math import inf

from bot.game.cards import DECK, Card
from bot.game.view import HandView


def discards(view: HandView) -> frozenset[Card]:
    """The busted and burned cards that the next deck would be made of."""
    live = (seat for seat in (*view.players, view.bank) if not (seat.score and seat.score.bust))
    return frozenset(DECK).difference(view.unseen, *(seat.known for seat in live))


def first_deck(view: HandView) -> frozenset[Card]:
    """What a card dealt face down before any reshuffle can be."""
    return view.unseen - view.drawable or view.unseen


def most_stakes(view: HandView) -> float:
    """The stakes that the pot can pay in a duel, if that is less than a reale wins."""
    stakes = inf if view.pot is None else view.pot / (view.players[0].bet or view.rules.min_bet)
    return stakes if stakes < view.rules.largest_win else inf
