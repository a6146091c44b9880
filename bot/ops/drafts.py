"""A backup or a `.env` while it is being written, which must not outlast a killed process."""

import fcntl
import os
import secrets
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import IO

from bot.ops.disk import opened, try_lock

_PREFIX = ".backup-"
_SIGNATURE = b'"sette-e-mezzo backup"'
_DESCRIPTORS = Path("/proc/self/fd")


@contextmanager
def replacing(path: Path) -> Iterator[IO[bytes]]:
    """A private file that takes the place of `path` only once it is whole and on disk."""
    remove_abandoned(path.parent)
    draft = path.parent / f"{_PREFIX}{secrets.token_hex(8)}"
    with opened(path.parent, os.O_RDONLY) as folder:
        unnamed = _open_unnamed(path.parent)
        descriptor = unnamed or os.open(draft, os.O_WRONLY | os.O_CREAT | os.O_EXCL, 0o600)
        try:
            with os.fdopen(descriptor, "wb") as file:
                with suppress(OSError):  # a disk with no locks, where no draft is removed either
                    fcntl.flock(file, fcntl.LOCK_EX)
                yield file
                file.flush()
                os.fsync(file.fileno())
                if unnamed:  # only with a `dir_fd` does Python follow the link
                    os.link(_DESCRIPTORS / str(unnamed), draft.name, dst_dir_fd=folder)
                draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)
        os.fsync(folder)


def remove_abandoned(folder: Path) -> None:
    """Remove the drafts of processes that were killed. Any other file is somebody's."""
    with suppress(OSError):
        for draft in folder.glob(f"{_PREFIX}*"):
            with suppress(OSError), opened(draft, os.O_RDWR | os.O_NOFOLLOW) as held:
                if _SIGNATURE in os.pread(held, 64, 0) and try_lock(held):
                    draft.unlink()


def _open_unnamed(folder: Path) -> int | None:
    """Open a file that vanishes with its process. Only Linux has them, and not on every disk."""
    if hasattr(os, "O_TMPFILE") and _DESCRIPTORS.is_dir():
        with suppress(OSError):
            return os.open(folder, os.O_TMPFILE | os.O_WRONLY, 0o600)
    return None
