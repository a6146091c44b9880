"""The engine's outlet to Telegram: it claims errands in a commit, and runs them after it."""

import asyncio
import logging
from collections.abc import Iterator
from contextlib import suppress
from functools import partial

from telegram.error import ChatMigrated, RetryAfter, TelegramError

from bot.chat import outbox, upgrade
from bot.chat.api import GameBot
from bot.chat.courier import admins, chat_lane, invitations, private_cards, shown_turns, whereabouts
from bot.chat.courier.answers import Answers
from bot.chat.courier.errand import ERRAND_SECONDS, LEASE_SECONDS, Conditions, Errand, Pending
from bot.chat.courier.pacer import Pacer, Urgency
from bot.chat.courier.sender import Sender
from bot.chat.failures import Failure, back_off, classify
from bot.chat.messages.message import Message, Toast
from bot.engine import Engine, Luck, Plan, Transaction
from bot.engine.wall_clock import WallClock
from bot.game.table.events import Event
from bot.store import Store
from bot.store.document import Draft, Group
from bot.store.errors import StoreError

MAX_ERRANDS = 400
"""With this many under way, the rest wait in Redis."""
OVERLOADED_SECONDS = 2
WAITING_SECONDS = 15
"""When to look again at work that waits in this process's line, or is left out for now."""

log = logging.getLogger(__name__)


class Courier:
    def __init__(self, bot: GameBot, store: Store, clock: WallClock, luck: Luck) -> None:
        self.bot, self.sender = bot, Sender(bot, clock, store.file_ids)
        self.engine = Engine(store, clock, luck, outlet=self)
        self.answers = Answers(bot, self.engine)
        self._pacer = Pacer(clock, self.engine.wake)
        self._under_way = 0

    def stop(self) -> None:
        """Claim no more work. What is under way still reports back."""
        self._pacer.clear()
        self.engine.stop()

    def note(self, transaction: Transaction, event: Event) -> None:
        outbox.note(transaction, event)

    async def plan(self, transaction: Transaction) -> Plan:
        """Lease all that is due. If this process dies, the lease runs out and another does it."""
        group, now, engine = transaction.group, transaction.now, self.engine
        await invitations.call_next(group, engine.store, now)
        busy = self._under_way >= MAX_ERRANDS // 2 or engine.crowded or self.sender.painter.busy
        bot, throttled = self.bot, self._pacer.throttled
        conditions = Conditions(now, bot.username, engine.store, throttled, busy, bot.clock)
        chat_lane.tidy(group, now)
        private_cards.tidy(group, conditions)
        shown_turns.start_clocks(transaction, now)

        claimed: dict[int | None, tuple[Errand, Pending]] = {}
        times = []
        for pending in sorted(_pending(group, conditions), key=lambda one: one.urgency or 0):
            chat = None if pending.urgency is None else pending.chat
            if pending.due > now:
                times.append(pending.due)
            elif engine.stopping or self._under_way >= MAX_ERRANDS:
                times.append(now + OVERLOADED_SECONDS)
            elif chat in claimed or not self._may_go(group, pending, conditions):
                times.append(now + WAITING_SECONDS)
            else:
                claimed[chat] = (errand := pending.errand()), pending
                errand.lease = pending.lane.ready = now + LEASE_SECONDS
                times.append(errand.lease)
        return Plan(
            min(times, default=None), partial(self._start, transaction.draft, [*claimed.values()])
        )

    def apologise(self, chat: int, thread: int | None, text: str) -> None:
        """For a chat whose outbox cannot be read."""

        async def send() -> None:
            with suppress(TelegramError):
                await self.sender.send(chat, Message(text), thread=thread, silent=True)

        self.engine.tasks.start(send())

    def _may_go(self, group: Group, pending: Pending, conditions: Conditions) -> bool:
        if pending.urgency is None:
            return True
        shed = conditions.throttled and pending.urgency is Urgency.OPTIONAL
        return not shed and self._pacer.ask((group.home, pending.chat), pending.urgency)

    def _start(self, draft: Draft, claimed: list[tuple[Errand, Pending]]) -> None:
        home, engine = draft.group.home, self.engine
        for errand, pending in claimed:
            self._under_way += 1
            began = None if pending.urgency is None else self._pacer.began((home, errand.chat))
            engine.tasks.start(self._run(errand, home, draft.stored.stamp, began))

    async def _run(self, errand: Errand, home: int, stamp: bytes, began: float | None) -> None:
        engine = self.engine
        await self._call(errand)
        error, ended = errand.error, engine.clock.now()
        if began is not None:
            wait = back_off(error, 0, 0) if isinstance(error, RetryAfter) else None
            self._pacer.ended(errand.chat, began, wait)
        if isinstance(error, ChatMigrated):
            with suppress(StoreError):  # the next call meets the same error
                await upgrade.follow(engine, home, error.new_chat_id)

        async def report(transaction: Transaction) -> str | None:
            when = min(ended, transaction.now)  # the clock may have been set back
            answer = await errand.report(transaction, when)
            shown_turns.start_clocks(transaction, when)
            return answer

        by = errand.report_by(ended, engine.store.groups.is_latest(home, stamp))
        reported = engine.report(home, report, by)
        if errand.answers and errand.answers.tap:
            with suppress(StoreError):
                if toast := Toast.load(await reported):
                    self.answers.give(home, errand.answers, toast)

    async def _call(self, errand: Errand) -> None:
        """Ends before the errand's lease does. What went wrong is left on the errand."""
        try:
            async with asyncio.timeout(ERRAND_SECONDS):
                await errand.run(self.sender)
        except (TelegramError, TimeoutError) as error:
            errand.error = error
            serious = classify(error) in (Failure.PASSING, Failure.REJECTED, Failure.NO_PHOTOS)
            level = logging.WARNING if serious else logging.DEBUG
            log.log(level, "%s in chat %d: %r", type(errand).__name__, errand.chat, error)
        except Exception as error:
            errand.error = error
            log.exception("%s in chat %d failed", type(errand).__name__, errand.chat)
        finally:
            self._under_way -= 1


def _pending(group: Group, conditions: Conditions) -> Iterator[Pending]:
    for kind in (chat_lane, private_cards, admins, invitations, whereabouts):
        yield from kind.pending(group, conditions)
