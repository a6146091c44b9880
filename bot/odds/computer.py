"""The computer's move: by the book where it bluffs or is bluffed, and otherwise by the odds."""

from random import Random
from statistics import fmean

from bot.game.cards import HALF_POINTS
from bot.game.moves import Action, Move
from bot.game.view import HandView, PlayerView
from bot.odds.advice import advise
from bot.odds.bank import hits_by_the_book
from bot.odds.book import ACTIONS, Book
from bot.odds.holdings import kind_of, tally


def decide(view: HandView, luck: Random) -> Move:
    """A legal move for a viewer whom the hand is waiting for."""
    moves = choices(view)
    return luck.choices(list(moves), list(moves.values()))[0]


def choices(view: HandView) -> dict[Move, float]:
    """The moves that the computer draws from, with the chance of each."""
    me = view.me
    if me is None or me.user not in view.waiting_for:
        raise ValueError("The hand is not waiting for this viewer.")
    if Action.BURN in view.actions:
        # Under all house rules a 4 is worth less than an unknown card.
        return {Move(me.user, Action.BURN): 1}
    if Action.BET in view.actions:
        moves = _bets(view, me)
    else:
        moves = _bank(view, me) if me.user == view.bank.user else _player(view, me)
    total = sum(moves.values())
    if not total:
        return {Move(me.user, _by_the_odds(view, me)): 1}
    return {move: chance / total for move, chance in moves.items() if chance}


def _bets(view: HandView, me: PlayerView) -> dict[Move, float]:
    rules = view.rules
    # A blind bet loses on average, and a bet that can be raised has no need to start high.
    if rules.betting != "seen":
        return {Move(me.user, Action.BET, rules.min_bet): 1}
    book, card = Book(view, me), kind_of(me.known[0], rules)
    bets: dict[Move, float] = {}
    so_far = 1.0
    for level, chips in enumerate(book.stakes):
        *_, higher = book.player(level, tally((), rules), False, card)
        move = Move(me.user, Action.BET, chips)
        bets[move] = bets.get(move, 0) + so_far * (1 - higher)
        so_far *= higher
    return bets


def _player(view: HandView, me: PlayerView) -> dict[Move, float]:
    rules = view.rules
    # With company and nothing to hide, counting the cards that are out is worth more.
    if len(view.players) > 1 and me.bet == rules.min_bet and Action.RAISE not in view.actions:
        return {}
    book, face_up = Book(view, me), list(me.known)
    hidden = kind_of(face_up.pop(me.hidden or 0), rules)
    level = min(book.levels(me.bet))
    chances = book.player(level, tally(face_up, rules), bool(me.hidden), hidden)
    higher = next((chips for chips in book.stakes if chips > me.bet), None)
    return {
        Move(me.user, action, higher if action is Action.RAISE else None): chance
        for action, chance in zip(ACTIONS, chances, strict=True)
        if action in view.actions
    }


def _bank(view: HandView, me: PlayerView) -> dict[Move, float]:
    hits = hits_by_the_book(view)
    if hits is None:
        return {}
    return {Move(me.user, Action.HIT): hits, Move(me.user, Action.STAND): 1 - hits}


def _by_the_odds(view: HandView, me: PlayerView) -> Action:
    action = advise(view).better
    if action is Action.HIT and Action.COVER in view.actions:
        # The fewer points lie face up, the less the bank knows.
        hidden = me.known[me.hidden or 0]
        if HALF_POINTS[hidden] < fmean(HALF_POINTS[card] for card in view.drawable):
            return Action.COVER
    return action
