"""People, chats, messages and taps, and how the Bot API spells each."""

from __future__ import annotations

import asyncio
from collections import OrderedDict
from dataclasses import dataclass, field
from typing import Literal

from bot.sandbox.errors import Json
from bot.sandbox.keyboards import Keyboard
from bot.sandbox.limits import NOTIFIED_MENTIONS, FloodControl
from bot.sandbox.markup import entity_text
from bot.sandbox.photos import Photo
from bot.sandbox.updates import Update

ChatType = Literal["private", "group", "supergroup", "channel"]


@dataclass(eq=False, slots=True)
class User:
    id: int
    name: str
    language: str | None = None
    username: str | None = None
    last_name: str | None = None
    is_bot: bool = False
    started: bool = False
    blocked: bool = False
    deactivated: bool = False
    seen: bool = False  # whether the bot has had an update from them
    private: Chat = field(init=False, repr=False)

    @property
    def base_language(self) -> str:
        """A bot registers its texts under two letters, so those for `pt` serve `pt-br`."""
        return (self.language or "")[:2]

    def names(self) -> Json:
        names = {"first_name": self.name}
        if self.last_name:
            names["last_name"] = self.last_name
        if self.username:
            names["username"] = self.username
        return names

    def to_json(self) -> Json:
        user = {"id": self.id, "is_bot": self.is_bot, **self.names()}
        if self.language:
            user["language_code"] = self.language
        return user


@dataclass(eq=False, slots=True, repr=False)
class Chat:
    id: int
    type: ChatType
    last_message_id: int
    title: str = ""
    user: User | None = None  # whose private chat it is
    members: list[User] = field(default_factory=list)
    admins: list[User] = field(default_factory=list)  # the first is the owner
    anonymous: set[int] = field(default_factory=set)  # the ids of admins who speak as the group
    banned: list[User] = field(default_factory=list)
    channel: Chat | None = None  # whose posts are discussed here
    is_direct_messages: bool = False
    forum: bool = False
    topics: dict[int, Message] = field(default_factory=dict)  # each one's opening notice
    closed_topics: set[int | None] = field(default_factory=set)  # None is General
    bot_status: Literal["member", "left", "kicked"] = "member"
    muted: bool = False
    photos_forbidden: bool = False
    hidden_members: bool = False
    privacy: bool = True
    bot_posted_last: bool = False
    deleted: bool = False
    upgraded_to: Chat | None = None
    by_id: OrderedDict[int, Message] = field(default_factory=OrderedDict)
    flood: FloodControl = field(init=False)

    def __post_init__(self) -> None:
        self.flood = FloodControl(group=self.user is None)

    def __repr__(self) -> str:
        return f"<{self.type} {self.id} {self.user.name if self.user else self.title!r}>"

    @property
    def messages(self) -> list[Message]:
        return list(self.by_id.values())

    def remove(self, message: Message) -> None:
        self.by_id.pop(message.id, None)
        message.deleted = True

    def to_json(self) -> Json:
        if self.user:
            return {"id": self.id, "type": self.type, **self.user.names()}
        chat = {"id": self.id, "type": self.type, "title": self.title}
        if self.is_direct_messages:
            return chat | {"is_direct_messages": True}
        return chat | {"is_forum": True} if self.forum else chat


@dataclass(eq=False, slots=True)
class Message:
    chat: Chat
    sender: User
    date: float
    text: str = ""  # a photo's caption too
    entities: list[Json] = field(default_factory=list, repr=False)
    keyboard: Keyboard = field(default_factory=list)
    file: Photo | None = None
    thread: int | None = None  # the topic, in a forum or a private chat
    reply_to: Message | None = field(default=None, repr=False)
    sender_chat: Chat | None = None
    notice: Json | None = None  # the fields of a service message
    edit_date: float | None = None
    deleted: bool = False
    id: int = 0
    update: Update | None = field(default=None, repr=False)  # None if the bot was not told
    silent: bool = False
    preview_options: Json | None = field(default=None, repr=False)
    notifies: list[int] = field(default_factory=list)  # fixed when sent: an edit notifies nobody
    frozen: bool = False  # its media can't be edited
    origin: Message | None = field(default=None, repr=False)  # the channel's post that it forwards
    direct_topic: User | None = None  # whose conversation, in a channel's direct messages

    @property
    def rings(self) -> bool:
        """Whether it made a sound when it arrived. A silent one still notifies; an edit never."""
        return not self.silent and not self.notice

    @property
    def preview(self) -> bool:
        """Whether Telegram would look for a page to show under it."""
        options = self.preview_options or {}
        if self.file or options.get("is_disabled"):
            return False
        links = (
            entity.get("url") or entity_text(self.text, entity)
            for entity in self.entities
            if entity["type"] in ("url", "text_link")
        )
        return bool(options.get("url")) or any(
            not link.lower().startswith(("tg:", "ton:", "ftp:")) for link in links
        )

    @property
    def photo(self) -> bytes | None:
        return self.file.content if self.file else None

    @property
    def root(self) -> Message:
        """Where its chain of replies begins."""
        root = self
        while root.reply_to:
            root = root.reply_to
        return root

    def first_mentioned(self) -> list[int]:
        """The ids in as many of its mentions as Telegram notifies."""
        mentions = [e for e in self.entities if e["type"] in ("mention", "text_mention")]
        ids = []
        for mention in mentions[:NOTIFIED_MENTIONS]:
            if "user" in mention:
                ids.append(mention["user"]["id"])
            else:
                name = entity_text(self.text, mention).removeprefix("@").lower()
                ids += [u.id for u in self.chat.members if (u.username or "").lower() == name]
        return list(dict.fromkeys(ids))

    def to_json(self, *, quoted: bool = False) -> Json:
        message = {
            "message_id": self.id,
            "from": self.sender.to_json(),
            "chat": self.chat.to_json(),
            "date": int(self.date),
        }
        if self.file:
            message["photo"] = [self.file.to_json()]
        if self.text:
            message["caption" if self.file else "text"] = self.text
        if self.entities:
            message["caption_entities" if self.file else "entities"] = self.entities
        if self.keyboard:
            message["reply_markup"] = {"inline_keyboard": self.keyboard}
        if self.edit_date is not None:
            message["edit_date"] = int(self.edit_date)
        if self.sender_chat:
            message["sender_chat"] = self.sender_chat.to_json()
        if origin := self.origin:
            message["is_automatic_forward"] = True
            message["forward_origin"] = {
                "type": "channel",
                "chat": origin.chat.to_json(),
                "message_id": origin.id,
                "date": int(origin.date),
            }
        if self.notice:
            message |= self.notice
        return message | self._thread_json(quoted)

    def _thread_json(self, quoted: bool) -> Json:
        fields: Json = {}
        parent = self.reply_to
        if self.thread:
            fields = {"message_thread_id": self.thread, "is_topic_message": True}
            # In a topic, whatever replies to nothing else replies to the topic's opening.
            parent = parent or self.chat.topics.get(self.thread)
        elif user := self.direct_topic:
            fields = {"direct_messages_topic": {"topic_id": user.id, "user": user.to_json()}}
        elif parent and self.chat.type == "supergroup":
            fields = {"message_thread_id": self.root.id}
        if parent and parent is not self and not quoted:
            fields["reply_to_message"] = parent.to_json(quoted=True)
        return fields


@dataclass(frozen=True, slots=True)
class Answer:
    text: str
    alert: bool
    url: str
    date: float

    @property
    def opens(self) -> str | None:
        """The link that the apps follow: given a text too, they show that and go nowhere."""
        return self.url if self.url and not self.text else None


@dataclass(eq=False, slots=True)
class Tap:
    id: str
    message: Message = field(repr=False)
    user: User
    data: str
    date: float
    readable: bool = True  # whether the bot can still read the message
    answer: Answer | None = None
    update: Update | None = field(default=None, repr=False)
    _answered: asyncio.Event = field(default_factory=asyncio.Event, repr=False)

    async def answered(self) -> Answer:
        while self.answer is None:
            await self._answered.wait()
        return self.answer

    def resolve(self, answer: Answer) -> None:
        self.answer = answer
        self._answered.set()

    def to_json(self) -> Json:
        message = self.message
        return {
            "id": self.id,
            "from": self.user.to_json(),
            "message": {"message_id": message.id, "chat": message.chat.to_json(), "date": 0}
            if message.deleted or not self.readable
            else message.to_json(),
            "chat_instance": str(message.chat.id),
            "data": self.data,
        }
