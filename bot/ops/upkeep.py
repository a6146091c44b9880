"""A running bot's chores: it takes only a safe store, backs it up, and stops if it is lost."""

import asyncio
import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from typing import NoReturn

from bot.chat.api import GameBot
from bot.engine.clock import WallClock
from bot.ops.data import forgetting, persistence
from bot.ops.data.daily_backups import DailyBackups
from bot.ops.data.exclusions import Exclusions
from bot.ops.data.noting_rooms import NotingRooms
from bot.ops.data.opening import Connection, open_redis
from bot.ops.data.rescue import refuse_if_rescued, rescuing
from bot.ops.settings import Settings
from bot.store import Store
from bot.store.errors import StoreError, Unavailable
from bot.store.identity import EMPTIED

EMBEDDED_SECONDS = 60.0
OUTSIDE_SECONDS = 300.0
"""Seldom, as some hosts bill by the command."""
ANOTHER_TRY_SECONDS = 60.0
SHELF_SECONDS = 10.0
SHELF_RETRY_SECONDS = 3600.0
NAME_SECONDS = 60.0
log = logging.getLogger(__name__)


@asynccontextmanager
async def open_store(settings: Settings) -> AsyncIterator[tuple[Connection, Store]]:
    async with open_redis(settings.redis_url, settings.data_dir, for_bot=True) as connection:
        store = Store(connection.redis)
        store.rooms = NotingRooms(store, Exclusions(settings.data_dir))
        if not connection.embedded:
            await _refuse_unsafe(connection, settings)
            yield connection, store
            return
        if not await store.identity.holds_data():
            refuse_if_rescued(settings.data_dir)
        async with rescuing(connection.embedded, store, settings.data_dir):
            yield connection, store


async def keep_up(connection: Connection, store: Store) -> NoReturn:
    while True:
        with suppress(StoreError):  # an outage is logged by whoever it stops
            await store.identity.verify()
            await forgetting.finish(store)
        await asyncio.sleep(EMBEDDED_SECONDS if connection.embedded else OUTSIDE_SECONDS)


async def keep_backups(backups: DailyBackups, clock: WallClock) -> NoReturn:
    while True:
        try:
            await backups.keep_up(clock.now())
        except Unavailable:
            pass  # an outage is logged by whoever it stops
        except StoreError as error:
            log.warning("No daily backup was made. %s The next try is in an hour.", error)
            await asyncio.sleep(SHELF_RETRY_SECONDS)
        await asyncio.sleep(SHELF_SECONDS)


async def keep_name(bot: GameBot) -> NoReturn:
    """Every link to the bot holds it."""
    while True:
        await asyncio.sleep(NAME_SECONDS)
        await bot.learn_name()


async def note_served(store: Store) -> None:
    with suppress(StoreError):  # the next start notes it
        await store.identity.note_served()


async def until_another_try(store: Store) -> None:
    """Wait after coming second: for ever if this store has never served, or it would take over."""
    while True:
        await asyncio.sleep(ANOTHER_TRY_SECONDS)
        with suppress(Unavailable):
            info = await store.identity.read()
            if info.served or info.inherited:
                return


async def guard(store: Store, bot: int, settings: Settings) -> NoReturn:
    """Watch the store, and raise once Redis has been emptied."""
    while True:
        await store.identity.lost.wait()
        if not settings.redis_may_lose_data:
            with suppress(StoreError):
                await store.identity.note_emptied()
            raise StoreError(EMPTIED)
        log.warning("Redis has lost the bot's data. As REDIS_MAY_LOSE_DATA is set, play goes on.")
        try:
            await store.identity.claim(bot, may_lose_data=True)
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
