"""Asks Telegram who is an admin or banned and whether a group has moved, and leaves a group."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import Any

from telegram import ChatMember

from bot.chat import handlers
from bot.chat.dispatcher.call import MAX_FAILURES, Call, Pending, SendContext
from bot.chat.dispatcher.pacer import Urgency
from bot.chat.dispatcher.sender import Sender
from bot.chat.failures import QUICK_TRIES, Failure
from bot.chat.outbox.chat import MEMBER_SECONDS, Chat, Query
from bot.chat.outbox.screen import Screen
from bot.chat.request import Request
from bot.engine import Transaction
from bot.game.table.changes import Gone


def pending(context: SendContext) -> Iterator[Pending]:
    """The queries that may be made. `context` is that of the room's own screen."""
    chat, now = context.chat, context.now
    chat.queries = [one for one in chat.queries if not one.answered or one.slot.ready > now]
    # One at a time, so that an admin's changes are made in the order of asking.
    first_admin = next((query for query in chat.queries if query.kind == "admin"), None)
    for query in chat.queries:
        waits = (query.kind == "admin" and query is not first_admin) or (
            query.kind == "leave" and _has_more_to_say(context)
        )
        if not (query.answered or waits):
            urgency = Urgency.OPTIONAL if query.kind == "upgrade" else None
            yield Pending(query.slot, chat.id, urgency, partial(Ask, context, query))


def _has_more_to_say(context: SendContext) -> bool:
    screen = context.screen
    untidy = any(one.due <= context.now for one in screen.leftovers)
    return bool(context.club.table or ((screen.queue or untidy) and not screen.cut_off))


class Ask(Call):
    def __init__(self, context: SendContext, query: Query) -> None:
        self.to, self._query, self.answers = context.chat.id, replace(query), query.request
        self._store, self._bot = context.store, context.bot.username
        self._answer: Any = None

    async def run(self, sender: Sender) -> None:
        call = partial(sender.bot.call, chat_id=self.to)
        match self._query.kind:
            case "admin":
                self._answer = await sender.admins(self.to)
            case "member":
                self._answer = (await call("getChatMember", user_id=self._query.user))["status"]
            case "upgrade":  # it leaves no message, and its error names the new id
                await call("sendChatAction", action="typing")
            case "leave":
                await call("leaveChat")

    async def report(self, transaction: Transaction, chat: Chat, ended: float) -> str | None:
        if self._query not in chat.queries:
            return None
        query = chat.queries[chat.queries.index(self._query)]
        moved = query.kind == "upgrade" and chat.id != self.to
        tries = QUICK_TRIES if query.kind in ("admin", "member") else MAX_FAILURES
        if self.failure in (Failure.TRANSIENT, Failure.UPGRADED) and not moved:
            self.release(query.slot, ended, failed=True)
            if query.slot.failures < tries:
                return None
        if query.kind == "member":  # Telegram need not answer a bot that is no admin: they play on
            query.answered, query.slot.ready, query.slot.failures = True, ended + MEMBER_SECONDS, 0
            if self._answer == ChatMember.BANNED:
                transaction.apply(Gone(query.user))
            return None
        chat.queries.remove(query)
        if query.kind == "leave":
            chat.screens[chat.id] = Screen(chat.id, shows_table=True)
        return await self._serve(transaction, query.request) if query.request else None

    async def _serve(self, transaction: Transaction, request: Request) -> str:
        request = replace(request, admin=request.user in (self._answer or ()))
        context = handlers.Context(request, transaction, self._store, self._bot)
        if self.error:
            return handlers.respond(context, context.toast("check-failed"))
        return await handlers.serve(context)
