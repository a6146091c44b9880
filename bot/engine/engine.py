"""The one path that every change takes: read, apply, let time pass, commit."""

import asyncio
from collections.abc import Callable
from hashlib import sha256
from math import inf

from pydantic import TypeAdapter

from bot.engine import presence
from bot.engine.clock import WallClock
from bot.engine.computers import Computers, next_due
from bot.engine.erasure import erase_those_ready
from bot.engine.health import Health
from bot.engine.queues import Job, Queues, work_off
from bot.engine.random_source import RandomSource
from bot.engine.tasks import Tasks
from bot.engine.transaction import Outlet, Plan, Transaction, Work
from bot.game.moves import Refusal, Refused
from bot.game.record import NOBODY
from bot.game.steps.timing import awaits_hearing, next_tick
from bot.game.table.answers import Answer, refusing
from bot.game.table.changes import Change, SetBack, Tick
from bot.game.table.club import Kind
from bot.game.table.commands import Actor, Command, Play
from bot.store import Store
from bot.store.draft import DedupeKey, Draft

KEY_SECONDS = 5 * 60
HEARING_SECONDS = 1
"""How soon to look again at a deadline that waits to be sure of a player's silence."""
SET_BACK_SECONDS = 5
"""More than machines' clocks differ by."""
_ANSWER = TypeAdapter(Answer)


class Engine:
    def __init__(self, store: Store, clock: WallClock, random_source: RandomSource) -> None:
        self.store, self.clock, self._random = store, clock, random_source
        self.health, self.tasks = Health(clock), Tasks()
        self.outlets: list[Outlet] = []
        self.heard_until: Callable[[], float] = lambda: inf
        """Until when every move has arrived, for a front end whose moves can be held up."""
        self.queues = Queues(store, clock, self.tasks, self.health, self._commit)
        self._computers = Computers(self.tasks, random_source.dice, self.run)

    @property
    def stopping(self) -> bool:
        return self.queues.alarms.stopped

    @property
    def behind(self) -> bool:
        """Whether this process is keeping people waiting, or has just been."""
        return self.queues.crowded or not self.health.listening

    def start(self) -> None:
        self.queues.alarms.start()

    def stop(self) -> None:
        self.queues.stop()

    async def act(
        self,
        room_id: int,
        actor: Actor,
        command: Command,
        seen: int | None = None,
        key: str = "",
        kind: Kind | None = None,
        first: Work | None = None,
    ) -> Answer:
        """Commit a person's command. The same `key` from the same person counts once.

        `kind` is for a room in which nobody has played yet. With none, it is a group's.
        `first` is work for the same commit, which may raise `Refused`. The answer to a move is
        stored for minutes, and so leaves its cards to the table.
        """

        async def work(transaction: Transaction) -> str:
            transaction.room.begin(kind or transaction.club.kind)
            try:
                if first:
                    await first(transaction)
                answer = transaction.act(actor, command, seen)
            except Refused as refused:
                answer = refusing(refused, transaction.club, actor.user)
            if isinstance(command, Play):
                answer = Answer(answer.what, answer.details)
            return _ANSWER.dump_json(answer, exclude_defaults=True).decode()

        request = sha256(f"{actor.user}:{key}".encode(errors="replace")).hexdigest()[:20]
        told = await self.run(
            room_id, work, actor.user, DedupeKey(request, KEY_SECONDS) if key else None
        )
        return _ANSWER.validate_json(told) if told else Answer(Refusal.DOUBLE_TAP)

    async def submit(self, room_id: int, change: Change) -> None:
        """Commit what no person asks for, such as `Shown`."""

        async def work(transaction: Transaction) -> None:
            transaction.apply(change)

        await self.run(room_id, work)

    async def run(
        self, room_id: int, work: Work, user: int = NOBODY, dedupe_key: DedupeKey | None = None
    ) -> str:
        """Commit some work. A repeat is not worked on, and a move's gets its first answer."""
        return await self.queues.add(self.store.rooms.resolve(room_id), Job(work, user, dedupe_key))

    def report(self, room_id: int, work: Work, by: float | None = None) -> asyncio.Future[str]:
        """Commit work that outlasts an outage. Until `by`, it waits to share the next commit."""
        done = self.queues.add(room_id, Job(work, retried=True), by)
        done.add_done_callback(asyncio.Future.exception)  # it is logged, awaited or not
        return done

    async def _commit(self, room_id: int, jobs: list[Job]) -> list[str]:
        notes = [outlet.note for outlet in self.outlets]
        tries: list[tuple[Transaction, list[str], list[Plan]]] = []

        async def change(draft: Draft) -> None:
            transaction = Transaction(draft, self.clock.now(), notes, self._random)
            # If the machine's clock was set back, take it that no time has passed.
            if (seconds := draft.room.touched - transaction.now) > SET_BACK_SECONDS:
                transaction.apply(SetBack(seconds))
            answers = await work_off(jobs, transaction)
            tries.append((transaction, answers, await self._look_ahead(transaction)))

        users = {job.user for job in jobs} - {NOBODY}
        requests = [job.dedupe_key.request for job in jobs if job.dedupe_key]
        draft = await self.store.rooms.change(room_id, change, users, requests)
        transaction, answers, plans = tries[-1]
        self.health.recover("redis")
        self.health.readable(draft.room.id)
        self.queues.alarms.set(draft.room.id, draft.due)
        for plan in plans:
            plan.start()
        if not self.stopping:
            self._computers.think(transaction)
        return answers

    async def _look_ahead(self, transaction: Transaction) -> list[Plan]:
        """Let time pass, and note when the room next needs attention."""
        draft, now = transaction.draft, transaction.now
        listening_since = self.health.listening_since
        if now >= (next_tick(transaction.club) or inf):
            transaction.apply(Tick(listening_since, self.heard_until()))
        await erase_those_ready(self.store, transaction)
        # The chat would only add to the load if it took over from pages that are kept waiting.
        half_time = presence.review(transaction, now if self.behind else listening_since)
        plans = [await outlet.plan(transaction) for outlet in self.outlets]
        club = transaction.club
        tick = now + HEARING_SECONDS if awaits_hearing(club, now) else next_tick(club)
        times = tick, next_due(club, now), half_time
        draft.due = min(filter(None, (*times, *(plan.due for plan in plans))), default=None)
        if draft.due is not None or draft.room.touched:
            draft.room.touched = now
        draft.forced = "redis" in self.health.failing  # only a write shows that it has room again
        return plans
