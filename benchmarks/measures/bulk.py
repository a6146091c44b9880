"""Play under Telegram's limit for a whole bot, with every send and edit counting towards it."""

from typing import Literal, NamedTuple

from benchmarks.report import Row
from benchmarks.rig.options import Options
from benchmarks.rig.players import NO_PICTURES, Style
from benchmarks.rig.seeding import seed
from benchmarks.rig.simulation import open_simulation
from benchmarks.rig.tally import Tally, percentile

LIMIT = 30
SETTLING_SECONDS = 90


class Case(NamedTuple):
    tables: int
    limit: int | None = LIMIT
    retry_after: int | None = None
    """The wait that a 429 asks for, if that is not the true one."""
    watches: Literal["card", "table"] = "card"
    processes: int = 1

    def __str__(self) -> str:
        parts = (
            f"{self.tables} tables",
            f"{self.limit} messages a second" if self.limit else "no limit",
            f"`retry_after` {self.retry_after}" if self.retry_after else "",
            "watching the table" if self.watches == "table" else "",
            f"{self.processes} processes" if self.processes > 1 else "",
        )
        return ", ".join(filter(None, parts))


CASES = (
    Case(30, limit=None),
    Case(50),
    Case(100),
    Case(100, processes=2),
    Case(200, retry_after=30),
    Case(200, retry_after=30, watches="table"),
)


async def bulk(options: Options) -> list[Row]:
    """tables under the limit of 30 messages a second (simulated)"""
    rows = []
    for case in CASES:
        seconds = options.pick(180 if case.limit else 600, 90)  # about 400 hands or more
        start, settled = await _under_limit(case, seconds)
        late = f"{start.timeouts + settled.timeouts} hands with a timeout, from the start"
        rows.append(Row(str(case), f"{_summary(settled, case.tables, seconds)}; {late}"))
    return rows


async def _under_limit(case: Case, seconds: float) -> tuple[Tally, Tally]:
    """While the bot finds the rate, and afterwards."""
    async with open_simulation() as simulation:
        simulation.tg.bulk_limit, simulation.tg.bulk_retry_after = case.limit, case.retry_after
        simulation.crowd.add(case.tables, Style(watches=case.watches, rules=NO_PICTURES))
        await seed(simulation, spread=30)
        await simulation.start(case.processes)
        return await simulation.measure(SETTLING_SECONDS), await simulation.measure(seconds)


def _summary(tally: Tally, tables: int, seconds: float) -> str:
    return (
        f"a hand every {tables * seconds / tally.hands:.0f} s ({tally.hands:,} hands), "
        f"{tally.messages / tally.hands:.1f} sends and edits each, "
        f"{tally.messages / seconds:.1f} a second; {_refused(tally):.1%} met a 429; "
        f"first cards: 99th percentile {percentile(tally.first_cards, 99):.1f} s; "
        f"{tally.refusals.total()} taps refused"
    )


def _refused(tally: Tally) -> float:
    return tally.rate_limited / (tally.rate_limited + tally.messages)
