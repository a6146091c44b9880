"""What the rules have to work with while they apply one command."""

from dataclasses import dataclass, field

from bot.game.cards import Seed
from bot.game.table.club import Club
from bot.game.table.events import Event


@dataclass(frozen=True, slots=True)
class Step:
    club: Club
    now: float
    seed: Seed = field(repr=False)
    events: list[Event] = field(default_factory=list)

    def changed(self, by_player: bool = True) -> None:
        """The table looks different now. Those who only wait for a seat do not keep it open."""
        self.club.version += 1
        if self.club.table and by_player:
            self.club.table.active_at = self.now
