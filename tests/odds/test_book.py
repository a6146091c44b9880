"""The book, held to the exact measure, and the measure held to values known beforehand."""

import pytest

from benchmarks.duel.best_reply import BANK, Duel, Seat
from benchmarks.duel.solve import solve, wanted
from bot.game.moves import Action, Move
from bot.game.rules import PRESETS, Rules
from bot.game.view import view
from bot.odds import advise, book
from bot.odds.computer import choices
from bot.odds.solver import FIVE
from bot.odds.strategy import strategy
from tests.odds.hands import stacked

PERFECT_PLAY = 2.110
"""Chips a hand under the default rules, from an independent solution of the whole game."""


@pytest.mark.parametrize("rules", [Rules(), Rules(matta="whole", reale_is="any")])
def test_the_best_flat_reply_to_standing_on_five_is_what_the_odds_command_finds(rules):
    def plain(seen):
        return {Move(BANK, Action.HIT if seen.me.score.half_points < FIVE else Action.STAND): 1}

    best = Duel(rules).against_best_player(plain, [10], rare=1e-3)
    assert best == pytest.approx(10 * strategy(rules, FIVE).expected_value)


def test_the_measure_finds_the_hole_in_a_player_who_never_bluffs():
    def honest(seen):
        if Action.BET in seen.actions:
            return {Move(2, Action.BET, 100 if seen.me.score.half_points == 14 else 10): 1}
        return {Move(2, advise(seen).better): 1}

    assert Duel(Rules()).against_best_bank(honest) < PERFECT_PLAY - 0.3


def test_its_player_gives_away_under_a_fifth_of_a_chip():
    assert 0 < PERFECT_PLAY - Duel(Rules()).against_best_bank(choices) < 0.2


def test_its_bank_gives_away_under_a_fifth_of_a_chip():
    # Cutting the rarer positions short overstates it.
    best = Duel(Rules()).against_best_player(choices, [10, 100], rare=2e-5)
    assert 0 < best - PERFECT_PLAY < 0.2


@pytest.mark.parametrize("bet", [11, 37, 99])
@pytest.mark.parametrize("player", ["7c", "2c 3s"])
def test_a_typed_amount_wins_the_mean_of_the_least_and_the_most(player, bet):
    duel = Duel(Rules())
    cards = tuple(int(card[0]) for card in player.split())
    least, typed, most = (duel.standing(choices, Seat(cards, bet=b)) for b in (10, bet, 100))
    assert typed == pytest.approx(least + (most - least) * (bet - 10) / 90, abs=1e-4)


def test_the_book_is_what_its_command_writes():
    assert book.editions() == wanted()
    edition = book.Edition(Rules(), cover=False, raising=False, limit=1)
    written, stored = solve(edition), book._pages(edition)
    assert list(written) == list(stored)
    # Other processors round differently, which can move the chances where a choice is close.
    same = [
        written[name].bank[line] == pytest.approx(hits, abs=50)
        for name, page in stored.items()
        for line, hits in page.bank.items()
    ]
    assert sum(same) > 0.98 * len(same)


def test_a_pot_has_a_stake_that_a_reale_still_doubles():
    hand = stacked("5d", "7c", rules=PRESETS["piatto"])
    hand.pot = hand.players[0].limit = 200
    seen = view(hand, 2)
    assert book.Book(seen, seen.me).stakes == [10, 100, 200]
