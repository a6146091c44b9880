"""Links into Telegram."""

CARD_LINK = "card"
"""The `start` parameter of the link that opens the private chat."""

_SUPERGROUPS = -(10**12)


def to_bot(bot: str, parameter: str = CARD_LINK) -> str:
    return f"https://t.me/{bot}?start={parameter}"


def add_to_group(bot: str) -> str:
    return f"https://t.me/{bot}?startgroup=play"


def to_chat(chat: int, *path: int | None) -> str | None:
    """To a topic, a message, or a message in a topic. A basic group has no links."""
    if chat > _SUPERGROUPS or not any(path):
        return None
    return "/".join(["https://t.me/c", *map(str, filter(None, (_SUPERGROUPS - chat, *path)))])
