"""One update, from its arrival to its commit. Whoever calls may confirm it when that returns."""

import asyncio
import logging
import time

from bot.chat import handlers, metrics, updates, upgrade
from bot.chat import request as verbs
from bot.chat.api import RawUpdate
from bot.chat.dispatcher import Dispatcher
from bot.chat.dispatcher.answers import WebhookReply
from bot.chat.ids import is_private, is_supergroup
from bot.chat.intake.chat_access import ChatAccess
from bot.chat.intake.limits import Flood, Shares
from bot.chat.intake.private_chat import PrivateChat
from bot.chat.intake.private_messages import spread_language
from bot.chat.messages.button_data import Choose, Language
from bot.chat.messages.message import Toast
from bot.chat.request import Request
from bot.chat.updates import Incoming
from bot.engine import Engine, Transaction
from bot.engine.tasks import cancel
from bot.store.draft import DedupeKey
from bot.store.errors import Damaged, Unavailable
from bot.views import names
from bot.views.language import words

ATTEMPTS = 3
FINISH_SECONDS = 1
# Telegram keeps an undelivered tap for 150 s, and anything else for 24 hours.
TAP_DEDUPE_SECONDS = 5 * 60
DEDUPE_SECONDS = 25 * 3600
STALE_SECONDS = 10 * 60
"""An older command was sent during an outage, and its sender has gone."""
STALE_LOG_SECONDS = 60

_STANDING = {
    verbs.ADDED: "Added to %(place)s by user %(user)d “%(name)s”",
    verbs.REMOVED: "Removed from %(place)s, or blocked there",
    verbs.MUTED: "Muted in %(place)s: an admin must let the bot send messages",
}

log = logging.getLogger(__name__)


class Router:
    def __init__(self, engine: Engine, dispatcher: Dispatcher, access: ChatAccess):
        self._engine, self._dispatcher = engine, dispatcher
        self._access, self._flood, self._shares = access, Flood(), Shares()
        self._private_chat = PrivateChat(engine, dispatcher.bot, access, self._serve)
        self._stale_logged = 0.0
        self._told_damaged: set[int] = set()
        self.handled = 0
        """How many updates may have been confirmed."""

    async def handle_all(self, batch: list[RawUpdate]) -> list[BaseException | None]:
        """Chats go side by side, each in its own order. A batch that has begun is finished."""
        handling = [asyncio.create_task(self.handle(raw)) for raw in batch]
        try:
            await asyncio.wait(handling)
        except asyncio.CancelledError:
            await asyncio.wait(handling, timeout=FINISH_SECONDS)
            await cancel(*handling)
            raise
        return [task.exception() for task in handling]

    async def handle(self, raw: RawUpdate, can_reply: bool = False) -> WebhookReply | None:
        """Serve an update. Raises `Unavailable`, and nothing else, if it must come again.

        A webhook `can_reply`, and is given a tap's answer to carry in its reply.
        """
        reply = await self._handle(raw, can_reply)
        self.handled += 1
        return reply

    async def _handle(self, raw: RawUpdate, can_reply: bool) -> WebhookReply | None:
        arrived = time.perf_counter()
        command, name = updates.addressee(raw) or ("", "")
        if command in handlers.COMMANDS and name.lower() != self._dispatcher.bot.username.lower():
            await self._dispatcher.bot.learn_name()  # it may be this bot's new one
        try:
            incoming = updates.read(raw, self._dispatcher.bot)
        except Exception as error:
            # No traceback: it could quote what somebody wrote.
            metrics.PASSED_OVER.inc()
            log.warning("Passed over an unreadable update: %s", type(error).__name__)
            return None
        if incoming is None or not self._needs_serving(incoming):
            return None
        toast = await self._within_limits(incoming)
        if toast and incoming.request.tap:
            answer = self._dispatcher.answers.reply if can_reply else self._dispatcher.answers.give
            return answer(incoming.chat, incoming.request, toast, arrived)
        return None

    def _needs_serving(self, incoming: Incoming) -> bool:
        request, now = incoming.request, self._engine.clock.now()
        if request.tap:
            return True
        if request.verb in _STANDING:
            who = {"user": request.user, "name": names.bare(request.name)}
            log.info(_STANDING[request.verb], {"place": incoming.place, **who})
        # In a group, a command that we do not know is another bot's.
        ours = is_private(incoming.chat) and request.verb.startswith("/")
        if not (ours or request.verb in handlers.COMMANDS or request.verb == verbs.UPGRADED):
            return False
        age = self._dispatcher.bot.clock.since(incoming.sent) if incoming.sent else 0
        if age > STALE_SECONDS and abs(now - self._stale_logged) > STALE_LOG_SECONDS:
            self._stale_logged = now
            log.info("Dropped a command that waited at Telegram for %d minutes", age // 60)
        return age <= STALE_SECONDS

    async def _within_limits(self, incoming: Incoming) -> Toast | None:
        request, now = incoming.request, self._engine.clock.now()
        sender = incoming.chat, request.user, bool(request.tap)
        admitted = not (request.tap or incoming.sent) or self._flood.admits(sender, now)
        if admitted and not is_private(incoming.chat):
            request.rate_limited = not self._shares.take(
                incoming.chat, request, incoming.update, now
            )
        if not admitted or (request.rate_limited and request.verb != verbs.TYPED):
            if request.tap or not self._shares.tells(*sender[:2], incoming.update, now):
                return Toast(words(request.language)("too-fast"))
            request.verb, request.rate_limited = verbs.HELD_BACK, False
        try:
            return await self._persistently(incoming)
        except Unavailable:
            self._flood.forgive(sender)  # it will come again, through no fault of its sender
            raise

    async def _persistently(self, incoming: Incoming) -> Toast | None:
        say = words(incoming.request.language)
        for attempt in range(1, ATTEMPTS + 1):
            try:
                return await self._route(incoming)
            except Unavailable:
                raise
            except Damaged as error:
                self._engine.health.unreadable(error)
                if incoming.sent and incoming.chat not in self._told_damaged:
                    self._told_damaged.add(incoming.chat)
                    self._dispatcher.apologise(
                        incoming.chat, incoming.request.thread, say("damaged")
                    )
                return Toast(say("damaged"), alert=True)
            except Exception:
                if attempt == ATTEMPTS:
                    metrics.PASSED_OVER.inc()
                    log.exception("Passed over update %d, whose handler fails", incoming.update)
        return Toast(say("failed"))

    async def _route(self, incoming: Incoming) -> Toast | None:
        request, engine = incoming.request, self._engine
        if request.verb == verbs.UPGRADED and request.about:
            await upgrade.follow(
                engine, incoming.chat, request.about, self._access.lists(incoming.chat)
            )
            return None
        dedupe_key = DedupeKey(
            str(incoming.update), TAP_DEDUPE_SECONDS if request.tap else DEDUPE_SECONDS
        )
        serve = self._private_chat.route if is_private(incoming.chat) else self._serve
        return await serve(incoming, dedupe_key)

    async def _serve(self, incoming: Incoming, dedupe_key: DedupeKey) -> Toast | None:
        request, engine, bot = incoming.request, self._engine, self._dispatcher.bot.username
        if refusal := await self._access.unlisted(incoming):
            return refusal
        unplayed, access = False, self._access

        async def serve(transaction: Transaction) -> str:
            nonlocal unplayed
            unplayed = not transaction.room.lasting
            transaction.room.title = incoming.title or transaction.room.title
            if refusal := await self._access.blocked(incoming, transaction):
                return refusal.dump()
            context = handlers.Context(
                request, transaction, engine.store, bot, access.contact, access.address
            )
            return await handlers.serve(context)

        # The key keeps the answer, so a tap that comes again after a crash still gets it.
        answer = await engine.run(incoming.chat, serve, request.user, dedupe_key)
        if unplayed and incoming.sent and is_supergroup(incoming.chat):
            await upgrade.look_among_groups_of(engine, request.user)
        if _chooses_language(request):
            await spread_language(engine, request, bot)
        return Toast.load(answer)


def _chooses_language(request: Request) -> bool:
    match request.meaning:
        case Language() | Choose("language"):
            return True
    return request.verb == "/language"
