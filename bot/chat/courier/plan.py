"""What a group needs done, and when."""

from collections.abc import Iterator

from bot.chat.courier import admins, chat_lane, computers, private_cards
from bot.chat.courier.errand import LEASE_SECONDS, Errand, Pending
from bot.game import play
from bot.store.group import Group


def claim(group: Group, now: float) -> list[Errand]:
    """Lease all that is due. If this process dies, the lease runs out and another does it."""
    chat_lane.drop_stale_replies(group.outbox, now)
    errands = []
    for pending in _pending(group):
        if pending.due <= now:
            errand = pending.errand(now)
            errand.lease = pending.lane.ready = now + LEASE_SECONDS
            errands.append(errand)
    return errands


def next_due(group: Group) -> float | None:
    times = [pending.due for pending in _pending(group)]
    if (tick := play.next_tick(group.club)) is not None:
        times.append(tick)
    return min(times, default=None)


def _pending(group: Group) -> Iterator[Pending]:
    for kind in (chat_lane, private_cards, admins, computers):
        yield from kind.pending(group)
