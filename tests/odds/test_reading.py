from itertools import permutations
from math import prod

import pytest

from bot.game.moves import Action, Move
from bot.game.rules import Rules
from bot.game.view import view
from bot.odds.holdings import WILD
from bot.odds.reading import hidden_cards, likelihoods
from tests.odds.hands import BANK, stacked


def read(hand):
    seen = view(hand, BANK)
    return likelihoods(seen, seen.players[0])


def test_a_card_that_would_have_ended_the_turn_is_ruled_out():
    # Under a 5 and a figure, a 2 or the matta makes 7½ and anything higher busts.
    possible = [kind for kind, like in enumerate(read(stacked("Fd", "1c 5c Fs"))) if like]
    assert possible == [0, 1]


def test_standing_at_once_suggests_a_high_card_and_hitting_a_low_one():
    stood, hit = read(stacked("Fd", "6c", done=True)), read(stacked("Fd", "6c 1c"))
    assert stood[6] > 10 * stood[1] > 0
    assert hit[1] > 10 * hit[6] > 0


def test_a_bet_says_nothing_about_a_covered_card():
    def covered(bet):
        hand = stacked("Fd", "Fc", rules=Rules(cover=True), bets=[bet])
        hand.play(Move(2, Action.COVER))
        return read(hand)

    assert covered(20) == covered(50)


def test_a_blind_bet_says_nothing():
    low, high = (stacked("Fd", "6c", rules=Rules(betting="blind"), bets=[b]) for b in (10, 100))
    assert read(low) == read(high)


def test_a_raise_speaks_of_the_whole_hand():
    def two_against_one(betting):
        likely = read(stacked("Fd", "2c 5c", rules=Rules(betting=betting), bets=[90], done=True))
        return likely[2] / likely[1]

    assert two_against_one("raise") > 1.5 * two_against_one("seen")


def test_it_allows_for_a_bluff_by_the_book():
    def stood_on_two(bet):
        likely = read(stacked("Fd", "2c", bets=[bet], done=True))
        return likely[2] / likely[7]

    assert stood_on_two(100) > 2 * stood_on_two(99)


def test_one_hidden_card_follows_bayes_rule():
    (belief,) = hidden_cards([[1, 3, 0.5]], (4, 2, 0))
    assert belief == pytest.approx([0.4, 0.6, 0])


def test_several_players_do_not_all_get_the_one_matta():
    evidence = [[1] * WILD + [weight] for weight in (50, 50, 20)]
    cards = (3, 1, 1, 1, 1, 1, 1, 1, 1)
    deck = [kind for kind, count in enumerate(cards) for _ in range(count)]
    deals = [
        (deal, prod(like[kind] for like, kind in zip(evidence, deal, strict=True)))
        for deal in permutations(deck, 3)
    ]
    total = sum(weight for _, weight in deals)
    exact = [sum(w for deal, w in deals if deal[seat] == WILD) / total for seat in range(3)]

    assert [each[WILD] for each in hidden_cards(evidence, cards)] == pytest.approx(exact, abs=0.02)
