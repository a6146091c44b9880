"""The time allowed for one decision."""

from dataclasses import dataclass

from bot.game.times import Time

NUDGE_SECONDS = 10
PATIENCE = 3
"""The table goes on by itself after this many times the time to decide."""
LONGEST_HAND_SECONDS = 12 * 3600
"""Telegram may be away for as long as it likes, but every hand ends."""
LATE_SECONDS = 5
"""A deadline noticed later than this was missed by the bot, not by the player."""


@dataclass(slots=True)
class Clock:
    since: Time
    version: int
    """The first version of the table that shows it."""
    seconds: int
    shown: Time | None = None
    """When that reached its player, which starts the clock."""
    nudged: bool = False
    overdue: bool = False
    """Time is up, and this is the wait until the table goes on by itself."""

    @property
    def deadline(self) -> float | None:
        return None if self.shown is None else self.shown + self.seconds

    @property
    def half_time(self) -> float | None:
        return None if self.shown is None else self.shown + self.seconds / 2

    @property
    def nudge(self) -> float | None:
        """When the player is told in private, while that is still to come."""
        return None if self.shown is None or self.nudged else self.shown + NUDGE_SECONDS

    def ran_unheard(self, now: float, listening_since: float) -> bool:
        """Whether a move that was made in time could have failed to reach the bot."""
        shown = self.shown or now
        return listening_since > shown or now - shown - self.seconds > LATE_SECONDS
