"""Saves the embedded Redis's data when its files are deleted under the bot."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path
from typing import IO, NoReturn

from bot.ops.data.backup import backup
from bot.ops.data.embedded import EmbeddedRedis
from bot.ops.data.erased import Erased, erasures_in
from bot.store import Store
from bot.store.errors import StoreError

RESCUED = "rescued.jsonl"


@asynccontextmanager
async def rescuing(redis: EmbeddedRedis, store: Store, data_dir: Path) -> AsyncIterator[None]:
    with Erased(data_dir).open() as erasures:  # an open file outlasts its name
        try:
            yield
        finally:
            if redis.is_deleted():
                await _rescue(redis, store, data_dir, erasures)


def refuse_if_rescued(data_dir: Path) -> None:
    """Refuse to start an empty store in place of one that can still be restored."""
    if (data_dir / RESCUED).exists():
        raise StoreError(f"The data was deleted while the bot ran. {_cure(data_dir)}")


async def _rescue(
    redis: EmbeddedRedis, store: Store, data_dir: Path, erasures: IO[bytes]
) -> NoReturn:
    """Redis still has everything in memory, and the connections that are open still reach it."""
    gone = f"The files in {data_dir} were deleted or moved, so the bot has stopped."
    if not redis.owner:
        raise StoreError(f"{gone} The process that runs its Redis saves the data.")
    try:
        erased = Erased(data_dir)
        erased.open().close()  # which makes the folder again
        erasures.seek(0)
        erased.add(erasures_in(erasures.read()))
        await backup(store, data_dir / RESCUED, erased)
    except (StoreError, OSError):
        raise StoreError(f"{gone} Its data could not be saved: restore a backup.") from None
    raise StoreError(f"{gone} {_cure(data_dir)}")


def _cure(data_dir: Path) -> str:
    return (
        "Nothing is lost. If the folder was moved, start the bot on it there. If not, run "
        f"`sette-e-mezzo restore --keep-hands {data_dir / RESCUED}`, or delete that file to "
        "start with no chips."
    )
