"""Wires the bot together, starts it and stops it."""

import asyncio
import logging
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import dataclass
from importlib.metadata import version
from typing import Any

from bot.chat.dispatcher import Dispatcher
from bot.chat.intake.backlog import Backlog
from bot.chat.intake.chat_access import ChatAccess
from bot.chat.intake.page_access import PageAccess
from bot.chat.intake.polling import Poller
from bot.chat.intake.router import Router
from bot.chat.intake.second_poller import CameSecond
from bot.chat.memberships import count_groups
from bot.engine import Engine, RandomSource
from bot.engine.clock import WallClock
from bot.engine.health import Health
from bot.engine.tasks import Tasks, cancel
from bot.ops import upkeep
from bot.ops.data.daily_backups import DailyBackups
from bot.ops.installation import RESTART
from bot.ops.ports import listening
from bot.ops.registration import connected, introduce, register_webhook
from bot.ops.settings import Settings
from bot.store import Store
from bot.views.address import Address
from bot.web import LiveTable

DRAIN_SECONDS = 2.5

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Running:
    engine: Engine
    store: Store
    health: Health
    tasks: Tasks
    serving: asyncio.Event
    """Set once it is this process's turn, and no other program has the token."""
    duties: list[asyncio.Task[Any]]

    async def until_fault(self) -> None:
        """A duty ends only by a fault that the bot cannot recover from."""
        ended, _ = await asyncio.wait(self.duties, return_when=asyncio.FIRST_COMPLETED)
        ended.pop().result()


@asynccontextmanager
async def running(
    settings: Settings, clock: WallClock | None = None, random_source: RandomSource | None = None
) -> AsyncIterator[Running]:
    """The bot, for as long as the block lasts. It stops in the reverse order of starting."""
    settings.token()  # before anything is started for nothing
    clock, serving = clock or WallClock(), asyncio.Event()
    async with AsyncExitStack() as stack:
        connection, store = await stack.enter_async_context(upkeep.open_store(settings))
        stack.push_async_callback(store.redis.settle)
        bot = await stack.enter_async_context(connected(settings, patient=True, clock=clock))
        await store.identity.admit(bot.id, settings.redis_may_lose_data)
        await (backups := DailyBackups(store, settings.data_dir)).before_upgrade()
        await store.identity.claim(bot.id, settings.redis_may_lose_data)
        groups = await count_groups(store)
        engine = Engine(store, clock, random_source or RandomSource())
        address = Address(settings.web_url, settings.token()) if settings.web_url else None
        dispatcher, health, tasks = Dispatcher(bot, engine, address), engine.health, engine.tasks
        engine.outlets.append(dispatcher)
        access = ChatAccess(engine, settings.allowed_chats, settings.owner_contact, address)
        await access.dismiss_unlisted()
        router = Router(engine, dispatcher, access)
        backlog = Backlog(bot, engine, router)
        live = None
        if address:
            page_access, framed_by = PageAccess(engine, bot, access), settings.sandbox_origins()
            live = LiveTable(engine, page_access, address, settings.token(), framed_by)
        await dispatcher.sender.open()
        stack.callback(dispatcher.sender.close)
        stack.push_async_callback(tasks.drain, DRAIN_SECONDS)
        stack.callback(engine.stop)
        stack.callback(dispatcher.stop)
        await stack.enter_async_context(
            listening(settings, store, health, tasks, router, serving, live)
        )
        log.info(
            "Sette e mezzo %s runs as @%s. Data: %s. Groups: %d. It serves %s.",
            *(version("sette-e-mezzo"), bot.username, settings.place(), groups, settings.served()),
        )
        log.info("The live table is %s", settings.live_table())
        if connection.embedded and not connection.owner:
            log.warning("Another process is using this data. If it is the bot, then %s", RESTART)

        def serve() -> None:
            # No timer runs sooner: it would time out players whom this process cannot hear.
            health.start_listening()
            if not serving.is_set():
                serving.set()
                engine.start()
                tasks.start(upkeep.note_served(store))
                tasks.start(introduce(bot, address))

        async def listen() -> None:
            if settings.webhook_url:
                await register_webhook(bot, store, settings)
                health.recover("intake")
                serve()
                backlog.watch_webhook()
                await asyncio.Future()
            # Whoever held the lease before the holder of DATA_DIR's lock has crashed.
            await Poller(bot, router, store, health, serve).run(take_over=connection.owner)

        async def intake() -> None:
            while True:
                try:
                    await listen()
                except CameSecond as error:
                    serving.clear()
                    dispatcher.stop()
                    engine.stop()
                    health.fail("intake", str(error))
                await upkeep.until_another_try(store)

        work = (
            *(intake(), upkeep.keep_up(connection, store), upkeep.guard(store, bot.id, settings)),
            *(upkeep.keep_backups(backups, clock), upkeep.keep_name(bot)),
        )
        duties: list[asyncio.Task[Any]] = [*map(asyncio.create_task, work)]
        if live:
            duties += map(asyncio.create_task, (live.follow_news(), live.keep_beating()))
        if connection.embedded:
            duties.append(asyncio.create_task(connection.embedded.deleted.wait()))
        stack.push_async_callback(cancel, *duties)
        yield Running(engine, store, health, tasks, serving, duties)
