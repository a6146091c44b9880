from dataclasses import fields, replace
from random import Random

import pytest

from bot.game.rules import CHOICES, Rules
from bot.game.view import view
from bot.odds import advise
from bot.odds.computer import choices
from bot.odds.house_rules import IGNORED, MOVES, PAYOUTS
from tests.odds.hands import deal, reckless


def test_every_house_rule_is_either_read_or_declared_to_make_no_difference():
    listed = sorted([*PAYOUTS, *MOVES, *IGNORED])
    assert listed == sorted(rule.name for rule in fields(Rules)), "See bot/odds/house_rules.py"


def thoughts(rules):
    """What the computer and the hint make of the same positions under these rules."""
    luck, thought = Random(0), []
    for number in range(12):
        hand = deal(number, 2 + number % 2, Rules())
        while hand.waiting_for:
            seen = view(replace(hand, rules=rules), hand.waiting_for[0].user)
            if seen.me.score is None or not seen.me.score.final:
                thought.append((choices(seen), seen.me.score and advise(seen)))
            hand.play(reckless(hand, luck))
    return thought


@pytest.mark.parametrize("rule", CHOICES)
def test_a_rule_changes_the_play_unless_it_is_declared_not_to(rule):
    usual = thoughts(Rules())
    for choice in CHOICES[rule][1:]:
        assert (thoughts(Rules(**{rule: choice})) == usual) == (rule in IGNORED), choice
