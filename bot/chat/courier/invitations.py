"""Tells those who asked that a table has opened, a few at a time."""

import asyncio
from collections.abc import Iterator
from functools import partial

from bot.chat.courier.errand import Errand, Pending, Scene
from bot.chat.courier.pacer import Urgency
from bot.chat.courier.sender import Sender
from bot.chat.failures import Failure, never_started
from bot.chat.messages.plainer import Form, next_form
from bot.chat.messages.private import invitation
from bot.chat.outbox import Chat
from bot.chat.outbox.posts import Invitation, Invitations, Lane
from bot.chat.outbox.readers import language_of
from bot.engine import Transaction
from bot.views.language import words

AT_ONCE = 10
MAX_STUCK = 100
"""With this many failing, Telegram is away, and the rest wait."""
ROUND_SECONDS = 1
"""Between two rounds of AT_ONCE, which leaves most of the bot's limit to the tables."""


async def call_next(scene: Scene) -> None:
    """Begin a round, if the last has been tried and there is a table to come to, and to link to."""
    room, chat, calls = scene.room, scene.chat, scene.chat.invitations
    calls.round = [one for one in calls.round if one.user not in room.notify_changes]
    stuck = {one.user for one in calls.round if one.lane.failures}
    if calls.owed and chat.board.live and len(calls.round) == len(stuck) < MAX_STUCK:
        opened = room.club.open_table.opened
        waiting = await scene.store.notify.first(room, AT_ONCE + len(stuck), before=opened)
        users = [user for user in waiting if user not in stuck][:AT_ONCE]
        began = max(scene.now, calls.began + ROUND_SECONDS)
        people = await asyncio.gather(*map(scene.store.people.get, users))
        next_round = calls.round + [
            Invitation(user, Lane(began), language_of(person))
            for user, person in zip(users, people, strict=True)
        ]
        chat.invitations = Invitations(bool(users), next_round, began)


def pending(scene: Scene) -> Iterator[Pending]:
    for one in scene.chat.invitations.round:
        yield Pending(one.lane, one.user, Urgency.NEWS, partial(Invite, scene, one))


class Invite(Errand):
    def __init__(self, scene: Scene, one: Invitation) -> None:
        self.to, self.plainness = one.user, one.plainness
        self.round_ends = scene.chat.invitations.began + ROUND_SECONDS
        self.text = invitation(
            words(one.language or scene.club.language), scene.room.title, scene.chat.link
        )

    async def run(self, sender: Sender) -> None:
        await sender.send(self.to, self.text, plainness=self.plainness)

    def report_by(self, ended: float, latest: bool) -> float:
        """A round's reports share the commit that begins the next."""
        return max(ended, self.round_ends)

    async def report(self, transaction: Transaction, chat: Chat, ended: float) -> None:
        one = next((one for one in chat.invitations.round if one.user == self.to), None)
        form = next_form(Form(False, self.plainness), self.failure)
        if one and (form or self.failure is Failure.PASSING):
            one.plainness = form.plainness if form else one.plainness
            self.release(one.lane, ended, failed=True)
        elif one and never_started(self.error):
            transaction.room.notify(self.to)  # for the next table: they may have started it by then
        elif one or not self.error:
            transaction.room.stop_notifying(self.to)
