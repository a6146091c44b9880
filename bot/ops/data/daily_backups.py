"""The backups that the bot makes by itself, in DATA_DIR/backups."""

import asyncio
import logging
import os
import re
import time
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager, suppress
from hashlib import sha256
from pathlib import Path

from bot.ops import disk
from bot.ops.data.backup import backup
from bot.ops.data.erased import Erased
from bot.store import Store
from bot.store.errors import StoreError
from bot.store.migrations import FORMAT

KEPT = 7
UPGRADE_DAYS = 30
GROWTH = 1.25
"""How much larger than the last a new backup is expected to be."""

_DATE = r"\d{4}-\d\d-\d\d"
_UPGRADE = rf"before-format-\d+-{_DATE}-\d{{6}}\.jsonl"
_APPEND = os.O_WRONLY | os.O_CREAT | os.O_APPEND

log = logging.getLogger(__name__)


class DailyBackups:
    """Writes the bot's own backups, and removes the old ones.

    A date may come from a wrong clock, so a backup's age is its place in DATA_DIR/backups.txt.
    A daily one bears its store's id. So after a loss, a new store's push out none.
    """

    def __init__(self, store: Store, data_dir: Path) -> None:
        self._store, self._data_dir, self.folder = store, data_dir, data_dir / "backups"
        self._order = data_dir / "backups.txt"

    def newest(self, store_id: str | None) -> float | None:
        """When the newest backup was written."""
        with suppress(OSError, ValueError):
            ages = self._ages(f"{_daily(_DATE, store_id)}|{_UPGRADE}")
            return max((-age, file.stat().st_mtime) for file, age in ages.items())[1]
        return None

    async def keep_up(self, now: float) -> None:
        """Write today's unless it is the newest, and give the game whatever room it needs."""
        store_id = self._store.identity.store
        today = self.folder / _daily(time.strftime("%Y-%m-%d", time.gmtime(now)), store_id)
        with _explained(self.folder):
            dailies = self._dailies(store_id, today)
            self._make_room(dailies, 0)
            if dailies[-1:] == [today] or not await self._store.identity.holds_data():
                return
        async with self._locked():
            dailies = self._dailies(store_id, today)
            if dailies[-1:] == [today]:
                return
            self._make_room(dailies, GROWTH * dailies[-1].stat().st_size if dailies else 0)
            await self._write(today)
            outdated = [one for one, age in self._ages(_UPGRADE).items() if age > UPGRADE_DAYS]
            for file in (*self._dailies(store_id, today)[:-KEPT], *outdated):
                file.unlink(missing_ok=True)

    async def before_upgrade(self) -> None:
        """Back up an older release's data, as the way back, and then bring the store up to date."""
        identity = self._store.identity
        if (await identity.read()).format >= FORMAT:
            return
        stamp = time.strftime("%Y-%m-%d-%H%M%S", time.gmtime())
        try:
            async with self._locked():
                if (await identity.read()).format < FORMAT:
                    await self._write(self.folder / f"before-format-{FORMAT}-{stamp}.jsonl", True)
                    await identity.upgrade()
        except StoreError as error:
            raise StoreError(
                f"The data is an older release's, and stays so until it has a backup. {error}"
            ) from None

    async def _write(self, path: Path, shown: bool = False) -> None:
        spare = disk.needed_for_play(self._data_dir)
        count = await backup(self._store, path, Erased(self._data_dir), spare, shown)
        with os.fdopen(os.open(self._order, _APPEND, 0o600), "w") as order:
            print(path.name, file=order, flush=True)
            os.fsync(order)
        log.info("Backed up %d keys to %s", count, path)

    def _ages(self, pattern: str) -> dict[Path, int]:
        """The backups of such a name, each with how many have been written since."""
        try:
            files = [file for file in self.folder.iterdir() if re.fullmatch(pattern, file.name)]
        except FileNotFoundError:
            return {}
        written = self._order.read_text(errors="replace").split() if self._order.exists() else []
        ages = {name: len(written) - number for number, name in enumerate(written, 1)}
        return {file: ages.get(file.name, len(written)) for file in files if file.is_file()}

    def _dailies(self, store_id: str | None, today: Path) -> list[Path]:
        """The oldest first. Of those that are not listed, any dated after today come first."""
        ages = self._ages(_daily(_DATE, store_id))
        return sorted(ages, key=lambda file: (-ages[file], file <= today, file))

    def _make_room(self, dailies: list[Path], wanted: float) -> None:
        """The oldest go first, and the newest never."""
        for file in dailies[:-1]:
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
                yield


def _daily(date: str, store_id: str | None) -> str:
    return f"daily-{date}-{sha256(str(store_id).encode()).hexdigest()[:6]}.jsonl"


@contextmanager
def _explained(folder: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise StoreError(
            f"{error.filename or folder} cannot be used ({error.strerror}): set DATA_DIR to a "
            "folder that this user can write to."
        ) from None
