"""What it costs to draw a settlement."""

import time
from random import Random
from statistics import fmean

from benchmarks.report import Row
from benchmarks.rig.crowd import NAMES
from benchmarks.rig.options import Options
from benchmarks.rig.players import STAND_ON
from bot.game.hand import Hand, Phase
from bot.game.moves import Action, Move
from bot.game.record import Record, settle
from bot.game.rules import STARTING_CHIPS, Rules
from bot.game.view import view
from bot.views.language import words
from bot.views.settlement import settlement_picture


async def picture(options: Options) -> list[Row]:
    """CPU for a settlement picture"""
    rows, hands = [], options.pick(100, 30)
    for seats in (4, 12):
        # The first half draws each card for the first time, which a process does only once.
        costs = [_cost(_played(number, seats)) for number in range(1, 2 * hands + 1)]
        mean = fmean(costs[hands:])
        result = f"{mean:.1f} ms on average (the first: {costs[0]:.0f} ms)"
        rows.append(
            Row(f"CPU for a settlement picture, {seats} seats", result, "at most 15 ms", mean <= 15)
        )
    return rows


def _cost(record: Record) -> float:
    began = time.process_time()
    settlement_picture(words("en"), record)
    return 1000 * (time.process_time() - began)


def _played(number: int, seats: int) -> Record:
    # New names for each hand, as a bot with many tables would have.
    names = {user: f"{name} {number}" for user, name in enumerate(NAMES[:seats], 1)}
    seed = Random(f"{seats} {number}").randbytes(32).hex()
    hand = Hand.deal(number, seed, Rules(), seats, dict.fromkeys(names, STARTING_CHIPS))
    while hand.phase is not Phase.OVER:
        user = hand.waiting_for[0].user
        me = view(hand, user).me
        assert me and me.score
        if hand.phase is Phase.BETS:
            hand.play(Move(user, Action.BET))
        else:
            hand.play(
                Move(user, Action.HIT if me.score.half_points < 2 * STAND_ON else Action.STAND)
            )
    return settle(hand, names, 0)
