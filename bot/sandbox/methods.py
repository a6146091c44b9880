"""Telegram from the bot's side: the Bot API methods."""

import re
from collections.abc import Awaitable, Callable

from bot.sandbox import limits
from bot.sandbox.chats import Answer, Chat, Message, Tap
from bot.sandbox.errors import ApiError, Json
from bot.sandbox.keyboards import parse_keyboard
from bot.sandbox.markup import parse_html, parse_plain, utf16_length
from bot.sandbox.members import bot_standing, person_standing
from bot.sandbox.params import Params
from bot.sandbox.photos import Photo
from bot.sandbox.webhook import Webhook
from bot.sandbox.world import Event, World

_COMMAND = re.compile(r"[a-z0-9_]{1,32}")
_LANGUAGE = re.compile(r"(?:[a-z]{2})?")
_WIDE_SCOPES = ("default", "all_private_chats", "all_group_chats", "all_chat_administrators")
_CHAT_SCOPES = ("chat", "chat_administrators", "chat_member")
_NOT_MODIFIED = (
    "message is not modified: specified new message content and reply markup are exactly"
    " the same as a current content and reply markup of the message"
)
_WEBHOOK_ACTIVE = (
    "can't use getUpdates method while webhook is active;"
    " use deleteWebhook to delete the webhook first"
)
_TOO_OLD = "query is too old and response timeout expired or query ID is invalid"


class Methods:
    def __init__(self, world: World, webhook: Webhook) -> None:
        self._world = world
        self._webhook = webhook
        self.by_name: dict[str, Callable[[Params], Awaitable[object]]] = {
            "getMe": self.get_me,
            "getUpdates": self.get_updates,
            "setWebhook": self.set_webhook,
            "deleteWebhook": self.delete_webhook,
            "getWebhookInfo": self.get_webhook_info,
            "setMyCommands": self.set_my_commands,
            "sendMessage": self.send_message,
            "sendPhoto": self.send_photo,
            "editMessageText": self.edit_message_text,
            "editMessageCaption": self.edit_message_caption,
            "editMessageReplyMarkup": self.edit_message_reply_markup,
            "deleteMessage": self.delete_message,
            "answerCallbackQuery": self.answer_callback_query,
            "getChatMember": self.get_chat_member,
        }

    async def get_me(self, params: Params) -> Json:
        abilities = {"can_join_groups": True, "can_read_all_group_messages": False}
        return self._world.bot.to_json() | abilities

    async def get_updates(self, params: Params) -> list[Json]:
        if self._webhook.url:
            raise ApiError(409, _WEBHOOK_ACTIVE)
        self._allow(params)
        limit = params.integer("limit") or limits.UPDATES_IN_REPLY
        return await self._world.updates.poll(
            offset=params.integer("offset") or 0,
            limit=min(max(limit, 1), limits.UPDATES_IN_REPLY),
            wait=params.integer("timeout") or 0,
        )

    async def set_webhook(self, params: Params) -> bool:
        if url := params.text("url"):
            connections = min(max(params.integer("max_connections") or 40, 1), 100)
            self._webhook.set(url, params.text("secret_token"), connections)
        else:
            self._webhook.delete()
        self._allow(params)
        if params.flag("drop_pending_updates"):
            self._world.updates.drop_all()
        return True

    async def delete_webhook(self, params: Params) -> bool:
        return await self.set_webhook(Params(params, url=""))

    async def get_webhook_info(self, params: Params) -> Json:
        return self._webhook.info()

    async def set_my_commands(self, params: Params) -> bool:
        commands = params.nested("commands", list) or []
        if len(commands) > limits.COMMANDS:
            raise ApiError(400, "BOT_COMMANDS_TOO_MUCH")
        for command in commands:
            fields = Params(command if isinstance(command, dict) else {})
            if not _COMMAND.fullmatch(fields.text("command")):
                raise ApiError(400, "BOT_COMMAND_INVALID")
            if not 0 < utf16_length(fields.text("description")) <= limits.COMMAND_DESCRIPTION:
                raise ApiError(400, "BOT_COMMAND_DESCRIPTION_INVALID")
        language = params.text("language_code")
        if not _LANGUAGE.fullmatch(language):
            raise ApiError(400, "invalid language code specified")
        scope = Params(params.nested("scope", dict) or {"type": "default"})
        kind = scope.text("type")
        if kind not in _WIDE_SCOPES + _CHAT_SCOPES:
            raise ApiError(400, "can't parse BotCommandScope: Unsupported type specified")
        chat_id = self._chat(scope).id if kind in _CHAT_SCOPES else None
        self._world.commands[kind, chat_id, scope.integer("user_id"), language] = commands
        return True

    async def send_message(self, params: Params) -> Json:
        text, entities = self._text(params)
        chat = self._writable(params)
        if chat.muted:
            raise ApiError(400, "not enough rights to send text messages to the chat")
        return self._send(params, chat, text, entities)

    async def send_photo(self, params: Params) -> Json:
        caption, entities = self._caption(params)
        chat = self._writable(params)
        if chat.muted or chat.photos_forbidden:
            raise ApiError(400, "not enough rights to send photos to the chat")
        return self._send(params, chat, caption, entities, self._photo(params))

    async def edit_message_text(self, params: Params) -> Json:
        text, entities = self._text(params)
        message = self._editable(params)
        if message.file:
            raise ApiError(400, "there is no text in the message to edit")
        return self._edit(params, message, text, entities)

    async def edit_message_caption(self, params: Params) -> Json:
        caption, entities = self._caption(params)
        message = self._editable(params)
        if not message.file:
            raise ApiError(400, "there is no caption in the message to edit")
        return self._edit(params, message, caption, entities)

    async def edit_message_reply_markup(self, params: Params) -> Json:
        message = self._editable(params)
        return self._edit(params, message, message.text, message.entities)

    async def delete_message(self, params: Params) -> bool:
        chat, now = self._writable(params), self._world.now()
        message = chat.by_id.get(params.integer("message_id") or 0)
        if message is None:
            raise ApiError(400, "message to delete not found")
        allowed = message.sender is self._world.bot or chat.user
        if not allowed or now - message.date >= limits.DELETE_WITHIN:
            raise ApiError(400, "message can't be deleted")
        chat.flood.spend(now)
        chat.remove(message)
        self._announce("deleted", message)
        return True

    async def answer_callback_query(self, params: Params) -> bool:
        taps, now = self._world.open_taps, self._world.now()
        tap = taps.get(params.text("callback_query_id"))
        if tap is None or now - tap.date > limits.ANSWER_WITHIN:
            raise ApiError(400, _TOO_OLD)
        text, url = params.text("text"), params.text("url")
        if utf16_length(text) > limits.ANSWER:
            raise ApiError(400, "MESSAGE_TOO_LONG")
        own_link = f"t.me/{self._world.bot.username}?start="
        if url and not url.removeprefix("https://").startswith(own_link):
            raise ApiError(400, "URL_INVALID")
        del taps[tap.id]
        tap.resolve(Answer(text, params.flag("show_alert"), url, now))
        self._announce("answered", tap)
        return True

    async def get_chat_member(self, params: Params) -> Json:
        chat, user_id = self._chat(params), params.integer("user_id") or 0
        if user_id == self._world.bot.id:
            return bot_standing(chat, self._world.bot)
        if user_id not in self._world.users:
            raise ApiError(400, "user not found")
        return person_standing(chat, self._world.users[user_id])

    def _allow(self, params: Params) -> None:
        if (allowed := params.nested("allowed_updates", list)) is not None:
            self._world.updates.allowed = allowed

    def _chat(self, params: Params) -> Chat:
        if params.get("chat_id") in (None, ""):
            raise ApiError(400, "chat_id is empty")
        chat = self._world.chats.get(params.integer("chat_id") or 0)
        if chat is None or (chat.user and not (chat.user.seen or chat.user.started)):
            raise ApiError(400, "chat not found")
        if chat.upgraded_to:
            reason = "group chat was upgraded to a supergroup chat"
            raise ApiError(400, reason, migrate_to_chat_id=chat.upgraded_to.id)
        if chat.deleted:
            raise ApiError(403, "the group chat was deleted")
        if chat.bot_status == "kicked":
            raise ApiError(403, f"bot was kicked from the {chat.type} chat")
        if chat.bot_status == "left":
            raise ApiError(403, f"bot is not a member of the {chat.type} chat")
        return chat

    def _writable(self, params: Params) -> Chat:
        chat = self._chat(params)
        if user := chat.user:
            if user.deactivated:
                raise ApiError(403, "user is deactivated")
            if user.blocked:
                raise ApiError(403, "bot was blocked by the user")
            if not user.started:
                raise ApiError(403, "bot can't initiate conversation with a user")
        return chat

    def _editable(self, params: Params) -> Message:
        chat = self._writable(params)
        message = chat.by_id.get(params.integer("message_id") or 0)
        if message is None:
            raise ApiError(400, "message to edit not found")
        if message.sender is not self._world.bot:
            raise ApiError(400, "message can't be edited")
        if chat.muted:
            raise ApiError(400, "have no write access to the chat")
        return message

    def _text(self, params: Params) -> tuple[str, list[Json]]:
        text, entities = self._parse(params, "text")
        if not text:
            raise ApiError(400, "message text is empty")
        if utf16_length(text) > limits.TEXT:
            raise ApiError(400, "message is too long")
        return text, entities

    def _caption(self, params: Params) -> tuple[str, list[Json]]:
        caption, entities = self._parse(params, "caption")
        if utf16_length(caption) > limits.CAPTION:
            raise ApiError(400, "message caption is too long")
        return caption, entities

    def _parse(self, params: Params, name: str) -> tuple[str, list[Json]]:
        mode = params.text("parse_mode").lower()
        if mode not in ("", "html") or params.get("entities") or params.get("caption_entities"):
            raise ApiError(400, "unsupported parse_mode: the sandbox reads HTML and plain text")
        source = params.text(name)
        return parse_html(source, self._find_user) if mode else parse_plain(source)

    def _find_user(self, user_id: int) -> Json | None:
        user = self._world.users.get(user_id)
        return user.to_json() if user else None

    def _photo(self, params: Params) -> Photo:
        name = params.text("photo")
        attached = name.removeprefix("attach://") if name.startswith("attach://") else "photo"
        if isinstance(upload := params.get(attached), bytes):
            return self._world.photos.upload(upload)
        if not name:
            raise ApiError(400, "there is no photo in the request")
        return self._world.photos.find(name)

    def _replied(self, params: Params, chat: Chat) -> Message | None:
        reply = Params(params.nested("reply_parameters", dict) or {})
        if not reply:
            return None
        message = chat.by_id.get(reply.integer("message_id") or 0)
        if message is None and not reply.flag("allow_sending_without_reply"):
            raise ApiError(400, "message to be replied not found")
        return message

    def _send(
        self, params: Params, chat: Chat, text: str, entities: list[Json], file: Photo | None = None
    ) -> Json:
        keyboard = parse_keyboard(params.nested("reply_markup", dict))
        reply_to = self._replied(params, chat)
        thread = params.integer("message_thread_id") or (reply_to.thread if reply_to else None)
        if thread and thread not in chat.topics:
            raise ApiError(400, "message thread not found")
        if thread in chat.closed_topics:
            raise ApiError(400, "TOPIC_CLOSED")
        world, now = self._world, self._world.now()
        chat.flood.spend(now)
        message = Message(chat, world.bot, now, text, entities, keyboard, file, thread, reply_to)
        world.post(message)
        chat.bot_posted_last = True
        return self._announce_message("sent", message)

    def _edit(self, params: Params, message: Message, text: str, entities: list[Json]) -> Json:
        keyboard = parse_keyboard(params.nested("reply_markup", dict))
        now = self._world.now()
        message.chat.flood.spend(now)
        if (text, entities, keyboard) == (message.text, message.entities, message.keyboard):
            raise ApiError(400, _NOT_MODIFIED)
        message.text, message.entities, message.keyboard = text, entities, keyboard
        message.edit_date = now
        return self._announce_message("edited", message)

    def _announce_message(self, event: Event, message: Message) -> Json:
        self._announce(event, message)
        return message.to_json()

    def _announce(self, event: Event, subject: Message | Tap) -> None:
        for listener in self._world.listeners:
            listener(event, subject)
