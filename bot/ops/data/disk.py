"""The embedded Redis's files: whether they exist, have room to grow, and end as they should."""

import logging
import os
import re
import shutil
from pathlib import Path

FULL_BYTES = 1_000_000
BLOCK = 65536

log = logging.getLogger(__name__)


def has_data(data_dir: Path) -> bool:
    """Whether a Redis has ever run there."""
    try:
        return any(path.name.startswith("appendonly") for path in (data_dir / "redis").iterdir())
    except (FileNotFoundError, NotADirectoryError):
        return False
    except PermissionError:
        return True  # another user's, as whoever opens it is told


def nearest_folder(path: Path) -> Path:
    """The path itself, or the one in which it would be created."""
    return next(one for one in (path, *path.absolute().parents) if os.path.exists(one))  # noqa: PTH110 (never raises)


def free_bytes(path: Path) -> int:
    return shutil.disk_usage(nearest_folder(path)).free


def if_full(path: Path) -> str | None:
    """What to tell the operator, if there is no room at `path`."""
    if free_bytes(path) >= FULL_BYTES:
        return None
    return f"The disk that holds {path} is full: free some space, or enlarge it. Nothing is lost."


def mend_tail(folder: Path) -> None:
    """Cut off the zeros that a power cut leaves in place of a write, which was never answered."""
    manifest = folder / "appendonlydir/appendonly.aof.manifest"
    # Redis 6 has a single file, which may end in a checksum, and so in a zero or two.
    journal, fewest = folder / "appendonly.aof", 4
    if manifest.exists():
        names = re.findall(r"^file (\S+) .*type i", manifest.read_text(errors="replace"), re.M)
        journal, fewest = manifest.with_name(names[-1]) if names else journal, 1
    if not journal.exists():
        return
    with journal.open("r+b") as file:
        size = end = file.seek(0, os.SEEK_END)
        while end:
            start = file.seek(max(0, end - BLOCK))
            end = start + len(file.read(end - start).rstrip(b"\0"))
            if end > start:
                break
        if size - end >= fewest:
            file.truncate(end)
            log.warning(
                "Removed %d zeros that a power cut left at the end of %s", size - end, journal
            )
