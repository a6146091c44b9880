"""What it costs to draw the table."""

import time
from collections.abc import Iterator
from random import Random
from statistics import fmean

from benchmarks.report import Row
from benchmarks.rig.crowd import NAMES
from benchmarks.rig.options import Options
from benchmarks.rig.players import STAND_ON
from bot import game
from bot.chat.messages.message import Message
from bot.chat.messages.settlement import settlement_message
from bot.chat.messages.table import table_message
from bot.chat.messages.venue import Venue
from bot.game.hand import Phase
from bot.game.moves import Action
from bot.game.table.changes import Act
from bot.game.table.club import Club
from bot.game.table.commands import Actor, Command, Deal, Join, Open, Play
from bot.game.table.events import Event, Settled
from bot.views.language import words
from bot.views.view_model import view_model

SEATS = (4, 12)


async def picture(options: Options) -> list[Row]:
    """CPU and bytes for a picture of the table"""
    rows, hands = [], options.pick(40, 10)
    for seats in SEATS:
        # The first half draws each card for the first time, which a process does only once.
        costs = [list(map(_cost, _messages(number, seats))) for number in range(2 * hands)]
        live = [cost for hand in costs[hands:] for cost in hand[:-1]]
        rows += (
            _row(f"A picture of a table in play, {seats} seats", live),
            _row(f"A settlement, {seats} seats", [c[-1] for c in costs[hands:]]),
            Row(f"The first picture of {seats} seats", f"{costs[0][0][0]:.0f} ms"),
        )
    return rows


def _row(measure: str, costs: list[tuple[float, int]]) -> Row:
    mean, size = fmean(ms for ms, _ in costs), max(size for _, size in costs) / 1000
    return Row(
        measure, f"{mean:.1f} ms of CPU on average, at most {size:.0f} kB ({len(costs):,} pictures)"
    )


def _cost(message: Message) -> tuple[float, int]:
    assert message.picture
    began = time.process_time()
    size = len(message.picture())
    return 1000 * (time.process_time() - began), size


def _messages(number: int, seats: int) -> Iterator[Message]:
    """The table before each move of one hand, and then the settlement."""
    club, say, venue = Club.new(), words("en"), Venue("bot", pictures=True)

    def apply(user: int, command: Command) -> list[Event]:
        # New names for each hand, as a bot with many tables would have.
        act = Act(Actor(user, f"{NAMES[user - 1]} {number}"), command)
        return game.apply(club, act, 1, Random(f"{seats} {number}").randbytes(32).hex)

    for user in range(1, seats + 1):
        apply(user, Join() if club.table else Open())
    events = apply(1, Deal())
    while hand := club.hand:
        yield table_message(say, view_model(say, club, 1), venue)
        player = hand.waiting_for[0]
        action = Action.HIT if hand.score(player).half_points < 2 * STAND_ON else Action.STAND
        events = apply(player.user, Play(Action.BET if hand.phase is Phase.BETS else action))
    settled = next(event for event in events if isinstance(event, Settled))
    yield settlement_message(say, settled, view_model(say, club, 1), venue)
