"""The one path that every change takes: read, apply, let time pass, commit, send."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass

from telegram.error import ChatMigrated

from bot.chat import erasure, post, upgrade
from bot.chat.courier import Courier, plan
from bot.chat.courier.errand import Errand
from bot.engine.alarms import Alarms
from bot.engine.health import Health
from bot.engine.tasks import Tasks
from bot.engine.wall_clock import WallClock
from bot.game import play
from bot.game.record import NOBODY
from bot.store import Store
from bot.store.errors import NewerFormat, Unavailable
from bot.store.group import Draft, Mark

RETRY_SECONDS = 2
MAX_JOBS_A_COMMIT = 100
CROWDED_CHATS = 50
"""With this many waiting for Redis at once, the process is falling behind."""

Edit = Callable[[Draft, float], Awaitable[str | None]]
"""May run more than once, each time on a fresh draft. Returns the answer to its update."""

log = logging.getLogger(__name__)


@dataclass(slots=True)
class Job:
    """An edit that somebody is waiting for, or the report of an errand."""

    edit: Edit
    user: int = NOBODY
    mark: Mark | None = None
    waiter: asyncio.Future[str] | None = None
    errand: Errand | None = None


class Croupier:
    """A chat's jobs wait in line and share a commit, so a flood costs Redis little."""

    def __init__(
        self, store: Store, courier: Courier, clock: WallClock, health: Health, tasks: Tasks
    ) -> None:
        self.store = store
        self.clock = clock
        self._courier = courier
        self._health = health
        self._tasks = tasks
        self._alarms = Alarms(store, clock, tasks, self._attend)
        self._lines: dict[int, list[Job]] = {}
        self._attending: dict[int, bool] = {}
        """For each chat that is being attended, whether it needs another round."""
        self._stopping = False

    def start(self) -> None:
        self._alarms.start()

    def stop(self) -> None:
        """Claim no more work. What is under way still reports back."""
        self._stopping = True
        self._alarms.stop()
        for home in self._lines:
            self._tasks.start(self._attend(home))

    async def act(self, chat: int, edit: Edit, user: int = NOBODY, mark: Mark | None = None) -> str:
        """Commit an edit. A repeated update is not edited for, and gets its first answer."""
        home, waiter = self.store.groups.home(chat), asyncio.Future[str]()
        self._lines.setdefault(home, []).append(Job(edit, user, mark, waiter))
        self._tasks.start(self._attend(home))
        return await waiter

    async def upgrade(self, old: int, new: int) -> None:
        await upgrade.follow(self.store, self.act, old, new, self.clock.now())

    async def _attend(self, home: int) -> None:
        busy, self._attending[home] = home in self._attending, True
        if busy:
            return
        if len(self._attending) >= CROWDED_CHATS:
            self._courier.hurry(self.clock.now())
        try:
            while self._attending[home]:
                self._attending[home] = False
                if left := await self._serve(home, self._lines.pop(home, [])):
                    self._lines[home] = left + self._lines.get(home, [])
        finally:
            del self._attending[home]

    async def _serve(self, home: int, jobs: list[Job]) -> list[Job]:
        """Returns the jobs that stay in line."""
        try:
            answers = await self._commit(home, jobs[:MAX_JOBS_A_COMMIT])
        except NewerFormat as error:
            log.warning("%s", error)
            _fail(jobs, error)
            return []
        except Unavailable as error:
            # The commit may have gone through, and left work behind.
            self._health.fail("redis", str(error))
            self._alarms.no_later_than(home, self.clock.now() + RETRY_SECONDS)
            _fail(jobs, error)
            return [job for job in jobs if job.errand]
        except Exception as error:
            if len(jobs) > 1:  # one job's bug must not take the others with it
                return [left for job in jobs for left in await self._serve(home, [job])]
            if not any(job.waiter for job in jobs):
                log.exception("Chat %d could not be attended", home)
            _fail(jobs, error)
            return []
        for job, answer in zip(jobs, answers, strict=False):
            if job.errand:
                job.errand.reported(self._courier)
            elif job.waiter and not job.waiter.done():
                job.waiter.set_result(answer)
        self._attending[home] |= len(answers) < len(jobs)
        return jobs[len(answers) :]

    async def _commit(self, home: int, jobs: list[Job]) -> list[str]:
        """Returns the answers to the first few jobs, or to all."""
        answers: list[str] = []
        errands: list[Errand] = []

        async def step(draft: Draft) -> None:
            nonlocal answers, errands
            now, group, version = self.clock.now(), draft.group, draft.group.club.version
            answers = await _apply(jobs, draft, now)
            play.tick(group.club, now, self._health.listening_since)
            post.collect_news(draft, now)
            if group.club.version != version and group.outbox.behind_since is None:
                group.outbox.behind_since = now
            await erasure.erase_those_ready(self.store, draft, now)
            claiming = not (self._stopping or self._courier.overloaded)
            errands = plan.claim(draft.group, now) if claiming else []
            draft.due = plan.next_due(draft.group)
            # Only a write shows that a full Redis has room again.
            draft.forced = "redis" in self._health.failing

        users = {job.user for job in jobs} - {NOBODY}
        updates = [job.mark.update for job in jobs if job.mark]
        draft = await self.store.groups.change(home, step, users, updates)
        self._health.recover("redis")
        home, due = draft.group.home, draft.due
        if due is not None and self._courier.overloaded:
            due = max(due, self.clock.now() + RETRY_SECONDS)
        self._alarms.set(home, due)
        for errand in errands:
            self._tasks.start(self._run(home, errand, draft.stored.stamp))
        return answers

    async def _run(self, home: int, errand: Errand, claimed: bytes) -> None:
        await self._courier.run(errand)
        ended = self.clock.now()
        if isinstance(errand.error, ChatMigrated):
            with suppress(Unavailable):  # the next call meets the same error
                await self.upgrade(home, errand.error.new_chat_id)

        job = Job(lambda draft, now: errand.report(draft, ended), errand=errand)
        self._lines.setdefault(home, []).append(job)
        quiet = self.store.groups.is_latest(home, claimed) and not self._stopping
        if quiet and errand.patience and not errand.error:
            # Nothing waits for this report, so it rides with the chat's next commit.
            self._alarms.no_later_than(home, ended + errand.patience)
        else:
            await self._attend(home)


async def _apply(jobs: list[Job], draft: Draft, now: float) -> list[str]:
    answers, season = [], draft.group.club.season
    for job in jobs:
        if job.mark is None:
            answers.append(await job.edit(draft, now) or "")
        else:
            if job.mark.update not in draft.answers:
                draft.mark_done(job.mark, await job.edit(draft, now) or "")
            answers.append(draft.answers[job.mark.update])
        post.collect_news(draft, now)
        # Later jobs could read records, rankings or accounts that this one has outdated.
        if draft.records or draft.group.club.season != season:
            break
    return answers


def _fail(jobs: list[Job], error: Exception) -> None:
    for job in jobs:
        if job.waiter and not job.waiter.done():
            job.waiter.set_exception(error)
