"""The page's chats in a folder. The bot remembers its tables, so Telegram must too."""

import contextlib
import logging
from pathlib import Path
from typing import Annotated

from pydantic import BaseModel, Field, StringConstraints

from bot.sandbox.chats import Chat, Message
from bot.sandbox.errors import ApiError, Json
from bot.sandbox.family import Family, shown
from bot.sandbox.keyboards import Keyboard
from bot.sandbox.world import World

log = logging.getLogger(__name__)

_CHATS = "chats.json"
_AS_THEY_ARE = ("id", "date", "text", "entities", "keyboard", "notice", "edit_date")


class _Message(BaseModel):
    id: int
    date: float
    text: str
    entities: list[Json]
    keyboard: Keyboard
    notice: Json | None
    edit_date: float | None
    sender: int
    reply_to: int | None
    photo: Annotated[str, StringConstraints(pattern="^[0-9a-f]+$")] | None


class _Family(BaseModel):
    language: str | None
    started: list[bool]  # one for each player
    languages: list[str | None] = []  # of their phones; older files have none
    chats: list[list[_Message]]


class _Saved(BaseModel):
    language: str | None
    families: list[_Family] = Field(min_length=1)


def save(folder: Path, families: list[Family], current: Family) -> None:
    saved = _Saved(
        language=current.language,
        families=[
            _Family(
                language=family.language,
                started=[player.started for player in family.players],
                languages=[player.language for player in family.players],
                chats=[list(map(_packed, shown(chat))) for chat in family.chats],
            )
            for family in families
        ],
    )
    messages = (m for family in families for chat in family.chats for m in shown(chat))
    photos = {folder / f"{m.file.id}.photo": m.file.content for m in messages if m.file}
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        written = set(folder.glob("*.photo"))
        for path in photos.keys() - written:
            path.write_bytes(photos[path])
        draft = folder / f"{_CHATS}.new"
        draft.write_text(saved.model_dump_json(), encoding="utf-8")
        draft.replace(folder / _CHATS)
        for path in written - photos.keys():
            path.unlink()
    except OSError as error:
        log.warning("The sandbox's chats will not outlast it: %s", error)


def load(folder: Path, world: World) -> tuple[list[Family], Family] | None:
    """The families as they were left and the one in view, or None if there are none."""
    path = folder / _CHATS
    try:
        saved = _Saved.model_validate_json(path.read_bytes())
    except FileNotFoundError:
        return None
    except (OSError, ValueError):
        log.warning("Cannot read %s, so the chats start empty. The chips are not in it.", path)
        with contextlib.suppress(OSError):
            path.replace(path.with_suffix(".damaged"))
        return None
    families = [_restored(family, folder, world) for family in saved.families]
    return families, next((f for f in families if f.language == saved.language), families[0])


def _packed(message: Message) -> _Message:
    return _Message(
        **{name: getattr(message, name) for name in _AS_THEY_ARE},
        sender=message.sender.id,
        reply_to=message.reply_to.id if message.reply_to else None,
        photo=message.file.id if message.file else None,
    )


def _restored(saved: _Family, folder: Path, world: World) -> Family:
    family = Family(world)
    family.group.members = family.everybody[: len(saved.started)] or family.players
    if saved.language:
        family.speak(saved.language)
        family.group.bot_status, family.group.bot_posted_last = "member", True
    for player, started in zip(family.players, saved.started, strict=False):
        player.started, player.seen = started, True
    for player, language in zip(family.players, saved.languages, strict=False):
        player.language = language
    for chat, messages in zip(family.chats, saved.chats, strict=False):
        for message in messages:
            try:
                chat.by_id[message.id] = _unpacked(message, chat, folder, world)
            except (OSError, ApiError):
                log.warning("A message is left out: its picture in %s cannot be read.", folder)
    return family


def _unpacked(saved: _Message, chat: Chat, folder: Path, world: World) -> Message:
    sender = world.users.get(saved.sender, world.bot)
    message = Message(chat, sender, **{name: getattr(saved, name) for name in _AS_THEY_ARE})
    message.reply_to = chat.by_id.get(saved.reply_to or 0)
    if saved.photo:
        message.file = world.photos.upload((folder / f"{saved.photo}.photo").read_bytes())
    return message
