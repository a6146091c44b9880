"""Every key in Redis, with its type and what erasing a person does to it.

All that one commit touches shares the hash tag of its partition P, as Redis Cluster requires.
"""

import re
from enum import Enum, auto
from functools import lru_cache
from typing import Literal, NamedTuple

PARTITIONS = 8
EVERYTHING = "sem:*"
NEWS = "sem:changed"
"""A channel, and no key."""

_CHAT = "sem:{P}:CHAT:"
_PARTS = {"P": r"\d+", "CHAT": r"-?\d+", "USER": r"\d+", "ID": r"[\w-]+", "KEY": r"[\w-]+"}
_PART = re.compile("|".join(rf"\b{part}\b" for part in _PARTS))


class Erasure(Enum):
    BY_COMMIT = auto()
    """The chat's own commit takes the person out."""
    DELETED = auto()
    BLANKED = auto()
    """It stays, with an empty value."""
    SIFTED = auto()
    """The entries that name the person are removed."""
    KEPT = auto()
    """The owner's own decision about a person outlasts their erasure."""
    NEVER = auto()
    """It names nobody."""


class Key:
    """A kind of key. The capitals in its template are the parts that vary."""

    def __init__(
        self,
        template: str,
        type_: Literal["string", "hash", "set", "zset"] | None,
        erasure: Erasure,
        backed_up: bool = True,
    ) -> None:
        self.template, self.type, self.erasure = template, type_, erasure
        self.backed_up = backed_up
        self._of_chat, self._text = template.startswith(_CHAT), _PART.sub("%s", template)
        self.pattern = _PART.sub("*", template)
        self._shape = re.compile(
            _PART.sub(lambda part: f"(?P<{part[0]}>{_PARTS[part[0]]})", re.escape(template))
        )

    def of(self, *parts: int | str) -> str:
        """The name with these parts. A chat's partition follows from its id."""
        return self._text % ((partition(int(parts[0])), *parts) if self._of_chat else parts)

    def match(self, name: str) -> re.Match[str] | None:
        return self._shape.fullmatch(name)


STATE = Key(f"{_CHAT}state", "hash", Erasure.BY_COMMIT)
"""The room as JSON, with its format, its stamp, who is seated and when it is due."""
ACCOUNTS = Key(f"{_CHAT}accounts", "hash", Erasure.BY_COMMIT)
RANKING = Key(f"{_CHAT}ranking", "zset", Erasure.BY_COMMIT)
"""People by net winnings."""
HANDS = Key(f"{_CHAT}hands", "hash", Erasure.BY_COMMIT)
LAST_ACCOUNTS = Key(f"{_CHAT}last-accounts", "hash", Erasure.BY_COMMIT)
LAST_RANKING = Key(f"{_CHAT}last-ranking", "zset", Erasure.BY_COMMIT)
NOTIFY = Key(f"{_CHAT}notify", "zset", Erasure.BY_COMMIT)
"""People to tell of a table, by the club's version when they asked."""
DONE = Key(f"{_CHAT}done:ID", "string", Erasure.BLANKED)
"""An update that changed a table, with the answer that it got."""
REPLACED = Key(f"{_CHAT}KEY:replaced-ID", None, Erasure.DELETED)
"""A key as it was before a `reset`, of whatever type."""

DUE = Key("sem:{P}:due", "zset", Erasure.BY_COMMIT)
"""Chats by when they next need attention."""
OPEN = Key("sem:{P}:open", "set", Erasure.BY_COMMIT)
PROBE = Key("sem:{P}:probe", "string", Erasure.NEVER, backed_up=False)
"""Written and deleted at once, to see whether Redis takes writes."""
SCRIPT_CHECK = Key("sem:{P}:script-check:ID", None, Erasure.NEVER, backed_up=False)
"""What `check` runs the scripts on."""
PERSON = Key("sem:person:USER", "set", Erasure.DELETED)
"""The rooms that hold somebody's id."""
ABOUT = Key("sem:person:USER:about", "hash", Erasure.DELETED)
"""A `Person`."""
STANDINGS = Key("sem:person:USER:standings", "hash", Erasure.DELETED, backed_up=False)
"""Group → what Telegram last said of somebody's membership, for their page, and when."""
BLOCKED = Key("sem:blocked", "set", Erasure.KEPT)
"""The people and the groups that the owner has shut out."""
PARKED = Key("sem:{parked}:chat:CHAT", "hash", Erasure.SIFTED)
"""Updates by their ids, for a chat of a newer format."""
PARKED_CHATS = Key("sem:{parked}:chats", "set", Erasure.SIFTED)
ERASING = Key("sem:erasing", "hash", Erasure.SIFTED)
"""A random name → a chat in which an erasure waits for a hand, or "" once it is over."""
PHOTOS = Key("sem:photos:ID", "hash", Erasure.NEVER, backed_up=False)
"""Picture → `file_id`, which is good for one bot alone."""
POLLER = Key("sem:poller", "string", Erasure.NEVER, backed_up=False)
IDENTITY = Key("sem:identity", "hash", Erasure.NEVER, backed_up=False)

OF_CHAT = (STATE, ACCOUNTS, RANKING, HANDS, LAST_ACCOUNTS, LAST_RANKING, NOTIFY)
"""Those that change together."""
COMMITTED = (*OF_CHAT, DUE, OPEN)
ALL = (
    *(*COMMITTED, DONE, REPLACED, PROBE, SCRIPT_CHECK, PERSON, ABOUT, STANDINGS),
    *(BLOCKED, PARKED, PARKED_CHATS, ERASING, PHOTOS, POLLER, IDENTITY),
)


class Found(NamedTuple):
    key: Key | None
    """`None` for a name that is not in the list."""
    chat: int = 0
    """That of a chat's key. For a person's, it is their private chat."""

    @property
    def backed_up(self) -> bool:
        return self.key is None or self.key.backed_up


def find(name: str) -> Found:
    for key in ALL:
        if match := key.match(name):
            parts = match.groupdict()
            return Found(key, int(parts.get("CHAT") or parts.get("USER") or 0))
    return Found(None)


def of_chat(chat: int) -> list[str]:
    return [key.of(chat) for key in OF_CHAT]


@lru_cache(maxsize=1024)
def of_commit(chat: int) -> tuple[str, ...]:
    return *of_chat(chat), DUE.of(partition(chat)), OPEN.of(partition(chat))


def all_of(chat: int) -> str:
    """The pattern of a chat's keys."""
    return STATE.of(chat).replace("state", "*")


def partition(chat: int) -> int:
    return abs(chat) % PARTITIONS
