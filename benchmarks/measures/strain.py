"""How the bot behaves under a bad neighbour, and under too much of everything."""

import asyncio
import re
from itertools import cycle

import aiohttp

from benchmarks.report import Row
from benchmarks.rig.crowd import Table
from benchmarks.rig.options import Options
from benchmarks.rig.players import NO_PICTURES, Style
from benchmarks.rig.processes import free_port
from benchmarks.rig.reading import buttons
from benchmarks.rig.seeding import seed, stored_moves
from benchmarks.rig.stage import Stage, Window, open_stage, until
from benchmarks.rig.tally import percentile
from bot.game.rules import Rules
from bot.sandbox.world import BOT_USERNAME

NEIGHBOURS = 100
FLOODERS = 25
FLOOD_A_SECOND = 200
"""Shared among the flooders, it is just within what the bot takes from one person."""
OVERLOAD_SECONDS = 90
QUIET_SECONDS = 4
"""Longer than the dispatcher's gap, so nothing more is coming."""


async def neighbours(options: Options) -> list[Row]:
    """whether one flooding or rate-limited group slows the others"""
    seconds = options.pick(12, 6)
    async with open_stage(options) as stage:
        # Pictures come in bursts, which would hide the neighbour's effect.
        style = Style(rules=NO_PICTURES)
        flooded, limited, *_ = stage.crowd.add(NEIGHBOURS + 2, style)
        flooded.playing = False
        await seed(stage, spread=10)
        await stage.start()
        await asyncio.sleep(10)
        calm = await stage.measure("neighbours-calm", seconds)
        stage.tg.chaos = lambda method, chat: 429 if chat == limited.chat.id else None
        beside_429 = await stage.measure("neighbours-429", seconds)
        stage.tg.chaos = None
        async with stage.window("neighbours-flood") as beside_flood:
            await _flood(stage, flooded, seconds)
    return [
        Row(f"Tap to answer at {NEIGHBOURS} tables, pictures off", _waits(calm)),
        _beside("whose every call gets a 429", beside_429, calm),
        _beside(f"that sends {FLOOD_A_SECOND} taps and commands a second", beside_flood, calm),
    ]


async def overload(options: Options) -> list[Row]:
    """far more tables than it can serve: moves, pictures, queues and memory"""
    port, backlog = free_port(), []
    async with open_stage(options) as stage, aiohttp.ClientSession() as session:
        # With the longest clock no move is made for anybody, so the store's count is the players'.
        style = Style(2, think=0, rules=Rules(seconds=300))
        tables = stage.crowd.add(2 * options.tables, style)
        await seed(stage, spread=5)
        await stage.start(METRICS_PORT=str(port))
        async with stage.window("overload") as window:
            hands, end = len(tables) * options.pick(0.5, 0.1), stage.tg.now() + OVERLOAD_SECONDS
            while window.hands < hands and stage.tg.now() < end:
                backlog.append(await _backlog(session, port))
                await asyncio.sleep(0.25)
        stage.crowd.playing, stopped = False, stage.tg.now()
        await until(lambda: stage.tg.now() - stage.crowd.last_heard > QUIET_SECONDS)
        stored, (bot, redis) = await stored_moves(stage), stage.megabytes(peak=True)
    taps = sum(table.taps for table in tables)
    unanswered = taps - sum(len(table.moves) + table.refused for table in tables)
    lost = sum(abs(table.taps - table.refused - stored.get(table, 0)) for table in tables)
    behind = sum(len(table.shown) != stored.get(table) for table in tables)
    # Reminders go on after that, and show nothing new.
    caught_up = max(table.shown[-1] for table in tables if table.shown)
    return [
        Row(
            f"Overload, {len(tables):,} tables of 2 who never think",
            f"{window.rate:.0f} taps a second; {_waits(window)}; "
            f"{window.refusals.total()} refused, {unanswered} unanswered",
        ),
        Row(
            "Overload: moves lost, and tables left behind",
            f"{lost} of {taps:,} moves; {behind} tables, "
            f"{caught_up - stopped:.0f} s after the last tap",
        ),
        Row(
            "Overload: tables and settlements sent as text",
            f"{window.boards - window.pictures:,} of {window.boards:,}",
        ),
        Row("Overload: most work under way (`sem_backlog`)", f"{max(backlog):,.0f}"),
        Row(
            "Overload: peak resident memory",
            f"{bot + redis:.0f} MB (bot {bot:.0f}, Redis {redis:.0f})",
        ),
    ]


async def _flood(stage: Stage, table: Table, seconds: float) -> None:
    """Bystanders tap Deal, and one time in four ask for the ranking."""
    tg, began = stage.tg, stage.tg.now()
    users = cycle([tg.add_user(f"Bystander {number}") for number in range(FLOODERS)])
    assert table.board
    deal = next(data for data in buttons(table.board) if data.startswith("deal"))
    for number in range(int(seconds * FLOOD_A_SECOND)):
        await asyncio.sleep(began + number / FLOOD_A_SECOND - tg.now())
        if number % 4:
            tg.tap(table.board, next(users), deal)
        else:
            tg.say(table.chat, next(users), f"/top@{BOT_USERNAME}")


async def _backlog(session: aiohttp.ClientSession, port: int) -> float:
    async with session.get(f"http://127.0.0.1:{port}/metrics") as reply:
        return float(re.findall(r"^sem_backlog (.*)", await reply.text(), re.MULTILINE)[0])


def _beside(neighbour: str, window: Window, calm: Window) -> Row:
    ratio = percentile(window.waits, 50) / percentile(calm.waits, 50)
    return Row(f"The same beside a group {neighbour}", f"{ratio:.2f} ×: {_waits(window)}")


def _waits(window: Window) -> str:
    return f"{window.delays} ({window.load})"
