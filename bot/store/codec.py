"""Stored values to bytes and back. Whatever is read comes through the migrations."""

import json
from typing import Any, Generic, TypeVar

from pydantic import TypeAdapter

from bot.game.ledger.accounts import Account
from bot.game.record import Record
from bot.store.errors import Damaged, NewerFormat
from bot.store.migrations import FORMAT, Kind, migrate
from bot.store.room import Room

T = TypeVar("T")

_TAG = b'{"format":%d,' % FORMAT
_UNSTORED: dict[str, Any] = {"club": {"accounts"}, "notify_changes": True}


class Codec(Generic[T]):
    """Stores one type of value, each with its format: accounts outlive many releases unread."""

    def __init__(self, kind: Kind, type_: type[T]) -> None:
        self.kind: Kind = kind
        self.adapter = TypeAdapter(type_)
        self._exclude = _UNSTORED if type_ is Room else None

    def dump(self, value: T) -> bytes:
        return _TAG + self.adapter.serializer.to_json(value, exclude=self._exclude)[1:]

    def load(self, stored: bytes, chat: int) -> T:
        try:
            if stored.startswith(_TAG):
                return self.adapter.validate_json(stored)
            value = json.loads(stored)
            format_ = value.pop("format", 1)
            if format_ > FORMAT:
                raise NewerFormat(chat, format_)
            return self.adapter.validate_json(json.dumps(migrate(self.kind, value, format_)))
        except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
            # The error would quote its input, which holds hidden cards and the seed.
            raise Damaged(chat, f"a stored {self.kind} cannot be read") from None


class Section(Generic[T]):
    """A front end's part of a room. Whoever does not ask for it stores it again as it was."""

    def __init__(self, name: str, type_: type[T]) -> None:
        self.name, self._type, self.adapter = name, type_, TypeAdapter(type_)

    def find(self, room: Room) -> T | None:
        section = room.sections.get(self.name)
        if section is None or isinstance(section, self._type):
            return section
        try:
            section = room.sections[self.name] = self.adapter.validate_python(section)
        except ValueError:
            raise Damaged(room.id, f"its {self.name} cannot be read") from None
        return section


ROOM = Codec("room", Room)
ACCOUNT = Codec("account", Account)
RECORD = Codec("record", Record)
