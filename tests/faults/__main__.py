"""`python -m tests.faults`: the long fault-injection run."""

import argparse
import shutil
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path

import uvloop

from tests.faults.launcher import BUGS
from tests.faults.run import SIZES, run


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.faults")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--hands", type=int, default=2000)
    parser.add_argument("--kills", type=int, default=60, help="of the bot, of Redis or of both")
    parser.add_argument("--plant", choices=BUGS, help="a bug for the checks to find")
    options = parser.parse_args()

    folder, began = Path(tempfile.mkdtemp(prefix="faults-")), time.monotonic()
    sizes = SIZES * max(1, options.hands // 1000)
    report = uvloop.run(
        run(folder, options.seed, options.hands, options.kills, sizes, options.plant)
    )
    print(f"Seed {options.seed}, {time.monotonic() - began:.0f} s")
    for name, count in sorted(report.counts.items()):
        print(f"{count:8} {name}")
    print(" checked  excused")
    for kind, checked in sorted(report.tally.checked.items()):
        print(f"{checked:8} {report.tally.excused[kind]:8} {kind}")
    if report.wrong:
        print(*report.wrong[:50], sep="\n")
        kinds = dict(Counter(one.partition(":")[0] for one in report.wrong))
        sys.exit(f"Checks failed: {kinds}. The log and the data are in {folder}.")
    shutil.rmtree(folder)
    print("Every check passed.")


if __name__ == "__main__":
    main()
