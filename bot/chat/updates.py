"""Turns one of Telegram's updates into a request, or into nothing."""

import re
from dataclasses import dataclass, replace
from typing import NamedTuple
from zlib import crc32

from telegram import (
    Bot,
    Chat,
    ChatMember,
    ChatMemberUpdated,
    Message,
    MessageEntity,
    Update,
    User,
)

from bot.chat import callback_queries as taps
from bot.chat import request as verbs
from bot.chat.api import RawUpdate
from bot.chat.ids import is_friends, is_private
from bot.chat.messages import links
from bot.chat.messages.button_data import ButtonData
from bot.chat.request import Request
from bot.chat.typed import read_move
from bot.game.record import NOBODY
from bot.views import names

KINDS = ("message", "callback_query", "my_chat_member", "chat_member")

_COMMAND = re.compile(r"\s*/ ?(\w+)(?:@(\w+))?\S*(.*)", re.ASCII | re.DOTALL)
_BARE_COMMANDS = (
    "help",
    "rules",
    "settings",
    "balance",
    "stats",
    "top",
    "history",
    "table",
    "language",
)
"""In private these need no slash. None of them changes anything."""
_MAX_ARGS = 4


class Quoted(NamedTuple):
    """The bot's message to which something in a private chat replies."""

    message: int
    room: int | None
    """The game of its buttons, if they are a table's."""
    headings: list[str]
    """The first line of each paragraph."""


@dataclass(frozen=True, slots=True)
class Incoming:
    update: int
    chat: int
    """The chat that it concerns."""
    title: str | None
    request: Request
    sent: float | None = None
    """When, for something typed."""
    quoted: Quoted | None = None

    @property
    def place(self) -> str:
        """For the log."""
        return f"chat {self.chat}" + (f" “{names.bare(self.title)}”" if self.title else "")


def read(raw: RawUpdate, bot: Bot) -> Incoming | None:
    if "callback_query" in raw:
        return _tap(raw["update_id"], taps.CallbackQuery.model_validate(raw["callback_query"]))
    update = Update.de_json(raw, bot)
    chat, request, sent, quoted = update.effective_chat, None, None, None
    if chat is None or not _is_served(chat):
        return None
    if message := update.message:
        if message.migrate_from_chat_id or message.migrate_to_chat_id:
            old, new = (
                message.migrate_from_chat_id or chat.id,
                message.migrate_to_chat_id or chat.id,
            )
            return Incoming(update.update_id, old, None, Request(verbs.UPGRADED, about=new))
        request = _service(message, bot)
        if request is None:
            request, sent = _typed(message, bot), message.date.timestamp()
            quoted = _quoted(message, bot) if is_private(chat.id) else None
    elif change := update.my_chat_member or update.chat_member:
        request = _membership(change, bot)
    if request is None:
        return None
    return Incoming(update.update_id, chat.id, _title(chat.title), request, sent, quoted)


def addressee(raw: RawUpdate) -> tuple[str, str] | None:
    """The command and the bot that a message names, as in `/newgame@SomeBot`."""
    match raw:
        case {"message": {"text": str(text)}} if (found := _COMMAND.match(text)) and found[2]:
            return f"/{found[1].lower()}", found[2]
    return None


def _tap(update: int, tap: taps.CallbackQuery) -> Incoming | None:
    message = tap.message
    if message is None or not _is_served(chat := message.chat):
        return None
    request = _request(verbs.TAP, tap.from_user)
    request.args, request.tap = (_storable(tap.data),), _storable(tap.id)
    request.message = request.origin = message.message_id
    if message.date:  # or Telegram no longer lets the bot read it
        keys = [key.callback_data for row in message.reply_markup.inline_keyboard for key in row]
        offered = [*filter(None, map(ButtonData.unpack, keys))]
        request.layout = crc32(ascii([one.meaning for one in offered]).encode())
        request.under = next((one.surface for one in offered if one.surface), None)
        request.thread = _topic(message)
        request.quote = None if request.thread else message.message_thread_id
    if is_private(chat.id) and request.button and request.button.room:
        if not is_friends(request.button.room):  # whose own chat this is
            request.from_private, request.thread = True, None
        return Incoming(update, request.button.room, None, request)
    return Incoming(update, chat.id, _title(chat.title), request)


def _is_served(chat: Chat | taps.Chat) -> bool:
    return chat.type != Chat.CHANNEL and not chat.is_direct_messages


def without_tapped_text(raw: RawUpdate) -> RawUpdate:
    """Strip a tap of the message under it, which names all the players of its table."""
    if "callback_query" not in raw:
        return raw
    tap = taps.CallbackQuery.model_validate(raw["callback_query"])
    read = tap.model_dump(by_alias=True, exclude_none=True, exclude={"message": {"reply_markup"}})
    return raw | {"callback_query": read}


def _replied(message: Message) -> Message | None:
    """In a topic, any message seems to reply to its first."""
    replied = message.reply_to_message
    return None if replied and replied.forum_topic_created else replied


def _is_ours(message: Message, bot: Bot) -> bool:
    return message.from_user is not None and message.from_user.id == bot.id


def _quoted(message: Message, bot: Bot) -> Quoted | None:
    if not ((replied := _replied(message)) and _is_ours(replied, bot)):
        return None
    rows = replied.reply_markup.inline_keyboard if replied.reply_markup else ()
    keys = (ButtonData.unpack(str(key.callback_data)) for row in rows for key in row)
    of_a_table = (key for key in keys if key and key.version and key.surface != "question")
    room = next((key.room or message.chat.id for key in of_a_table), None)
    paragraphs = (replied.text or replied.caption or "").split("\n\n")
    return Quoted(replied.message_id, room, [one.partition("\n")[0] for one in paragraphs])


def _typed(message: Message, bot: Bot) -> Request | None:
    replied = _replied(message)
    to_others = bool(message.external_reply) or bool(replied and not _is_ours(replied, bot))
    if not message.from_user or not (meant := _meant(message, bot.username, to_others)):
        return None
    verb, args = meant
    request = _request(verb, message.from_user)
    request.args, request.thread = tuple(map(_storable, args)), _topic(message)
    request.forum = bool(message.chat.is_forum)
    if about := _about(message):
        request.about, request.about_name = about.id, _request(verb, about).name
    request.overheard = verb == verbs.TYPED and not (
        is_private(message.chat.id) or replied or _COMMAND.match(message.text or "")
    )
    request.origin = message.message_id
    request.quote = request.origin if message.message_thread_id and not request.thread else None
    if sender := message.sender_chat:
        # Its sender is a placeholder that all anonymous admins, or all channels, share.
        request.user, request.username = NOBODY, None
        request.name = names.clean(sender.title or "", request.name)
        request.admin = sender.id == message.chat.id
    return request


def _meant(message: Message, bot: str, to_others: bool) -> tuple[str, list[str]] | None:
    """The verb and its words."""
    if message.write_access_allowed:  # from the live table, in place of pressing Start
        return "/start", [links.CARD_LINK]
    text, private = (
        "" if message.forward_origin else message.text or "",
        is_private(message.chat.id),
    )
    if command := _COMMAND.match(text):
        name, addressee, rest = command.groups()
        if (addressee or bot).lower() != bot.lower():
            return None
        if move := read_move(f"{name} {rest}"):
            return verbs.TYPED, [move]
        return f"/{name.lower()}", rest.split(maxsplit=_MAX_ARGS - 1)
    if (private or not to_others) and (move := read_move(text)):
        return verbs.TYPED, [move]
    if not private:
        return None
    if (word := text.casefold().strip(" .!?")) in _BARE_COMMANDS:
        return f"/{word}", []
    return (verbs.UNCLEAR, []) if message.text or message.effective_attachment else None


def _service(message: Message, bot: Bot) -> Request | None:
    if (member := message.left_chat_member) and member.id != bot.id:
        return replace(
            _request(verbs.GONE, member), about=message.from_user.id if message.from_user else None
        )
    if people := [str(member.id) for member in message.new_chat_members if not member.is_bot]:
        return Request(verbs.BACK, args=tuple(people))
    if message.forum_topic_closed:
        return Request(verbs.TOPIC_CLOSED, thread=_topic(message))
    if message.new_chat_title or message.forum_topic_reopened:
        return Request(verbs.HEARD)
    return None


def _membership(change: ChatMemberUpdated, bot: Bot) -> Request | None:
    member, arrived = change.new_chat_member, not _present(change.old_chat_member)
    if member.user.id != bot.id:
        if _present(member):
            return Request(verbs.BACK, args=(str(member.user.id),)) if arrived else None
        return replace(_request(verbs.GONE, member.user), about=change.from_user.id)
    if not _present(member):
        return _request(verbs.REMOVED, change.from_user)
    if not getattr(member, "can_send_messages", True):
        return _request(verbs.MUTED, change.from_user)
    return _request(
        verbs.ADDED if arrived and not is_private(change.chat.id) else verbs.HEARD, change.from_user
    )


def _present(member: ChatMember) -> bool:
    left = member.status in (ChatMember.LEFT, ChatMember.BANNED)
    return not left and getattr(member, "is_member", True)


def _request(verb: str, user: User | taps.User) -> Request:
    username, language = (
        _storable(one or "") or None for one in (user.username, user.language_code)
    )
    return Request(
        verb, user.id, names.of_person(user.first_name, username, language), username, language
    )


def _about(message: Message) -> User | None:
    for entity in message.entities:
        if entity.type == MessageEntity.TEXT_MENTION and entity.user:
            return entity.user
    # Words after the command outweigh a reply.
    replied = None if (message.text or "").split()[1:] else _replied(message)
    if replied and replied.from_user:
        return None if replied.from_user.is_bot else replied.from_user
    return None


def _topic(message: Message | taps.Message) -> int | None:
    """Reply threads have a `message_thread_id` too, and sending to one fails."""
    return message.message_thread_id if message.is_topic_message else None


def _title(title: str | None) -> str | None:
    return names.clean(title, "?", names.TITLE_LENGTH) if title else None


def _storable(text: str) -> str:
    return text[:64].encode(errors="replace").decode()
