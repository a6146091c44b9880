"""Links into Telegram."""

from bot.chat.ids import SUPERGROUPS, is_supergroup

CARD_LINK = "card"
NOTIFY_LINK = "notify"
"""The `start` parameters of the links that open the private chat."""


def to_bot(bot: str, parameter: str = CARD_LINK) -> str:
    return f"https://t.me/{bot}?start={parameter}"


def add_to_group(bot: str) -> str:
    return f"https://t.me/{bot}?startgroup=play"


def to_chat(chat: int, *path: int | None) -> str | None:
    """To a topic, a message, or a message in a topic. A basic group has no links."""
    if not is_supergroup(chat) or not any(path):
        return None
    return "/".join(["https://t.me/c", *map(str, filter(None, (SUPERGROUPS - chat, *path)))])
