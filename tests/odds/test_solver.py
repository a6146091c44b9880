from functools import cache
from itertools import product
from math import sqrt
from random import Random
from statistics import fmean, stdev

import pytest

from bot.game.cards import DECK, MATTA
from bot.game.hand import Phase
from bot.game.moves import Action, Move
from bot.game.record import settle
from bot.game.rules import CHOICES, Rules
from bot.game.score import score, showdown
from bot.game.view import view
from bot.odds import advise, house_rules
from bot.odds.holdings import holding_of, tally
from bot.odds.solver import Solver, first_card_values
from bot.odds.strategy import strategy
from tests.odds.hands import BANK, deal

PAYOUTS = [
    Rules(**dict(zip(house_rules.PAYOUTS, chosen, strict=True)))
    for chosen in product(*(CHOICES[rule] for rule in house_rules.PAYOUTS))
]


def brute_force(held, deck, rules, stands, bank_cards=None):
    """Hit and stand, card by real card. It shares only `score` and `showdown` with the solver."""

    @cache
    def bank(mine, cards, deck):
        total = score(list(cards), rules)
        if total.half_points >= stands:
            return showdown(mine, total, rules)[1]
        return fmean(bank(mine, cards | {card}, deck - {card}) for card in deck)

    def stand(cards, deck):
        mine = score(list(cards), rules)
        return fmean(bank(mine, frozenset([card]), deck - {card}) for card in bank_cards or deck)

    def hit(cards, deck):
        return fmean(best(cards | {card}, deck - {card}) for card in deck)

    @cache
    def best(cards, deck):
        mine = score(list(cards), rules)
        if mine.bust:
            return -1
        return stand(cards, deck) if mine.final else max(stand(cards, deck), hit(cards, deck))

    return hit(frozenset(held), frozenset(deck)), stand(frozenset(held), frozenset(deck))


@pytest.mark.parametrize("number", range(2 * len(PAYOUTS)))
def test_it_agrees_with_brute_force_on_small_decks(number):
    luck, rules = Random(number), PAYOUTS[number // 2]
    # The sixes keep the deck from running out, and the matta and a 7 bring in every reale.
    always = ["6c", "6s", "7b", "Fc", MATTA]
    cards = always + luck.sample([card for card in DECK if card not in always], 8)
    luck.shuffle(cards)
    held, deck = cards[:1], cards[1:10] + [c for c in cards[10:] if c in always]
    stands = luck.choice([1, 8, 10, 10, 11, 15])
    bank_cards = [card for card in cards[1:] if card not in deck] if number % 2 else []

    bank_card = tally(bank_cards, rules) if bank_cards else None
    solver = Solver(tally(held + deck, rules), rules, stands, bank_card)
    holding = holding_of(held, rules)

    expected = brute_force(held, deck, rules, stands, bank_cards)
    assert (solver.hit(holding), solver.stand(holding)) == pytest.approx(expected, abs=1e-12)


@pytest.mark.parametrize(
    "rules", [Rules(), Rules(ties="returned", reale="triple", bank_reale="single")]
)
def test_following_the_advice_in_the_real_engine_wins_what_the_solver_says(rules):
    stakes = []
    for number in range(10_000):
        hand = deal(number, 2, rules)
        hand.play(Move(2, Action.BET, 10))
        while hand.phase is Phase.PLAYERS:
            hand.play(Move(2, advise(view(hand, 2)).better))
        hand.walk_away(BANK)  # An absent bank stands on 5.
        stakes.append(settle(hand, {}, 0).players[0].net / 10)

    error = stdev(stakes) / sqrt(len(stakes))
    assert fmean(stakes) == pytest.approx(strategy(rules, 10).expected_value, abs=3 * error)


@pytest.mark.parametrize("rules", PAYOUTS)
def test_a_four_is_always_worth_burning(rules):
    values = first_card_values(rules)
    others = tally((card for card in DECK if card != "4d"), rules)
    assert values[4] < fmean(values, others[: len(values)]) - 0.2
