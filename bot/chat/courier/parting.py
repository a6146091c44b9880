"""Leaves a group that the owner has blocked, once its last messages are out."""

from collections.abc import Iterator
from functools import partial

from bot.chat.courier.errand import Errand, Pending, Scene
from bot.chat.courier.sender import Sender
from bot.chat.failures import Failure
from bot.chat.outbox import Chat
from bot.chat.outbox.board import Board
from bot.engine import Transaction


def pending(scene: Scene) -> Iterator[Pending]:
    chat = scene.chat
    untidy = any(one.due <= scene.now for one in chat.board.leftovers)
    owed = (chat.notices or chat.replies or untidy) and not chat.cut_off
    if chat.leaving and not (scene.club.table or owed):
        yield Pending(chat.leaving, chat.id, None, partial(LeaveChat, chat.id))


class LeaveChat(Errand):
    def __init__(self, to: int) -> None:
        self.to = to

    async def run(self, sender: Sender) -> None:
        await sender.bot.call("leaveChat", chat_id=self.to)

    async def report(self, transaction: Transaction, chat: Chat, ended: float) -> None:
        if chat.leaving and self.failure in (Failure.PASSING, Failure.UPGRADED):
            self.release(chat.leaving, ended, failed=True)
        elif chat.leaving:
            chat.leaving, chat.notices, chat.replies, chat.board = None, [], [], Board()
