"""Whether the bot may see a chat, and write to it."""

from bot.sandbox.chats import Chat
from bot.sandbox.errors import ApiError
from bot.sandbox.params import Params
from bot.sandbox.world import World


def find_chat(world: World, params: Params) -> Chat:
    if params.get("chat_id") in (None, ""):
        raise ApiError(400, "chat_id is empty")
    chat = world.chats.get(params.integer("chat_id") or 0)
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


def writable_chat(world: World, params: Params, *, action: bool = False) -> Chat:
    chat = find_chat(world, params)
    if user := chat.user:
        if user.deactivated:
            raise ApiError(403, "user is deactivated")
        if user.blocked:
            raise ApiError(403, "bot was blocked by the user")
        if not user.started:
            if action:  # Telegram puts this error into plain words only for a message
                raise ApiError(400, "PEER_ID_INVALID")
            raise ApiError(403, "bot can't initiate conversation with a user")
    return chat
