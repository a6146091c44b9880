"""Wakes each room when it is due. The times are in Redis; timers only make them punctual."""

import logging
from collections.abc import Awaitable, Callable
from functools import partial

from bot.engine.clock import WallClock
from bot.engine.tasks import Tasks
from bot.store import Store
from bot.store.errors import Unavailable
from bot.store.keys import PARTITIONS
from bot.timeouts import Timer

SWEEP_SECONDS = 16
MAX_AWAKE = 16
"""Rooms attended at once, so that taps get through when thousands are due after an outage."""

log = logging.getLogger(__name__)


class Alarms:
    def __init__(
        self, store: Store, clock: WallClock, tasks: Tasks, attend: Callable[[int], Awaitable[None]]
    ) -> None:
        self._store, self._clock, self._tasks, self._attend = store, clock, tasks, attend
        self._timers: dict[int, tuple[float, Timer]] = {}
        self._ringing: dict[int, None] = {}
        self._awake = 0
        self._sweep_timer: Timer | None = None
        self.stopped = False

    def start(self) -> None:
        self.stopped = False
        self._tasks.start(self._sweep())

    def stop(self) -> None:
        self.stopped = True
        self._ringing.clear()
        for _, timer in self._timers.values():
            timer.cancel()
        self._timers.clear()
        if self._sweep_timer:
            self._sweep_timer.cancel()

    def set(self, room_id: int, due: float | None) -> None:
        self._ringing.pop(room_id, None)
        if room_id in self._timers:
            if self._timers[room_id][0] == due:
                return
            self._timers.pop(room_id)[1].cancel()
        if due is not None and not self.stopped:
            self._timers[room_id] = due, self._clock.call_at(due, partial(self._ring, room_id))

    def no_later_than(self, room_id: int, due: float) -> None:
        if room_id not in self._ringing and (
            room_id not in self._timers or due < self._timers[room_id][0]
        ):
            self.set(room_id, due)

    def _ring(self, room_id: int) -> None:
        del self._timers[room_id]
        self._ringing[room_id] = None
        if self._awake < MAX_AWAKE:
            self._awake += 1
            self._tasks.start(self._answer())

    async def _answer(self) -> None:
        try:
            while self._ringing:
                room_id = next(iter(self._ringing))
                del self._ringing[room_id]
                await self._attend(room_id)
        finally:
            self._awake -= 1

    async def _sweep(self) -> None:
        """Pick up whatever falls due before the next sweep, in case its process has died."""
        until = self._clock.now() + SWEEP_SECONDS
        if not self.stopped:
            self._sweep_timer = self._clock.call_at(until, self.start)
        for partition in range(PARTITIONS):
            try:
                due = await self._store.schedule.due(partition, until)
            except Unavailable as error:
                log.debug("Partition %d was not swept: %s", partition, error)
                continue
            for room_id, when in due.items():
                self.no_later_than(room_id, when)
