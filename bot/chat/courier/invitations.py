"""Tells those who asked that a table has opened."""

from collections.abc import Iterator
from functools import partial

from bot.chat.courier.errand import Conditions, Errand, Pending
from bot.chat.courier.pacer import Urgency
from bot.chat.courier.sender import Sender
from bot.chat.failures import Failure, classify
from bot.chat.outbox import group_link
from bot.engine import Transaction
from bot.store.document import Group
from bot.views.language import words
from bot.views.plainer import BARE, USUAL
from bot.views.private import invitation

GAP = 0.1
MAX_FAILURES = 3


def pending(group: Group, conditions: Conditions) -> Iterator[Pending]:
    box = group.outbox
    if box.inviting and box.board:  # there is a table to come to, and to link to
        yield Pending(box.invitations, box.inviting[0], Urgency.NEWS, partial(Invite, group))


class Invite(Errand):
    def __init__(self, group: Group) -> None:
        self.chat = group.outbox.inviting[0]
        self.plainness = BARE if group.outbox.invitations.failures == MAX_FAILURES - 1 else USUAL
        self.text = invitation(words(group.language), group.title, group_link(group))

    async def run(self, sender: Sender) -> None:
        await sender.send(self.chat, self.text, plainness=self.plainness)

    async def report(self, transaction: Transaction, ended: float) -> None:
        group, lane = transaction.group, transaction.group.outbox.invitations
        kind = self.error and classify(self.error)
        again = kind in (Failure.PASSING, Failure.REJECTED) and lane.failures + 1 < MAX_FAILURES
        self.release(lane, ended, GAP, failed=again)
        if not again:
            group.stop_notifying(self.chat)
