"""Decides whose call goes next: within the whole bot's limit, and within each private chat's.

A group's own pace is in its outbox. A private chat gets messages from several games, so its pace
is kept here.
"""

from collections.abc import Callable
from enum import IntEnum

from bot.chat.courier.bulk_limit import BulkLimit
from bot.engine.wall_clock import Timer, WallClock

PRIVATE_GAP = 1.0
TICKET_SECONDS = 1.0
"""A turn that has been granted and not used lapses."""
CALL_SECONDS = 30.0
"""No call keeps a chat for longer."""
PRESSED_AFTER = 1.0
PRESSED_SECONDS = 5.0
MAX_REMEMBERED = 2000

Route = tuple[int, int]
"""The game that writes, and the chat that it writes to."""


class Urgency(IntEnum):
    """How many seconds a call is put back in line. So none waits for ever."""

    FIRST_CARD = -60
    TURN = 0
    NEWS = 3
    PLEASANT = 10


class Pacer:
    def __init__(self, clock: WallClock, wake: Callable[[int], None]) -> None:
        self._clock, self._wake = clock, wake
        self._bulk = BulkLimit()
        self._free_at: dict[int, float] = {}
        self._line: dict[Route, tuple[float, Urgency]] = {}
        self._tickets: dict[Route, float] = {}
        self._timer: tuple[float, Timer] | None = None
        self._pressed_at = self._last_now = 0.0

    @property
    def pressed(self) -> bool:
        return self._now() - self._pressed_at < PRESSED_SECONDS

    def ask(self, route: Route, urgency: Urgency) -> bool:
        """Whether a call may go now. If not, its game is woken when it may."""
        now = self._now()
        if self._tickets.get(route, 0) > now:
            return True
        if not self._line and self._ready_at(route[1], now) <= now:
            self._grant(route, now)
            return True
        since, before = self._line.get(route, (now, urgency))
        self._line[route] = since, min(before, urgency)
        self._call_next(asking=route)
        return route not in self._line

    def began(self, route: Route) -> float:
        now = self._now()
        self._tickets.pop(route, None)
        if route[1] > 0:
            self._free_at[route[1]] = now + CALL_SECONDS
        return now

    def ended(self, chat: int, began: float, retry_after: float | None) -> None:
        now = self._now()
        if retry_after is None:
            self._bulk.passed(now)
        else:
            self._bulk.refused(chat, began, now)
        if chat > 0:
            self._free_at[chat] = now + max(PRIVATE_GAP, retry_after or 0)
        if self._line:
            self._call_next()

    def stop(self) -> None:
        self._line.clear()

    def _ready_at(self, chat: int, now: float) -> float:
        return max(self._free_at.get(chat, 0), self._bulk.free_at(now))

    def _grant(self, route: Route, now: float) -> None:
        self._bulk.spend(now)
        self._tickets[route] = now + TICKET_SECONDS
        if route[1] > 0:
            self._free_at[route[1]] = now + TICKET_SECONDS
        if len(self._free_at) + len(self._tickets) > MAX_REMEMBERED:
            self._free_at = {chat: at for chat, at in self._free_at.items() if at > now}
            self._tickets = {route: at for route, at in self._tickets.items() if at > now}

    def _call_next(self, asking: Route | None = None) -> None:
        now, line = self._now(), self._line
        while self._bulk.free_at(now) <= now:
            ready = (route for route in line if self._free_at.get(route[1], 0) <= now)
            route = min(ready, key=lambda route: sum(line[route]), default=None)
            if route is None:
                break
            since, _ = line.pop(route)
            waited = now - max(since, self._free_at.get(route[1], 0))
            if waited > PRESSED_AFTER and self._bulk.rate(now):
                self._pressed_at = now
            self._grant(route, now)
            if route != asking:
                self._wake(route[0])
        if line:
            when = self._bulk.free_at(now)
            self._ring_at(when if when > now else min(self._free_at[chat] for _, chat in line))

    def _ring_at(self, when: float) -> None:
        if self._timer and self._timer[0] <= when:
            return
        if self._timer:
            self._timer[1].cancel()
        self._timer = when, self._clock.call_at(when, self._ring)

    def _ring(self) -> None:
        self._timer = None
        self._call_next()

    def _now(self) -> float:
        now = self._clock.now()
        if now < self._last_now - 1:  # the machine's clock has been set back
            self._free_at, self._tickets, self._timer, self._pressed_at = {}, {}, None, 0
        self._last_now = now
        return now
