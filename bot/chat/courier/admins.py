"""Asks Telegram whether somebody is an admin, and then serves what they asked for."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from bot.chat import handlers
from bot.chat.courier.errand import Conditions, Errand, Pending
from bot.chat.courier.sender import Sender
from bot.chat.failures import Failure, classify
from bot.engine import Transaction
from bot.store.document import Group
from bot.store.outbox import AdminCheck

MAX_FAILURES = 3


def pending(group: Group, conditions: Conditions) -> Iterator[Pending]:
    # One at a time, so that an admin's changes are made in the order of asking.
    for check in group.outbox.admin_checks[:1]:
        yield Pending(check.lane, group.chat, None, partial(CheckAdmin, group, check, conditions))


class CheckAdmin(Errand):
    def __init__(self, group: Group, check: AdminCheck, conditions: Conditions) -> None:
        self.chat, self.id, self.conditions = group.chat, check.id, conditions
        self.answers = check.request
        self.admins: set[int] = set()

    async def run(self, sender: Sender) -> None:
        self.admins = await sender.admins(self.chat)

    async def report(self, transaction: Transaction, ended: float) -> str | None:
        checks = transaction.group.outbox.admin_checks
        check = next((one for one in checks if one.id == self.id), None)
        if check is None:
            return None
        self.release(check.lane, ended, failed=self.error is not None)
        passing = self.error and classify(self.error) in (Failure.PASSING, Failure.UPGRADED)
        if passing and check.lane.failures < MAX_FAILURES:
            return None
        checks.remove(check)
        request = replace(check.request, admin=check.request.user in self.admins)
        context = handlers.Context(request, transaction, self.conditions.store, self.conditions.bot)
        if self.error:
            return handlers.respond(context, context.toast("check-failed"))
        return await handlers.serve(context)
