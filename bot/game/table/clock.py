"""The time allowed for one decision."""

from dataclasses import dataclass

from bot.game.times import Time

SHORT_SECONDS = 15
"""For somebody whose time has run out, until they next tap."""
NUDGE_SECONDS = 10
CUT_OFF_SECONDS = 120
"""How long a chat may shut the bot out before a turn that nobody can see is played."""
CARD_SECONDS = 30
"""Even then, the time that a turn is given to reach its player's private card."""
LONGEST_DELIVERY_SECONDS = 6 * 3600
"""Telegram may be slow for as long as it likes, but every hand ends."""
LATE_SECONDS = 5
"""A deadline noticed later than this was missed by the bot, not by the player."""
MAX_RENEWALS = 3
"""Each outage renews a deadline once. The bound ends the hand if the bot stays deaf."""


@dataclass(slots=True)
class Clock:
    since: Time
    version: int
    """The version of the table that first asks for this decision."""
    seconds: int
    shown: Time | None = None
    """When the turn reached its player, which starts the clock."""
    nudged: bool = False
    reminded: bool = False
    renewals: int = 0

    def deadline(self, cut_off: float | None = None) -> float:
        if self.shown is not None:
            return self.shown + self.seconds
        if cut_off is None:
            return self.since + LONGEST_DELIVERY_SECONDS
        return max(cut_off + CUT_OFF_SECONDS, self.since + CARD_SECONDS)

    @property
    def nudge(self) -> float | None:
        """When the player is told in private, while that is still to come."""
        return None if self.shown is None or self.nudged else self.shown + NUDGE_SECONDS

    @property
    def half_time(self) -> float | None:
        """When the table calls the player, while that is still to come."""
        needless = self.reminded or self.seconds <= SHORT_SECONDS
        return None if self.shown is None or needless else self.shown + self.seconds / 2

    def deserves_renewal(self, now: float, listening_since: float) -> bool:
        if self.shown is None or self.renewals >= MAX_RENEWALS:
            return False
        return listening_since > self.since or now - self.deadline() > LATE_SECONDS
