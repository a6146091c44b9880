"""Tells those who asked that a table has opened, a few at a time."""

from collections.abc import Iterator
from functools import partial

from bot.chat.courier.errand import Errand, Pending, Scene
from bot.chat.courier.pacer import Urgency
from bot.chat.courier.sender import Sender
from bot.chat.failures import QUICK_TRIES, Failure
from bot.chat.messages.plainer import Form, next_form
from bot.chat.messages.private import invitation
from bot.chat.outbox import Chat
from bot.chat.outbox.posts import Invitation, Invitations, Lane
from bot.engine import Transaction

AT_ONCE = 10
ROUND_SECONDS = 1
"""Between two rounds of AT_ONCE, which leaves most of the bot's limit to the tables."""


async def call_next(scene: Scene) -> None:
    """Begin a round, if the last is over and there is a table to come to, and to link to."""
    room, chat, calls = scene.room, scene.chat, scene.chat.invitations
    calls.round = [one for one in calls.round if one.user not in room.notify_changes]
    if calls.owed and chat.board.live and not calls.round:
        users = await scene.store.notify.first(room, AT_ONCE, before=room.club.open_table.opened)
        began = max(scene.now, calls.began + ROUND_SECONDS)
        chat.invitations = Invitations(
            bool(users), [Invitation(u, Lane(began)) for u in users], began
        )


def pending(scene: Scene) -> Iterator[Pending]:
    for one in scene.chat.invitations.round:
        yield Pending(one.lane, one.user, Urgency.NEWS, partial(Invite, scene, one))


class Invite(Errand):
    def __init__(self, scene: Scene, one: Invitation) -> None:
        self.to, self.plainness = one.user, one.plainness
        self.round_ends = scene.chat.invitations.began + ROUND_SECONDS
        self.text = invitation(scene.say, scene.room.title, scene.chat.link)

    async def run(self, sender: Sender) -> None:
        await sender.send(self.to, self.text, plainness=self.plainness)

    def report_by(self, ended: float, latest: bool) -> float:
        """A round's reports share the commit that begins the next."""
        return max(ended, self.round_ends)

    async def report(self, transaction: Transaction, chat: Chat, ended: float) -> None:
        one = next((one for one in chat.invitations.round if one.user == self.to), None)
        form = next_form(Form(False, self.plainness), self.failure)
        if not (form or self.failure is Failure.PASSING):
            transaction.room.stop_notifying(self.to)
        elif one:
            one.plainness = form.plainness if form else one.plainness
            self.release(one.lane, ended, failed=True)
            if one.lane.failures >= QUICK_TRIES:
                transaction.room.stop_notifying(self.to)
