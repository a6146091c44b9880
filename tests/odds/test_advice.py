from concurrent.futures import ThreadPoolExecutor
from random import Random
from statistics import fmean

import pytest

from bot.game.moves import Action, Move
from bot.game.rules import Rules
from bot.game.score import score
from bot.game.view import view
from bot.odds import advice, advise
from bot.odds.bank import hits_by_the_book
from tests.odds.hands import BANK, any_rules, deal, reckless, run_low, stacked
from tests.odds.test_solver import brute_force


def test_the_odds_leave_out_face_up_cards_but_not_hidden_ones():
    hand = stacked("1d", "6c", "Fc 1c Cc", "Rc Fs")
    hint = advise(view(hand, 2))
    # Of 36 unseen cards, 9 figures, 3 aces and the matta fit.
    assert (hint.bust, hint.sette_e_mezzo) == (pytest.approx(23 / 36), 0)
    assert hint.better is Action.STAND


def test_a_hint_is_exact_over_the_unseen_cards():
    hand = stacked("Fd", "2c Fs", "3b 1s")
    hand.deck = ["Rd", "7c", "6s", "5b", "4c", "1d", "Cc"]
    seen = view(hand, 2)
    hint = advise(seen)
    assert (hint.hit, hint.stand) == pytest.approx(
        brute_force(["2c", "Fs"], seen.unseen, Rules(), 10)
    )


def test_after_a_reshuffle_the_bank_hides_an_old_card_and_draws_new_ones():
    hand = stacked("Fd", "2c", "7b")
    hand.deck = ["Rd", "7c", "6s", "5b", "4c", "1d", "Cc"]
    hand.reshuffles = [list(hand.deck)]
    hint = advise(view(hand, 2))
    assert (hint.hit, hint.stand) == pytest.approx(
        brute_force(["2c"], hand.deck, Rules(), 10, ["Fd", "7b"])
    )


def test_the_last_card_of_a_reshuffled_deck_is_known():
    hand = stacked("Fd", "2c")
    hand.deck, hand.discards, hand.reshuffles = ["7c"], hand.deck, [["7c"]]
    hand.discards.remove("7c")
    hint = advise(view(hand, 2))
    assert (hint.bust, hint.hit, hint.better) == (1, -1, Action.STAND)


def test_everybody_still_to_play_gets_a_sound_hint_at_any_moment():
    luck, empty, reshuffled = Random(1), 0, 0
    for number in range(24):
        rules = any_rules(luck)
        hand = deal(number, luck.randint(2, 12), rules)
        run_low(hand, number)
        while hand.waiting_for:
            if not hand.blind and (not hand.deck or luck.random() < 0.3):
                empty += not hand.deck
                reshuffled += bool(hand.reshuffles)
                for me in (hand.bank, luck.choice([p for p in hand.everyone if not p.done])):
                    seen = view(hand, me.user)
                    hint = advise(seen)
                    ends = [score([*me.cards, card], rules) for card in seen.drawable]
                    assert hint.bust == pytest.approx(fmean(end.bust for end in ends))
                    assert hint.sette_e_mezzo == pytest.approx(
                        fmean(end.half_points == 15 for end in ends)
                    )
                    assert max(abs(hint.hit), abs(hint.stand)) < 3.001
                    if me is not hand.bank or hits_by_the_book(seen) is None:
                        assert (hint.better is Action.HIT) == (hint.hit > hint.stand + 1e-9)
            hand.play(reckless(hand, luck))
    assert empty and reshuffled


def test_there_is_no_advice_for_a_bystander_or_after_the_turn():
    hand = stacked("Fd", "2c", "3c")
    hand.play(Move(2, Action.STAND))
    for viewer in (None, 99, 2):
        with pytest.raises(ValueError, match="yet to finish"):
            advise(view(hand, viewer))


def test_there_is_no_advice_before_a_blind_bet():
    with pytest.raises(ValueError, match="seen their card"):
        advise(view(deal(1, 2, Rules(betting="blind")), 2))


@pytest.mark.parametrize(("pot", "wins"), [(100, 1), (150, 1.5), (200, 2), (900, 2)])
def test_a_reale_is_worth_no_more_than_the_pot_holds(pot, wins):
    hand = stacked("6d", "7c", rules=Rules(bank="pot"), bets=[100])
    hand.pot, hand.deck = pot, ["Fc", "Cc", "Rc"]
    hand.play(Move(2, Action.HIT))
    assert advise(view(hand, BANK)).stand == -wins

    hand = stacked("6d", "Fc", rules=Rules(bank="pot"), bets=[100])
    hand.pot, hand.deck = pot, ["7c", "7s", "7b"]
    # The bank's card is a 6 or a 7, on which it stands. Three of the four cards make a reale.
    assert advise(view(hand, 2)).hit == pytest.approx(0.75 * wins + 0.25 * -1)


def test_threads_get_the_same_answers():
    luck = Random(2)
    views = [view(deal(n, 4, any_rules(luck)), user) for n in range(20) for user in (BANK, 2)]
    views = [seen for seen in views if seen.me.score]
    with ThreadPoolExecutor(8) as threads:
        together = list(threads.map(advise, views))
    advice._solve.cache_clear()
    assert together == [advise(seen) for seen in views]
