"""The live table: how soon a move is on every page, and what that costs."""

import asyncio
from collections import Counter
from typing import NamedTuple

from benchmarks.report import Row
from benchmarks.rig.options import Options
from benchmarks.rig.pages import MOVE_SECONDS, on_pages
from benchmarks.rig.players import Style
from benchmarks.rig.processes import free_port
from benchmarks.rig.seeding import seed
from benchmarks.rig.stage import Stage, Window, open_stage
from benchmarks.rig.tally import percentile

TABLES, MANY_TABLES = 200, 500
BULK_LIMIT = 30
"""The messages a second that Telegram allows one token."""
RELAY = "benchmarks.rig.relay"


class Outcome(NamedTuple):
    window: Window
    calls: Counter[str]
    megabytes: float
    scripts: int


async def live(options: Options) -> list[Row]:
    """a move to its frame at every seat, with 200 tables on the page, against a bare relay"""
    # Telegram is asked about each member every two minutes, so a shorter run would miss that.
    bot, calls, megabytes, scripts = await play(options, "live", TABLES, options.pick(120, 20))
    relay = (await play(options, "live-relay", TABLES, options.pick(30, 10), RELAY)).window
    many = await play(options, "live-many", MANY_TABLES, options.pick(40, 15))
    delay = percentile(bot.waits, 50) / percentile(relay.waits, 50)
    slow = percentile(bot.waits, 99) / percentile(relay.waits, 99)
    each = ", ".join(f"{name} {count / bot.hands:.2f}" for name, count in calls.most_common())
    messages = (calls.total() - calls["getChatMember"]) / bot.seconds
    return [
        Row(f"A move to its frame at every seat, {TABLES} live tables", _waits(bot)),
        Row(
            "The same through the relay",
            f"{_waits(relay)}; the bot: {slow:.1f} × and {delay:.1f} ×",
        ),
        Row(
            "The bot's CPU for a move, with its share of the settlement",
            f"{bot.ms_a_move:.2f} ms against {relay.ms_a_move:.2f} ms, "
            f"{bot.ms_a_move / relay.ms_a_move:.1f} × "
            f"(Redis: {1000 * bot.cpu['Redis'] / bot.moves:.2f} ms more)",
        ),
        Row("Redis scripts for a move", f"{scripts / bot.moves:.2f}"),
        Row("Telegram calls a hand", f"{calls.total() / bot.hands:.2f} ({each})"),
        Row("The bot's and Redis's peak memory", f"{megabytes:.0f} MB"),
        Row(
            f"Live tables within {BULK_LIMIT} messages a second",
            f"{TABLES * BULK_LIMIT / messages:.0f} ({messages:.1f} a second for {TABLES})",
        ),
        Row(f"With {MANY_TABLES} live tables", f"{_waits(many.window)}; {many.megabytes:.0f} MB"),
    ]


async def play(
    options: Options, name: str, tables: int, seconds: float, module: str = "bot"
) -> Outcome:
    port, calls = free_port(), Counter[str]()
    url = f"http://127.0.0.1:{port}"
    async with open_stage(options) as stage:
        stage.crowd.add(tables, Style())
        await seed(stage, spread=8 * MOVE_SECONDS)
        await stage.start(module, polls=module == "bot", WEB_URL=url, PORT=str(port))
        async with on_pages(stage, url) as pages:
            # Until every table has come, and has had its opening taken away.
            await asyncio.sleep(MOVE_SECONDS * (options.pick(24, 12) if module == "bot" else 9))
            stage.tg.chaos = lambda method, chat: calls.update([method] * (method != "getUpdates"))
            before = await _scripts(stage)
            window = await stage.measure(name, seconds)
            if pages.dropped or pages.given_up:
                raise ConnectionError(pages.cuts)
            scripts = await _scripts(stage) - before
            return Outcome(window, calls.copy(), sum(stage.megabytes(peak=True)), scripts)


async def _scripts(stage: Stage) -> int:
    """How many Redis has run."""
    if stage.redis is None:
        return 0
    async with stage.connect() as connection:
        counts = await connection.redis.info("commandstats")
    return sum(counts.get(f"cmdstat_{name}", {"calls": 0})["calls"] for name in ("eval", "evalsha"))


def _waits(window: Window) -> str:
    slow, median = (1000 * percentile(window.waits, rank) for rank in (99, 50))
    load = f"{window.rate:.0f} moves a second; {window.load}"
    return f"99th percentile {slow:.1f} ms, median {median:.1f} ms ({load})"
