"""How many taps the bot takes, how soon it answers, and what each costs."""

import asyncio

from benchmarks.report import Row
from benchmarks.rig import replay
from benchmarks.rig.options import Options
from benchmarks.rig.players import NO_PICTURES, Style
from benchmarks.rig.processes import free_port
from benchmarks.rig.seeding import seed
from benchmarks.rig.stage import ROUND_TRIP, Window, open_stage
from benchmarks.rig.tally import percentile
from bot.game.rules import Rules
from bot.sandbox import Tap

TABLES_IN_PLAY = 200
FEW_TABLES = 15
FLY_SHARE = 0.0625
SPREAD_SECONDS = 12


async def saturation(options: Options) -> list[Row]:
    """taps a second and CPU for a tap, with players who never think"""
    tables, seconds, rows = options.tables, options.pick(20, 8), []
    for name, label, rules in (
        ("saturation", "defaults", Rules()),
        ("saturation-plain", "pictures off", NO_PICTURES),
    ):
        window, taps = await _play(options, name, tables, Style(think=0, rules=rules), seconds)
        # Each straight after its own run: a shared machine's speed drifts from minute to minute.
        baseline = await replay.flat_out(options, taps, seconds / 2)
        rows.append(
            Row(
                f"Taps a second at saturation, {tables:,} tables, {label}",
                f"{_rate(window)} against {baseline.rate:.0f}, "
                f"{window.rate / baseline.rate:.2f} × ({_details(window)})",
            )
        )
    return [*rows, _cost("at saturation", window, baseline)]


async def steady(options: Options) -> list[Row]:
    """tap to answer and CPU for a tap, with 200 tables in play"""
    seconds = options.pick(25, 8)
    usual, _ = await _play(options, "steady", TABLES_IN_PLAY, Style(), seconds)
    style = Style(rules=NO_PICTURES)
    plain, taps = await _play(options, "steady-plain", TABLES_IN_PLAY, style, seconds)
    baseline = await replay.at_their_pace(options, taps[: len(taps) // 2])
    measure = f"Tap to answer with {TABLES_IN_PLAY} tables in play, 99th percentile"
    return [
        Row(measure, f"{_waits(usual)} ({usual.rate:.0f} taps a second; {_details(usual)})"),
        Row("The same, pictures off", f"{_waits(plain)} ({plain.load})"),
        Row("The same, the baseline", f"{_waits(baseline)} ({baseline.load})"),
        _cost(f"with {TABLES_IN_PLAY} tables in play", plain, baseline),
    ]


async def small(options: Options) -> list[Row]:
    """how many tables Fly's smallest machine carries"""
    # With few tables nothing is batched, so the cost of a tap among 200 would flatter it.
    kinds = {"on": Rules(), "off": NO_PICTURES}
    plays = await asyncio.gather(
        *(
            _play(options, f"small-{name}", FEW_TABLES, Style(rules=rules), options.pick(45, 15))
            for name, rules in kinds.items()
        )
    )
    rows = []
    for name, (window, _) in zip(kinds, plays, strict=True):
        share = (window.cpu["bot"] + window.cpu["Redis"]) / window.seconds
        rows.append(
            Row(
                f"The bot's and Redis's CPU for {FEW_TABLES} tables in play, pictures {name}",
                f"{share:.1%} of a core, so {FLY_SHARE:.2%} carries "
                f"{FEW_TABLES * FLY_SHARE / share:.0f} ({window.rate:.1f} taps a second)",
            )
        )
    return rows


async def webhook(options: Options) -> list[Row]:
    """what a second webhook process adds"""
    one, two = await _behind_webhook(options, 1), await _behind_webhook(options, 2)
    return [
        Row(
            "Taps a second by webhook, pictures off, nothing pinned: one process",
            f"{_rate(one)} ({_details(one)})",
        ),
        Row(
            "The same with two processes",
            f"{_rate(two)}, {two.rate / one.rate:.2f} × ({_details(two)})",
        ),
    ]


async def _play(
    options: Options, name: str, tables: int, style: Style, seconds: float
) -> tuple[Window, list[Tap]]:
    async with open_stage(options) as stage:
        stage.crowd.add(tables, style)
        await seed(stage, spread=SPREAD_SECONDS)
        await stage.start()
        await stage.warm_up()
        taps = stage.crowd.recording = list[Tap]()
        window = await stage.measure(name, seconds)
    return window, taps


async def _behind_webhook(options: Options, processes: int) -> Window:
    ports = [free_port() for _ in range(processes)]
    urls = [f"http://127.0.0.1:{port}/telegram" for port in ports]
    async with open_stage(options) as stage:
        stage.crowd.add(options.tables, Style(think=0, rules=NO_PICTURES))
        await seed(stage, spread=SPREAD_SECONDS)
        for port in ports:
            await stage.start(pinned=False, WEBHOOK_URL=urls[0], PORT=str(port))
        stage.tg.spread(urls)
        await stage.warm_up()
        return await stage.measure(f"webhook-{processes}", options.pick(15, 6))


def _cost(load: str, bot: Window, baseline: Window) -> Row:
    ratio = bot.ms_a_move / baseline.ms_a_move
    return Row(
        f"The bot's CPU for a tap and its messages, pictures off, {load}",
        f"{bot.ms_a_move:.2f} ms against {baseline.ms_a_move:.2f} ms, {ratio:.2f} × "
        f"(Redis: {1000 * bot.cpu['Redis'] / bot.moves:.2f} ms more)",
    )


def _rate(window: Window) -> str:
    """Taps that do not queue show the players' limit, and not the bot's."""
    queued = percentile(window.waits, 50) > 4 * ROUND_TRIP
    return f"{window.rate:.0f}" + ("" if queued else " but not saturated: raise --tables")


def _waits(window: Window) -> str:
    slow, median = percentile(window.waits, 99), percentile(window.waits, 50)
    return (
        f"{1000 * slow:.0f} ms, {slow / ROUND_TRIP:.1f} round trips; median {1000 * median:.0f} ms"
    )


def _details(window: Window) -> str:
    return (
        f"{window.refusals.total()} refused; {window.messages / window.moves:.1f} messages a tap; "
        f"{window.pictures} of {window.boards} tables pictured; {window.load}"
    )
