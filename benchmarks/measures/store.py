"""What the bot asks of Redis, and whether that grows with what is stored."""

import asyncio
import time
from collections import Counter
from collections.abc import Awaitable
from itertools import cycle, islice
from statistics import median_high

from benchmarks.report import Row
from benchmarks.rig import monitor
from benchmarks.rig.options import Options
from benchmarks.rig.players import Style
from benchmarks.rig.seeding import seed
from benchmarks.rig.stage import Stage, open_stage, until
from benchmarks.rig.tally import percentile
from bot.chat.outbox.chat import MEMBER_SECONDS
from bot.engine.alarms import SWEEP_SECONDS
from bot.game.rules import Rules
from bot.sandbox import Message, Tap
from bot.sandbox.world import BOT_USERNAME, Event

BUSY = Style(12, think=0, rules=Rules(pace="together", pictures=False))
BUSY_TABLES = 4
BATCH = 100
IDLE_SWEEPS = 5
QUIET_SECONDS = 10


async def trips(options: Options) -> list[Row]:
    """Redis round trips before a move is answered"""
    spans: list[tuple[float, float]] = []

    def note(event: Event, subject: Message | Tap) -> None:
        if isinstance(subject, Tap) and subject.answer:
            spans.append((subject.date, subject.answer.date))

    async with open_stage(options) as stage:
        # With two seats no two taps overlap, so the commands in a tap's span are its own,
        # unless the dispatcher's happen to fall there too.
        stage.crowd.add(1, Style(2, think=0.4))
        await seed(stage)
        await stage.start()
        async with monitor.commands(stage) as commands:
            stage.tg.listeners.append(note)
            await until(lambda: len(spans) >= options.pick(11, 5))
    counts = [sum(tapped <= one <= answered for one in commands) for tapped, answered in spans]
    seen = ", ".join(f"{n} in {moves}" for n, moves in sorted(Counter(counts).items()))
    return [
        Row(
            "Redis round trips for a move, by MONITOR",
            f"median {median_high(counts)} ({seen} of {len(counts)} moves)",
        )
    ]


async def scale(options: Options) -> list[Row]:
    """a move, /balance and /top at ten times the size; idle; a backup, the start, `status`"""
    balances, groups = options.pick((10_000, 100_000), (2_000, 10_000))
    # Side by side, so that whatever else the machine does weighs on both alike.
    async with open_stage(options) as small, open_stage(options) as large:
        for stage, part in ((large, 1), (small, 10)):
            stage.crowd.add(BUSY_TABLES, BUSY)
            await seed(stage, balances=balances // part, groups=groups // part)
        starts = [await _seconds(stage.start()) for stage in (small, large)]
        async with large.window("backup") as backup:
            await until(lambda: small.backed_up and large.backed_up, 900, every=1)
        seconds = options.pick(15, 6)
        windows = await asyncio.gather(
            small.measure("scale-small", seconds), large.measure("scale-large", seconds)
        )
        costs = {"a move": [(w.cpu["bot"] + w.cpu["Redis"]) / w.moves for w in windows]}
        # An open table keeps calling whoever it waits for, so it is not idle.
        for stage in (small, large):
            for table in stage.crowd.tables.values():
                opener, *_ = table.players.values()
                stage.tg.say(table.chat, opener.user, f"/stop@{BOT_USERNAME}")
        await until(lambda: large.tg.now() - large.crowd.last_heard > QUIET_SECONDS)
        await asyncio.sleep(MEMBER_SECONDS)  # Telegram is asked once more about each who has tapped
        idle = await _idle(large, groups)
        for command in ("/balance", "/top"):
            costs[command] = await _ask([small, large], command, options.pick(10, 4))
        statuses = [await _seconds(stage.command("status")) for stage in (small, large)]
    rows = [
        Row(
            f"The bot's and Redis's CPU for {name}, with {balances:,} balances in the group and "
            f"{groups:,} groups",
            f"{1000 * full:.2f} ms against {1000 * tenth:.2f} ms at a tenth, {full / tenth:.2f} ×",
        )
        for name, (tenth, full) in costs.items()
    ]
    slow = 1000 * percentile(backup.waits, 99)
    daily = Row(
        f"The daily backup of {groups:,} groups, beside play",
        f"{backup.seconds:.0f} s; taps: 99th percentile {slow:.0f} ms ({backup.load})",
    )
    waits = [
        Row(f"{name}, {groups:,} groups", f"{full:.1f} s against {tenth:.1f} s at a tenth")
        for name, (tenth, full) in (("The start, until it polls", starts), ("`status`", statuses))
    ]
    return [idle, *rows, daily, *waits]


async def _seconds(work: Awaitable[None]) -> float:
    began = time.monotonic()
    await work
    return time.monotonic() - began


async def _idle(stage: Stage, groups: int) -> Row:
    async with monitor.commands(stage) as commands:
        window = await stage.measure("idle", IDLE_SWEEPS * SWEEP_SECONDS)
    rate = len(commands) / window.seconds
    return Row(
        f"Redis commands a second when idle, {groups:,} groups stored",
        f"{rate:.2f} ({len(commands)} in {window.seconds:.0f} s)",
    )


async def _ask(stages: list[Stage], command: str, rounds: int) -> list[float]:
    """The CPU for one command on each stage. They take turns."""
    before = list(map(_spent, stages))
    for _ in range(rounds):
        for stage in stages:
            await _say_batch(stage, f"{command}@{BOT_USERNAME}")
        await asyncio.sleep(0.2)  # keeps each player below the bot's flood limit
    pairs = zip(map(_spent, stages), before, strict=True)
    return [(after - earlier) / (rounds * BATCH) for after, earlier in pairs]


async def _say_batch(stage: Stage, text: str) -> None:
    players = [player for table in stage.crowd.tables.values() for player in table.players.values()]
    for player in islice(cycle(players), BATCH):
        stage.tg.say(player.table.chat, player.user, text)
    await until(lambda: not stage.tg.unconfirmed)


def _spent(stage: Stage) -> float:
    cpu = stage.cpu()
    return cpu["bot"] + cpu["Redis"]
