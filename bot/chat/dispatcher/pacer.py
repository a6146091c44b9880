"""Decides whose call goes next: within the whole bot's limit, and within each private chat's.

A group's own pace is in its outbox. A private chat gets messages from several games, so its pace
is kept here.
"""

from collections.abc import Callable
from enum import IntEnum
from functools import partial
from heapq import heappop, heappush
from typing import NamedTuple

from bot.chat.dispatcher.bulk_limit import BulkLimit
from bot.chat.ids import is_private
from bot.engine.clock import WallClock

PRIVATE_GAP = 1.0
TICKET_SECONDS = 1.0
"""A turn that has been granted and not used lapses."""
CALL_SECONDS = 30.0
"""No call keeps a chat for longer."""
THROTTLED_AFTER = 1.0
THROTTLED_SECONDS = 20.0
"""How long the bot is throttled once a call has waited THROTTLED_AFTER for its limit."""

Route = tuple[int, int]
"""The game that writes, and the chat that it writes to."""


class Urgency(IntEnum):
    """How many seconds a call is put back in line. So none waits for ever."""

    FIRST_CARD = -60
    TURN = 0
    NEWS = 3
    OPTIONAL = 10


class Waiter(NamedTuple):
    rank: float
    since: float
    urgency: Urgency
    route: Route


class Pacer:
    def __init__(self, clock: WallClock, wake: Callable[[int], None]) -> None:
        self._clock, self._wake = clock, wake
        self._bulk = BulkLimit()
        self._last_now = 0.0
        self.clear()

    def clear(self) -> None:
        """Forget who waits. Each game asks again by itself."""
        self._waiters: dict[Route, Waiter] = {}
        self._line: list[Waiter] = []
        """A heap. A waiter that is no longer its route's is passed over."""
        self._aside: dict[int, list[Waiter]] = {}
        """Those who wait for a private chat, and then go back into the line."""
        self._free_at: dict[int, float] = {}
        self._tickets: dict[Route, float] = {}
        """When each lapses."""
        self._throttled_at = self._pruned_at = 0.0
        self._ringing = False

    @property
    def throttled(self) -> bool:
        return self._now() - self._throttled_at < THROTTLED_SECONDS

    def ask(self, route: Route, urgency: Urgency) -> bool:
        """Whether a call may go now. If not, its game is woken when it may."""
        now, waiter = self._now(), self._waiters.get(route)
        if self._tickets.get(route, 0) > now:
            return True
        if waiter is None or urgency < waiter.urgency:
            since = waiter.since if waiter else now
            self._waiters[route] = waiter = Waiter(since + urgency, since, urgency, route)
            heappush(self._line, waiter)
        self._call_next(route[1], asking=route)
        return route not in self._waiters

    def began(self, route: Route) -> float:
        now = self._now()
        self._tickets.pop(route, None)
        if is_private(route[1]):
            self._free_at[route[1]] = now + CALL_SECONDS
        return now

    def ended(self, chat: int, began: float, retry_after: float | None) -> None:
        now = self._now()
        if retry_after is None:
            self._bulk.passed(now)
        else:
            self._bulk.refused(chat, began, now)
        if is_private(chat):
            self._free_at[chat] = now + max(PRIVATE_GAP, retry_after or 0)
        if chat in self._aside:
            self._ring_when_free(chat)
        if now - self._pruned_at > CALL_SECONDS:
            self._pruned_at = now
            self._free_at = {one: at for one, at in self._free_at.items() if at > now}
            self._tickets = {one: at for one, at in self._tickets.items() if at > now}

    def _call_next(self, chat: int = 0, asking: Route | None = None) -> None:
        """Serve those who wait. `chat` is one that may have become free."""
        now = self._now()
        if self._free_at.get(chat, 0) <= now:
            for waiter in self._aside.pop(chat, ()):
                heappush(self._line, waiter)
        while self._line and self._bulk.free_at(now) <= now:
            waiter = heappop(self._line)
            if self._waiters.get(waiter.route) is waiter:
                self._serve(waiter, now, asking=waiter.route == asking)
        if self._line and not self._ringing:
            self._ringing = True
            self._clock.call_at(self._bulk.free_at(now), self._ring)

    def _serve(self, waiter: Waiter, now: float, asking: bool) -> None:
        game, chat = route = waiter.route
        free_at = self._free_at.get(chat, 0)
        if free_at > now:
            self._aside.setdefault(chat, []).append(waiter)
            self._ring_when_free(chat)
            return
        del self._waiters[route]
        since = max(waiter.since, free_at)
        if now - since > THROTTLED_AFTER and self._bulk.rate(now):
            self._throttled_at = now
        if asking:
            self._grant(route, now, since)
        elif not (waiter.urgency is Urgency.OPTIONAL and self.throttled):  # else it is shed by now
            self._grant(route, now, since)
            self._wake(game)

    def _grant(self, route: Route, now: float, since: float) -> None:
        self._bulk.spend(now, since)
        self._tickets[route] = now + TICKET_SECONDS
        if is_private(route[1]):
            self._free_at[route[1]] = now + TICKET_SECONDS

    def _ring_when_free(self, chat: int) -> None:
        self._clock.call_at(self._free_at[chat], partial(self._call_next, chat))

    def _ring(self) -> None:
        self._ringing = False
        self._call_next()

    def _now(self) -> float:
        now = self._clock.now()
        if now < self._last_now - 1:  # the machine's clock has been set back
            self.clear()
        self._last_now = now
        return now
