"""The engine's outlet to Telegram: it claims errands in a commit, and runs them after it."""

import asyncio
import logging
from collections.abc import Iterator
from contextlib import suppress
from functools import partial

from telegram.error import ChatMigrated, RetryAfter, TelegramError

from bot.chat import metrics, upgrade
from bot.chat.api import GameBot
from bot.chat.courier import (
    chat_lane,
    guests,
    invitations,
    letters,
    parting,
    private_cards,
    questions,
)
from bot.chat.courier.answers import Answers
from bot.chat.courier.errand import ERRAND_SECONDS, LEASE_SECONDS, Errand, Pending, Scene
from bot.chat.courier.pacer import Pacer, Urgency
from bot.chat.courier.sender import Sender
from bot.chat.failures import Failure, back_off
from bot.chat.messages.message import Message, Toast
from bot.chat.outbox import CHAT, Chat, note
from bot.engine import Engine, Plan, Transaction
from bot.game.ledger.accounts import is_person
from bot.game.table.changes import Shown
from bot.game.table.events import Settled
from bot.store.errors import StoreError
from bot.views.address import Address

MAX_ERRANDS = 400
"""With this many under way, the rest wait in Redis."""
OVERLOADED_SECONDS = 2
WAITING_SECONDS = 15
"""When to look again at work that waits in this process's line, or is left out for now."""

log = logging.getLogger(__name__)


class Courier:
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
        crowded = self._under_way >= MAX_ERRANDS // 2 or engine.queues.crowded
        busy, club = crowded or self.sender.painter.busy, room.club
        if club.friends:
            guests.tidy(chat, club, now)
        load = self._pacer.throttled, busy
        scenes = [
            Scene(room, one, now, one.words(club), self.bot, engine.store, *load, self._address)
            for one in (chat.guests.values() if club.friends else [chat])
        ]
        for scene in scenes:
            await invitations.call_next(scene)
            for kind in (chat_lane, private_cards, letters, questions):
                kind.tidy(scene)
        _start_clocks(transaction, chat, now)
        claimed: dict[int | None, Errand] = {}
        times = [*chat.departed.values()]
        waiting = [(scene, pending) for scene in scenes for pending in _pending(scene)]
        for scene, pending in sorted(waiting, key=lambda one: one[1].urgency or 0):
            paced = None if pending.urgency is None else pending.to
            if pending.due > now:
                times.append(pending.due)
            elif engine.stopping or self._under_way >= MAX_ERRANDS:
                times.append(now + OVERLOADED_SECONDS)
            elif paced in claimed or not self._may_go(scene, pending):
                times.append(now + WAITING_SECONDS)
            else:
                claimed[paced] = pending.errand()
                claimed[paced].guest = scene.viewer if club.friends else None
                claimed[paced].lease = pending.lane.ready = now + LEASE_SECONDS
                times.append(pending.lane.ready)
        return Plan(min(times, default=None), partial(self._start, transaction, claimed))

    def apologise(self, chat: int, thread: int | None, text: str) -> None:
        """For a chat whose outbox cannot be read."""

        async def send() -> None:
            with suppress(TelegramError):
                await self.sender.send(chat, Message(text), thread=thread, silent=True)

        self.engine.tasks.start(send())

    def _may_go(self, scene: Scene, pending: Pending) -> bool:
        if pending.urgency is None:
            return True
        shed = scene.throttled and pending.urgency is Urgency.OPTIONAL
        return not shed and self._pacer.ask((scene.room.id, pending.to), pending.urgency)

    def _start(self, committed: Transaction, claimed: dict[int | None, Errand]) -> None:
        draft = committed.draft
        if hands := sum(isinstance(event, Settled) for event in committed.events):
            metrics.HANDS.inc(hands)
        for paced, errand in claimed.items():
            self._under_way += 1
            began = None if paced is None else self._pacer.began((draft.room.id, paced))
            self.engine.tasks.start(self._run(errand, draft.room.id, draft.stored.stamp, began))

    async def _run(self, errand: Errand, room_id: int, stamp: bytes, began: float | None) -> None:
        engine = self.engine
        await self._call(errand)
        error, ended = errand.error, engine.clock.now()
        if began is not None:
            wait = back_off(error, 0, 0) if isinstance(error, RetryAfter) else None
            self._pacer.ended(errand.to, began, wait)
        if isinstance(error, ChatMigrated):
            with suppress(StoreError):  # the next call meets the same error
                await upgrade.follow(engine, room_id, error.new_chat_id)

        async def report(transaction: Transaction) -> str | None:
            main = CHAT.find(transaction.room)
            chat = main.guests.get(errand.guest) if main and errand.guest else main
            if not (main and chat):
                return None  # its person has been erased
            when = min(ended, transaction.now)  # the clock may have been set back
            answer = await errand.report(transaction, chat, when)
            _start_clocks(transaction, main, when)
            return answer

        by = errand.report_by(ended, engine.store.rooms.is_latest(room_id, stamp))
        reported = engine.report(room_id, report, by)
        if errand.answers and errand.answers.tap:
            with suppress(StoreError):
                if toast := Toast.load(await reported):
                    self.answers.give(room_id, errand.answers, toast)

    async def _call(self, errand: Errand) -> None:
        """Ends before the errand's lease does. What went wrong is left on the errand."""
        try:
            async with asyncio.timeout(ERRAND_SECONDS):
                await errand.run(self.sender)
        except (TelegramError, TimeoutError) as error:
            errand.error = error
            serious = errand.failure in (Failure.PASSING, Failure.REJECTED, Failure.NO_PHOTOS)
            level = logging.WARNING if serious else logging.DEBUG
            log.log(level, "%s in chat %d: %r", type(errand).__name__, errand.to, error)
        except Exception as error:
            errand.error = error
            log.exception("%s in chat %d failed", type(errand).__name__, errand.to)
        finally:
            self._under_way -= 1


def _pending(scene: Scene) -> Iterator[Pending]:
    for kind in (chat_lane, private_cards, letters, invitations, questions, parting):
        yield from kind.pending(scene)


def _start_clocks(transaction: Transaction, chat: Chat, when: float) -> None:
    """No clock runs for a turn that is not on screen."""
    club = transaction.club
    for user, clock in club.table.clocks.items() if club.table else ():
        if clock.shown is None and chat.shows_turn(transaction.room, user):
            transaction.apply(Shown(clock.version, user if is_person(user) else None), at=when)
