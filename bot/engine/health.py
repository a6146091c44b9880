"""Whether the bot can hear its players, since when, and which chats it cannot read."""

import logging
from typing import Literal

from bot.engine.clock import WallClock
from bot.store.errors import Damaged, NewerFormat

BLIP_SECONDS = 5
"""A shorter outage renews only the deadlines that fall within it, or this soon after it."""

Part = Literal["redis", "intake", "webhook"]

log = logging.getLogger(__name__)


class Health:
    def __init__(self, clock: WallClock) -> None:
        self._clock = clock
        self._listening_since = clock.now()
        self._failing_since: dict[Part, float] = {}
        self._causes: dict[Part, str] = {}
        self._outages: dict[Part, tuple[float, float]] = {}
        self._unreadable: dict[int, Damaged | NewerFormat] = {}
        self._logged: set[str] = set()

    @property
    def damaged(self) -> list[int]:
        """The chats that this process has found damaged, and not seen mended."""
        return [chat for chat, error in self._unreadable.items() if isinstance(error, Damaged)]

    @property
    def failing(self) -> list[Part]:
        return sorted(self._failing_since)

    @property
    def listening_since(self) -> float:
        now = self._clock.now()
        self._listening_since = min(self._listening_since, now)  # the clock may be set back
        # Taps that were made in time may still be on their way.
        catching_up = any(0 <= now - ended < BLIP_SECONDS for _, ended in self._outages.values())
        return now if self._failing_since or catching_up else self._listening_since

    def fail(self, part: Part, cause: str, unnoticed: float = 0) -> None:
        """Logs a cause once, however long it lasts. It may have begun `unnoticed` seconds ago."""
        now = self._clock.now()
        # With one node of a cluster down, failures and successes alternate. That is one outage.
        began, ended = self._outages.get(part, (now, now))
        began = began if now - ended < BLIP_SECONDS else now
        self._failing_since.setdefault(part, min(began, now - unnoticed))
        if self._causes.get(part) != cause:
            self._causes[part] = cause
            log.error("%s", cause)

    def recover(self, part: Part) -> None:
        if part in self._failing_since:
            began, ended = self._outages[part] = self._failing_since.pop(part), self._clock.now()
            if ended - began > BLIP_SECONDS:
                self._listening_since = ended
            del self._causes[part]
            log.info("Recovered: %s", part)

    def unreadable(self, error: Damaged | NewerFormat) -> None:
        if str(error) not in self._logged:
            self._logged.add(str(error))
            log.log(logging.ERROR if isinstance(error, Damaged) else logging.WARNING, "%s", error)
        self._unreadable[error.chat] = error

    def readable(self, chat: int) -> None:
        self._unreadable.pop(chat, None)

    def start_listening(self) -> None:
        """Note that this process takes over from one that may have been dead for a while."""
        self._listening_since = self._clock.now()
