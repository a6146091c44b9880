"""What a handler has to work with."""

import re
from dataclasses import dataclass

from bot.chat import post
from bot.game.club import Club
from bot.game.moves import Refusal, Refused
from bot.store import Store
from bot.store.group import Draft, Group
from bot.store.outbox import Request
from bot.views.language import Words, words
from bot.views.message import Message, Toast


class AdminUnknown(Exception):
    """Telegram must be asked. The handler then runs again, so it has changed nothing yet."""


class Denied(Exception):
    """Not for this sender, or not here. The argument names the message that says so."""


@dataclass(frozen=True, slots=True)
class Visit:
    request: Request
    draft: Draft
    now: float
    store: Store
    bot: str
    """The bot's username."""

    @property
    def group(self) -> Group:
        return self.draft.group

    @property
    def club(self) -> Club:
        return self.draft.group.club

    @property
    def say(self) -> Words:
        return words(self.group.language or self.request.language)

    @property
    def user(self) -> int:
        """The sender, for whatever needs a wallet."""
        if self.request.anonymous:
            raise Denied("anonymous")
        return self.request.user

    def toast(self, key: str, /, **arguments: str | int) -> Toast:
        return Toast(self.say(key, **arguments))

    def reply(self, message: Message | str, about: object = "") -> None:
        """Replies to one command with the same `about` are merged into the newest."""
        message = Message(message) if isinstance(message, str) else message
        post.reply(
            self.group, f"{self.request.verb} {about}", message, self.request.thread, self.now
        )

    def show_menu(self, menu: Message) -> None:
        """In place of the menu that was tapped, or else as a new message."""
        tapped = self.request.message
        post.reply(self.group, f"menu {tapped}", menu, self.request.thread, self.now, edit=tapped)

    def announce(self, subject: str, text: str) -> None:
        thread = self.group.outbox.thread if self.club.table else self.request.thread
        post.reply(self.group, subject, Message(text), thread, self.now, announcement=True)

    def require_admin(self, or_else: str = "admins-only") -> None:
        if self.group.private:
            return
        if self.request.admin is None:
            raise AdminUnknown
        if not self.request.admin:
            raise Denied(or_else)

    def arguments(self, count: int) -> tuple[str, ...]:
        """A button's. Anybody can make them up."""
        if len(self.request.args) != count:
            raise Refused(Refusal.OLD_BUTTON)
        return self.request.args

    def fresh(self, since: int, values: int = 0) -> tuple[str, ...]:
        """A button's values and then its version, unless it was drawn before `since`."""
        arguments = self.arguments(values + 1)
        if not since <= number(arguments[-1]) <= self.club.version:
            raise Refused(Refusal.OLD_BUTTON)
        return arguments


def number(text: str) -> int:
    if not re.fullmatch(r"-?[0-9]{1,18}", text):
        raise Refused(Refusal.OLD_BUTTON)
    return int(text)
