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

from bot.chat.api import RawUpdate
from bot.game.moves import Action
from bot.game.record import NOBODY
from bot.store.outbox import Request
from bot.views import names
from bot.views.language import words

KINDS = ("message", "callback_query", "my_chat_member", "chat_member")
STALE_SECONDS = 10 * 60
"""An older command was sent during an outage, and its sender has gone."""

ADDED, HEARD, GONE, UPGRADED = "added", "heard", "gone", "upgraded"
"""What can happen in a chat besides commands, whose verbs start with a slash, and taps."""

_COMMAND = re.compile(r"(/\w+)(?:@(\w+))?", re.ASCII)
_CARD_VERBS = frozenset({*Action, "hint"})
_TAPPED_MESSAGE = ("message_id", "date", "chat", "message_thread_id", "is_topic_message")
_MAX_ARGS = 4


@dataclass(frozen=True, slots=True)
class Incoming:
    update: int
    chat: int
    """The chat that it concerns."""
    title: str | None
    request: Request
    from_card: bool = False
    """Tapped on a private card, away from the table."""


def read(raw: RawUpdate, bot: Bot, now: float) -> Incoming | None:
    update = Update.de_json(_trimmed(raw), bot)
    if update.callback_query:
        return _tap(update.update_id, update.callback_query)
    chat, request = update.effective_chat, None
    if chat is None or chat.type == Chat.CHANNEL:
        return None
    if message := update.message:
        if message.migrate_from_chat_id or message.migrate_to_chat_id:
            old, new = (
                message.migrate_from_chat_id or chat.id,
                message.migrate_to_chat_id or chat.id,
            )
            return Incoming(update.update_id, old, None, Request(UPGRADED, NOBODY, "", about=new))
        request = _service(message, bot) or _command(message, bot.username, now)
    elif change := update.my_chat_member or update.chat_member:
        request = _membership(change, bot)
    return Incoming(update.update_id, chat.id, _title(chat), request) if request else None


def _trimmed(raw: RawUpdate) -> RawUpdate:
    """A tap repeats the whole message under it, and parsing that would double its cost."""
    tap = raw.get("callback_query")
    if not tap or "message" not in tap:
        return raw
    message = {key: tap["message"][key] for key in _TAPPED_MESSAGE if key in tap["message"]}
    return {"update_id": raw["update_id"], "callback_query": tap | {"message": message}}


def _tap(update: int, tap: CallbackQuery) -> Incoming | None:
    if tap.message is None:
        return None
    chat = tap.message.chat
    verb, *args = _storable(tap.data or "").split(":", _MAX_ARGS)
    request = _request(verb, tap.from_user)
    request.tap, request.message, request.args = tap.id, tap.message.message_id, tuple(args)
    request.thread = _topic(tap.message) if isinstance(tap.message, Message) else None
    if chat.id > 0 and verb in _CARD_VERBS and args and re.fullmatch(r"-[0-9]{1,18}", args[-1]):
        request.args = tuple(args[:-1])
        return Incoming(update, int(args[-1]), None, request, from_card=True)
    return Incoming(update, chat.id, _title(chat), request)


def _command(message: Message, bot_name: str, now: float) -> Request | None:
    if not message.text or not message.from_user or message.forward_origin:
        return None
    if now - message.date.timestamp() > STALE_SECONDS:
        return None
    first, *args = message.text.split(maxsplit=_MAX_ARGS) or [""]
    if command := _COMMAND.match(first):
        if (command[2] or bot_name).lower() != bot_name.lower():
            return None
        verb = command[1].lower()
    elif message.chat.id > 0:
        verb, args = "/help", []
    else:
        return None

    request = _request(verb, message.from_user)
    request.args, request.thread = tuple(map(_storable, args)), _topic(message)
    request.about = _about(message)
    if sender := message.sender_chat:
        # Its sender is a placeholder that all anonymous admins, or all channels, share.
        request.user, request.username, request.anonymous = NOBODY, None, True
        request.name = names.clean(sender.title or "", request.name)
        request.admin = sender.id == message.chat.id
    return request


def _service(message: Message, bot: Bot) -> Request | None:
    if (member := message.left_chat_member) and member.id != bot.id:
        return _request(GONE, member)
    if message.new_chat_title or message.forum_topic_reopened:
        return Request(HEARD, NOBODY, "")
    return None


def _membership(change: ChatMemberUpdated, bot: Bot) -> Request | None:
    member = change.new_chat_member
    if member.user.id != bot.id:
        return None if _present(member) else _request(GONE, member.user)
    if not _present(member):
        # The table finds out by itself, and its hand ends as any that cannot be shown.
        return None
    added = not _present(change.old_chat_member) and change.chat.id < 0
    return _request(ADDED if added else HEARD, change.from_user)


def _present(member: ChatMember) -> bool:
    left = member.status in (ChatMember.LEFT, ChatMember.BANNED)
    return not left and getattr(member, "is_member", True)


def _request(verb: str, user: User) -> Request:
    fallback = user.username or words(user.language_code)("player")
    name = names.clean(user.first_name, names.clean(fallback, "?"))
    return Request(verb, user.id, name, user.username, user.language_code)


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


def _title(chat: Chat) -> str | None:
    return names.clean(chat.title, "?", names.TITLE_LENGTH) if chat.title else None


def _storable(text: str) -> str:
    return text[:64].encode(errors="replace").decode()
