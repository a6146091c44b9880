"""Asks whether a basic group has become a supergroup without the bot having heard of it."""

from collections.abc import Iterator
from functools import partial

from bot.chat.courier.errand import MAX_FAILURES, Errand, Pending, Scene
from bot.chat.courier.pacer import Urgency
from bot.chat.courier.sender import Sender
from bot.chat.failures import Failure
from bot.chat.outbox import Chat
from bot.engine import Transaction


def pending(scene: Scene) -> Iterator[Pending]:
    if lane := scene.chat.looking:
        yield Pending(lane, scene.chat.id, Urgency.OPTIONAL, partial(Knock, scene.chat.id))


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
