"""`python -m benchmarks [NAME ...]` prints a Markdown table of results."""

import argparse
import asyncio
import sys
import time
from collections.abc import Sequence
from pathlib import Path

import uvloop

from benchmarks import report
from benchmarks.measures import MEASURES, SIMULATED
from benchmarks.rig.options import Options
from benchmarks.rig.simulation import SkippingLoop

METHOD = """\
The bot is a real process with its embedded Redis, in a temporary folder. It talks to the sandbox,
which has a 50 ms round trip and Telegram's limits for each chat. The bot, or the baseline, has the
first core; Redis and the driver (the sandbox and the players) have the rest. Players have seeded
habits and fresh cards. Unless a row says otherwise, they sit 4 to a table, see their turn on their
private card, and think for a median of 2 s. Only taps that the game accepts count. The baseline is
given the same taps. A simulated measure runs the bot in the driver, on a clock that skips waits."""


def main(argv: Sequence[str] | None = None) -> None:
    parser = _parser()
    arguments = parser.parse_args(argv)
    if unknown := [name for name in arguments.names if name not in MEASURES]:
        parser.error(f"{unknown[0]} is not one of {', '.join(MEASURES)}")
    if arguments.tables < 1:
        parser.error("--tables must be at least 1")
    options = Options(arguments.quick, arguments.tables, arguments.profile)
    rows, failed = [], False
    for name in arguments.names or MEASURES:
        began = time.monotonic()
        try:
            loop = SkippingLoop if name in SIMULATED else uvloop.new_event_loop
            with asyncio.Runner(loop_factory=loop) as runner:
                rows += runner.run(MEASURES[name](options))
        except (TimeoutError, ZeroDivisionError):
            # One stalled run must not cost the others their results.
            rows.append(report.Row(name, "no result: play stalled"))
            failed = True
        print(f"{name} took {time.monotonic() - began:.0f} s", file=sys.stderr)
    short = " These were short runs, some at smaller sizes." if options.quick else ""
    print(report.markdown(rows), report.hardware() + short, METHOD, sep="\n\n")
    if failed:
        sys.exit(1)


def _parser() -> argparse.ArgumentParser:
    names = "\n".join(f"  {name:14} {measure.__doc__}" for name, measure in MEASURES.items())
    parser = argparse.ArgumentParser(
        prog="python -m benchmarks",
        description=METHOD,
        epilog=f"names:\n{names}",
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("names", nargs="*", metavar="NAME", help="default: all")
    parser.add_argument("--quick", action="store_true", help="short runs, for rough figures")
    parser.add_argument(
        "--tables", type=int, default=Options.tables, help="at saturation; default %(default)s"
    )
    parser.add_argument(
        "--profile", type=Path, metavar="FOLDER", help="have py-spy sample each measured stretch"
    )
    return parser


if __name__ == "__main__":
    main()
