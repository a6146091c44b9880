"""The live table under twice the load that a core carries, then frozen, and then restarted."""

import asyncio
import os
import signal
import time
from collections import Counter, defaultdict

from benchmarks.report import Row
from benchmarks.rig.options import Options
from benchmarks.rig.pages import FLAT_OUT_SECONDS, MOVE_SECONDS, Pages, on_pages
from benchmarks.rig.players import Style
from benchmarks.rig.processes import free_port
from benchmarks.rig.seeding import seed
from benchmarks.rig.stage import Stage, Window, open_stage, until
from bot.chat.outbox.chat import MEMBER_SECONDS
from bot.store import Store

TABLES = 700
RECOVERY_SECONDS = 10
FREEZE_SECONDS = 5
RESTART_SECONDS = 15


async def live_overload(options: Options) -> list[Row]:
    """700 live tables at twice what a core carries; then a freeze, and a restart"""
    port, calls, asked = free_port(), Counter[str](), defaultdict[int, list[float]](list)
    url = f"http://127.0.0.1:{port}"
    settings = {"WEB_URL": url, "PORT": str(port)}

    def count(method: str, chat: int | None) -> None:
        calls["private"] += bool(chat and chat > 0)
        if chat and method == "getChatMember":  # four to a group within the time are its seats'
            asked[chat].append(now := time.monotonic())
            calls["early"] += sum(now - one < MEMBER_SECONDS - 5 for one in asked[chat]) > 4

    async with open_stage(options) as stage:
        stage.crowd.add(TABLES, Style())
        await seed(stage, spread=8 * MOVE_SECONDS)
        await stage.start(**settings)
        stage.tg.chaos = count
        async with on_pages(stage, url) as pages:
            await asyncio.sleep(12 * MOVE_SECONDS)
            rows = await _overload(stage, pages, options.pick(120, 30))
            rows.append(Row("Private messages to open pages so far", f"{calls['private']}"))

            os.kill(stage.bots[0], signal.SIGSTOP)
            await asyncio.sleep(FREEZE_SECONDS)
            os.kill(stage.bots[0], signal.SIGCONT)
            await asyncio.sleep(RECOVERY_SECONDS)
            thawed = await stage.measure("live-thawed", 5)
            lost = f"{pages.cuts}, {calls['private']} private messages in all"
            rows.append(Row(f"After a freeze of {FREEZE_SECONDS} s", f"{lost}; {_waits(thawed)}"))

            await stage.stop()
            await stage.start(**settings)
            await asyncio.sleep(RESTART_SECONDS)
            again = f"getChatMember before its time for {calls['early']} of {4 * TABLES:,} seats"
            rows.append(
                Row(
                    f"In the {RESTART_SECONDS} s after a restart",
                    f"{again}, {calls['private']} private messages in all",
                )
            )
            return [*rows, await _lost(stage, pages)]


async def _overload(stage: Stage, pages: Pages, seconds: float) -> list[Row]:
    calm = await stage.measure("live-calm", 10)
    pages.move_seconds = FLAT_OUT_SECONDS
    await asyncio.sleep(MOVE_SECONDS)
    most = (await stage.measure("live-flat-out", 5)).rate
    pages.move_seconds, sizes = TABLES / (2 * most), []
    async with stage.window("live-overload") as overload:
        for _ in range(3):
            await asyncio.sleep(seconds / 3)
            sizes.append("{:.0f} + {:.0f}".format(*stage.megabytes()))
    pages.move_seconds = MOVE_SECONDS
    await asyncio.sleep(RECOVERY_SECONDS - 5)
    after = await stage.measure("live-recovered", 5)
    return [
        Row(f"{TABLES} live tables", _waits(calm)),
        Row(f"Asked for {2 * most:.0f} moves a second for {seconds} s", _waits(overload)),
        Row("The bot's and Redis's memory after each third of that", f"{', '.join(sizes)} MB"),
        Row(f"From 5 to {RECOVERY_SECONDS} s after it", _waits(after)),
        Row("So far", pages.cuts),
    ]


async def _lost(stage: Stage, pages: Pages) -> Row:
    """Every move that was sent must be on every page of its table, and in the store."""
    pages.playing = False
    await until(lambda: all(table.is_shown for table in pages.tables), 60, every=0.5)
    async with stage.connect() as connection:
        rooms = Store(connection.redis).rooms
        stored = {one: (await rooms.load(one.chat)).room.club.version for one in pages.tables}
    lost = sum(max(0, table.awaited - version) for table, version in stored.items())
    return Row("Moves lost, in all of that", f"{lost}")


def _waits(window: Window) -> str:
    return f"{window.delays} ({window.rate:.0f} moves a second; {window.load})"
