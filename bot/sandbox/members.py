"""Somebody's standing in a chat, as a `ChatMember`."""

from bot.sandbox.chats import Chat, User
from bot.sandbox.errors import Json

_ADMIN_RIGHTS = (
    "can_manage_chat",
    "can_delete_messages",
    "can_manage_video_chats",
    "can_restrict_members",
    "can_promote_members",
    "can_change_info",
    "can_invite_users",
    "can_post_stories",
    "can_edit_stories",
    "can_delete_stories",
)
_MEMBER_RIGHTS = (
    "can_send_messages",
    "can_send_audios",
    "can_send_documents",
    "can_send_photos",
    "can_send_videos",
    "can_send_video_notes",
    "can_send_voice_notes",
    "can_send_polls",
    "can_send_other_messages",
    "can_add_web_page_previews",
    "can_react_to_messages",
    "can_edit_tag",
    "can_change_info",
    "can_invite_users",
    "can_pin_messages",
    "can_manage_topics",
)


def person_standing(chat: Chat, user: User) -> Json:
    member = {"user": user.to_json()}
    if user in chat.banned:
        return member | {"status": "kicked", "until_date": 0}
    if user not in chat.admins:
        present = user in chat.members or user is chat.user
        return member | {"status": "member" if present else "left"}
    anonymous = user.id in chat.anonymous
    if user is chat.admins[0]:
        return member | {"status": "creator", "is_anonymous": anonymous}
    admin = {"status": "administrator", "is_anonymous": anonymous, "can_be_edited": False}
    return member | admin | dict.fromkeys(_ADMIN_RIGHTS, True)


def bot_standing(chat: Chat, bot: User) -> Json:
    member = {"user": bot.to_json(), "status": chat.bot_status}
    if chat.bot_status == "kicked" or (chat.user and chat.user.blocked):
        return member | {"status": "kicked", "until_date": 0}
    # A basic group has no rights for one member: it mutes everybody, and tells no bot.
    restricted = chat.type == "supergroup" and (chat.muted or chat.photos_forbidden)
    if restricted and chat.bot_status == "member":
        rights = dict.fromkeys(_MEMBER_RIGHTS, not chat.muted) | {"can_send_photos": False}
        return member | rights | {"status": "restricted", "is_member": True, "until_date": 0}
    return member
