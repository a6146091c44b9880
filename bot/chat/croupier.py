"""The one path that every change takes: read, apply, let time pass, commit, send."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
from weakref import WeakValueDictionary

from telegram.error import ChatMigrated

from bot.chat import erasure, post, upgrade
from bot.chat.courier import Courier, plan
from bot.chat.courier.errand import Errand
from bot.chat.health import Health
from bot.chat.tasks import Tasks
from bot.chat.wall_clock import Timer, WallClock
from bot.game import play
from bot.game.record import NOBODY
from bot.store import Store
from bot.store.errors import NewerFormat, Unavailable
from bot.store.group import Draft
from bot.store.groups import Mark
from bot.store.keys import PARTITIONS

SWEEP_SECONDS = 15
RETRY_SECONDS = 2

Edit = Callable[[Draft, float], Awaitable[None]]

log = logging.getLogger(__name__)


class Croupier:
    """Holds nothing that matters: its timers only make the deadlines in Redis punctual."""

    def __init__(
        self, store: Store, courier: Courier, clock: WallClock, health: Health, tasks: Tasks
    ) -> None:
        self.store = store
        self.clock = clock
        self._courier = courier
        self._health = health
        self._tasks = tasks
        self._queues: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()
        self._timers: dict[int, tuple[float, Timer]] = {}
        self._returned: dict[int, list[Errand]] = {}
        self._sweep_timer: Timer | None = None
        self._stopping = False

    def start(self) -> None:
        self._tasks.start(self._sweep())

    def stop(self) -> None:
        """Claim no more work. What is under way still reports back."""
        self._stopping = True
        for _, timer in self._timers.values():
            timer.cancel()
        if self._sweep_timer:
            self._sweep_timer.cancel()

    async def act(
        self, chat: int, edit: Edit, user: int = NOBODY, mark: Mark | None = None
    ) -> Draft:
        """Commit an edit. It may run more than once, each time on a fresh draft."""
        async with self._queue(chat):
            return await self._commit(chat, edit, user, mark)

    async def upgrade(self, old: int, new: int) -> None:
        await upgrade.follow(self.store, self.act, old, new, self.clock.now())

    def _queue(self, chat: int) -> asyncio.Lock:
        """One chat's changes wait in line here, where they would only collide in Redis."""
        return self._queues.setdefault(self.store.groups.home(chat), asyncio.Lock())

    async def _commit(
        self, chat: int, edit: Edit, user: int = NOBODY, mark: Mark | None = None
    ) -> Draft:
        errands: list[Errand] | None = None

        async def step(draft: Draft) -> None:
            nonlocal errands
            now, group, version = self.clock.now(), draft.group, draft.group.club.version
            await edit(draft, now)
            play.tick(group.club, now, self._health.listening_since)
            post.collect_news(draft, now)
            if group.club.version != version and group.outbox.behind_since is None:
                group.outbox.behind_since = now
            await erasure.erase_those_ready(self.store, draft, now)
            claiming = not (self._stopping or self._courier.overloaded)
            errands = plan.claim(draft.group, now) if claiming else []
            draft.due = plan.next_due(draft.group)
            if "redis" in self._health.failing:
                draft.stored = b""  # forces a write, which alone shows that a full Redis has room

        try:
            draft = await self.store.groups.change(chat, step, user, mark)
        except NewerFormat:
            raise
        except Unavailable as error:
            # The commit may have gone through, and left work behind.
            self._health.fail("redis", str(error))
            self._wake_by(self.store.groups.home(chat), self.clock.now() + RETRY_SECONDS)
            raise
        if draft.committed:
            self._health.recover("redis")
            for errand in errands or ():
                self._tasks.start(self._run(draft.group.home, errand))
        self._wake_at(draft.group.home, draft.due)
        return draft

    async def _run(self, home: int, errand: Errand) -> None:
        await self._courier.run(errand)
        if isinstance(errand.error, ChatMigrated):
            with suppress(Unavailable):  # the next call meets the same error
                await self.upgrade(home, errand.error.new_chat_id)
        first = home not in self._returned
        self._returned.setdefault(home, []).append(errand)
        if first:
            await self._attend(home)

    async def _attend(self, home: int) -> None:
        """Do what is due. Errands that came back together share the commit."""

        async def report(draft: Draft, now: float) -> None:
            for errand in returned:
                await errand.report(draft, now)

        async with self._queue(home):
            returned = self._returned.pop(home, [])
            try:
                await self._commit(home, report)
            except NewerFormat as error:
                log.warning("%s", error)
            except Unavailable:
                self._returned.setdefault(home, []).extend(returned)
            else:
                for errand in returned:
                    errand.reported(self._courier)

    def _wake_at(self, home: int, due: float | None) -> None:
        if home in self._returned:  # they could not be reported yet
            due = self.clock.now() + RETRY_SECONDS
        elif due is not None and self._courier.overloaded:
            due = max(due, self.clock.now() + RETRY_SECONDS)
        if home in self._timers:
            if self._timers[home][0] == due:
                return
            self._timers.pop(home)[1].cancel()
        if due is not None and not self._stopping:
            self._timers[home] = due, self.clock.call_at(due, partial(self._wake, home))

    def _wake_by(self, home: int, due: float) -> None:
        if home not in self._timers or due < self._timers[home][0]:
            self._wake_at(home, due)

    def _wake(self, home: int) -> None:
        del self._timers[home]
        self._tasks.start(self._attend(home))

    async def _sweep(self) -> None:
        """Pick up whatever falls due before the next sweep, in case its process has died."""
        until = self.clock.now() + SWEEP_SECONDS
        if not self._stopping:
            self._sweep_timer = self.clock.call_at(until, self.start)
        for partition in range(PARTITIONS):
            try:
                due = await self.store.shared.due(partition, until)
            except Unavailable as error:
                log.debug("Partition %d was not swept: %s", partition, error)
                continue
            for home, when in due.items():
                self._wake_by(home, when)
