"""Child processes, and what Linux tells of them."""

import asyncio
import os
import shutil
import signal
import socket
import sys
import sysconfig
from collections.abc import AsyncIterator, Iterable, Mapping
from contextlib import asynccontextmanager, suppress
from pathlib import Path

ROOT = Path(__file__).parents[2]
CORES = sorted(os.sched_getaffinity(0))
STOP_SECONDS = 20


@asynccontextmanager
async def python(
    module: str, folder: Path, settings: Mapping[str, str], *arguments: str
) -> AsyncIterator[asyncio.subprocess.Process]:
    """`python -m module`, out of reach of the operator's `.env` and environment."""
    environment = {"PATH": os.environ.get("PATH", os.defpath), "PYTHONPATH": str(ROOT), **settings}
    with (folder / "log").open("ab") as log:
        child = await asyncio.create_subprocess_exec(
            sys.executable,
            "-m",
            module,
            *arguments,
            cwd=folder,
            env=environment,
            stdout=log,
            stderr=log,
        )
    try:
        yield child
    finally:
        await _stop(child, signal.SIGTERM)


@asynccontextmanager
async def profiled(pid: int, file: Path) -> AsyncIterator[None]:
    """Have py-spy sample a process, as folded stacks, for as long as the block lasts."""
    program = shutil.which("py-spy") or shutil.which("py-spy", path=sysconfig.get_path("scripts"))
    if program is None:
        raise SystemExit("--profile needs py-spy: pip install py-spy")
    file.parent.mkdir(parents=True, exist_ok=True)
    options = ["--nonblocking", "--function", "--format=raw", f"--pid={pid}", f"--output={file}"]
    spy = await asyncio.create_subprocess_exec(
        program, "record", *options, stdout=asyncio.subprocess.DEVNULL
    )
    try:
        yield
    finally:
        await _stop(spy, signal.SIGINT)


async def _stop(child: asyncio.subprocess.Process, request: signal.Signals) -> None:
    with suppress(ProcessLookupError):
        child.send_signal(request)
    try:
        await asyncio.wait_for(child.wait(), STOP_SECONDS)
    except TimeoutError:
        child.kill()
        await child.wait()


def cpu_seconds(pid: int) -> float:
    """User and system time, of all its threads."""
    fields = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


def megabytes(pid: int, peak: bool = False) -> float:
    """Resident memory."""
    status = Path(f"/proc/{pid}/status").read_text()
    return int(status.partition("VmHWM:" if peak else "VmRSS:")[2].split()[0]) * 1024 / 1e6


def pin(pid: int, cores: Iterable[int]) -> None:
    for thread in Path(f"/proc/{pid}/task").iterdir():
        with suppress(ProcessLookupError):
            os.sched_setaffinity(int(thread.name), cores)


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as server:
        return int(server.getsockname()[1])
