from itertools import product

import pytest

from benchmarks.computer import exact_bank
from bot.game.moves import Action
from bot.game.rules import Rules
from bot.game.view import view
from bot.odds import advise
from bot.odds.computer import choices
from tests.odds.hands import BANK, stacked


def hint(bank, *players, **table):
    return advise(view(stacked(bank, *players, done=True, **table), BANK))


def test_it_draws_on_six_when_the_face_up_cards_beat_that():
    assert hint("6d", "Fc 6c").better is Action.HIT


def test_it_stands_below_five_when_drawing_can_only_bust_or_change_nothing():
    hand = stacked("4d", "1c", done=True)
    hand.players[0].hidden = None
    advice = advise(view(hand, BANK))
    assert (advice.better, advice.stand) == (Action.STAND, 1)


def test_it_plays_against_the_larger_stake():
    hand = stacked("6d", "Fc 6c", "5s", done=True)
    for bets, move in (((100, 10), Action.HIT), ((10, 100), Action.STAND)):
        for player, bet in zip(hand.players, bets, strict=True):
            player.bet, player.hidden = bet, None
        assert advise(view(hand, BANK)).better is move


def test_a_high_bet_makes_it_fear_the_hidden_card():
    assert hint("6d", "5c", bets=[10]).better is Action.STAND
    assert hint("6d", "5c", bets=[100]).stand < hint("6d", "5c", bets=[10]).stand - 0.5


def test_it_knows_that_ties_may_be_returned():
    assert hint("6d", "5c", rules=Rules(ties="returned")).stand < hint("6d", "5c").stand


@pytest.mark.parametrize(
    ("bank", "players"),
    [
        ("4d", ["6c"]),
        ("6d", ["1c Rd", "6s"]),
        ("5d", ["7c", "1c 4s", "Fs 2c 3c"]),
        ("3d Fd", ["7c", "7s", "Rd", "6b"]),
    ],
)
def test_its_values_are_close_to_a_full_count(bank, players):
    seen = view(stacked(bank, *players, bets=[100] * len(players), done=True), BANK)
    advice = advise(seen)
    assert (advice.hit, advice.stand) == pytest.approx(exact_bank(seen), abs=0.03)


def test_one_against_one_its_hint_is_the_move_that_the_computer_makes_more_often():
    mixed = 0
    for bank, bet in product(["3d", "5d", "5d Fd", "6d", "6d Fd", "7d"], [10, 11, 50, 100]):
        seen = view(stacked(bank, "7c", bets=[bet], done=True), BANK)
        moves = choices(seen)
        assert advise(seen).better is max(moves, key=moves.get).action
        mixed += len(moves) > 1
    assert mixed
