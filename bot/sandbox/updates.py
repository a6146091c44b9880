"""The updates that wait for the bot, and long polling."""

import asyncio
import contextlib
import time
from collections.abc import Callable
from dataclasses import dataclass
from itertools import count

from bot.sandbox import limits
from bot.sandbox.errors import ApiError, Json

_OTHER_POLLER = (
    "terminated by other getUpdates request; make sure that only one bot instance is running"
)


@dataclass(eq=False, slots=True)
class Update:
    id: int
    body: Json
    lane: str  # a webhook gets one lane's updates in order, and different lanes at once
    lifetime: int
    raw: bool = False
    expires: float = 0
    owed: bool = False  # to be handed out once more, whatever the offset


class Updates:
    def __init__(self, now: Callable[[], float], first_id: int, *, record: bool) -> None:
        self.allowed: list[str] = []  # empty allows all
        self.log: list[Update] = []
        self.on_queued: Callable[[Update], None] | None = None
        self._now = now
        self._record = record
        self._ids = count(first_id)
        self._waiting: dict[int, Update] = {}
        self._poller: asyncio.Future[ApiError | None] | None = None
        self._next_conflict = 0.0

    def __len__(self) -> int:
        return len(self.waiting())

    def __contains__(self, update: Update) -> bool:
        return update.id in self._waiting and update.expires >= self._now()

    def waiting(self) -> list[Update]:
        """In order. This is also when those that have run out are dropped."""
        now = self._now()
        self._waiting = {one.id: one for one in self._waiting.values() if one.expires >= now}
        return list(self._waiting.values())

    def add(self, kind: str, content: Json, lane: str) -> Update | None:
        if self.allowed and kind not in self.allowed:
            return None
        lifetime = limits.TAP_LIFETIME if kind == "callback_query" else limits.UPDATE_LIFETIME
        return self._create({kind: content}, lane, lifetime, raw=False)

    def add_raw(self, fields: Json) -> Update:
        return self._create(fields, "raw", limits.UPDATE_LIFETIME, raw=True)

    def add_again(self, update: Update) -> None:
        update.owed = True
        self._queue(update)
        self._waiting = dict(sorted(self._waiting.items()))

    def confirm(self, update: Update) -> None:
        self._waiting.pop(update.id, None)

    def drop_all(self) -> None:
        self._waiting.clear()

    async def poll(self, offset: int, limit: int, wait: int) -> list[Json]:
        self._confirm_before(offset)
        if wait > 0 and not self:
            self.wake(ApiError(409, _OTHER_POLLER))
            self._poller = poller = asyncio.get_running_loop().create_future()
            conflict = None
            with contextlib.suppress(TimeoutError):
                async with asyncio.timeout(wait):
                    conflict = await poller
            if conflict:
                await self._hold_back()
                raise conflict
        batch = self.waiting()[:limit]
        for update in batch:
            update.owed = False
        return [update.body for update in batch]

    def wake(self, error: ApiError | None = None) -> None:
        """End the long poll that is waiting, if there is one."""
        if self._poller and not self._poller.done():
            self._poller.set_result(error)

    async def _hold_back(self) -> None:
        """One 409 in a while is given at once, so that two pollers do not fight at full speed."""
        if time.monotonic() < self._next_conflict:
            await asyncio.sleep(limits.CONFLICT_PAUSE)
        else:
            self._next_conflict = time.monotonic() + limits.CONFLICT_PAUSE

    def _create(self, fields: Json, lane: str, lifetime: int, *, raw: bool) -> Update:
        update_id = next(self._ids)
        update = Update(update_id, {"update_id": update_id, **fields}, lane, lifetime, raw)
        if self._record:
            self.log.append(update)
        self._queue(update)
        return update

    def _queue(self, update: Update) -> None:
        update.expires = self._now() + update.lifetime
        self._waiting[update.id] = update
        self.wake()
        if self.on_queued:
            self.on_queued(update)

    def _confirm_before(self, offset: int) -> None:
        if offset < 0:
            done = self.waiting()[:offset]
        else:
            done = [update for update in self.waiting() if update.id < offset]
        for update in done:
            if not update.owed:
                self.confirm(update)
