from collections import Counter
from copy import deepcopy
from math import sqrt
from random import Random
from statistics import fmean, stdev

import pytest

from benchmarks.computer import BASELINE, match
from bot.game.hand import Hand
from bot.game.moves import Action, Move
from bot.game.rules import Rules
from bot.game.view import view
from bot.odds import advise, decide
from bot.odds.computer import choices
from tests.odds.hands import BANK, any_rules, deal, reckless, run_low, stacked


def test_every_move_is_legal_under_any_house_rules():
    luck, made, low_deck = Random(1), Counter(), 0
    for number in range(150):
        rules = any_rules(luck)
        pot = luck.randint(rules.min_bet, 60 * rules.min_bet) if rules.bank == "pot" else None
        seats = 2 if pot or number % 2 else 2 + number % 11
        stack = 2 * rules.min_bet, luck.choice([4, 25, 200]) * rules.min_bet
        chips = {user: luck.randint(*stack) for user in range(2, seats + 1)}
        hand = Hand.deal(number, f"{number}", rules, BANK, chips | {BANK: 100_000}, pot)
        run_low(hand, luck.randint(0, 30))
        while hand.waiting_for:
            me = luck.choice(hand.waiting_for)
            low_deck += not hand.deck or bool(hand.reshuffles)
            moves = choices(view(hand, me.user))
            assert sum(moves.values()) == pytest.approx(1)
            assert all(hand.check(move) is me for move in moves)
            made.update(move.action for move in moves)
            # It also meets amounts and draws that it would never have chosen.
            hand.play(luck.choice(list(moves)) if luck.random() < 0.7 else reckless(hand, luck))
    assert set(made) == set(Action)
    assert low_deck


def with_other_unseen_cards(hand, viewer, luck):
    """The same hand, with the deck and the others' hidden cards dealt anew."""
    other = deepcopy(hand)
    hiding = [
        p for p in other.everyone if p.hidden is not None and (p.user != viewer or hand.blind)
    ]
    other.deck += [player.cards[player.hidden] for player in hiding]
    luck.shuffle(other.deck)
    for player in hiding:
        player.cards[player.hidden] = other.deck.pop()
    return other


def test_its_choice_does_not_change_with_the_cards_that_it_cannot_see():
    luck, changed = Random(2), 0
    for number in range(35):
        hand = deal(number, luck.randint(2, 7), any_rules(luck))
        while hand.waiting_for:
            user = hand.waiting_for[0].user
            other = with_other_unseen_cards(hand, user, luck)
            changed += other.everyone != hand.everyone
            assert choices(view(other, user)) == choices(view(hand, user))
            assert hand.blind or advise(view(other, user)) == advise(view(hand, user))
            hand.play(decide(view(hand, user), luck))
    assert changed > 100


@pytest.mark.parametrize(
    ("card", "action"), [("Fc", Action.COVER), ("3c", Action.HIT), ("7c", Action.STAND)]
)
def test_at_a_table_it_covers_only_to_show_a_small_card(card, action):
    hand = stacked("5d", card, "1s", rules=Rules(cover=True))
    assert decide(view(hand, 2), Random(0)).action is action


def bets(card, limit=100, **rules):
    hand = stacked("5d", card, rules=Rules(**rules), bets=[0])
    hand.players[0].limit = limit
    return {move.chips: chance for move, chance in choices(view(hand, 2)).items()}


@pytest.mark.parametrize(("min_bet", "limit"), [(10, 100), (10, 37), (1, 10), (50, 500)])
def test_it_bets_the_limit_on_a_seven_or_the_matta_and_at_times_on_a_bad_card(min_bet, limit):
    assert bets("7c", limit, min_bet=min_bet) == bets("Rd", limit, min_bet=min_bet) == {limit: 1}
    bluffs = [bets(f"{rank}c", limit, min_bet=min_bet).get(limit, 0) for rank in "12345"]
    assert 0.02 < fmean(bluffs) < 0.2


@pytest.mark.parametrize("betting", ["blind", "raise"])
def test_it_starts_with_the_minimum_when_blind_or_able_to_raise(betting):
    assert bets("7c", betting=betting) == {10: 1}


def test_it_raises_once_it_has_seven():
    hand = stacked("5d", "2c 5s", rules=Rules(betting="raise"))
    assert choices(view(hand, 2)) == {Move(2, Action.RAISE, 100): 1}


def test_it_has_no_move_out_of_turn():
    with pytest.raises(ValueError, match="not waiting"):
        decide(view(stacked("5d", "1c", "2c"), 3), Random(0))


@pytest.mark.parametrize(("role", "hands"), [("player", 3000), ("bank", 800)])
def test_it_beats_always_standing_on_five(role, hands):
    plain = match(hands, 2, BASELINE, BASELINE)
    sides, sign = ((BASELINE, decide), 1) if role == "bank" else ((decide, BASELINE), -1)
    gains = [
        sign * (ours.bank.net - theirs.bank.net)
        for ours, theirs in zip(match(hands, 2, *sides), plain, strict=True)
    ]
    assert fmean(gains) > 1.96 * stdev(gains) / sqrt(hands)
