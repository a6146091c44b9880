"""What one commit holds: some jobs, the time that has passed, and what the outlets are to do."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.engine import computers, erasure
from bot.engine.queues import Job
from bot.engine.transaction import Outlet, Plan, Transaction
from bot.game.steps.timing import next_tick
from bot.game.table.changes import SetBack, Tick
from bot.store import Store

SET_BACK_SECONDS = 5
"""More than machines' clocks differ by."""


@dataclass(frozen=True, slots=True)
class Prepared:
    transaction: Transaction
    answers: list[str]
    """To the first few jobs, or to all."""
    plans: list[Plan]


async def prepare(
    transaction: Transaction,
    jobs: list[Job],
    outlets: Sequence[Outlet],
    store: Store,
    listening_since: float,
) -> Prepared:
    draft, now = transaction.draft, transaction.now
    # If the machine's clock was set back, take it that no time has passed.
    if (seconds := draft.room.touched - now) > SET_BACK_SECONDS:
        transaction.apply(SetBack(seconds))
    answers = await _work(jobs, transaction)
    transaction.apply(Tick(listening_since))
    await erasure.erase_those_ready(store, transaction)
    plans = [await outlet.plan(transaction) for outlet in outlets]
    club = transaction.club
    times = *(plan.due for plan in plans), next_tick(club), computers.next_due(club, now)
    draft.due = min(filter(None, times), default=None)
    if draft.due is not None or draft.room.touched:
        draft.room.touched = now
    return Prepared(transaction, answers, plans)


async def _work(jobs: list[Job], transaction: Transaction) -> list[str]:
    draft, answers = transaction.draft, []
    for job in jobs:
        mark, version = job.mark, transaction.club.version
        if mark and draft.has_served(mark.request, transaction.now):
            answers.append(draft.answers.setdefault(mark.request, ""))
            continue
        answers.append(answer := await job.work(transaction) or "")
        if mark and transaction.club.version != version:
            draft.mark_done(mark, answer)
        elif mark:
            draft.mark_passed(mark.request, answer, transaction.now)
        # Later jobs could read records, rankings or accounts that this one has outdated.
        if draft.outdates_archive:
            break
    return answers
