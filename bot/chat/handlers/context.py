"""What a handler has to work with."""

from dataclasses import replace

from bot.chat.ids import is_private
from bot.chat.messages import buttons, links
from bot.chat.messages.message import Message, Toast
from bot.chat.messages.toasts import toast_of
from bot.chat.outbox import attach
from bot.chat.outbox.chat import GENERAL
from bot.chat.outbox.posts import Live, Menu, Post, PostKind
from bot.chat.outbox.readers import LESSON_HANDS, Reader, language_of
from bot.chat.outbox.taps import HOLD_SECONDS
from bot.chat.request import Request
from bot.engine import Transaction
from bot.game.moves import Refusal, Refused
from bot.game.record import NOBODY
from bot.game.table.answers import Answer
from bot.game.table.commands import Command
from bot.store import Store
from bot.views.address import Address
from bot.views.language import Words, known, words, words_at
from bot.views.text import lines


class Denied(Exception):
    """The chat says no, where the game would not. The argument names the message."""


class Context:
    def __init__(
        self,
        request: Request,
        transaction: Transaction,
        store: Store,
        bot: str,
        contact: str = "",
        address: Address | None = None,
    ) -> None:
        """`bot` is its username, and `contact` its owner's."""
        self.contact, self.address = contact, address
        self.request, self.transaction, self.store, self.bot = request, transaction, store, bot
        self.chat = attach(transaction.room)
        self.screen = self.chat.screen(request.user)
        """Where the sender sees the table."""
        self.phone = request.language
        self.private_replies: list[str] = []
        """To a command for a group that was typed in private, where intake delivers them."""
        self.room, self.club, self.now = transaction.room, transaction.club, transaction.now

    @property
    def chat_words(self) -> Words:
        """The catalog for what the chat shows."""
        in_private = self.private or self.request.from_private
        return self.own_words if in_private else words_at(self.club, self.request.language)

    @property
    def own_words(self) -> Words:
        """The catalog for what the sender alone reads."""
        return words(known(self.request.language) or self.club.language)

    @property
    def answer_words(self) -> Words:
        """The catalog for an answer. That to a command in a group is everybody's to read."""
        return self.own_words if self.request.tap else self.chat_words

    @property
    def private(self) -> bool:
        return is_private(self.screen.id)

    async def meet(self) -> None:
        """Find out how the sender reads, and whether they host this table."""
        request, club, user = self.request, self.club, self.request.user
        if request.anonymous:
            return
        person, account = await self.store.people.get(user), club.accounts.find(user)
        played = account.hands + LESSON_HANDS * account.matches if account else 0
        hands = max(
            person.hands, min(played, LESSON_HANDS), self.transaction.draft.learnt.get(user, 0)
        )
        if hands > person.hands:
            self.transaction.draft.learnt[user] = hands
        language = language_of(person, self.phone)
        self.transaction.draft.languages[user] = self.phone
        self.chat.meet(user, Reader(language, hands), self.now)
        admin = user == club.host if club.friends else request.admin
        self.request = replace(
            request, language=language or self.phone, admin=admin, face=person.face
        )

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
        return self.screen.thread if unknown else self.request.thread

    def act(self, command: Command) -> Toast:
        """Give a command, or raise `Refused`. If an admin would be obeyed, Telegram is asked."""
        return toast_of(self.answer_words, self.obey(command))

    def obey(self, command: Command) -> Answer:
        """The same, for an answer that is also to be worded for the chat."""
        return self.transaction.act(self.request.actor, command, self.request.seen)

    def toast(self, key: str, /, **arguments: str | int) -> Toast:
        return Toast(self.answer_words(key, **arguments))

    def reply(
        self,
        message: Message | str,
        kind: PostKind = "answer",
        wait: float = 0,
        perishes: bool = False,
    ) -> None:
        if self.request.from_private:
            self.private_replies.append(message if isinstance(message, str) else message.text)
        elif not self.request.rate_limited:
            self.screen.post(replace(self._reply(kind, message, wait), perishes=perishes))

    def reply_on_game(self, message: Message | str, kind: PostKind = "answer") -> None:
        self.reply(self._headed(message), kind)

    def show_menu(self, message: Message, menu: Menu | None = None, perishes: bool = False) -> None:
        """Show a menu in place of the one that was tapped, or else as a new message."""
        tapped = self.request.message if self.request.under in ("menu", "people") else None
        if menu:
            self.transaction.draft.named |= {menu.owner} - {NOBODY}
        reply = self._reply("menu", self._headed(message), HOLD_SECONDS if tapped else 0)
        if tapped:
            reply.edit, reply.subject = Live(tapped), f"menu {tapped}"
        self.screen.post(replace(reply, menu=menu, perishes=perishes))

    def announce(self, subject: str, key: str) -> None:
        """Tell the group a message, beside its table if one is open."""
        post = replace(self._reply("announcement", self.chat_words(key), 0), subject=subject)
        if self.club.table:
            post.thread, post.quote = self.screen.thread, self.screen.quote
        self.screen.post(post)

    def point_to(self, thread: int | None, seldom: float) -> None:
        """Send the sender to another topic, unless the group was told less than `seldom` ago."""
        url = links.to_chat(self.screen.id, thread or GENERAL)
        text, keys = (
            self.chat_words("table-elsewhere"),
            buttons.link(self.chat_words("button-topic"), url),
        )
        pointer = Post("pointer", self.now, text, buttons.rows(keys), thread=self.own_thread)
        self.chat.point(pointer, seldom)

    def require_admin(self) -> None:
        if not (self.request.admin or self.club.solo):
            raise Refused(Refusal.ADMINS_ONLY)

    def require_group(self) -> None:
        if self.club.solo:
            raise Denied("groups-only")

    def _reply(self, kind: PostKind, message: Message | str, wait: float) -> Post:
        text, keys = (message, []) if isinstance(message, str) else (message.text, message.keyboard)
        request = self.request
        post = Post(kind, self.now + wait, text, keys, thread=self.thread, quote=request.quote)
        return replace(post, about=request.user)

    def _headed(self, message: Message | str) -> Message:
        """Head a private answer as the solo game's, so that it passes for no group's."""
        message = Message(message) if isinstance(message, str) else message
        heading = self.chat_words("solo-heading") if self.club.solo else ""
        return Message(lines(heading, message.text), message.keyboard)
