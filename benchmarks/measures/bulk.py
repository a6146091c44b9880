"""Play under Telegram's limit for a whole bot, with every send and edit counting towards it."""

from benchmarks.report import Row
from benchmarks.rig.options import Options
from benchmarks.rig.players import NO_PICTURES, Style
from benchmarks.rig.seeding import seed
from benchmarks.rig.simulation import open_simulation
from benchmarks.rig.tally import Tally, percentile

LIMIT = 30
CASES = ((30, None, None), (50, LIMIT, None), (100, LIMIT, None), (200, LIMIT, 30))
"""Tables, the limit, and the wait that a 429 asks for if that is not the true one."""
SETTLING_SECONDS = 90
PRESSED_CALLS = 12
FREE_CALLS = 27


async def bulk(options: Options) -> list[Row]:
    """tables under the limit of 30 messages a second (simulated)"""
    seconds, rows = options.pick(180, 90), []
    for tables, limit, retry_after in CASES:
        name = f"{tables} tables, " + (f"{limit} messages a second" if limit else "no limit")
        name += f", `retry_after` {retry_after}" if retry_after else ""
        start, settled = await _under_limit(tables, limit, seconds, retry_after)
        rows.append(Row(name, _summary(settled, tables, seconds)))
        rows += _targets(tables, limit, start, settled)
    return rows


async def _under_limit(
    tables: int, limit: int | None, seconds: float, retry_after: int | None = None
) -> tuple[Tally, Tally]:
    """While the bot finds the rate, and afterwards."""
    async with open_simulation() as simulation:
        simulation.tg.bulk_limit, simulation.tg.bulk_retry_after = limit, retry_after
        simulation.crowd.add(tables, Style(rules=NO_PICTURES))
        await seed(simulation, spread=30)
        await simulation.start()
        return await simulation.measure(SETTLING_SECONDS), await simulation.measure(seconds)


def _summary(tally: Tally, tables: int, seconds: float) -> str:
    return (
        f"a hand every {tables * seconds / tally.hands:.0f} s ({tally.hands:,} hands), "
        f"{tally.messages / tally.hands:.1f} sends and edits each, "
        f"{tally.messages / seconds:.1f} a second; {_refused(tally):.1%} met a 429; "
        f"first cards: 99th percentile {percentile(tally.first_cards, 99):.1f} s; "
        f"{tally.refusals.total()} taps refused"
    )


def _targets(tables: int, limit: int | None, start: Tally, settled: Tally) -> list[Row]:
    calls, refused = settled.messages / settled.hands, _refused(settled)
    slow, late = percentile(settled.first_cards, 99), start.timeouts + settled.timeouts
    most = PRESSED_CALLS if limit else FREE_CALLS
    a_hand = Row("… sends and edits a hand", f"{calls:.1f}", f"at most {most}", calls <= most)
    if tables == 100:
        return [
            Row("… calls that meet a 429", f"{refused:.1%}", "at most 2%", refused <= 0.02),
            Row("… a first card, 99th percentile", f"{slow:.1f} s", "at most 5 s", slow <= 5),
            a_hand,
        ]
    if tables == 200:  # these players answer whatever they are shown
        return [Row("… hands with a timeout, from the start", str(late), "none", not late)]
    return [] if limit else [a_hand]


def _refused(tally: Tally) -> float:
    return tally.rate_limited / (tally.rate_limited + tally.messages)
