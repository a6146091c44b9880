"""Questions for Telegram: who is an admin or banned, and whether a group is a supergroup now."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from functools import partial

from telegram import ChatMember
from telegram.error import BadRequest

from bot.chat import handlers
from bot.chat.courier.errand import MAX_FAILURES, Errand, Pending, Scene
from bot.chat.courier.pacer import Urgency
from bot.chat.courier.sender import Sender
from bot.chat.failures import QUICK_TRIES, Failure
from bot.chat.outbox.chat import MEMBER_SECONDS, AdminCheck, Chat
from bot.engine import Transaction
from bot.game.table.changes import Gone


def tidy(scene: Scene) -> None:
    chat, now = scene.chat, scene.now
    chat.member_checks = {
        user: check
        for user, check in chat.member_checks.items()
        if check.wanted or check.lane.ready > now
    }
    chat.departed = {who: until for who, until in chat.departed.items() if until > now}


def pending(scene: Scene) -> Iterator[Pending]:
    # One at a time, so that an admin's changes are made in the order of asking.
    for check in scene.chat.admin_checks[:1]:
        yield Pending(check.lane, scene.chat.id, None, partial(CheckAdmin, scene, check))
    for user, member in scene.chat.member_checks.items():
        if member.wanted:
            yield Pending(
                member.lane, scene.chat.id, None, partial(CheckMember, scene.chat.id, user)
            )
    if lane := scene.chat.looking:
        yield Pending(lane, scene.chat.id, Urgency.OPTIONAL, partial(Knock, scene.chat.id))


class CheckAdmin(Errand):
    """Then serves what they asked for."""

    def __init__(self, scene: Scene, check: AdminCheck) -> None:
        self.to, self.id, self.answers = scene.chat.id, check.id, check.request
        self.store, self.bot = scene.store, scene.bot.username
        self.admins: set[int] = set()

    async def run(self, sender: Sender) -> None:
        self.admins = await sender.admins(self.to)

    async def report(self, transaction: Transaction, chat: Chat, ended: float) -> str | None:
        check = next((one for one in chat.admin_checks if one.id == self.id), None)
        if check is None:
            return None
        self.release(check.lane, ended, failed=self.error is not None)
        if (
            self.failure in (Failure.PASSING, Failure.UPGRADED)
            and check.lane.failures < QUICK_TRIES
        ):
            return None
        chat.admin_checks.remove(check)
        request = replace(check.request, admin=check.request.user in self.admins)
        context = handlers.Context(request, transaction, self.store, self.bot)
        if self.error:
            return handlers.respond(context, context.toast("check-failed"))
        return await handlers.serve(context)


class CheckMember(Errand):
    """Telegram need not answer a bot that is no admin, and then they play on."""

    def __init__(self, to: int, user: int) -> None:
        self.to, self.user, self.banned = to, user, False

    async def run(self, sender: Sender) -> None:
        with suppress(BadRequest):
            member = await sender.bot.call("getChatMember", chat_id=self.to, user_id=self.user)
            self.banned = member["status"] == ChatMember.BANNED

    async def report(self, transaction: Transaction, chat: Chat, ended: float) -> None:
        if check := chat.member_checks.get(self.user):
            check.wanted = False
            self.release(check.lane, ended, MEMBER_SECONDS)
        if self.banned:
            transaction.apply(Gone(self.user))


class Knock(Errand):
    """A write that leaves no message. Its error names the new id, which the courier follows."""

    def __init__(self, to: int) -> None:
        self.to = to

    async def run(self, sender: Sender) -> None:
        await sender.bot.call("sendChatAction", chat_id=self.to, action="typing")

    async def report(self, transaction: Transaction, chat: Chat, ended: float) -> None:
        unsure = self.failure in (Failure.PASSING, Failure.UPGRADED) and chat.id == self.to
        if chat.looking and unsure and chat.looking.failures < MAX_FAILURES:
            self.release(chat.looking, ended, failed=True)
        else:
            chat.looking = None
