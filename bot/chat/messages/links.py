"""Links into Telegram."""

import re
from urllib.parse import quote, urlencode

from bot.chat.ids import SUPERGROUPS, is_supergroup

CARD_LINK = "card"
NOTIFY_LINK = "notify"
INVITE_LINK = "invite"
"""The `start` parameters of the links that open the private chat."""


def to_bot(bot: str, parameter: str = CARD_LINK) -> str:
    return f"https://t.me/{bot}?start={parameter}"


def to_app(bot: str, parameter: str) -> str:
    return f"https://t.me/{bot}?startapp={parameter}"


def to_friends(bot: str, room_id: int, secret: str) -> str:
    return to_bot(bot, f"t{-room_id}_{secret}")


def friends_table(parameter: str) -> tuple[int, str] | None:
    """The room and the secret of such a link."""
    found = re.fullmatch(r"t([5-8][0-9]{15})_([0-9a-f]*)", parameter)
    return (-int(found[1]), found[2]) if found else None


def share(url: str, text: str) -> str:
    """Opens Telegram's own sheet for choosing whom to send it."""
    return f"https://t.me/share/url?{urlencode({'url': url, 'text': text}, quote_via=quote)}"


def add_to_group(bot: str) -> str:
    return f"https://t.me/{bot}?startgroup=play"


def to_chat(chat: int, *path: int | None) -> str | None:
    """To a topic, a message, or a message in a topic. A basic group has no links."""
    if not is_supergroup(chat) or not any(path):
        return None
    return "/".join(["https://t.me/c", *map(str, filter(None, (SUPERGROUPS - chat, *path)))])
