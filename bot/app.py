"""Wires the bot together, starts it and stops it."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import dataclass

from bot.chat.courier import Courier
from bot.chat.intake.polling import Poller
from bot.chat.intake.router import Router
from bot.engine import Luck
from bot.engine.health import Health
from bot.engine.tasks import Tasks
from bot.engine.wall_clock import WallClock
from bot.ops.data.opening import open_redis
from bot.ops.ports import listening
from bot.ops.registration import connected, introduce, register_webhook
from bot.ops.settings import Settings
from bot.ops.upkeep import keep_up
from bot.store import Store

DRAIN_SECONDS = 2.5


@dataclass(frozen=True)
class Running:
    store: Store
    health: Health
    tasks: Tasks
    intake: asyncio.Future[None]
    """Ends only by a fault that the bot cannot recover from."""


@asynccontextmanager
async def running(
    settings: Settings, clock: WallClock | None = None, luck: Luck | None = None
) -> AsyncIterator[Running]:
    """The bot, for as long as the block lasts. It stops in the reverse order of starting."""
    settings.token()  # before anything is started for nothing
    async with AsyncExitStack() as stack:
        connection = await stack.enter_async_context(
            open_redis(settings.redis_url, settings.data_dir, patient=True)
        )
        bot = await stack.enter_async_context(connected(settings, patient=True))
        store = Store(connection.redis)
        courier = Courier(bot, store, clock or WallClock(), luck or Luck())
        engine, health, tasks = courier.engine, courier.engine.health, courier.engine.tasks
        router = Router(engine, courier, settings.allowed_chats)

        await courier.sender.open()
        stack.callback(courier.sender.close)
        stack.push_async_callback(tasks.drain, DRAIN_SECONDS)
        stack.callback(courier.stop)

        await stack.enter_async_context(listening(settings, store, health, tasks, router))

        intake: asyncio.Future[None]
        if settings.webhook_url:
            await register_webhook(bot, settings.webhook_url, settings.secret())
            intake = asyncio.Future()
            engine.start()
        else:
            poller = Poller(bot, router, store, health)
            # Whoever held the lease before the holder of DATA_DIR's lock has crashed.
            # One that stands by keeps no timers: it cannot tell whether anybody hears the players.
            intake = await poller.start(take_over=connection.owner, on_first_turn=engine.start)
        stack.push_async_callback(_cancel, intake)
        stack.push_async_callback(_cancel, asyncio.create_task(keep_up(connection, store)))
        tasks.start(introduce(bot))
        yield Running(store, health, tasks, intake)


async def _cancel(task: asyncio.Future[None]) -> None:
    task.cancel()
    await asyncio.gather(task, return_exceptions=True)
