"""What the rules have to work with while they apply one command."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import cached_property

from bot.game.cards import Seed
from bot.game.table.club import Club
from bot.game.table.events import Event, MatchOver, News, NewsKind, Settled

MAX_NEWS = 12


@dataclass
class Step:
    club: Club
    now: float
    draw_seed: Callable[[], str] = field(repr=False)
    events: list[Event] = field(default_factory=list)

    @cached_property
    def seed(self) -> Seed:
        seed = self.draw_seed()
        return seed if isinstance(seed, Seed) else Seed(seed)

    def changed(self, by_player: bool = True) -> None:
        """The table looks different now. Those who only wait for a seat do not keep it open."""
        self.club.version += 1
        if self.club.table and by_player:
            self.club.table.active_at = self.now

    def announce(
        self, kind: NewsKind, names: dict[int, str], /, **details: bool | int | str
    ) -> None:
        """Tell the table a piece of news, and store it for the screens that open later."""
        news = News(kind, names, details, self.club.hands)
        self.events.append(news)
        self._store(news)

    def conclude(self, ending: Settled | MatchOver) -> None:
        """Tell the table how a hand or a match has ended, and store the news that this brings."""
        self.events.append(ending)
        for news in ending.news:
            self._store(replace(news, hand=self.club.hands, with_result=True))

    def _store(self, news: News) -> None:
        current = (old for old in self.club.news if not news.setting or old.setting != news.setting)
        self.club.news = [*current, news][-MAX_NEWS:]
