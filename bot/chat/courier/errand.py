"""An errand: claimed in one commit, run with no lock held, and reported in another."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import NamedTuple

from bot.chat.api import CALL_SECONDS
from bot.chat.courier.courier import Courier
from bot.chat.failures import Failure, back_off
from bot.store.group import Draft
from bot.store.outbox import Lane

GROUP_GAP = 3.02
"""From the end of one call to the start of the next, so that 21 never fit into 60 s."""
PRIVATE_GAP = 1.0
LEASE_SECONDS = CALL_SECONDS + 4
"""Outlasts the call and the gap after it."""
LONGEST_BACK_OFF = 30
PICTURE_FAILURES = 2


class Errand(ABC):
    chat: int
    lease: float = 0
    error: Exception | None = None
    patience: float = 0
    """How long the report of a success may wait. Only for a call that is harmless to repeat."""

    @abstractmethod
    async def run(self, courier: Courier) -> None:
        """Make the call, and keep its result."""

    @abstractmethod
    async def report(self, draft: Draft, now: float) -> None:
        """Note the result or the error. The group may have changed in any way meanwhile."""

    def reported(self, courier: Courier) -> None:  # noqa: B027
        """The report has been committed."""

    def release(self, lane: Lane, now: float, gap: float = 0, failed: bool = False) -> None:
        """Free the lane after the gap, or after a back-off."""
        lane.failures = lane.failures + 1 if failed else 0
        if failed and self.error:
            gap = max(gap, back_off(self.error, lane.failures, LONGEST_BACK_OFF))
        # If the lease ran out, the lane may be somebody else's by now.
        lane.ready = now + gap if lane.ready == self.lease else max(lane.ready, now + gap)


def blames_picture(kind: Failure, lane: Lane) -> bool:
    """Whether text should go in place of a picture that has failed."""
    again = kind is Failure.PASSING and lane.failures >= PICTURE_FAILURES
    return again or kind in (Failure.NO_PHOTOS, Failure.REJECTED)


class Pending(NamedTuple):
    """Work that waits for its lane."""

    lane: Lane
    errand: Callable[[float], Errand]
    not_before: float = 0

    @property
    def due(self) -> float:
        return max(self.lane.ready, self.not_before)
