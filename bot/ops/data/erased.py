"""Who has been erased, and when. It is a file, to outlast the data that a restore replaces."""

import hashlib
import os
import re
from collections.abc import Mapping
from pathlib import Path
from typing import IO

from bot.store.errors import StoreError


def fingerprint(user: int) -> str:
    """A hash that recognises somebody in a backup, and does not show their id."""
    return hashlib.sha256(f"erased {user}".encode()).hexdigest()


def erasures_in(text: bytes) -> dict[str, float]:
    """Each fingerprint, with the time of its last erasure."""
    lines = re.findall(rb"([0-9a-f]{64}) (\d+\.\d+)", text)
    return dict(sorted((person.decode(), float(time)) for person, time in lines))


class Erased:
    def __init__(self, data_dir: Path) -> None:
        self.path = data_dir / "erased.txt"

    def read(self) -> dict[str, float]:
        try:
            return erasures_in(self.path.read_bytes())
        except FileNotFoundError:
            return {}
        except OSError as error:
            raise self._unusable(error) from None

    def note(self, user: int, now: float) -> None:
        """Note an erasure, after any earlier one of that person, whatever the clock says."""
        person = fingerprint(user)
        self.add({person: max(now, self.read().get(person, 0) + 1)})

    def add(self, erasures: Mapping[str, float]) -> None:
        known = self.read()
        lines = [f"{who} {at:.6f}\n" for who, at in erasures.items() if at > known.get(who, 0)]
        if not lines:
            return
        try:
            with self.open() as file:
                file.write("".join(lines).encode())
                file.flush()
                os.fsync(file.fileno())
        except OSError as error:
            raise self._unusable(error) from None

    def open(self) -> IO[bytes]:
        try:
            self.path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            self.path.touch(0o600)
            return self.path.open("a+b")
        except OSError as error:
            raise self._unusable(error) from None

    def _unusable(self, error: OSError) -> StoreError:
        return StoreError(
            f"The list of erasures, {self.path}, cannot be used ({error.strerror}): run this as "
            "the bot's user, with DATA_DIR a folder that it can write to."
        )
