"""What the command line chooses."""

from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar

T = TypeVar("T")


@dataclass(frozen=True)
class Options:
    quick: bool = False
    tables: int = 600
    """How many tables of players who never think saturate the bot."""
    profile: Path | None = None
    """The folder for py-spy's samples."""

    def pick(self, full: T, quick: T) -> T:
        return quick if self.quick else full
