"""What a handler has to work with."""

from dataclasses import replace

from bot.chat.messages import buttons, links
from bot.chat.messages.message import Message, Toast, lines
from bot.chat.messages.toasts import toast_of
from bot.chat.outbox import attach
from bot.chat.outbox.chat import GENERAL
from bot.chat.outbox.posts import Menu, Reply, ReplyKind
from bot.chat.outbox.taps import HOLD_SECONDS
from bot.chat.request import Request
from bot.engine import Transaction
from bot.game.moves import Refusal, Refused
from bot.game.record import NOBODY
from bot.game.table.commands import Command
from bot.store import Store
from bot.views.language import Words, words_at


class Denied(Exception):
    """The chat says no, where the game would not. The argument names the message."""


class Context:
    def __init__(
        self, request: Request, transaction: Transaction, store: Store, bot: str, contact: str = ""
    ) -> None:
        """`bot` is its username, and `contact` its owner's."""
        self.contact = contact
        self.request, self.transaction, self.store, self.bot = request, transaction, store, bot
        self.chat = attach(transaction.room)
        self.room, self.club, self.now = transaction.room, transaction.club, transaction.now

    @property
    def say(self) -> Words:
        return words_at(self.club, self.request.language)

    @property
    def user(self) -> int:
        """The sender, for whatever needs a wallet."""
        if self.request.anonymous:
            raise Refused(Refusal.ANONYMOUS)
        return self.request.user

    @property
    def name(self) -> str:
        """What the sender is called in this chat."""
        request = self.request
        return request.name if request.anonymous else self.club.name_of(request.user, request.name)

    @property
    def thread(self) -> int | None:
        """Where answers go: the sender's topic, unless the bot is confined to another."""
        topic = self.chat.topic
        return self.own_thread if topic is None else None if topic == GENERAL else topic

    @property
    def own_thread(self) -> int | None:
        """A tap on a message that the bot can no longer read does not say."""
        unknown = self.request.tap and self.request.layout is None
        return self.chat.board.thread if unknown else self.request.thread

    def act(self, command: Command) -> Toast:
        """Raises `Refused`. If an admin would not be, the handler runs again once that is known."""
        button = self.request.button
        answer = self.transaction.act(self.request.actor, command, button and button.version)
        return toast_of(self.say, answer)

    def toast(self, key: str, /, **arguments: str | int) -> Toast:
        return Toast(self.say(key, **arguments))

    def reply(
        self,
        message: Message | str,
        kind: ReplyKind = "answer",
        wait: float = 0,
        perishes: bool = False,
    ) -> None:
        if not self.request.hushed:
            self.chat.reply(replace(self._reply(kind, message, wait), perishes=perishes))

    def reply_on_game(self, message: Message | str, kind: ReplyKind = "answer") -> None:
        self.reply(self._headed(message), kind)

    def show_menu(self, message: Message, menu: Menu | None = None, perishes: bool = False) -> None:
        """In place of the menu that was tapped, or else as a new message."""
        tapped = self.request.message
        if menu:
            self.transaction.draft.named |= {menu.owner} - {NOBODY}
        reply = self._reply("menu", self._headed(message), HOLD_SECONDS if tapped else 0)
        reply.menu, reply.edit, reply.subject = menu, tapped, f"menu {tapped}" if tapped else None
        self.chat.reply(replace(reply, perishes=perishes))

    def announce(self, subject: str, text: str, heading: str = "") -> None:
        reply = replace(self._reply("announcement", text, 0), subject=subject, heading=heading)
        if self.club.table:
            reply.thread, reply.quote = self.chat.board.thread, self.chat.board.quote
        self.chat.reply(reply)

    def point_to(self, thread: int | None, seldom: float) -> None:
        """Send the sender to another topic, unless the group was told less than `seldom` ago."""
        url = links.to_chat(self.chat.id, thread or GENERAL)
        text, keys = self.say("table-elsewhere"), buttons.link(self.say("button-topic"), url)
        pointer = Reply("pointer", text, buttons.rows(keys), self.own_thread, self.now)
        self.chat.point(pointer, seldom)

    def require_admin(self) -> None:
        if not (self.request.admin or self.club.solo):
            raise Refused(Refusal.ADMINS_ONLY)

    def require_group(self) -> None:
        if self.club.solo:
            raise Denied("groups-only")

    def _reply(self, kind: ReplyKind, message: Message | str, wait: float) -> Reply:
        text, keys = (message, []) if isinstance(message, str) else (message.text, message.keyboard)
        request = self.request
        return Reply(
            kind, text, keys, self.thread, self.now + wait, request.user, quote=request.quote
        )

    def _headed(self, message: Message | str) -> Message:
        """In private it says that it is about the game for one, and no group's."""
        message = Message(message) if isinstance(message, str) else message
        heading = self.say("solo-heading") if self.club.solo else ""
        return Message(lines(heading, message.text), message.keyboard)
