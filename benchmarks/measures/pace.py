"""How the bot spends a group's twenty calls a minute."""

from collections import defaultdict
from statistics import fmean

from benchmarks.report import Row
from benchmarks.rig.crowd import Table
from benchmarks.rig.options import Options
from benchmarks.rig.players import NO_PICTURES, Style
from benchmarks.rig.seeding import seed
from benchmarks.rig.simulation import open_simulation
from benchmarks.rig.stage import until
from benchmarks.rig.tally import percentile
from bot.game.rules import Rules

TOGETHER = Rules(pace="together", pictures=False)
COUNTED = {
    "4 seats in turn, watching their cards": Style(4, rules=NO_PICTURES),
    "4 seats in turn, watching the table": Style(4, watches="table", rules=NO_PICTURES),
    "12 seats all at once, watching their cards": Style(12, rules=TOGETHER),
    "12 seats all at once, watching the table": Style(12, watches="table", rules=TOGETHER),
}


async def pace(options: Options) -> list[Row]:
    """how far the table lags, and group calls a hand (simulated)"""
    # A first hand has no earlier settlement to tidy away, so the full run leaves it out.
    count, skipped = options.pick(8, 3), options.pick(1, 0)
    async with open_simulation(record=True) as stage:
        kinds = {name: stage.crowd.add(count, style) for name, style in COUNTED.items()}
        counted = list(stage.crowd.tables.values())
        in_turn = stage.crowd.add(count, Style(12, rules=NO_PICTURES))
        await seed(stage, spread=3)
        await stage.start()
        await until(lambda: all(table.breaks[skipped + 2 :] for table in counted), 600, every=1)
    calls = defaultdict(list)
    for call in stage.tg.calls:
        calls[call.chat].append(call.time)
    at_once = [table for table in counted if table.style.seats == 12]
    rows = [
        _lag("in turn", in_turn, stage.tg.rate_limited),
        _lag("all at once", at_once, stage.tg.rate_limited),
    ]
    for name, tables in kinds.items():
        mean = fmean(
            _calls_a_hand(table.breaks[skipped:], calls[table.chat.id]) for table in tables
        )
        hands = sum(len(table.breaks) - skipped - 1 for table in tables)
        result = f"{mean:.1f} ({hands} hands; {sum(table.refused for table in tables)} refused)"
        rows.append(Row(f"Group calls a hand, {name}", result))
    return rows


def _calls_a_hand(breaks: list[float], calls: list[float]) -> float:
    return sum(breaks[0] < time <= breaks[-1] for time in calls) / (len(breaks) - 1)


def _lag(name: str, tables: list[Table], rate_limited: int) -> Row:
    lags = [lag for table in tables for lag in table.lags()]
    median, slow = percentile(lags, 50), percentile(lags, 99)
    return Row(
        f"From a tap until the group's table shows it, 12 seats {name}",
        f"median {median:.2f} s, 99th percentile {slow:.2f} s, {rate_limited} × 429 "
        f"({len(lags):,} moves)",
    )
