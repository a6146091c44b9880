"""What the players saw."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from math import ceil, nan


@dataclass
class Tally:
    waits: list[float] = field(default_factory=list)
    """From each accepted move's tap until Telegram has its answer, in seconds."""
    refusals: Counter[str] = field(default_factory=Counter)
    messages: int = 0
    """Sent, edited or deleted, in any chat."""
    hands: int = 0
    pictures: int = 0
    """Settlements that came with one."""

    @property
    def moves(self) -> int:
        return len(self.waits)


def percentile(values: Sequence[float], rank: float) -> float:
    return sorted(values)[ceil(len(values) * rank / 100) - 1] if values else nan
