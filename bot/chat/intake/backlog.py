"""Asks Telegram whether updates are waiting, so that nobody who has moved in time is played for.

A webhook that gets nothing and a poll that hangs both look like a quiet evening.
"""

import logging
from functools import partial
from typing import NamedTuple

from telegram.error import TelegramError

from bot.chat.api import GameBot
from bot.chat.intake.router import Router
from bot.engine import Engine, Plan, Transaction
from bot.game.steps.timing import awaits_hearing
from bot.game.table.events import Event

WATCH_SECONDS = 10
"""How often a webhook is looked after. Updates that wait from one look to the next are stuck."""
TAP_SECONDS = 140
"""Telegram drops a tap that has waited a little longer, and then nothing seems to wait."""

log = logging.getLogger(__name__)


class _Waiting(NamedTuple):
    since: float
    handled: int
    """The router's count by which as many updates have come as were waiting then."""


class Backlog:
    """An outlet that sends nothing: it asks when a deadline has passed, and wakes the room."""

    def __init__(self, bot: GameBot, engine: Engine, router: Router) -> None:
        self._bot, self._engine, self._router = bot, engine, router
        self._heard_until = 0.0
        self._waiting: _Waiting | None = None
        self._stuck: _Waiting | None = None
        self._rooms: set[int] = set()
        self._asking = False
        engine.outlets.append(self)
        engine.heard_until = self.heard_until

    def heard_until(self) -> float:
        """Every update from before this time has been handled."""
        set_back = self._heard_until > self._engine.clock.now()
        return 0 if set_back else self._heard_until

    def note(self, transaction: Transaction, event: Event) -> None:
        """Ignore an event, as nothing is kept in the room."""

    async def plan(self, transaction: Transaction) -> Plan:
        if awaits_hearing(transaction.club, transaction.now):
            return Plan(start=partial(self._ask_for, transaction.room.id))
        return Plan()

    def watch_webhook(self) -> None:
        """Report the webhook as failing whenever it gets none of the updates that wait."""
        engine = self._engine
        if not engine.stopping:
            engine.clock.call_later(WATCH_SECONDS, self._on_time)

    def _on_time(self) -> None:
        if not self._engine.stopping:
            self._engine.tasks.start(self._look_after_webhook())

    async def _look_after_webhook(self) -> None:
        health, handled = self._engine.health, self._router.handled
        try:
            before = self._waiting
            if not await self._ask():
                return
        finally:
            self.watch_webhook()
        if before and before is self._waiting:
            self._stuck = self._stuck or _Waiting(self._heard_until, handled)
            health.fail(
                "webhook",
                "Telegram holds updates that do not reach the webhook, so no turn can run out: "
                "check that WEBHOOK_URL leads here, with `sette-e-mezzo check`.",
                unnoticed=WATCH_SECONDS,
            )
        elif self._stuck and self._is_over(self._stuck):
            self._stuck = None
            health.recover("webhook")

    def _is_over(self, stuck: _Waiting) -> bool:
        """What has stopped waiting soon enough was delivered, if only to another process."""
        soon = self._engine.clock.now() - stuck.since < TAP_SECONDS
        return soon or self._router.handled > stuck.handled

    def _ask_for(self, room_id: int) -> None:
        self._rooms.add(room_id)
        if not (self._asking or self._engine.stopping):
            self._asking = True
            self._engine.tasks.start(self._ask_and_wake())

    async def _ask_and_wake(self) -> None:
        before = self._heard_until
        try:
            await self._ask()
        finally:
            rooms, self._rooms, self._asking = self._rooms, set(), False
        if self._heard_until != before:  # or else each asks again in a moment
            for room_id in rooms:
                self._engine.queues.wake(room_id)

    async def _ask(self) -> bool:
        """Ask Telegram how many updates wait, and return whether it has answered."""
        asked = self._engine.clock.now()
        try:
            count = (await self._bot.call("getWebhookInfo"))["pending_update_count"]
        except TelegramError as error:
            log.debug("Telegram did not say whether updates are waiting: %r", error)
            return False
        earlier, handled = self._waiting, self._router.handled
        if not count:
            self._heard_until, self._waiting = asked, None
        elif earlier is None:
            self._waiting = _Waiting(asked, handled + count)
        elif handled >= earlier.handled:  # a busy bot always has some updates on their way
            self._heard_until, self._waiting = earlier.since, _Waiting(asked, handled + count)
        return True
