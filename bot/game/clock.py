"""The time allowed for the decision that a table is waiting for."""

from dataclasses import dataclass

UNSHOWN_SECONDS = 120
"""How long a turn may go unshown before the hand is finished without its players."""
LATE_SECONDS = 5
"""A deadline noticed later than this was missed by the bot, not by the player."""
MAX_RENEWALS = 3
"""Each outage renews a deadline once. The bound ends the hand if the bot stays deaf."""


@dataclass(slots=True)
class Clock:
    since: float
    version: int
    """The version of the table that first asks for this decision."""
    seconds: int
    shown: float | None = None
    """When the turn reached the chat, which starts the clock."""
    reminded: bool = False
    renewals: int = 0

    @property
    def deadline(self) -> float:
        return self.since + UNSHOWN_SECONDS if self.shown is None else self.shown + self.seconds

    @property
    def half_time(self) -> float | None:
        """When the reminder is due, while there is one to give."""
        return None if self.shown is None or self.reminded else self.shown + self.seconds / 2

    def deserves_renewal(self, now: float, listening_since: float) -> bool:
        interrupted = listening_since > self.since or now - self.deadline > LATE_SECONDS
        return interrupted and self.renewals < MAX_RENEWALS
