"""Asks Telegram whether somebody is an admin, and then serves what they asked for."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from bot.chat import handlers
from bot.chat.courier.errand import Errand, Pending, Scene
from bot.chat.courier.sender import Sender
from bot.chat.failures import QUICK_TRIES, Failure
from bot.chat.outbox.chat import AdminCheck, Chat
from bot.engine import Transaction


def pending(scene: Scene) -> Iterator[Pending]:
    # One at a time, so that an admin's changes are made in the order of asking.
    for check in scene.chat.admin_checks[:1]:
        yield Pending(check.lane, scene.chat.id, None, partial(CheckAdmin, scene, check))


class CheckAdmin(Errand):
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
