"""Tells those who asked that a table has opened, a few at a time."""

from collections.abc import Iterator
from functools import partial

from bot.chat.courier.errand import Conditions, Errand, Pending
from bot.chat.courier.pacer import Urgency
from bot.chat.courier.sender import Sender
from bot.chat.failures import Failure, classify
from bot.chat.messages.plainer import BARE, USUAL
from bot.chat.messages.private import invitation
from bot.chat.outbox import group_link
from bot.engine import Transaction
from bot.store import Store
from bot.store.document import Group
from bot.store.outbox import Invitation, Lane
from bot.views.language import words

AT_ONCE = 10
ROUND_SECONDS = 1
"""Between two rounds of AT_ONCE, which leaves most of the bot's limit to the tables."""
MAX_FAILURES = 3


async def call_next(group: Group, store: Store, now: float) -> None:
    """Begin a round, if the last is over and there is a table to come to, and to link to."""
    box = group.outbox
    if box.inviting and box.board and not box.invitations:
        users = await store.notify.first(group, AT_ONCE, before=group.club.open_table.opened)
        box.inviting, box.invited = bool(users), max(now, box.invited + ROUND_SECONDS)
        box.invitations = [Invitation(user, Lane(box.invited)) for user in users]


def pending(group: Group, conditions: Conditions) -> Iterator[Pending]:
    for one in group.outbox.invitations:
        yield Pending(one.lane, one.user, Urgency.NEWS, partial(Invite, group, one))


class Invite(Errand):
    def __init__(self, group: Group, one: Invitation) -> None:
        self.chat, self.round_ends = one.user, group.outbox.invited + ROUND_SECONDS
        self.plainness = BARE if one.lane.failures == MAX_FAILURES - 1 else USUAL
        self.text = invitation(words(group.language), group.title, group_link(group))

    async def run(self, sender: Sender) -> None:
        await sender.send(self.chat, self.text, plainness=self.plainness)

    def report_by(self, ended: float, latest: bool) -> float:
        """A round's reports share the commit that begins the next."""
        return max(ended, self.round_ends)

    async def report(self, transaction: Transaction, ended: float) -> None:
        group = transaction.group
        again = self.error and classify(self.error) in (Failure.PASSING, Failure.REJECTED)
        lane = next((one.lane for one in group.outbox.invitations if one.user == self.chat), None)
        if not again or (lane and lane.failures + 1 >= MAX_FAILURES):
            group.stop_notifying(self.chat)
        elif lane:
            self.release(lane, ended, failed=True)
