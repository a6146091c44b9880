"""The embedded Redis's files: whether they exist, have room to grow, and end as they should."""

import fcntl
import logging
import os
import re
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

FULL_BYTES = 1_000_000
LOW_BYTES = 100_000_000
BLOCK = 65536

log = logging.getLogger(__name__)


@contextmanager
def opened(path: Path | str, flags: int = os.O_RDWR | os.O_CREAT) -> Iterator[int]:
    """The descriptor of a folder or a file. A new file is private."""
    descriptor = os.open(path, flags, 0o600)
    try:
        yield descriptor
    finally:
        os.close(descriptor)


def has_data(data_dir: Path) -> bool:
    """Whether a Redis has ever run there."""
    try:
        return any(path.name.startswith("appendonly") for path in (data_dir / "redis").iterdir())
    except (FileNotFoundError, NotADirectoryError):
        return False
    except PermissionError:
        return True  # another user's, as whoever opens it is told


def has_moved_here(data_dir: Path) -> bool:
    """Whether the folder that held it is gone, and the working folder has its data instead."""
    return not os.path.exists(data_dir.parent) and has_data(Path(data_dir.name))  # noqa: PTH110


def is_whole(folder: Path, held: int) -> bool:
    """Whether the path still leads to the folder that is held open, with all its files."""
    try:
        same = os.path.samestat(folder.stat(), os.fstat(held))
        return same and all(file.exists() for file in _files(folder, "[bi]"))
    except (FileNotFoundError, NotADirectoryError):
        return False


def _files(folder: Path, types: str) -> list[Path]:
    """Of the base and the increments, those that the manifest lists. Redis 6 has one for all."""
    manifest = folder / "appendonlydir/appendonly.aof.manifest"
    if not manifest.exists():
        return [folder / "appendonly.aof"]
    names = re.findall(rf"^file (\S+) .*type {types}", manifest.read_text(errors="replace"), re.M)
    return [manifest.parent / name for name in names]


def nearest_folder(path: Path) -> Path:
    """The path itself, or the one in which it would be created."""
    return next(one for one in (path, *path.absolute().parents) if os.path.exists(one))  # noqa: PTH110 (never raises)


def free_bytes(path: Path) -> int:
    return shutil.disk_usage(nearest_folder(path)).free


def needed_for_play(data_dir: Path) -> int:
    """The room that no backup may take: for the game to grow, and Redis to rewrite its files."""
    size = 0
    for path in (data_dir / "redis").rglob("*"):
        with suppress(FileNotFoundError):  # Redis has just replaced it
            size += path.stat().st_size
    return size + min(LOW_BYTES, shutil.disk_usage(nearest_folder(data_dir)).total // 10)


def is_same(one: Path, other: Path) -> bool:
    """Whether two paths are on one disk."""
    return nearest_folder(one).stat().st_dev == nearest_folder(other).stat().st_dev


def if_full(path: Path) -> str | None:
    """What to tell the operator, if there is no room at `path`."""
    if free_bytes(path) >= FULL_BYTES:
        return None
    return f"The disk that holds {path} is full: free some space, or enlarge it. Nothing is lost."


def mend_tail(folder: Path) -> None:
    """Cut off the zeros that a power cut leaves in place of a write, which was never answered."""
    journal = next(reversed(_files(folder, "i")), None)
    if not (journal and journal.exists()):
        return
    # Redis 6's single file may end in a checksum, and so in a zero or two.
    fewest = 4 if journal.parent == folder else 1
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


def remove_unfinished(folder: Path) -> None:
    """Remove the copies of the data that a killed Redis was writing. It never does so itself."""
    for file in (*folder.glob("temp-rewriteaof-*.aof"), *folder.glob("temp-*.rdb")):
        file.unlink()


def try_lock(descriptor: int) -> bool:
    try:
        fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except BlockingIOError:
        return False
    return True
