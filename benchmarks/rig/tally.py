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
    """Sent or edited, in any chat."""
    rate_limited: int = 0
    hands: int = 0
    timeouts: int = 0
    """Hands in which somebody's time was up, even if their move then came and counted."""
    boards: int = 0
    """The messages that went to a group."""
    pictures: int = 0
    """Those of them with a picture."""
    first_cards: list[float] = field(default_factory=list)
    """From each tap on Deal until each private card of that hand first came, in seconds."""

    @property
    def moves(self) -> int:
        return len(self.waits)


def percentile(values: Sequence[float], rank: float) -> float:
    return sorted(values)[ceil(len(values) * rank / 100) - 1] if values else nan
