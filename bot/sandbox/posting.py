"""The Bot API methods that send, edit and delete messages."""

from bot.sandbox import limits
from bot.sandbox.access import writable_chat
from bot.sandbox.chats import Chat, Message, User
from bot.sandbox.errors import ApiError, Json
from bot.sandbox.keyboards import parse_keyboard
from bot.sandbox.markup import parse_html, parse_plain, utf16_length
from bot.sandbox.params import Params
from bot.sandbox.photos import Photo
from bot.sandbox.world import World

_NOT_MODIFIED = (
    "message is not modified: specified new message content and reply markup are exactly"
    " the same as a current content and reply markup of the message"
)
_NO_PHOTOS = "not enough rights to send photos to the chat"


class Posting:
    def __init__(self, world: World) -> None:
        self._world = world
        self._bulk = limits.BulkControl()

    async def send_message(self, params: Params) -> Json:
        text, entities = self._text(params)
        chat = writable_chat(self._world, params)
        if chat.muted:
            raise ApiError(400, "not enough rights to send text messages to the chat")
        return self._send(params, chat, text, entities)

    async def send_photo(self, params: Params) -> Json:
        caption, entities = self._caption(params)
        chat = writable_chat(self._world, params)
        if chat.muted or chat.photos_forbidden:
            raise ApiError(400, _NO_PHOTOS)
        photo = self._photo(params, params.text("photo"))
        return self._send(params, chat, caption, entities, photo)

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

    async def edit_message_media(self, params: Params) -> Json:
        media = Params(params.nested("media", dict) or {})
        if media.text("type") != "photo":
            raise ApiError(400, "can't parse InputMedia: the sandbox takes photos only")
        caption, entities = self._caption(media)
        message = self._editable(params)
        if message.frozen:
            raise ApiError(400, "message media can't be edited")
        if message.chat.photos_forbidden:
            raise ApiError(400, _NO_PHOTOS)
        photo = self._photo(params, media.text("media"))
        return self._edit(params, message, caption, entities, photo)

    async def edit_message_reply_markup(self, params: Params) -> Json:
        message = self._editable(params)
        unchanged = Params(params, link_preview_options=message.preview_options)
        return self._edit(unchanged, message, message.text, message.entities)

    async def delete_message(self, params: Params) -> bool:
        chat = writable_chat(self._world, params)
        message = chat.by_id.get(params.integer("message_id") or 0)
        if message is None:
            raise ApiError(400, "message to delete not found")
        return self._delete(chat, [message])

    async def delete_messages(self, params: Params) -> bool:
        ids = params.nested("message_ids", list)
        if not ids:
            raise ApiError(400, "message identifiers are not specified")
        if len(ids) > limits.DELETED_AT_ONCE:
            raise ApiError(400, "too many message identifiers specified")
        if not all(type(each) is int and each > 0 for each in ids):
            raise ApiError(400, "invalid message identifier specified")
        chat = writable_chat(self._world, params)
        return self._delete(chat, [chat.by_id[n] for n in sorted(set(ids)) if n in chat.by_id])

    def _editable(self, params: Params) -> Message:
        chat = writable_chat(self._world, params)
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

    def _photo(self, params: Params, name: str) -> Photo:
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
        keyboard = parse_keyboard(params.nested("reply_markup", dict), bool(chat.user))
        reply_to = self._replied(params, chat)
        thread = params.integer("message_thread_id") or (reply_to.thread if reply_to else None)
        if thread and thread not in chat.topics:
            raise ApiError(400, "message thread not found")
        if thread in chat.closed_topics:
            raise ApiError(400, "TOPIC_CLOSED")
        options, direct_topic = _preview_options(params), _direct_topic(params, chat)
        message = Message(
            chat,
            self._world.bot,
            self._spend(chat),
            text,
            entities,
            keyboard,
            file,
            thread,
            reply_to,
            direct_topic=direct_topic,
        )
        message.silent, message.preview_options = params.flag("disable_notification"), options
        self._world.post(message)
        chat.bot_posted_last = True
        self._world.announce("sent", message)
        return message.to_json()

    def _edit(
        self,
        params: Params,
        message: Message,
        text: str,
        entities: list[Json],
        file: Photo | None = None,
    ) -> Json:
        keyboard = parse_keyboard(params.nested("reply_markup", dict), bool(message.chat.user))
        options, file = _preview_options(params), file or message.file
        now = self._spend(message.chat)
        old = (message.text, message.entities, message.keyboard, message.file)
        had_preview, message.preview_options = message.preview, options
        if (text, entities, keyboard, file) == old and message.preview == had_preview:
            raise ApiError(400, _NOT_MODIFIED)
        message.text, message.entities, message.keyboard = text, entities, keyboard
        message.file, message.edit_date = file, now
        self._world.announce("edited", message)
        return message.to_json()

    def _delete(self, chat: Chat, messages: list[Message]) -> bool:
        now = self._world.now()
        for message in messages:
            allowed = message.sender is self._world.bot or chat.user
            if not allowed or now - message.date >= limits.DELETE_WITHIN:
                raise ApiError(400, "message can't be deleted")
        chat.flood.spend(now)
        for message in messages:
            chat.remove(message)
            self._world.announce("deleted", message)
        return True

    def _spend(self, chat: Chat) -> float:
        """Count a send or an edit against both limits, or against neither. Return its time."""
        world, now = self._world, self._world.now()
        if world.bulk_limit is None:
            chat.flood.spend(now)
        else:
            self._bulk.check(now, world.bulk_limit, world.bulk_retry_after)
            chat.flood.spend(now)
            self._bulk.count(now)
        return now


def _direct_topic(params: Params, chat: Chat) -> User | None:
    if not chat.is_direct_messages:
        return None
    topic = params.integer("direct_messages_topic_id")
    if not topic:
        raise ApiError(400, "channel direct messages topic must be specified")
    user = next((user for user in chat.members if user.id == topic), None)
    if user is None:
        raise ApiError(400, "topic not found")
    return user


def _preview_options(params: Params) -> Json | None:
    if params.flag("disable_web_page_preview"):
        return {"is_disabled": True}
    return params.nested("link_preview_options", dict)
