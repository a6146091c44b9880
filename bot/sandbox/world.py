"""Telegram from the people's side: what they say and tap, and what befalls their chats."""

import re
from collections import OrderedDict
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, nullcontext
from itertools import count
from typing import Literal

from bot.sandbox import limits
from bot.sandbox.chats import Chat, ChatType, Message, Tap, User
from bot.sandbox.errors import Json
from bot.sandbox.markup import parse_plain
from bot.sandbox.members import bot_standing
from bot.sandbox.photos import Photos
from bot.sandbox.updates import Update, Updates

Event = Literal["sent", "edited", "deleted", "answered"]
Listener = Callable[[Event, Message | Tap], None]

BOT_USERNAME = "SetteEMezzoBot"
_ANONYMOUS_ADMIN = User(1087968824, "Group", username="GroupAnonymousBot", is_bot=True)
_CHANNEL = User(136817688, "Channel", username="Channel_Bot", is_bot=True)
_TELEGRAM = User(777000, "Telegram")
_SHARING_IDS = ("private", "group")  # their messages are numbered by the bot's account
_SUPERGROUP_IDS = -(10**12)
_START = re.compile(r"/start\b")


class World:
    def __init__(
        self, bot_id: int, now: Callable[[], float], *, first_id: int, history: int, record: bool
    ) -> None:
        self.now = now
        self.bot = User(bot_id, "Sette e mezzo", username=BOT_USERNAME, is_bot=True)
        self.users: dict[int, User] = {}
        self.chats: dict[int, Chat] = {}
        self.updates = Updates(now, first_id, record=record)
        self.photos = Photos()
        self.open_taps: OrderedDict[str, Tap] = OrderedDict()
        self.commands: dict[tuple[str, int | None, int | None, str], list[Json]] = {}
        self.descriptions: dict[str, str] = {}  # by language, and "" for all others
        self.short_descriptions: dict[str, str] = {}
        self.menu_button: Json = {"type": "commands"}  # the default, of every private chat
        self.can_join_groups = True
        self.main_app: str | None = None  # the Mini App's address that BotFather has been given
        self.bulk_limit: int | None = None  # sends and edits a second, in all chats together
        self.bulk_retry_after: int | None = None  # None tells the true wait
        self.listeners: list[Listener] = []
        self._first_id = self._last_shared_id = first_id
        self._history = history
        self._user_ids = (number for number in count(101) if number != bot_id)
        self._group_ids = count(1001)
        self._tap_ids = count(first_id)

    # Who is there

    def add_user(
        self,
        name: str,
        language: str | None = "en",
        started: bool = True,
        username: str | None = None,
    ) -> User:
        user = User(next(self._user_ids), name, language, username, started=started, seen=started)
        user.private = Chat(user.id, "private", self._first_id, user=user)
        self.users[user.id], self.chats[user.id] = user, user.private
        return user

    def add_group(
        self,
        title: str,
        members: Iterable[User] = (),
        admins: Iterable[User] = (),
        forum: bool = False,
        supergroup: bool = False,
        with_bot: bool = True,
    ) -> Chat:
        group = self._add_chat("supergroup" if forum or supergroup else "group", title)
        group.admins = list(admins)
        group.members = list(dict.fromkeys([*members, *group.admins]))
        group.forum = forum
        group.bot_status = "member" if with_bot else "left"
        return group

    def add_channel(self, title: str) -> Chat:
        """A channel to speak as, with `say(..., sender_chat=channel)`."""
        channel = self._add_chat("channel", title)
        channel.bot_status = "left"
        return channel

    def add_direct_messages(self, title: str) -> Chat:
        """Where people write to a channel, each in a topic that has their own id."""
        chat = self._add_chat("supergroup", title)
        chat.is_direct_messages, chat.privacy = True, False  # only an admin bot is there
        return chat

    # What people do

    def say(
        self,
        chat: Chat,
        user: User,
        text: str,
        thread: int | None = None,
        reply_to: Message | None = None,
        sender_chat: Chat | None = None,
        date: float | None = None,
        edited: bool = False,
    ) -> Message:
        if chat.user and _START.match(text):
            self.unblock(user)
            user.started = True
        if user.id in chat.anonymous:
            sender_chat = sender_chat or chat
        if sender_chat:
            user = _ANONYMOUS_ADMIN if sender_chat is chat else _CHANNEL
        message = Message(chat, user, self.now() if date is None else date, *parse_plain(text))
        message.thread = reply_to.thread if reply_to else thread
        message.reply_to, message.sender_chat = reply_to, sender_chat
        message.edit_date = self.now() if edited else None
        if chat.is_direct_messages:
            message.direct_topic = user
            if user not in chat.members:
                chat.members.append(user)
        return self._publish(message)

    def tap(self, message: Message, user: User, data: str, readable: bool = True) -> Tap:
        now = self.now()
        tap = Tap(str(next(self._tap_ids)), message, user, data, now, readable)
        self.open_taps[tap.id] = tap
        while next(iter(self.open_taps.values())).date + limits.ANSWER_WITHIN < now:
            self.open_taps.popitem(last=False)
        if message.chat.bot_status == "member":
            user.seen = True
            tap.update = self.updates.add("callback_query", tap.to_json(), f"user {user.id}")
        return tap

    def delete(self, message: Message) -> None:
        """Somebody deletes a message. Bots are never told."""
        message.chat.remove(message)

    def join(self, group: Chat, user: User, *others: User) -> None:
        users = user, *others
        group.members += users
        group.banned = [one for one in group.banned if one not in users]
        self._notice(group, user, {"new_chat_members": [one.to_json() for one in users]})

    def ban(self, group: Chat, user: User, by: User, tell: bool = True) -> None:
        """A large group posts no service message."""
        group.members.remove(user)
        group.banned.append(user)
        if tell:
            self._notice(group, by, {"left_chat_member": user.to_json()})

    def leave(self, group: Chat, user: User) -> None:
        group.members.remove(user)
        group.admins = [admin for admin in group.admins if admin is not user]
        group.anonymous.discard(user.id)
        self._notice(group, user, {"left_chat_member": user.to_json()})

    def block(self, user: User) -> None:
        with self._changing_bot_standing(user.private, user):
            user.blocked = True

    def unblock(self, user: User) -> None:
        with self._changing_bot_standing(user.private, user):
            user.blocked = False

    def allow_writing(self, user: User) -> None:
        """Grant a Mini App's request that the bot may write. The bot gets no `/start`."""
        if not user.started:
            user.started = True
            self._notice(user.private, user, {"write_access_allowed": {"from_request": True}})

    # What admins do

    def add_bot(self, group: Chat, by: User | None = None) -> None:
        by = by or self._owner(group)
        with self._changing_bot_standing(group, by):
            group.bot_status = "member"
        self._notice(group, by, {"new_chat_members": [self.bot.to_json()]})

    def remove_bot(self, group: Chat, by_itself: bool = False) -> None:
        by = self.bot if by_itself else self._owner(group)
        self._notice(group, by, {"left_chat_member": self.bot.to_json()})
        with self._changing_bot_standing(group, by):
            group.bot_status = "left" if by_itself else "kicked"

    def mute_bot(self, group: Chat, muted: bool = True, tell: bool = True) -> None:
        with self._changing_bot_standing(group, self._owner(group)) if tell else nullcontext():
            group.muted = muted

    def forbid_photos(self, group: Chat, forbidden: bool = True) -> None:
        with self._changing_bot_standing(group, self._owner(group)):
            group.photos_forbidden = forbidden

    def upgrade(
        self, group: Chat, announce: bool = True, added: Literal["before", "after"] | None = None
    ) -> Chat:
        """Return the supergroup: another chat, whose message ids start again."""
        if added not in (None, "before", "after"):
            raise ValueError(f'added is "before", "after" or None, not {added!r}')
        new = self.add_group(group.title, group.members, group.admins, supergroup=True)
        new.bot_status, new.bot_posted_last = group.bot_status, group.bot_posted_last
        new.muted, new.photos_forbidden = group.muted, group.photos_forbidden
        new.privacy, new.hidden_members = group.privacy, group.hidden_members
        new.anonymous = set(group.anonymous)
        group.upgraded_to = new
        if added == "before":
            self._tell_added(new)
        if announce:
            self.announce_upgrade(group)
        if added == "after":
            self._tell_added(new)
        return new

    def announce_upgrade(self, old: Chat) -> None:
        new = old.upgraded_to
        if new is None:
            raise ValueError(f"{old} was not upgraded")
        self._notice(old, self._owner(old), {"migrate_to_chat_id": new.id})
        arrival = {"migrate_from_chat_id": old.id, "sender_chat": new.to_json()}
        self._notice(new, _ANONYMOUS_ADMIN, arrival)

    def channel_post(self, group: Chat) -> Message:
        """The group's channel posts. Return the copy in the group, which comments reply to."""
        if group.type != "supergroup":
            raise ValueError(f"{group} is not a supergroup")
        channel = group.channel = group.channel or self.add_channel(group.title)
        origin = Message(channel, _CHANNEL, self.now(), "News")
        self.post(origin)
        return self._publish(
            Message(group, _TELEGRAM, origin.date, origin.text, sender_chat=channel, origin=origin)
        )

    def create_topic(self, forum: Chat, name: str) -> int:
        if not forum.forum and not forum.user:
            raise ValueError(f"{forum} is neither a forum nor a private chat")
        topic = self._next_id(forum)
        created = {"forum_topic_created": {"name": name, "icon_color": 0x6FB9F0}}
        forum.topics[topic] = self._notice(forum, self._owner(forum), created, topic)
        return topic

    def close_topic(self, forum: Chat, topic: int | None) -> None:
        forum.closed_topics.add(topic)
        self._notice(forum, self._owner(forum), {"forum_topic_closed": {}}, topic)

    def reopen_topic(self, forum: Chat, topic: int | None) -> None:
        forum.closed_topics.remove(topic)
        self._notice(forum, self._owner(forum), {"forum_topic_reopened": {}}, topic)

    def delete_topic(self, forum: Chat, topic: int) -> None:
        del forum.topics[topic]
        for message in forum.messages:
            if message.thread == topic:
                forum.remove(message)

    # What Telegram itself does

    def forget_files(self) -> None:
        self.photos.forget()

    def push(self, fields: Json) -> Update:
        """Queue any fields as an update, unchecked."""
        return self.updates.add_raw(fields)

    def redeliver(self, update: Update) -> None:
        self.updates.add_again(update)

    @property
    def unconfirmed(self) -> int:
        return len(self.updates)

    def menu(self, chat: Chat, user: User) -> list[Json]:
        """The commands that this user is offered here: the narrowest scope that has any."""
        scopes: list[tuple[str, int | None, int | None]]
        if chat.user:
            scopes = [("chat", chat.id, None), ("all_private_chats", None, None)]
        else:
            scopes = [
                ("chat_member", chat.id, user.id),
                ("chat_administrators", chat.id, None),
                ("chat", chat.id, None),
                ("all_chat_administrators", None, None),
                ("all_group_chats", None, None),
            ]
            if user not in chat.admins:
                scopes = [scope for scope in scopes if "administrators" not in scope[0]]
        for scope in [*scopes, ("default", None, None)]:
            for language in (user.base_language, ""):
                if commands := self.commands.get((*scope, language)):
                    return commands
        return []

    def comments(self, post: Message) -> list[Message]:
        """What a reader of the channel sees under the post."""
        return [each for each in post.chat.messages if each.reply_to and each.root is post]

    def post(self, message: Message) -> None:
        """Give a message its id and its place at the bottom of the chat."""
        chat = message.chat
        message.id = chat.last_message_id = self._next_id(chat)
        if chat.type in _SHARING_IDS:
            self._last_shared_id = message.id
        message.notifies = message.first_mentioned()
        chat.by_id[message.id] = message
        if len(chat.by_id) > self._history:
            chat.by_id.popitem(last=False)

    def announce(self, event: Event, subject: Message | Tap) -> None:
        for listener in self.listeners:
            listener(event, subject)

    def _add_chat(self, kind: ChatType, title: str) -> Chat:
        chat_id = (0 if kind == "group" else _SUPERGROUP_IDS) - next(self._group_ids)
        self.chats[chat_id] = Chat(chat_id, kind, self._first_id, title)
        return self.chats[chat_id]

    def _next_id(self, chat: Chat) -> int:
        shared = self._last_shared_id if chat.type in _SHARING_IDS else 0
        return max(chat.last_message_id, shared) + 1

    def _owner(self, chat: Chat) -> User:
        return chat.user or next(iter(chat.admins or chat.members), _ANONYMOUS_ADMIN)

    def _publish(self, message: Message) -> Message:
        self.post(message)
        if self._reaches_bot(message):
            self._tell(message)
        return message

    def _reaches_bot(self, message: Message) -> bool:
        chat = message.chat
        if chat.user or not chat.privacy:
            return True
        if message.reply_to and message.reply_to.sender is self.bot:
            return True
        first = next(iter(message.entities), None)
        if not first or first["type"] != "bot_command" or first["offset"]:
            return False
        _, _, addressee = message.text[: first["length"]].partition("@")
        return (
            addressee.lower() == str(self.bot.username).lower()
            if addressee
            else chat.bot_posted_last
        )

    def _tell(self, message: Message) -> None:
        if message.chat.bot_status == "member":
            message.sender.seen = True
            kind = "message" if message.edit_date is None else "edited_message"
            message.update = self.updates.add(kind, message.to_json(), f"chat {message.chat.id}")

    def _tell_added(self, group: Chat) -> None:
        status, group.bot_status = group.bot_status, "left"
        with self._changing_bot_standing(group, self._owner(group)):
            group.bot_status = status

    def _notice(self, chat: Chat, by: User, fields: Json, thread: int | None = None) -> Message:
        message = Message(chat, by, self.now(), notice=fields, thread=thread)
        self.post(message)
        self._tell(message)
        return message

    @contextmanager
    def _changing_bot_standing(self, chat: Chat, by: User) -> Iterator[None]:
        old = bot_standing(chat, self.bot)
        yield
        new = bot_standing(chat, self.bot)
        if new != old:
            by.seen = True
            change = {
                "chat": chat.to_json(),
                "from": by.to_json(),
                "date": int(self.now()),
                "old_chat_member": old,
                "new_chat_member": new,
            }
            self.updates.add("my_chat_member", change, f"membership {chat.id}")
