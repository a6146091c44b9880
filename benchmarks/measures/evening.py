"""A family that chats while it plays, in a group where the bot cannot hear the chatter."""

import asyncio
from random import Random
from statistics import fmean

from benchmarks.report import Row
from benchmarks.rig.crowd import Table
from benchmarks.rig.options import Options
from benchmarks.rig.players import NO_PICTURES, Style
from benchmarks.rig.seeding import seed
from benchmarks.rig.simulation import open_simulation
from benchmarks.rig.stage import until
from bot.sandbox import Message, Tap
from bot.sandbox.world import Event

FAMILY = Style(8, think=(2, 15), watches="table", rules=NO_PICTURES)
CHAT_SECONDS = 10
"""On average. The messages come at random, and so in bursts."""
BURIED = 5


async def evening(options: Options) -> list[Row]:
    """how often chatter buries the table (simulated)"""
    groups, hands, dice = options.pick(20, 4), options.pick(10, 4), Random(75)
    below: list[int] = []

    def count(event: Event, tap: Message | Tap) -> None:
        if isinstance(tap, Tap):
            chat = tap.message.chat.messages
            below.append(sum(one.id > tap.message.id and one.date < tap.date for one in chat))

    def chat(table: Table) -> None:
        if simulation.crowd.playing:
            simulation.tg.say(table.chat, dice.choice(table.chat.members), "Who wants coffee?")
            asyncio.get_running_loop().call_later(dice.expovariate(1 / CHAT_SECONDS), chat, table)

    async with open_simulation() as simulation:
        tables = simulation.crowd.add(groups, FAMILY)
        simulation.tg.listeners.append(count)
        await seed(simulation, spread=30)
        await simulation.start()
        for table in tables:
            chat(table)
        await until(lambda: all(table.breaks[hands:] for table in tables), 600 * hands, every=5)
    buried, limited = fmean(n >= BURIED for n in below), simulation.tg.rate_limited
    seconds = fmean(table.breaks[hands] - table.breaks[0] for table in tables) / hands
    return [
        Row(
            f"A chatty evening: moves with {BURIED} or more messages below the table",
            f"{buried:.1%} of {len(below):,}, {limited} × 429",
        ),
        Row(
            "A chatty evening: a hand",
            f"{seconds:.1f} s ({groups * hands} hands, "
            f"{simulation.crowd.tally.timeouts} with a timeout)",
        ),
    ]
