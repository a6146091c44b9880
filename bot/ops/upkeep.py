"""What a running bot does for its store: it takes only a safe one, and stops if that is lost."""

import asyncio
import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from pathlib import Path
from typing import NoReturn

from bot.ops.data import forgetting, persistence
from bot.ops.data.backup import backup
from bot.ops.data.erased import Erased
from bot.ops.data.opening import Connection, open_redis
from bot.ops.settings import Settings
from bot.store import Store
from bot.store.errors import StoreError, Unavailable
from bot.store.identity import EMPTIED

EMBEDDED_SECONDS = 60.0
OUTSIDE_SECONDS = 300.0
"""Seldom, as some hosts bill by the command."""
RESCUED = "rescued.jsonl"

log = logging.getLogger(__name__)


@asynccontextmanager
async def open_store(settings: Settings) -> AsyncIterator[tuple[Connection, Store]]:
    async with open_redis(settings.redis_url, settings.data_dir, for_bot=True) as connection:
        store = Store(connection.redis)
        if not connection.embedded:
            await _refuse_unsafe(connection, settings)
        elif not await store.identity.holds_data():
            refuse_if_rescued(settings.data_dir)
        try:
            yield connection, store
        finally:
            if connection.embedded and connection.embedded.is_deleted():
                await _rescue(connection, store, settings.data_dir.absolute() / RESCUED)


def refuse_if_rescued(data_dir: Path) -> None:
    """For an empty store, which must not take the place of one that can still be had."""
    if (rescued := data_dir.absolute() / RESCUED).exists():
        raise StoreError(f"The data was deleted while the bot ran. {_after_rescue(rescued)}")


async def keep_up(connection: Connection, store: Store) -> NoReturn:
    while True:
        with suppress(StoreError):  # an outage is logged by whoever it stops
            await store.identity.verify()
            await forgetting.finish(store)
        await asyncio.sleep(EMBEDDED_SECONDS if connection.embedded else OUTSIDE_SECONDS)


async def guard(store: Store, bot: int, settings: Settings) -> NoReturn:
    """Raises once Redis has been emptied."""
    while True:
        await store.identity.lost.wait()
        if not settings.redis_may_lose_data:
            raise StoreError(EMPTIED)
        log.warning("Redis has lost the bot's data. As REDIS_MAY_LOSE_DATA is set, play goes on.")
        try:
            await store.identity.claim(bot)
        except Unavailable:
            store.identity.lost.clear()  # the next update finds it out again


async def _refuse_unsafe(connection: Connection, settings: Settings) -> None:
    risks = await persistence.risks(connection.redis)
    if unsafe := {name: value for name, value in risks.items() if value}:
        if not settings.redis_may_lose_data:
            raise StoreError(persistence.refusal(unsafe))
        log.warning("%s REDIS_MAY_LOSE_DATA accepts that.", persistence.dangers(unsafe))
    if hidden := [name for name in risks if name not in unsafe]:
        log.info("%s", persistence.untold(hidden))


async def _rescue(connection: Connection, store: Store, rescued: Path) -> NoReturn:
    """Redis still has everything in memory, and the connections that are open still reach it."""
    gone = f"The files in {rescued.parent} were deleted or moved, so the bot has stopped."
    if not connection.owner:
        raise StoreError(f"{gone} The process that runs its Redis saves the data.")
    try:
        rescued.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        await backup(store, rescued, Erased(rescued.parent))
    except (StoreError, OSError):
        raise StoreError(f"{gone} Its data could not be saved: restore a backup.") from None
    raise StoreError(f"{gone} {_after_rescue(rescued)}")


def _after_rescue(rescued: Path) -> str:
    return (
        f"Nothing is lost: run `sette-e-mezzo restore --keep-hands {rescued}`, "
        "or delete that file to start with no chips."
    )
