"""The errands that give way to the table: replies, and clearing old boards away."""

from bot.chat.courier.chat_errand import ChatErrand
from bot.chat.courier.errand import Scene
from bot.chat.courier.sender import Sender
from bot.chat.failures import NO_MORE_EDITS, Failure
from bot.chat.messages.help import how_to_play
from bot.chat.messages.markup import length
from bot.chat.messages.message import MAX_TEXT, Message
from bot.chat.outbox import Chat
from bot.chat.outbox.board import Leftover
from bot.views.text import lines, paragraphs

MAX_MENUS = 20
"""An older menu is anybody's."""
PERISH_SECONDS = 120
ALONE = "menu", "broadcast", "guide", "question"
ROOM_FOR_A_TITLE = 60


class SendReplies(ChatErrand):
    """The first reply, with all those that fit into the same message."""

    pictured: Message | None = None

    def __init__(self, scene: Scene) -> None:
        super().__init__(scene)
        chat = scene.chat
        due = [reply for reply in chat.replies if reply.since <= scene.now] or chat.replies
        if chat.notices:  # only what the settlement would outdate may keep it waiting
            due = [reply for reply in chat.replies if reply.kind == "standing"] or due
        due = [reply for reply in chat.replies if reply.edit] or due
        # A pointer goes last: by then the topic that it leads to is known to be there.
        first, *others = sorted(due, key=lambda reply: reply.kind == "pointer")
        self.ids, self.perishes, heading = {first.id}, first.perishes, first.heading
        self.thread, self.quote, self.edit, self.menu = (
            first.thread,
            first.quote,
            first.edit,
            first.menu,
        )
        self.rings, self.broadcast = (
            first.rings,
            first.subject if first.kind == "broadcast" else None,
        )
        self.asks, in_hand = first.kind == "question", scene.table and scene.table.hand
        self.covers_table = scene.viewer and in_hand and not (self.edit or self.asks)
        self.message = Message(lines(heading, first.text), first.keyboard)
        if first.kind == "guide":
            self._guide(scene)
        for other in () if first.kind in ALONE else others:
            text = paragraphs(self.message.text, lines(other.heading, other.text))
            if heading and other.heading == heading:
                text = lines(self.message.text, other.text)
            keyboard = self.message.keyboard or other.keyboard
            apart = other.kind in ALONE or (other.keyboard and other.keyboard != keyboard)
            there = (other.thread, other.quote) == (self.thread, self.quote)
            if there and not apart and length(text) <= MAX_TEXT - ROOM_FOR_A_TITLE:
                self.ids.add(other.id)
                self.message, heading = Message(text, keyboard), other.heading
                self.perishes |= other.perishes
                self.rings |= other.rings

    def _guide(self, scene: Scene) -> None:
        """The reply's own text stands in for the picture."""
        rules = scene.club.rules_in_play
        if rules.pictures and not scene.busy and scene.now >= scene.chat.fallback.no_photos_until:
            self.pictured = how_to_play(self.say, rules, scene.bot.username)

    async def run(self, sender: Sender) -> None:
        message, photo = self.addressed(self.message), None
        if (pictured := self.pictured) and pictured.picture:
            photo = await sender.painter.draw(pictured.picture)
            message, self.photo = pictured if photo else message, photo is not None
        if self.edit:
            await sender.edit(self.to, self.edit, message, plainness=self.plainness)
        else:
            await self.post(sender, message, photo, self.rings)

    def done(self, chat: Chat, now: float) -> None:
        message = self.sent or self.edit
        waiting = any(reply.id in self.ids for reply in chat.replies)  # else its owner was erased
        chat.replies = [reply for reply in chat.replies if reply.id not in self.ids]
        if self.menu and message and (waiting or message in chat.menus):
            chat.menus = dict([*(chat.menus | {message: self.menu}).items()][-MAX_MENUS:])
        elif self.edit:
            chat.menus.pop(self.edit, None)
        if self.sent and self.broadcast:
            chat.last_broadcast = self.broadcast
        if self.sent and self.perishes:
            chat.board.leave_over(Leftover(self.sent, self.asks, now + PERISH_SECONDS))
        if self.sent and self.covers_table:
            chat.board.post_again(now)

    def give_up(self, chat: Chat, now: float) -> bool:
        hopeless = self.failure in (*NO_MORE_EDITS, Failure.TOPIC_GONE)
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
