"""Copies all the bot's data to a file, each chat as it was at one instant."""

import asyncio
import logging
import os
import time
from collections.abc import AsyncIterator
from contextlib import suppress
from pathlib import Path

from bot.chat.ids import is_private
from bot.ops import disk
from bot.ops.data import backup_file
from bot.ops.data.backup_file import (
    LINE,
    BackupReader,
    BackupWriter,
    ErasureLine,
    Line,
    Map,
    NoBackup,
)
from bot.ops.data.erased import Erased
from bot.ops.data.inspection import READ
from bot.ops.progress import counter
from bot.store import Store, keys
from bot.store.codec import ROOM
from bot.store.errors import Damaged, StoreError, Unavailable

IN_FLIGHT = 16
ERASURES_SINCE = 3
"""The release of an earlier format could not restore a file that lists them."""
log = logging.getLogger(__name__)


async def backup(
    store: Store, path: Path, erased: Erased, spare: int = 0, shown: bool = False
) -> int:
    """Write a backup and count its keys. It stops rather than leave under `spare` bytes free."""
    count = 0
    try:
        info = await store.identity.read()
        own, format_ = info.store, info.format
        # First, as it may copy somebody who is erased while it runs.
        erasures = erased.read() if format_ >= ERASURES_SINCE else {}
        with backup_file.writing(path) as file, counter("Backing up", "keys", shown=shown) as bar:
            await _spare_another_stores(store, own, path)
            writer = BackupWriter(file, format_, time.time(), own)
            async for entries in _read_all(store):
                count += len(entries)
                bar.update(len(entries))
                for entry in entries:
                    writer.write(entry)
                if spare and disk.free_bytes(path) < spare:
                    raise StoreError(
                        f"{path} was not written, as the game needs the last {spare / 1e6:,.0f} MB "
                        "of that disk: free some space, or enlarge it."
                    )
            for person, when in erasures.items():
                writer.write(ErasureLine(person=person, time=when))
            writer.seal()
            if spare:  # a large file takes seconds to reach the disk, and taps must not wait
                file.flush()
                await asyncio.to_thread(os.fsync, file.fileno())
    except Unavailable as error:
        raise StoreError(f"{str(error).rstrip('.')}, and no backup was made: try again.") from None
    return count


async def _spare_another_stores(store: Store, own: str | None, path: Path) -> None:
    """Refuse to replace another store's backup, which may be the one that can undo a loss."""
    if backup_file.is_output(path) or not path.is_file():  # noqa: ASYNC240 (a local disk)
        return
    with suppress(NoBackup), backup_file.reading(path) as earlier:
        theirs = earlier.header.store
        same = theirs == own if theirs else await _goes_on_from(store, earlier)
        if not same or (any(earlier.entries()) and not await store.identity.holds_data()):
            raise StoreError(
                f"{path} is a backup of another store than this, so it was left as it is: restore "
                "it if data was lost, check DATA_DIR and REDIS_URL, or name another file."
            )


async def _goes_on_from(store: Store, earlier: BackupReader) -> bool:
    """Whether a backup that names no store is ours: no game in it is ahead of ours."""
    versions = {}
    for entry in earlier.entries():
        key, chat = keys.find(entry.key)
        if key is keys.STATE and isinstance(entry, Map):
            with suppress(Damaged):
                club = ROOM.load(entry.value.get("group", "").encode(), chat).club
                versions.update({chat: club.version} if club.version else {})
    # A private chat may have been erased since.
    for chat in [chat for chat in versions if not is_private(chat)] or versions:
        with suppress(Damaged):
            if (await store.rooms.load(chat)).room.club.version < versions[chat]:
                return False
    return True


async def _read_all(store: Store) -> AsyncIterator[list[Line]]:
    # A scan meets a chat once for each of its keys. If it repeats another key, so may the backup.
    seen: set[int] = set()
    batch: list[list[str]] = []
    async for name in store.redis.scan(keys.EVERYTHING):
        found = keys.find(name)
        if found.key not in keys.OF_CHAT:
            batch += [[name]] if found.backed_up else []
        elif found.chat not in seen:
            seen.add(found.chat)
            batch.append(keys.of_chat(found.chat))
        if len(batch) == IN_FLIGHT:
            yield await _read(store, batch)
            batch = []
    yield await _read(store, batch)


async def _read(store: Store, batch: list[list[str]]) -> list[Line]:
    replies = await asyncio.gather(*(store.redis.run(READ, names) for names in batch))
    return [entry for reply in replies for found in reply if (entry := _entry(*found))]


def _entry(key: bytes, type_: bytes, ttl: int, items: list[bytes]) -> Line | None:
    name, kind, words = key.decode(), type_.decode(), [i.decode(errors="replace") for i in items]
    value: object = words
    if kind == "string":
        value = words[0]
    elif kind in ("hash", "zset"):
        value = dict(zip(words[::2], words[1::2], strict=True))
    elif kind != "set":
        # One damaged chat must not cost the others their backup.
        log.warning("Left out %s, which holds a %s: run `audit`.", name, kind)
        return None
    left = None if ttl < 0 else max(ttl, 1)
    return LINE.validate_python({"key": name, "type": kind, "ttl": left, "value": value})
