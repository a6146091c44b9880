"""Whether the bot can hear its players, since when, and which chats it cannot read."""

import asyncio
import logging
import time
from math import inf
from typing import Literal

from bot.engine.clock import WallClock
from bot.store.errors import Damaged, NewerFormat

BLIP_SECONDS = 5
"""A shorter outage renews only the deadlines that fall within it, or this soon after it."""

STALL_SECONDS = 2
"""A timer that is this late shows that the process was frozen, or is far behind."""
WATCH_SECONDS = 0.5

Part = Literal["redis", "intake", "webhook", "process"]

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
        return self._listening_since if self.listening else now

    @property
    def listening(self) -> bool:
        """Whether nothing fails, nor has failed so lately that moves may still be on their way."""
        now = self._clock.now()
        catching_up = any(0 <= now - ended < BLIP_SECONDS for _, ended in self._outages.values())
        return not (self._failing_since or catching_up)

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
            self._end_outage(part, self._failing_since.pop(part))
            del self._causes[part]
            log.info("Recovered: %s", part)

    def watch_for_stalls(self, due: float = inf) -> None:
        """Keep a timer going whose lateness tells of a stall, before any room can be attended."""
        now = time.monotonic()
        if now - due > STALL_SECONDS:
            self.note_stall(now - due)
        loop = asyncio.get_running_loop()
        loop.call_later(WATCH_SECONDS, self.watch_for_stalls, now + WATCH_SECONDS)

    def note_stall(self, seconds: float) -> None:
        """Count the last seconds as an outage. Stalls that follow each other closely are one."""
        began = self._clock.now() - seconds
        earlier, ended = self._outages.get("process", (began, -inf))
        if began - ended >= BLIP_SECONDS:
            earlier = began
            log.warning("The bot stood still for %.0f s: it lacks CPU, or was paused", seconds)
        self._end_outage("process", min(earlier, began))

    def _end_outage(self, part: Part, began: float) -> None:
        now = self._clock.now()
        self._outages[part] = began, now
        if now - began > BLIP_SECONDS:
            self._listening_since = now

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
