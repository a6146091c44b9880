"""The errands that give way to the table: replies, and clearing old boards away."""

from bot.chat.courier.chat_errand import ChatErrand
from bot.chat.courier.errand import Scene
from bot.chat.courier.sender import Sender
from bot.chat.failures import Failure
from bot.chat.ids import is_private
from bot.chat.messages.markup import length
from bot.chat.messages.message import MAX_TEXT, Message, paragraphs
from bot.chat.outbox import Chat

MAX_MENUS = 20
"""An older menu is anybody's."""


class SendReplies(ChatErrand):
    """The first reply, with all those that fit into the same message."""

    def __init__(self, scene: Scene) -> None:
        super().__init__(scene)
        chat = scene.chat
        due = [reply for reply in chat.replies if reply.since <= scene.now] or chat.replies
        if chat.notices:  # only what the settlement would outdate may keep it waiting
            due = [reply for reply in chat.replies if reply.kind == "standing"] or due
        # A pointer goes last: by then the topic that it leads to is known to be there.
        first, *others = sorted(due, key=lambda reply: reply.kind == "pointer")
        self.ids = {first.id}
        self.thread, self.edit, self.menu = first.thread, first.edit, first.menu
        self.message = Message(first.text, first.keyboard)
        for other in () if first.kind == "menu" else others:
            text = paragraphs(self.message.text, other.text)
            keyboard = self.message.keyboard or other.keyboard
            apart = other.kind == "menu" or (other.keyboard and other.keyboard != keyboard)
            if other.thread == self.thread and not apart and length(text) <= MAX_TEXT:
                self.ids.add(other.id)
                self.message = Message(text, keyboard)

    async def run(self, sender: Sender) -> None:
        if self.edit:
            await sender.edit(self.to, self.edit, self.message, plainness=self.plainness)
        else:
            await self.post(sender, self.message)

    def done(self, chat: Chat, now: float) -> None:
        message = self.sent or self.edit
        waiting = any(reply.id in self.ids for reply in chat.replies)  # else its owner was erased
        chat.replies = [reply for reply in chat.replies if reply.id not in self.ids]
        if self.menu and message and (waiting or message in chat.menus) and not is_private(chat.id):
            chat.menus = dict([*(chat.menus | {message: self.menu}).items()][-MAX_MENUS:])

    def give_up(self, chat: Chat, now: float) -> bool:
        hopeless = self.failure in (Failure.MESSAGE_GONE, Failure.REJECTED, Failure.TOPIC_GONE)
        if hopeless:
            self.done(chat, now)
        return hopeless


class TidyUp(ChatErrand):
    """Deletes all the old tables in one call, or takes the buttons off one message."""

    writes = False

    def __init__(self, scene: Scene) -> None:
        super().__init__(scene)
        leftovers = scene.chat.board.leftovers
        first = min(leftovers, key=lambda leftover: leftover.due)
        self.delete, self.patience = first.delete, self.gap
        together = [one for one in leftovers if one.delete] if first.delete else [first]
        self.messages = [one.message for one in together]

    async def run(self, sender: Sender) -> None:
        if self.delete:
            await sender.delete(self.to, self.messages)
        else:
            await sender.remove_buttons(self.to, *self.messages)

    def done(self, chat: Chat, now: float) -> None:
        chat.board.leftovers = [
            one for one in chat.board.leftovers if one.message not in self.messages
        ]

    def give_up(self, chat: Chat, now: float) -> bool:
        if self.failure in (Failure.PASSING, Failure.MUTED, Failure.UNREACHABLE):
            return False
        if self.failure is Failure.REJECTED and self.delete:
            for leftover in chat.board.leftovers:  # too old to delete, but not to edit
                leftover.delete &= leftover.message not in self.messages
        else:
            self.done(chat, now)
        return True
