"""The coach counts as a slip just what Hint advises against."""

from random import Random

import pytest

from bot.game.hand import Hand, Phase
from bot.game.moves import Action, Move
from bot.game.rules import Rules
from bot.game.view import view
from bot.odds import advise
from bot.odds.coach import CLOSE_CALL, judge
from bot.views.language import words
from bot.views.teaching import hinted

PLAYER, BANK = 1, 2
APPROVED = {
    "Better: the lowest bet": ["bet 10"],
    "Better: the highest bet": ["bet 100"],
    "Any bet will do": ["bet 10", "bet 20", "bet 100"],
    "Better move: hit": ["hit"],
    "Better move: stand": ["stand"],
    "either will do": ["hit", "stand"],
}


@pytest.mark.parametrize("rules", [Rules(), Rules(ties="returned", matta=False)])
def test_it_agrees_with_hint(rules):
    luck, met = Random(1), set()
    for number in range(60):
        hand = Hand.deal(number, str(number), rules, BANK, {PLAYER: 1000, BANK: 1000})
        while hand.phase is not Phase.OVER:
            user = hand.waiting_for[0].user
            seen = view(hand, user)
            moves = {f"bet {chips}": Move(user, Action.BET, chips) for chips in (10, 20, 100)}
            if hand.phase is not Phase.BETS:
                moves = {action: Move(user, Action(action)) for action in ("hit", "stand")}
            hint = hinted(words("en"), seen, advise(seen), CLOSE_CALL)
            (advice,) = (one for one in APPROVED if one in hint)
            assert [name for name, move in moves.items() if not judge(seen, move)] == APPROVED[
                advice
            ]
            met.add(advice)
            hand.play(luck.choice([*moves.values()]))
    assert met == APPROVED.keys()
