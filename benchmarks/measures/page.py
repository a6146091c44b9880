"""What one person waits for on the page: at a crowded table, for a sheet, and for it to load."""

import asyncio
import shutil
import time
from dataclasses import replace
from statistics import median
from urllib.parse import urlencode

from playwright.async_api import async_playwright

from benchmarks.report import Row
from benchmarks.rig.options import Options
from benchmarks.rig.pages import FLAT_OUT_SECONDS, Frame, Page, on_pages
from benchmarks.rig.players import Style
from benchmarks.rig.processes import free_port
from benchmarks.rig.seeding import seed
from benchmarks.rig.stage import TOKEN, open_stage, until
from benchmarks.rig.tally import percentile
from bot.game.rules import Rules
from bot.views.address import Address

SLOW_CPU = 6
SLOW_NETWORK = {"latency": 300, "downloadThroughput": 200_000, "uploadThroughput": 90_000}
"""In milliseconds and in bytes a second."""


async def crowded(options: Options) -> list[Row]:
    """a move, a hint and the sheets, at 4 seats and at 12 with 100 watchers"""
    usual = Style(rules=Rules(hints=True))
    return [
        *await _at_one_table(options, "4 seats", usual, balances=10),
        *await _at_one_table(
            options, "12 seats and 100 watchers", replace(usual, seats=12, watchers=100), 10_000
        ),
    ]


async def _at_one_table(options: Options, name: str, style: Style, balances: int) -> list[Row]:
    port = free_port()
    url = f"http://127.0.0.1:{port}"
    async with open_stage(options) as stage:
        stage.crowd.add(1, style)
        await seed(stage, balances=balances)
        await stage.start(WEB_URL=url, PORT=str(port))
        async with on_pages(stage, url) as pages:
            (table,), pages.move_seconds = pages.tables, FLAT_OUT_SECONDS
            await until(lambda: stage.crowd.tally.hands)
            async with stage.window("crowded") as window:
                await until(lambda: window.hands >= options.pick(10, 2))
            hints = []
            for _ in range(options.pick(30, 10)):
                pages.playing = False
                await asyncio.sleep(FLAT_OUT_SECONDS)
                for page in [one for one in table.seats if "hint" in one.table["moves"]][:1]:
                    version = page.table["version"]
                    hint = {"id": f"hint {len(hints)}", "move": "hint", "version": version}
                    hints.append(await _milliseconds(page, hint))
                pages.playing = True
                await asyncio.sleep(2 * FLAT_OUT_SECONDS)
            pages.playing, sheets = False, []
            for topic in ("history", "standings", "rules"):
                times = [await _milliseconds(page, {"ask": topic}) for page in table.seats]
                sheets.append(f"{topic} {median(times):.1f} ms")
    usual, slow = (1000 * percentile(window.waits, rank) for rank in (50, 99))
    return [
        Row(
            f"A move to every page, {name}",
            f"median {usual:.1f} ms, 99th percentile {slow:.1f} ms",
        ),
        Row(f"A hint, {name}", f"median {median(hints):.1f} ms, at most {max(hints):.0f} ms"),
        Row(f"The sheets, {name}, {balances:,} more balances", ", ".join(sheets)),
    ]


async def _milliseconds(page: Page, frame: Frame) -> float:
    while not page.replies.empty():
        page.replies.get_nowait()
    began = time.perf_counter()
    await page.send(frame)
    await page.replies.get()
    return 1000 * (time.perf_counter() - began)


async def first_load(options: Options) -> list[Row]:
    """the page's load in Chromium, on a slow phone with a slow network"""
    if (chromium := shutil.which("chromium") or shutil.which("chromium-browser")) is None:
        return [Row("The page's load", "no result: chromium is not on PATH")]
    port, times = free_port(), {"first": list[float](), "next": list[float]()}
    url = f"http://127.0.0.1:{port}"
    async with open_stage(options) as stage, async_playwright() as playwright:
        (table,) = stage.crowd.add(1, Style(12))
        table.playing = False
        await seed(stage)
        await stage.start(pinned=False, WEB_URL=url, PORT=str(port))
        launch = urlencode({"tgWebAppData": stage.tg.init_data(table.chat.members[0])})
        address = f"{url}/app/?table={Address(url, TOKEN).key(table.chat.id)}#{launch}"
        browser = await playwright.chromium.launch(executable_path=chromium)
        for _ in range(options.pick(3, 1)):
            page = await browser.new_page(viewport={"width": 360, "height": 640})
            tools = await page.context.new_cdp_session(page)
            await tools.send("Network.enable")
            await tools.send("Network.emulateNetworkConditions", SLOW_NETWORK | {"offline": False})
            await tools.send("Emulation.setCPUThrottlingRate", {"rate": SLOW_CPU})
            for taken in times.values():
                await page.goto("about:blank")
                await page.goto(address, wait_until="commit")
                shown = "!document.querySelector('main')?.hidden && document.querySelector('.seat')"
                now = await page.wait_for_function(f"() => {shown} && performance.now()")
                taken.append(await now.json_value() / 1000)
            await page.close()
        await browser.close()
    return [
        Row(
            f"Until the table shows, with a CPU {SLOW_CPU} times slower, 300 ms and 1.6 Mbit/s",
            ", ".join(f"the {which} time {median(taken):.1f} s" for which, taken in times.items()),
        )
    ]
