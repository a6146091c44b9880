"""The stored document of one table: a group's, some friends', or one person's."""

from dataclasses import dataclass, field
from typing import Any

from bot.game.table.club import Club, Kind

DAY = 24 * 3600
WEEK_DAYS = 7
RECENT_SECONDS = 11 * 60
"""By then a command is stale, and Telegram has dropped a tap."""
UNPLAYED_SECONDS = {Kind.GROUP: 30 * DAY, Kind.SOLO: RECENT_SECONDS, Kind.FRIENDS: RECENT_SECONDS}


@dataclass(slots=True)
class Room:
    id: int
    """A solo room has its player's."""
    moved_to: int | None = None
    """Set if this id only leads to another room."""
    title: str = ""
    keep_seconds: int | None = UNPLAYED_SECONDS[Kind.GROUP]
    """How long it is remembered if nobody has played there. `None` is for good."""
    notifies: bool = False
    """Whether anybody has ever asked to be told of a table."""
    notify_changes: dict[int, int | None] = field(default_factory=dict)
    """On their way to the list's own key: the version at which somebody asked, or `None`."""
    recent_requests: dict[str, int] = field(default_factory=dict)
    """The last few requests that changed no table, and when they came."""
    forgetting: list[int] = field(default_factory=list)
    """People to erase when their hand or match is over."""
    touched: float = 0
    """The time of the last commit, which shows when the machine's clock has been set back."""
    daily_hands: dict[int, int] = field(default_factory=dict)
    """For the last week in which any were played, by the days since 1970."""
    on_page: dict[int, float] = field(default_factory=dict)
    """Who follows the table on its page, and when that was last recorded."""
    club: Club = field(default_factory=Club.new)
    sections: dict[str, Any] = field(default_factory=dict)
    """What each front end keeps here, through a `codec.Section`."""

    @property
    def lasting(self) -> bool:
        """Whether it holds anything that anybody would miss."""
        return bool(self.club.version or self.moved_to or self.notifies or not self.keep_seconds)

    def begin(self, kind: Kind) -> None:
        """Whoever first puts something into a room decides its kind."""
        if not self.lasting and self.club.kind is not kind:
            self.club, self.keep_seconds = Club.new(kind), UNPLAYED_SECONDS[kind]

    def count_hand(self, time: float) -> None:
        day, counts = int(time // DAY), self.daily_hands
        counts[day] = counts.get(day, 0) + 1
        self.daily_hands = {one: count for one, count in counts.items() if one > day - WEEK_DAYS}

    def notify(self, user: int) -> None:
        """Tell somebody of the next table that opens."""
        self.notifies, self.notify_changes[user] = True, self.club.version

    def stop_notifying(self, user: int) -> None:
        if self.notifies:
            self.notify_changes[user] = None
