from collections import Counter
from copy import deepcopy
from math import sqrt
from random import Random
from statistics import fmean, stdev

import pytest

from benchmarks.computer import BASELINE, match
from bot.game.hand import Hand
from bot.game.moves import Action
from bot.game.rules import Rules
from bot.game.view import view
from bot.odds import advise, decide
from tests.odds.hands import BANK, any_rules, deal, run_low, stacked


def test_every_move_is_legal_under_any_house_rules():
    luck, made, low_deck = Random(1), Counter(), 0
    for number in range(44):
        rules, seats = any_rules(luck), 2 + number % 11
        chips = {user: luck.randint(2, 25) * rules.min_bet for user in range(2, seats + 1)}
        hand = Hand.deal(number, f"{number}", rules, BANK, chips | {BANK: 100_000})
        run_low(hand, luck.randint(0, 30))
        while hand.waiting_for:
            me = luck.choice(hand.waiting_for)
            low_deck += not hand.deck or bool(hand.reshuffles)
            move = decide(view(hand, me.user), luck)
            hand.play(move)
            assert move.user == me.user
            assert move.chips in (None, *rules.usual_bets, me.limit)
            made[move.action] += 1
    assert set(made) == set(Action)
    assert low_deck


def with_other_unseen_cards(hand, viewer, luck):
    """The same hand, with the deck and the others' hidden cards dealt anew."""
    other = deepcopy(hand)
    hiding = [p for p in other.everyone if p.hidden is not None and p.user != viewer]
    other.deck += [player.cards[player.hidden] for player in hiding]
    luck.shuffle(other.deck)
    for player in hiding:
        player.cards[player.hidden] = other.deck.pop()
    return other


def test_its_choice_does_not_change_with_the_cards_that_it_cannot_see():
    luck, changed = Random(2), 0
    for number in range(25):
        hand = deal(number, luck.randint(2, 7), any_rules(luck))
        while hand.waiting_for:
            user = hand.waiting_for[0].user
            other = with_other_unseen_cards(hand, user, luck)
            changed += other.everyone != hand.everyone
            move = decide(view(hand, user), Random(number))
            assert decide(view(other, user), Random(number)) == move
            assert advise(view(other, user)) == advise(view(hand, user))
            hand.play(move)
    assert changed > 100


@pytest.mark.parametrize(
    ("card", "action"), [("Fc", Action.COVER), ("3c", Action.HIT), ("7c", Action.STAND)]
)
def test_it_covers_only_to_show_a_small_card(card, action):
    hand = stacked("5d", card, rules=Rules(cover=True))
    assert decide(view(hand, 2), Random(0)).action is action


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
