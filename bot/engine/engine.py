"""The one path that every change takes: read, apply, let time pass, commit."""

import asyncio
import logging
from collections.abc import Awaitable
from contextlib import suppress
from dataclasses import dataclass

from bot.engine import computers, erasure
from bot.engine.alarms import Alarms
from bot.engine.health import Health
from bot.engine.luck import Luck
from bot.engine.tasks import Tasks
from bot.engine.transaction import Outlet, Plan, Transaction, Work
from bot.engine.wall_clock import WallClock
from bot.game.record import NOBODY
from bot.game.steps.sitting import next_tick
from bot.game.table.commands import Command, SetBack, Tick
from bot.game.table.events import Decided, Event
from bot.game.times import set_back
from bot.game.view import view
from bot.store import Store
from bot.store.document import Draft, Mark
from bot.store.errors import Damaged, NewerFormat, StoreError, Unavailable

RETRY_SECONDS = 2
THINKING_SECONDS = 5
"""After this long, any process may think for a computer again."""
SET_BACK_SECONDS = 5
"""More than machines' clocks differ by."""
MAX_JOBS_A_COMMIT = 100
CROWDED_CHATS = 50
CROWDED_SECONDS = 3

log = logging.getLogger(__name__)


@dataclass(slots=True)
class Job:
    work: Work
    done: asyncio.Future[str]
    user: int = NOBODY
    mark: Mark | None = None
    lasting: bool = False
    """It stays in line while Redis is away."""


class Engine:
    """A chat's jobs wait in line and share a commit, so a flood costs Redis little."""

    def __init__(self, store: Store, clock: WallClock, luck: Luck, outlet: Outlet) -> None:
        self.store, self.clock = store, clock
        self.health, self.tasks = Health(clock), Tasks()
        self.stopping = False
        self._luck, self._outlet = luck, outlet
        self.alarms = Alarms(store, clock, self.tasks, self._attend)
        self._lines: dict[int, list[Job]] = {}
        self._attending: dict[int, bool] = {}
        """For each chat that is being attended, whether it needs another round."""
        self._thinking: set[int] = set()
        self._crowded_at = 0.0

    def start(self) -> None:
        self.stopping = False
        self.alarms.start()

    def stop(self) -> None:
        """Keep no more timers. What is under way still commits."""
        self.stopping = True
        self.alarms.stop()
        for home in self._lines:
            self.wake(home)

    @property
    def crowded(self) -> bool:
        """Whether so many chats wait for Redis that the process is falling behind."""
        return 0 <= self.clock.now() - self._crowded_at < CROWDED_SECONDS

    async def submit(self, chat: int, command: Command) -> list[Event]:
        """Commit one command, and return what came of it."""
        events: list[Event] = []

        async def work(transaction: Transaction) -> None:
            events[:] = transaction.apply(command)

        await self.run(chat, work)
        return events

    async def run(self, chat: int, work: Work, user: int = NOBODY, mark: Mark | None = None) -> str:
        """Commit some work. A repeated update is not worked on. A move's gets its first answer."""
        home, job = self.store.groups.home(chat), Job(work, asyncio.Future(), user, mark)
        self._lines.setdefault(home, []).append(job)
        self.wake(home)
        return await job.done

    def report(self, home: int, work: Work, by: float | None = None) -> asyncio.Future[str]:
        """Commit work that outlasts an outage. Until `by`, it waits to share the next commit."""
        job = Job(work, asyncio.Future(), lasting=True)
        job.done.add_done_callback(asyncio.Future.exception)  # it is logged here, awaited or not
        self._lines.setdefault(home, []).append(job)
        # A commit that is under way would replace the alarm with its own.
        if by is None or self.stopping or home in self._attending:
            self.wake(home)
        else:
            self.alarms.no_later_than(home, by)
        return job.done

    def wake(self, home: int) -> None:
        if home in self._attending:
            self._attending[home] = True
        else:
            self.tasks.start(self._attend(home))

    async def _attend(self, home: int) -> None:
        busy, self._attending[home] = home in self._attending, True
        if busy:
            return
        if len(self._attending) >= CROWDED_CHATS:
            self._crowded_at = self.clock.now()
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
            self.health.unreadable(error)
            _fail(jobs, error)
            return []
        except Unavailable as error:
            # The commit may have gone through, and left work behind.
            self.health.fail("redis", str(error))
            self.alarms.no_later_than(home, self.clock.now() + RETRY_SECONDS)
            _fail([job for job in jobs if not job.lasting], error)
            return [job for job in jobs if job.lasting]
        except Exception as error:
            if len(jobs) > 1:  # one job's failure must not take the others with it
                return [left for job in jobs for left in await self._serve(home, [job])]
            if isinstance(error, Damaged):
                self.health.unreadable(error)
            elif all(job.lasting for job in jobs):
                log.exception("Chat %d could not be attended", home)
            _fail(jobs, error)
            return []
        for job, answer in zip(jobs, answers, strict=False):
            if not job.done.done():
                job.done.set_result(answer)
        self._attending[home] |= len(answers) < len(jobs)
        return jobs[len(answers) :]

    async def _commit(self, home: int, jobs: list[Job]) -> list[str]:
        """Returns the answers to the first few jobs, or to all."""
        tries: list[tuple[Transaction, list[str], Plan]] = []

        async def change(draft: Draft) -> None:
            transaction = Transaction(draft, self.clock.now(), self._luck, self._outlet.note)
            _follow_clock(transaction)
            answers = await _work(jobs, transaction)
            transaction.apply(Tick(self.health.listening_since))
            await erasure.erase_those_ready(self.store, transaction)
            plan = await self._outlet.plan(transaction)
            draft.due = _next_due(transaction, plan)
            if draft.due is not None or draft.group.touched:
                draft.group.touched = transaction.now
            # Only a write shows that a full Redis has room again.
            draft.forced = "redis" in self.health.failing
            tries.append((transaction, answers, plan))

        users = {job.user for job in jobs} - {NOBODY}
        updates = [job.mark.update for job in jobs if job.mark]
        draft = await self.store.groups.change(home, change, users, updates)
        transaction, answers, plan = tries[-1]
        self.health.recover("redis")
        self.health.readable(draft.group.home)
        self.alarms.set(draft.group.home, draft.due)
        plan.start()
        self._think(transaction)
        return answers

    def _think(self, transaction: Transaction) -> None:
        club, home = transaction.club, transaction.group.home
        due = [user for user, when in computers.turns(club).items() if when <= transaction.now]
        if due and home not in self._thinking and not self.stopping:
            self._thinking.add(home)
            views = [view(club.hand_in_play, user) for user in due]
            self.tasks.start(
                self._move(home, computers.think(views, club.version, self._luck.dice))
            )
        for event in transaction.events:
            if isinstance(event, Decided):
                self.tasks.start(self._run_when_ready(home, computers.grade(event)))

    async def _move(self, home: int, thought: Awaitable[Work]) -> None:
        try:
            await self._run_when_ready(home, thought)
        finally:
            self._thinking.discard(home)

    async def _run_when_ready(self, home: int, thought: Awaitable[Work]) -> None:
        with suppress(StoreError):  # a computer's turn is still due, and comes round again
            await self.run(home, await thought)


def _follow_clock(transaction: Transaction) -> None:
    """If the machine's clock was set back, take it that no time has passed."""
    seconds = transaction.group.touched - transaction.now
    if seconds > SET_BACK_SECONDS:
        transaction.apply(SetBack(seconds))
        set_back(transaction.group.outbox, seconds)


async def _work(jobs: list[Job], transaction: Transaction) -> list[str]:
    draft, answers = transaction.draft, []
    for job in jobs:
        mark, version = job.mark, transaction.club.version
        if mark and draft.has_served(mark.update, transaction.now):
            answers.append(draft.answers.setdefault(mark.update, ""))
            continue
        answers.append(answer := await job.work(transaction) or "")
        if mark and transaction.club.version != version:
            draft.mark_done(mark, answer)
        elif mark:
            draft.mark_passed(mark.update, answer, transaction.now)
        # Later jobs could read records, rankings or accounts that this one has outdated.
        if draft.outdates_archive:
            break
    return answers


def _next_due(transaction: Transaction, plan: Plan) -> float | None:
    now, club = transaction.now, transaction.club
    turns = (
        when if when > now else now + THINKING_SECONDS for when in computers.turns(club).values()
    )
    return min(
        (due for due in (plan.due, next_tick(club), *turns) if due is not None), default=None
    )


def _fail(jobs: list[Job], error: Exception) -> None:
    for job in jobs:
        if not job.done.done():
            job.done.set_exception(error)
