"""The table of results."""

import os
import platform
import re
import shutil
import subprocess
from collections.abc import Iterable
from importlib.metadata import version
from pathlib import Path
from typing import NamedTuple

from benchmarks.rig.processes import CORES
from bot.ops.data.embedded import PROGRAMS


class Row(NamedTuple):
    measure: str
    result: str


def markdown(rows: Iterable[Row]) -> str:
    lines = [("Measure", "Result"), ("---", "---"), *rows]
    return "\n".join(f"| {' | '.join(line)} |" for line in lines)


def hardware() -> str:
    model = re.search(r"model name\s*: (.*)", Path("/proc/cpuinfo").read_text())
    memory = os.sysconf("SC_PHYS_PAGES") * os.sysconf("SC_PAGE_SIZE") / 2**30
    server = next(filter(shutil.which, PROGRAMS), PROGRAMS[0])
    about = subprocess.run([server, "--version"], capture_output=True, text=True, check=True).stdout
    return (
        f"{len(CORES)} cores of {model[1] if model else platform.machine()}, {memory:.0f} GiB, "
        f"{platform.system()}, Python {platform.python_version()}, "
        f"{server} {about.partition('v=')[2].split()[0]}, "
        f"python-telegram-bot {version('python-telegram-bot')}."
    )
