"""The commands that put a backup's key into Redis: in today's format, and with its indexes."""

import re
from collections.abc import Iterable, Iterator
from typing import Any

from bot.chat import upgrade
from bot.game.ledger.accounts import is_computer
from bot.ops.data.backup_file import Entry, Map, Set, String
from bot.ops.data.inspection import load_room
from bot.store import keys
from bot.store.caller import Argument
from bot.store.codec import ACCOUNT, RECORD, ROOM, Codec
from bot.store.draft import LONG_DUE
from bot.store.errors import Damaged
from bot.store.migrations import FORMAT
from bot.store.room import Room

Command = tuple[Argument, ...]

_CODECS: dict[keys.Key | None, Codec[Any]] = {
    keys.ACCOUNTS: ACCOUNT,
    keys.LAST_ACCOUNTS: ACCOUNT,
    keys.HANDS: RECORD,
}


class Unpacked:
    """A damaged value goes back as it is. One of a newer format raises `NewerFormat`."""

    def __init__(self, entry: Entry, keep_dedupe_keys: bool) -> None:
        self._entry, self._keep_dedupe_keys = entry, keep_dedupe_keys
        self._found = self._key, self.chat = keys.find(entry.key)
        self.room: Room | None = None
        self.damaged = False
        if entry.type == "hash" and self._key is keys.STATE:
            self._read_state(entry.value)
        elif entry.type == "hash" and (codec := _CODECS.get(self._key)):
            for name, value in entry.value.items():
                try:
                    entry.value[name] = codec.dump(codec.load(value.encode(), self.chat)).decode()
                except Damaged:
                    self.damaged = True

    def commands(self) -> Iterator[Command]:
        entry, key = self._entry, self._key
        # The indexes of chats are made anew: a live backup read them at other moments.
        left_out = key in (keys.DUE, keys.OPEN) or (key is keys.DONE and not self._keep_dedupe_keys)
        if left_out or not self._found.backed_up or (key is keys.PERSON and entry.type != "set"):
            return
        match entry:
            case String():
                yield "SET", entry.key, entry.value
            case Set():
                yield "SADD", entry.key, *entry.value
            case Map(type="hash"):
                yield "HSET", entry.key, *(x for pair in entry.value.items() for x in pair)
            case Map():
                yield "ZADD", entry.key, *(x for pair in entry.value.items() for x in pair[::-1])
        if entry.ttl:
            yield "PEXPIRE", entry.key, entry.ttl
        if isinstance(entry, Map):
            yield from self._indexes(entry.value)

    def _indexes(self, values: dict[str, str]) -> Iterator[Command]:
        chat, room, partition = self.chat, self.room, keys.partition(self.chat)
        people: Iterable[object] = ()
        if self._key in (keys.ACCOUNTS, keys.LAST_ACCOUNTS, keys.NOTIFY):
            people = values
        elif self._key is keys.STATE and re.fullmatch(r"\d+(\.\d+)?", values.get("due", "")):
            yield "ZADD", keys.DUE.of(partition), values["due"], chat
        if room:
            if room.club.table:
                yield "SADD", keys.OPEN.of(partition), chat
            people = room.notify_changes  # an earlier format had the list in the document
            for user, version in room.notify_changes.items():
                yield "ZADD", keys.NOTIFY.of(chat), version or 0, user
        for person in map(str, people):
            if person.isdecimal() and not is_computer(int(person)):
                yield "SADD", keys.PERSON.of(person), chat

    def _read_state(self, state: dict[str, str]) -> None:
        document = state.get("group", "").encode()
        room = self.room = load_room(self.chat, document, state.get("format", ""))
        if room is None:
            self.damaged = True
            return
        room.recent_requests = room.recent_requests if self._keep_dedupe_keys else {}
        if upgrade.look_for(room) and re.fullmatch(r"[\d.]*", state.get("due", "")):
            state["due"] = str(LONG_DUE)
        state |= {"group": ROOM.dump(room).decode(), "format": str(FORMAT)}
