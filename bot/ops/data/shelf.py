"""The backups that the bot makes by itself, in DATA_DIR/backups."""

import asyncio
import logging
import os
import time
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager, suppress
from hashlib import sha256
from pathlib import Path

from bot.ops import disk
from bot.ops.data.backup import backup
from bot.ops.data.backup_file import DRAFT
from bot.ops.data.erased import Erased
from bot.store import Store
from bot.store.errors import StoreError
from bot.store.migrations import FORMAT
from bot.store.room import DAY

KEPT = 7
UPGRADE_DAYS = 30
GROWTH = 1.25
"""How much larger than the last a new backup is expected to be."""

_UPGRADES = "before-format-*.jsonl"

log = logging.getLogger(__name__)


class Shelf:
    """A daily backup bears its store's id. So after a loss, a new store's push out none."""

    def __init__(self, store: Store, data_dir: Path) -> None:
        self._store, self._data_dir, self.folder = store, data_dir, data_dir / "backups"

    def newest(self, store_id: str | None) -> float | None:
        """When the last was written."""
        with suppress(OSError, ValueError):
            files = *self._dailies(store_id), *self.folder.glob(_UPGRADES)
            return max(file.stat().st_mtime for file in files)
        return None

    async def keep_up(self, now: float) -> None:
        """Write today's if it is missing, and give the game whatever room it needs."""
        store_id = self._store.identity.store
        today = self.folder / _daily(time.strftime("%Y-%m-%d", time.gmtime(now)), store_id)
        with _explained(self.folder):
            self._make_room(store_id, 0)
            if today.exists() or not await self._store.identity.holds_data():
                return
        async with self._locked():
            if today.exists():
                return
            earlier = self._dailies(store_id)
            self._make_room(store_id, GROWTH * earlier[-1].stat().st_size if earlier else 0)
            await self._write(today)
            outdated = [one for one in self.folder.glob(_UPGRADES) if _days(one) > UPGRADE_DAYS]
            for file in (*earlier[: 1 - KEPT], *outdated):
                file.unlink(missing_ok=True)

    async def before_upgrade(self) -> None:
        """To call before any change. The older release can restore it, which is the way back."""
        identity = self._store.identity
        if await identity.format() >= FORMAT:
            return
        stamp = time.strftime("%Y-%m-%d-%H%M%S", time.gmtime())
        try:
            async with self._locked():
                if await identity.format() < FORMAT:
                    await self._write(self.folder / f"before-format-{FORMAT}-{stamp}.jsonl", True)
                    await identity.note_format()
        except StoreError as error:
            raise StoreError(
                f"The data is an older release's, and stays so until it has a backup. {error}"
            ) from None

    async def _write(self, path: Path, shown: bool = False) -> None:
        spare = disk.needed_for_play(self._data_dir)
        count = await backup(self._store, path, Erased(self._data_dir), spare, shown)
        log.info("Backed up %d keys to %s", count, path)

    def _dailies(self, store_id: str | None) -> list[Path]:
        return sorted(self.folder.glob(_daily("????-??-??", store_id)))

    def _make_room(self, store_id: str | None, wanted: float) -> None:
        """The oldest go first, and the newest never."""
        for file in self._dailies(store_id)[:-1]:
            if disk.free_bytes(self.folder) >= disk.needed_for_play(self._data_dir) + wanted:
                return
            file.unlink(missing_ok=True)
            log.warning("Removed %s, as its disk is nearly full", file)

    @asynccontextmanager
    async def _locked(self) -> AsyncIterator[None]:
        """Against the other processes that share the folder."""
        with _explained(self.folder):
            for folder in (self._data_dir, self.folder):
                folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            with disk.opened(self.folder, os.O_RDONLY) as held:
                while not disk.try_lock(held):  # noqa: ASYNC110 (a file lock wakes nobody)
                    await asyncio.sleep(0.1)
                for draft in self.folder.glob(f"{DRAFT}*"):  # of a process that was killed
                    draft.unlink()
                yield


def _daily(date: str, store_id: str | None) -> str:
    return f"daily-{date}-{sha256(str(store_id).encode()).hexdigest()[:6]}.jsonl"


def _days(file: Path) -> float:
    return (time.time() - file.stat().st_mtime) / DAY


@contextmanager
def _explained(folder: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise StoreError(
            f"{folder} cannot be used ({error.strerror}): set DATA_DIR to a folder that this user "
            "can write to."
        ) from None
