"""Telegram from the bot's side: the Bot API methods."""

import re
from collections.abc import Awaitable, Callable

from bot.sandbox import limits
from bot.sandbox.access import find_chat, writable_chat
from bot.sandbox.chats import Answer
from bot.sandbox.errors import ApiError, Json
from bot.sandbox.keyboards import START_PARAMETER
from bot.sandbox.markup import utf16_length
from bot.sandbox.members import bot_standing, person_standing
from bot.sandbox.params import Params
from bot.sandbox.posting import Posting
from bot.sandbox.webhook import Webhook
from bot.sandbox.world import World

_COMMAND = re.compile(r"[a-z0-9_]{1,32}")
_LANGUAGE = re.compile(r"(?:[a-z]{2})?")
_ACTION = re.compile(
    r"typing|choose_sticker|find_location|upload_(photo|document)"
    r"|(record|upload)_(video|voice|video_note)"
)
_WIDE_SCOPES = ("default", "all_private_chats", "all_group_chats", "all_chat_administrators")
_CHAT_SCOPES = ("chat", "chat_administrators", "chat_member")
_WEBHOOK_ACTIVE = (
    "can't use getUpdates method while webhook is active;"
    " use deleteWebhook to delete the webhook first"
)
_TOO_OLD = "query is too old and response timeout expired or query ID is invalid"


class Methods:
    def __init__(self, world: World, webhook: Webhook) -> None:
        self._world = world
        self._webhook = webhook
        posting = Posting(world)
        self.by_name: dict[str, Callable[[Params], Awaitable[object]]] = {
            "getMe": self.get_me,
            "getUpdates": self.get_updates,
            "setWebhook": self.set_webhook,
            "deleteWebhook": self.delete_webhook,
            "getWebhookInfo": self.get_webhook_info,
            "setMyCommands": self.set_my_commands,
            "getMyCommands": self.get_my_commands,
            "setChatMenuButton": self.set_chat_menu_button,
            "setMyDescription": self.set_my_description,
            "setMyShortDescription": self.set_my_short_description,
            "sendMessage": posting.send_message,
            "sendPhoto": posting.send_photo,
            "editMessageText": posting.edit_message_text,
            "editMessageCaption": posting.edit_message_caption,
            "editMessageMedia": posting.edit_message_media,
            "editMessageReplyMarkup": posting.edit_message_reply_markup,
            "deleteMessage": posting.delete_message,
            "deleteMessages": posting.delete_messages,
            "sendChatAction": self.send_chat_action,
            "answerCallbackQuery": self.answer_callback_query,
            "leaveChat": self.leave_chat,
            "getChatMember": self.get_chat_member,
            "getChatAdministrators": self.get_chat_administrators,
        }

    async def get_me(self, params: Params) -> Json:
        return self._world.bot.to_json() | {
            "can_join_groups": self._world.can_join_groups,
            "can_read_all_group_messages": False,
            "has_main_web_app": bool(self._world.main_app),
        }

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
        self._world.commands[self._menu_key(params)] = commands
        return True

    async def get_my_commands(self, params: Params) -> object:
        return self._world.commands.get(self._menu_key(params), [])

    def _menu_key(self, params: Params) -> tuple[str, int | None, int | None, str]:
        language = _language(params)
        scope = Params(params.nested("scope", dict) or {"type": "default"})
        kind = scope.text("type")
        if kind not in _WIDE_SCOPES + _CHAT_SCOPES:
            raise ApiError(400, "can't parse BotCommandScope: Unsupported type specified")
        chat_id = find_chat(self._world, scope).id if kind in _CHAT_SCOPES else None
        return kind, chat_id, scope.integer("user_id"), language

    async def set_chat_menu_button(self, params: Params) -> bool:
        if params.text("chat_id"):
            raise ApiError(400, "the sandbox has only the default menu button")
        button = Params(params.nested("menu_button", dict) or {"type": "default"})
        if button.text("type") == "web_app":
            app = Params(button.nested("web_app", dict) or {})
            if not (button.text("text") and app.text("url")):
                raise ApiError(400, "can't parse menu button: it needs a text and a URL")
        elif button.text("type") not in ("commands", "default"):
            raise ApiError(400, "can't parse menu button: Unsupported type specified")
        self._world.menu_button = dict(button)
        return True

    async def set_my_description(self, params: Params) -> bool:
        text = params.text("description")
        if utf16_length(text) > limits.DESCRIPTION:
            raise ApiError(400, "BOT_DESC_INVALID")
        self._world.descriptions[_language(params)] = text
        return True

    async def set_my_short_description(self, params: Params) -> bool:
        text = params.text("short_description")
        if utf16_length(text) > limits.SHORT_DESCRIPTION:
            raise ApiError(400, "BOT_SHARETEXT_INVALID")
        self._world.short_descriptions[_language(params)] = text
        return True

    async def send_chat_action(self, params: Params) -> bool:
        if not _ACTION.fullmatch(params.text("action")):
            raise ApiError(400, "wrong parameter action in request")
        writable_chat(self._world, params, action=True)
        return True

    async def answer_callback_query(self, params: Params) -> bool:
        taps, now = self._world.open_taps, self._world.now()
        tap = taps.get(params.text("callback_query_id"))
        if tap is None or now - tap.date > limits.ANSWER_WITHIN:
            raise ApiError(400, _TOO_OLD)
        text, url = params.text("text"), params.text("url")
        if utf16_length(text) > limits.ANSWER:
            raise ApiError(400, "MESSAGE_TOO_LONG")
        own_link = rf"(?i:(https://)?t\.me/{self._world.bot.username})\?start="
        if url and not re.fullmatch(own_link + START_PARAMETER.pattern, url):
            raise ApiError(400, "URL_INVALID")
        del taps[tap.id]
        tap.resolve(Answer(text, params.flag("show_alert"), url, now))
        self._world.announce("answered", tap)
        return True

    async def leave_chat(self, params: Params) -> bool:
        chat = find_chat(self._world, params)
        if chat.user:
            raise ApiError(400, "chat member status can't be changed in private chats")
        self._world.remove_bot(chat, by_itself=True)
        return True

    async def get_chat_member(self, params: Params) -> Json:
        chat, user_id = find_chat(self._world, params), params.integer("user_id") or 0
        if user_id == self._world.bot.id:
            return bot_standing(chat, self._world.bot)
        if chat.hidden_members:
            raise ApiError(400, "CHAT_ADMIN_REQUIRED")
        if user_id not in self._world.users:
            raise ApiError(400, "user not found")
        return person_standing(chat, self._world.users[user_id])

    async def get_chat_administrators(self, params: Params) -> list[Json]:
        chat = find_chat(self._world, params)
        if chat.user:
            raise ApiError(400, "there are no administrators in the private chat")
        return [
            person_standing(chat, admin) for admin in chat.admins if admin.id not in chat.anonymous
        ]

    def _allow(self, params: Params) -> None:
        if (allowed := params.nested("allowed_updates", list)) is not None:
            self._world.updates.allowed = allowed


def _language(params: Params) -> str:
    language = params.text("language_code")
    if not _LANGUAGE.fullmatch(language):
        raise ApiError(400, "invalid language code specified")
    return language
