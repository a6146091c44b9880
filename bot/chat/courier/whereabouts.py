"""Asks whether a basic group has become a supergroup without the bot having heard of it."""

from collections.abc import Iterator
from functools import partial

from bot.chat.courier.errand import MAX_FAILURES, Conditions, Errand, Pending
from bot.chat.courier.pacer import Urgency
from bot.chat.courier.sender import Sender
from bot.chat.failures import Failure, classify
from bot.engine import Transaction
from bot.store.document import Group


def pending(group: Group, conditions: Conditions) -> Iterator[Pending]:
    if lane := group.outbox.looking:
        yield Pending(lane, group.chat, Urgency.OPTIONAL, partial(Knock, group))


class Knock(Errand):
    """A write that leaves no message. Its error names the new id, which the courier follows."""

    def __init__(self, group: Group) -> None:
        self.chat = group.chat

    async def run(self, sender: Sender) -> None:
        await sender.bot.call("sendChatAction", chat_id=self.chat, action="typing")

    async def report(self, transaction: Transaction, ended: float) -> None:
        group, lane = transaction.group, transaction.group.outbox.looking
        unsure = self.error and classify(self.error) in (Failure.PASSING, Failure.UPGRADED)
        if lane and unsure and group.chat == self.chat and lane.failures < MAX_FAILURES:
            self.release(lane, ended, failed=True)
        else:
            group.outbox.looking = None
