"""What a handler has to work with."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from bot.chat import outbox
from bot.chat.messages import buttons, links
from bot.chat.messages.message import Message, Toast, lines
from bot.engine import Transaction
from bot.game.moves import Refusal, Refused
from bot.game.record import NOBODY
from bot.game.table.club import Club
from bot.game.table.commands import Command
from bot.game.table.table import DOUBLE_TAP_SECONDS
from bot.store import Store
from bot.store.document import GENERAL, Group
from bot.store.outbox import Menu, ReplyKind, Request
from bot.views.language import Words, words


class AdminUnknown(Exception):
    """Telegram must be asked. The handler then runs again, so it has changed nothing yet."""


class Denied(Exception):
    """Not for this sender, or not here. The argument names the message that says so."""


@dataclass(frozen=True, slots=True)
class Context:
    request: Request
    transaction: Transaction
    store: Store
    bot: str
    """The bot's username."""

    @property
    def group(self) -> Group:
        return self.transaction.group

    @property
    def club(self) -> Club:
        """To read. It changes through `apply`."""
        return self.transaction.club

    @property
    def now(self) -> float:
        return self.transaction.now

    @property
    def say(self) -> Words:
        return words(self.group.language or self.request.language)

    @property
    def user(self) -> int:
        """The sender, for whatever needs a wallet."""
        if self.request.anonymous:
            raise Denied("anonymous")
        return self.request.user

    @property
    def name(self) -> str:
        """What the sender is called in this chat."""
        request = self.request
        return request.name if request.anonymous else self.club.name_of(request.user, request.name)

    @property
    def thread(self) -> int | None:
        """Where answers go: the sender's topic, unless the bot is confined to another."""
        topic = self.group.topic
        return self.request.thread if topic is None else None if topic == GENERAL else topic

    def apply(self, command: Command) -> None:
        self.transaction.apply(command)

    def toast(self, key: str, /, **arguments: str | int) -> Toast:
        return Toast(self.say(key, **arguments))

    def reply(self, message: Message | str, kind: ReplyKind = "answer", wait: float = 0) -> None:
        message = Message(message) if isinstance(message, str) else message
        if not self.request.hushed:
            self._post(kind, message, self.thread, self.now + wait)

    def reply_on_game(self, message: Message | str, kind: ReplyKind = "answer") -> None:
        """In private it says that it is about the game for one, and no group's."""
        message = Message(message) if isinstance(message, str) else message
        heading = self.say("solo-heading") if self.group.private else ""
        self.reply(Message(lines(heading, message.text), message.keyboard), kind)

    def show_menu(self, message: Message, menu: Menu | None = None) -> None:
        """In place of the menu that was tapped, or else as a new message."""
        tapped = self.request.message
        if tapped is None and self.request.hushed:
            return
        if menu:
            self.transaction.draft.named |= {menu.owner} - {NOBODY}
        when, subject = (
            (self.now + DOUBLE_TAP_SECONDS, f"menu {tapped}") if tapped else (self.now, None)
        )
        self._post("menu", message, self.thread, when, subject=subject, edit=tapped, menu=menu)

    def announce(self, subject: str, message: Message) -> None:
        thread = self.group.outbox.thread if self.club.table else self.thread
        self._post("announcement", message, thread, self.now, subject=subject)

    @property
    def _post(self) -> Callable[..., None]:
        return partial(outbox.reply, self.group, about=self.request.user)

    def point_to(self, thread: int | None, seldom: float) -> None:
        """Send the sender to another topic, unless the group was told less than `seldom` ago."""
        group, box = self.group, self.group.outbox
        if self.now - box.pointed >= seldom:
            box.pointed = self.now
            link = buttons.link(
                self.say("button-topic"), links.to_chat(group.chat, thread or GENERAL)
            )
            message = Message(self.say("table-elsewhere"), buttons.rows(link))
            outbox.reply(group, "pointer", message, self.request.thread, self.now)

    def require_admin(self, or_else: str = "admins-only") -> None:
        if self.group.private:
            return
        if self.request.admin is None:
            raise AdminUnknown
        if not self.request.admin:
            raise Denied(or_else)

    def require_host(self, or_else: str) -> None:
        """For somebody who may do it only as an admin."""
        self.require_admin("admins-host" if self.club.rules.hosts == "admins" else or_else)

    def require_share(self) -> None:
        """For what cannot be done without telling the group."""
        if self.request.hushed:
            raise Denied("too-fast")

    def require_group(self) -> None:
        if self.group.private:
            raise Denied("groups-only")

    def arguments(self, count: int) -> tuple[str, ...]:
        """A button's. Anybody can make them up."""
        if len(self.request.args) != count:
            raise Refused(Refusal.OLD_BUTTON)
        return self.request.args

    def fresh(self, since: int | None = None, values: int = 0) -> tuple[str, ...]:
        """A button's values and then its version, unless it is older than `since`.

        That is the last deal or settlement, unless given.
        """
        since = self.club.open_table.began if since is None else since
        arguments = self.arguments(values + 1)
        if not since <= number(arguments[-1]) <= self.club.version:
            raise Refused(Refusal.OLD_BUTTON)
        return arguments


def number(text: str) -> int:
    if not re.fullmatch(r"-?[0-9]{1,18}", text):
        raise Refused(Refusal.OLD_BUTTON)
    return int(text)
