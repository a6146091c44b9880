"""How much memory the bot needs, and whether that grows."""

import asyncio

from benchmarks.report import Row
from benchmarks.rig.options import Options
from benchmarks.rig.players import NO_PICTURES, Style
from benchmarks.rig.seeding import seed
from benchmarks.rig.stage import open_stage, until

OPEN_TABLES = 2000
IN_PLAY = 200
PARTS = 5


async def open_tables(options: Options) -> list[Row]:
    """memory with 2,000 tables open"""
    async with open_stage(options) as stage:
        tables = stage.crowd.add(OPEN_TABLES, Style())
        for index, table in enumerate(tables):
            table.playing = index % (OPEN_TABLES // IN_PLAY) == 0
        await seed(stage, spread=5)
        await stage.start()
        async with stage.window("memory") as window:
            await until(lambda: all(table.board for table in tables))
            await until(lambda: window.hands >= options.pick(100, 10))
        bot, redis = stage.megabytes(peak=True)
    return [
        Row(
            f"Peak resident memory with {OPEN_TABLES:,} tables open and {IN_PLAY} in play",
            f"{bot + redis:.0f} MB (bot {bot:.0f}, Redis {redis:.0f})",
        )
    ]


async def soak(options: Options) -> list[Row]:
    """the bot's memory over 10,000 hands"""
    hands, sizes = options.pick(10_000, 1_000), []
    async with open_stage(options) as stage:
        stage.crowd.add(options.tables, Style(2, think=0, rules=NO_PICTURES))
        await seed(stage, spread=5)
        await stage.start()
        async with stage.window("soak") as window, asyncio.timeout(600):
            for part in range(1, PARTS + 1):
                while window.hands < hands * part / PARTS:  # noqa: ASYNC110
                    await asyncio.sleep(0.1)
                sizes.append(stage.megabytes()[0])
    growth = sizes[-1] / sizes[0] - 1
    return [
        Row(
            f"The bot's memory after each {hands // PARTS:,} of {hands:,} hands, 2 seats, "
            "no thinking, pictures off",
            f"{', '.join(f'{size:.1f}' for size in sizes)} MB, {growth:+.1%}",
        )
    ]
