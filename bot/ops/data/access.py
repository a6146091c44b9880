"""How a subcommand gets at the data, whether or not a bot is running on it."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from bot.ops.data.daily_backups import DailyBackups
from bot.ops.data.opening import open_redis
from bot.ops.settings import Settings
from bot.store import Store
from bot.store.connection import has_bot
from bot.store.errors import StoreError
from bot.store.identity import HALF_RESTORED


@asynccontextmanager
async def reading(settings: Settings) -> AsyncIterator[Store]:
    async with open_redis(settings.redis_url, settings.data_dir, create=False) as connection:
        store = Store(connection.redis)
        if (await store.identity.read()).restoring:
            raise StoreError(HALF_RESTORED)
        yield store


@asynccontextmanager
async def changing(settings: Settings) -> AsyncIterator[Store]:
    async with reading(settings) as store:
        await DailyBackups(store, settings.data_dir).before_upgrade()
        yield store
        await store.news.tell_all()  # so that open pages follow at once


async def is_running(store: Store) -> bool | None:
    """Whether a bot runs on this store. `None` if the host hides its clients and none polls."""
    connected = await has_bot(store.redis.client)
    return (await store.lease.is_held() or None) if connected is None else connected
