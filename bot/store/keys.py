"""Key names. All that one commit touches shares a hash tag, as Redis Cluster requires."""

from typing import NamedTuple

PARTITIONS = 8
POLLER = "sem:poller"
PARKED_CHATS = "sem:{parked}:chats"
ALL_STATES = "sem:{*}:*:state"
ERASING = "sem:erasing"
"""Hash: a random name → a chat in which an erasure waits for a hand, or "" once it is over."""
REPLACED = ":replaced-"
"""Follows the name of a chat's key in that of the copy which `reset` keeps."""


class ChatKeys(NamedTuple):
    state: str
    """Hash: the group as JSON, with its format, its stamp, who is seated and when it is due."""
    accounts: str
    """Hash: user → account."""
    ranking: str
    """Sorted set: people by net winnings."""
    hands: str
    """Hash: hand number → record."""
    last_accounts: str
    last_ranking: str


def of_chat(chat: int) -> ChatKeys:
    prefix = _prefix(chat)
    return ChatKeys(
        f"{prefix}state",
        f"{prefix}accounts",
        f"{prefix}ranking",
        f"{prefix}hands",
        f"{prefix}last-accounts",
        f"{prefix}last-ranking",
    )


def chat_of(state_key: bytes) -> int:
    return int(state_key.split(b":")[2])


def all_of(chat: int) -> str:
    """The pattern of a chat's keys."""
    return f"{_prefix(chat)}*"


def partition(chat: int) -> int:
    return abs(chat) % PARTITIONS


def due(partition: int) -> str:
    """Sorted set: chats by when they next need attention."""
    return f"sem:{{{partition}}}:due"


def open_tables(partition: int) -> str:
    return f"sem:{{{partition}}}:open"


def done(chat: int, update: int) -> str:
    """An update that has been handled, with the answer that it got."""
    return f"{_prefix(chat)}done:{update}"


def parked(chat: int) -> str:
    """Hash: update id → update, for a chat of a newer format."""
    return f"sem:{{parked}}:chat:{chat}"


def person(user: int) -> str:
    """Set: the groups that hold somebody's id."""
    return f"sem:person:{user}"


def photos(bot: int) -> str:
    """Hash: picture → `file_id`, which is good for one bot alone."""
    return f"sem:photos:{bot}"


def _prefix(chat: int) -> str:
    return f"sem:{{{partition(chat)}}}:{chat}:"
