"""Turns one of Telegram's updates into a request, or into nothing."""

import re
from dataclasses import dataclass

from telegram import (
    Bot,
    CallbackQuery,
    Chat,
    ChatMember,
    ChatMemberUpdated,
    Message,
    MessageEntity,
    Update,
    User,
)

from bot.chat import request as verbs
from bot.chat.api import RawUpdate
from bot.chat.ids import is_private
from bot.chat.messages.help import TYPED_MOVES
from bot.chat.request import Request
from bot.game.record import NOBODY
from bot.views import names
from bot.views.language import words

KINDS = ("message", "callback_query", "my_chat_member", "chat_member")

_COMMAND = re.compile(r"(/\w+)(?:@(\w+))?", re.ASCII)
_AMOUNT = re.compile(r"[0-9]{1,9}|[0-9]{1,3}[., ][0-9]{3}")
_MAX_ARGS = 4


@dataclass(frozen=True, slots=True)
class Incoming:
    update: int
    chat: int
    """The chat that it concerns."""
    title: str | None
    request: Request
    sent: float | None = None
    """When, for something typed."""


def read(raw: RawUpdate, bot: Bot) -> Incoming | None:
    update = Update.de_json(without_tapped_text(raw), bot)
    chat, request, sent = update.effective_chat, None, None
    if chat is None or chat.type == Chat.CHANNEL:
        return None
    if update.callback_query:
        return _tap(update.update_id, update.callback_query, chat)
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
    elif change := update.my_chat_member or update.chat_member:
        request = _membership(change, bot)
    return (
        Incoming(update.update_id, chat.id, _title(chat.title), request, sent) if request else None
    )


def _tap(update: int, tap: CallbackQuery, chat: Chat) -> Incoming:
    request = _request(verbs.TAP, tap.from_user)
    request.args, request.tap = (_storable(tap.data or ""),), _storable(tap.id)
    request.message = tap.message.message_id if tap.message else None
    request.thread = _topic(tap.message) if isinstance(tap.message, Message) else None
    if is_private(chat.id) and request.button and request.button.room:
        request.from_private = True
        return Incoming(update, request.button.room, None, request)
    return Incoming(update, chat.id, _title(chat.title), request)


def without_tapped_text(raw: RawUpdate) -> RawUpdate:
    """The table under a tap names all its players, and nothing reads it."""
    if "message" not in (tap := raw.get("callback_query", {})):
        return raw
    read = "message_id", "date", "chat", "message_thread_id", "is_topic_message"
    message = {name: value for name, value in tap["message"].items() if name in read}
    return raw | {"callback_query": tap | {"message": message}}


def _typed(message: Message, bot: Bot) -> Request | None:
    if not message.text or not message.from_user or message.forward_origin:
        return None
    first, *args = message.text.split(maxsplit=_MAX_ARGS) or [""]
    replied, private = message.reply_to_message, is_private(message.chat.id)
    to_us = replied is not None and replied.from_user is not None and replied.from_user.id == bot.id
    if command := _COMMAND.match(first):
        if (command[2] or bot.username).lower() != bot.username.lower():
            return None
        verb = command[1].lower()
    elif (private or to_us) and (move := _move(message.text)):
        verb, args = verbs.TYPED, [move]
    elif private:
        verb, args = "/help", []
    else:
        return None

    request = _request(verb, message.from_user)
    request.args, request.thread = tuple(map(_storable, args)), _topic(message)
    request.about, request.forum = _about(message), bool(message.chat.is_forum)
    request.message = replied.message_id if replied and verb == verbs.TYPED else None
    if sender := message.sender_chat:
        # Its sender is a placeholder that all anonymous admins, or all channels, share.
        request.user, request.username = NOBODY, None
        request.name = names.clean(sender.title or "", request.name)
        request.admin = sender.id == message.chat.id
    return request


def _move(text: str) -> str | None:
    """`hit`, `stand` or a number."""
    said = " ".join(text[:64].casefold().strip(" .!¡").split())
    return re.sub("[., ]", "", said) if _AMOUNT.fullmatch(said) else TYPED_MOVES.get(said)


def _service(message: Message, bot: Bot) -> Request | None:
    if (member := message.left_chat_member) and member.id != bot.id:
        return _request(verbs.GONE, member)
    if (members := message.new_chat_members) and not members[0].is_bot:
        return _request(verbs.BACK, members[0])
    if message.forum_topic_closed:
        return Request(verbs.TOPIC_CLOSED, thread=_topic(message))
    if message.new_chat_title or message.forum_topic_reopened:
        return Request(verbs.HEARD)
    return None


def _membership(change: ChatMemberUpdated, bot: Bot) -> Request | None:
    member, arrived = change.new_chat_member, not _present(change.old_chat_member)
    if member.user.id != bot.id:
        if _present(member):
            return _request(verbs.BACK, member.user) if arrived else None
        return _request(verbs.GONE, member.user)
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


def _request(verb: str, user: User) -> Request:
    username, language = (
        _storable(one or "") or None for one in (user.username, user.language_code)
    )
    return Request(verb, user.id, _name(user.first_name, username, language), username, language)


def _name(first_name: str, username: str | None, language: str | None) -> str:
    return names.clean(first_name, names.clean(username or words(language)("player"), "?"))


def _about(message: Message) -> int | None:
    for entity in message.entities:
        if entity.type == MessageEntity.TEXT_MENTION and entity.user:
            return entity.user.id
    # Words after the command outweigh a reply. In a topic, any message replies to its first.
    replied = None if (message.text or "").split()[1:] else message.reply_to_message
    if replied and replied.from_user and not replied.forum_topic_created:
        return None if replied.from_user.is_bot else replied.from_user.id
    return None


def _topic(message: Message) -> int | None:
    """Reply threads have a `message_thread_id` too, and sending to one fails."""
    return message.message_thread_id if message.is_topic_message else None


def _title(title: str | None) -> str | None:
    return names.clean(title, "?", names.TITLE_LENGTH) if title else None


def _storable(text: str) -> str:
    return text[:64].encode(errors="replace").decode()
