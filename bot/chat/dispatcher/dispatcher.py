"""The engine's outlet to Telegram: it claims calls in a commit, and runs them after it."""

import asyncio
import logging
from contextlib import suppress
from functools import partial

from telegram.error import ChatMigrated, RetryAfter, TelegramError

from bot.chat import metrics, upgrade
from bot.chat.api import GameBot
from bot.chat.dispatcher import invitations, private_screens, queries, schedule
from bot.chat.dispatcher.answers import Answers
from bot.chat.dispatcher.call import (
    LEASE_SECONDS,
    LONGEST_CALL_SECONDS,
    Call,
    Pending,
    SendContext,
    Snapshot,
)
from bot.chat.dispatcher.pacer import Pacer, Urgency
from bot.chat.dispatcher.sender import Sender
from bot.chat.failures import Failure, back_off
from bot.chat.messages.message import Message, Toast
from bot.chat.outbox import CHAT, Chat, note
from bot.engine import Engine, Plan, Transaction
from bot.game.ledger.accounts import is_person
from bot.game.table.changes import Shown
from bot.game.table.events import Settled
from bot.store.errors import StoreError
from bot.views.address import Address

MAX_CALLS = 400
"""With this many under way, the rest wait in Redis."""
OVERLOADED_SECONDS = 2
WAITING_SECONDS = 15
"""When to look again at work that waits in this process's line, or is left out for now."""

log = logging.getLogger(__name__)


class Dispatcher:
    note = staticmethod(note)

    def __init__(self, bot: GameBot, engine: Engine, address: Address | None) -> None:
        self.bot, self.engine, self._address = bot, engine, address
        self.sender = Sender(bot, engine.clock, engine.store.file_ids)
        self.answers = Answers(bot, engine)
        self._pacer = Pacer(engine.clock, engine.queues.wake)
        self._under_way = 0

    def stop(self) -> None:
        """Wake no more rooms. What is under way still reports back."""
        self._pacer.clear()

    async def plan(self, transaction: Transaction) -> Plan:
        """Lease all that is due. If this process dies, the lease runs out and another does it."""
        room, now, engine = transaction.room, transaction.now, self.engine
        if (chat := CHAT.find(room)) is None:
            return Plan()
        club = room.club
        if club.friends:
            private_screens.open_for_friends(chat, club, now)
        else:
            await invitations.invite_next(engine.store, room, chat, now)
            private_screens.call_in_group_instead(chat, club, now)
        _start_clocks(transaction, chat, now)
        crowded = self._under_way >= MAX_CALLS // 2 or engine.queues.crowded
        throttled, busy = self._pacer.throttled, crowded or self.sender.painter.busy
        waiting: list[Pending] = []
        shared = now, self.bot, engine.store, throttled, busy, self._address, Snapshot(club, now)
        for screen in list(chat.screens.values()):
            context = SendContext(room, chat, screen, *shared)
            waiting += schedule.pending(context, schedule.tidy(context))
            if screen.id == chat.id:
                waiting += queries.pending(context)
        private_screens.close_idle(chat, club, now)
        chat.expire(now)
        claimed: dict[int | None, Call] = {}
        times = [*chat.departed.values()]
        for pending in sorted(waiting, key=lambda one: one.urgency or 0):
            paced = None if pending.urgency is None else pending.to
            if paced and paced not in chat.screens:
                continue
            if pending.due > now:
                times.append(pending.due)
            elif engine.stopping or self._under_way >= MAX_CALLS:
                times.append(now + OVERLOADED_SECONDS)
            elif paced in claimed or not self._may_go(room.id, pending, throttled):
                times.append(now + WAITING_SECONDS)
            else:
                claimed[paced] = pending.call()
                claimed[paced].lease = pending.slot.ready = now + LEASE_SECONDS
                times.append(pending.slot.ready)
        return Plan(min(times, default=None), partial(self._start, transaction, claimed))

    def apologise(self, chat: int, thread: int | None, text: str) -> None:
        """Write to a chat whose outbox cannot be read."""

        async def send() -> None:
            with suppress(TelegramError):
                await self.sender.send(chat, Message(text), thread=thread, silent=True)

        self.engine.tasks.start(send())

    def _may_go(self, room_id: int, pending: Pending, throttled: bool) -> bool:
        if pending.urgency is None:
            return True
        shed = throttled and pending.urgency is Urgency.OPTIONAL
        return not shed and self._pacer.ask((room_id, pending.to), pending.urgency)

    def _start(self, committed: Transaction, claimed: dict[int | None, Call]) -> None:
        draft = committed.draft
        if hands := sum(isinstance(event, Settled) for event in committed.events):
            metrics.HANDS.inc(hands)
        for paced, call in claimed.items():
            self._under_way += 1
            began = None if paced is None else self._pacer.began((draft.room.id, paced))
            self.engine.tasks.start(self._run(call, draft.room.id, draft.stored.stamp, began))

    async def _run(self, call: Call, room_id: int, stamp: bytes, began: float | None) -> None:
        engine = self.engine
        await self._call(call)
        error, ended = call.error, engine.clock.now()
        if began is not None:
            wait = back_off(error, 0, 0) if isinstance(error, RetryAfter) else None
            self._pacer.ended(call.to, began, wait)
        if isinstance(error, ChatMigrated):
            with suppress(StoreError):  # the next call meets the same error
                await upgrade.follow(engine, room_id, error.new_chat_id)

        async def report(transaction: Transaction) -> str | None:
            if (chat := CHAT.find(transaction.room)) is None:
                return None  # its person has been erased
            when = min(ended, transaction.now)  # the clock may have been set back
            answer = await call.report(transaction, chat, when)
            _start_clocks(transaction, chat, when)
            return answer

        by = call.report_by(ended, engine.store.rooms.is_latest(room_id, stamp))
        reported = engine.report(room_id, report, by)
        if call.answers and call.answers.tap:
            with suppress(StoreError):
                if toast := Toast.load(await reported):
                    self.answers.give(room_id, call.answers, toast)

    async def _call(self, call: Call) -> None:
        """Ends before the call's lease does. What went wrong is left on the call."""
        try:
            async with asyncio.timeout(LONGEST_CALL_SECONDS):
                await call.run(self.sender)
        except (TelegramError, TimeoutError) as error:
            call.error = error
            serious = call.failure in (Failure.TRANSIENT, Failure.REJECTED, Failure.NO_PHOTOS)
            level = logging.WARNING if serious else logging.DEBUG
            log.log(level, "%s in chat %d: %r", type(call).__name__, call.to, error)
        except Exception as error:
            call.error = error
            log.exception("%s in chat %d failed", type(call).__name__, call.to)
        finally:
            self._under_way -= 1


def _start_clocks(transaction: Transaction, chat: Chat, when: float) -> None:
    """Start the clock of each turn that is now on its player's screen."""
    club = transaction.club
    for user, clock in club.table.clocks.items() if club.table else ():
        if clock.shown is None and chat.shows_turn(transaction.room, user):
            transaction.apply(Shown(clock.version, user if is_person(user) else None), at=when)
