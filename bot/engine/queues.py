"""Each room's jobs wait in line and share a commit, so a flood costs Redis little."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field

from bot.engine.alarms import Alarms
from bot.engine.clock import WallClock
from bot.engine.health import Health
from bot.engine.tasks import Tasks
from bot.engine.transaction import Transaction, Work
from bot.game.record import NOBODY
from bot.store import Store
from bot.store.draft import DedupeKey
from bot.store.errors import Damaged, NewerFormat, Unavailable

RETRY_SECONDS = 2
MAX_JOBS_A_COMMIT = 100
CROWDED_ROOMS = 50
"""As many are served at once. The rest wait their turn, so the loop stays quick to read sockets."""
CROWDED_SECONDS = 3

log = logging.getLogger(__name__)


@dataclass(slots=True)
class Job:
    work: Work
    user: int = NOBODY
    dedupe_key: DedupeKey | None = None
    retried: bool = False
    """It stays in line while Redis is away."""
    done: asyncio.Future[str] = field(default_factory=asyncio.Future)


Commit = Callable[[int, list[Job]], Awaitable[list[str]]]


class Queues:
    def __init__(
        self, store: Store, clock: WallClock, tasks: Tasks, health: Health, commit: Commit
    ) -> None:
        self._clock, self._tasks, self._health, self._commit = clock, tasks, health, commit
        self.alarms = Alarms(store, clock, tasks, self._attend)
        self._lines: dict[int, list[Job]] = {}
        self._attending: dict[int, bool] = {}
        """For each room that is being attended, whether it needs another round."""
        self._crowded_at = 0.0
        self._turns = asyncio.Semaphore(CROWDED_ROOMS)

    @property
    def crowded(self) -> bool:
        """Whether so many rooms wait for Redis that the process is falling behind."""
        return 0 <= self._clock.now() - self._crowded_at < CROWDED_SECONDS

    def stop(self) -> None:
        """Keep no more timers. What is in line still commits."""
        self.alarms.stop()
        for room_id in self._lines:
            self.wake(room_id)

    def add(self, room_id: int, job: Job, by: float | None = None) -> asyncio.Future[str]:
        """Queue a job. Until `by`, it waits to share the room's next commit."""
        self._lines.setdefault(room_id, []).append(job)
        # A commit that is under way would replace the alarm with its own.
        if by is None or self.alarms.stopped or room_id in self._attending:
            self.wake(room_id)
        else:
            self.alarms.no_later_than(room_id, by)
        return job.done

    def wake(self, room_id: int) -> None:
        if room_id in self._attending:
            self._attending[room_id] = True
        else:
            self._tasks.start(self._attend(room_id))

    async def _attend(self, room_id: int) -> None:
        busy, self._attending[room_id] = room_id in self._attending, True
        if busy:
            return
        if len(self._attending) >= CROWDED_ROOMS:
            self._crowded_at = self._clock.now()
        try:
            while self._attending[room_id]:
                async with self._turns:
                    self._attending[room_id] = False
                    left = await self._serve(room_id, self._lines.pop(room_id, []))
                if left:
                    self._lines[room_id] = left + self._lines.get(room_id, [])
        finally:
            del self._attending[room_id]

    async def _serve(self, room_id: int, jobs: list[Job]) -> list[Job]:
        """Commit some jobs, and return those that stay in line."""
        try:
            answers = await self._commit(room_id, jobs[:MAX_JOBS_A_COMMIT])
        except NewerFormat as error:
            self._health.unreadable(error)
            _fail(jobs, error)
            return []
        except Unavailable as error:
            # The commit may have gone through, and left work behind.
            self._health.fail("redis", str(error))
            self.alarms.no_later_than(room_id, self._clock.now() + RETRY_SECONDS)
            _fail([job for job in jobs if not job.retried], error)
            return [job for job in jobs if job.retried]
        except Exception as error:
            if len(jobs) > 1:  # one job's failure must not take the others with it
                return [left for job in jobs for left in await self._serve(room_id, [job])]
            if isinstance(error, Damaged):
                self._health.unreadable(error)
            elif all(job.retried for job in jobs):
                log.exception("Chat %d could not be attended", room_id)
            _fail(jobs, error)
            return []
        for job, answer in zip(jobs, answers, strict=False):
            if not job.done.done():
                job.done.set_result(answer)
        self._attending[room_id] |= len(answers) < len(jobs)
        return jobs[len(answers) :]


async def work_off(jobs: list[Job], transaction: Transaction) -> list[str]:
    """Do the first few jobs, or all, and return their answers."""
    draft, answers = transaction.draft, []
    for job in jobs:
        dedupe_key, version = job.dedupe_key, transaction.club.version
        if dedupe_key and draft.has_served(dedupe_key.request, transaction.now):
            answers.append(draft.answers.setdefault(dedupe_key.request, ""))
            continue
        answers.append(answer := await job.work(transaction) or "")
        if dedupe_key and transaction.club.version != version:
            draft.note_done(dedupe_key, answer)
        elif dedupe_key:
            draft.note_recent(dedupe_key.request, answer, transaction.now)
        # Later jobs could read records, rankings or accounts that this one has outdated.
        if draft.outdates_archive:
            break
    return answers


def _fail(jobs: list[Job], error: Exception) -> None:
    for job in jobs:
        if not job.done.done():
            job.done.set_exception(error)
