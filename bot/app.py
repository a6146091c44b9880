"""Wires the bot together, starts it and stops it."""

import asyncio
import logging
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import dataclass
from functools import partial

from aiohttp import web
from telegram import BotCommandScopeAllGroupChats, BotCommandScopeAllPrivateChats
from telegram.error import BadRequest, InvalidToken, TelegramError

from bot.chat.api import GameBot
from bot.chat.courier import Courier
from bot.chat.croupier import Croupier
from bot.chat.failures import with_retries
from bot.chat.intake.polling import Poller
from bot.chat.intake.router import Router
from bot.chat.intake.webhook import add_webhook, metrics_site, public_site
from bot.chat.updates import KINDS
from bot.engine.health import Health
from bot.engine.tasks import Tasks
from bot.engine.wall_clock import WallClock
from bot.ops.settings import Settings, SettingsError
from bot.store import Store
from bot.store.connection import open_redis
from bot.views.commands import command_menu
from bot.views.language import LANGUAGES, words

DRAIN_SECONDS = 2.5
WEBHOOK_CONNECTIONS = 100

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Running:
    store: Store
    health: Health
    tasks: Tasks
    intake: asyncio.Future[None]
    """Ends only by a fault that the bot cannot recover from."""


@asynccontextmanager
async def running(settings: Settings, clock: WallClock | None = None) -> AsyncIterator[Running]:
    """The bot, for as long as the block lasts. It stops in the reverse order of starting."""
    clock = clock or WallClock()
    settings.token()  # before anything is started for nothing
    async with AsyncExitStack() as stack:
        connection = await stack.enter_async_context(
            open_redis(settings.redis_url, settings.data_dir)
        )
        bot = await stack.enter_async_context(connected(settings))
        store, health, tasks = Store(connection.redis), Health(clock), Tasks()
        courier = Courier(bot, store, tasks)
        croupier = Croupier(store, courier, clock, health, tasks)
        router = Router(croupier, courier, settings.allowed_chats)

        await courier.studio.open()
        stack.callback(courier.studio.close)
        stack.push_async_callback(tasks.drain, DRAIN_SECONDS)
        stack.callback(croupier.stop)

        if settings.metrics_port:
            site = metrics_site(store, tasks)
            await _listen(stack, site, settings.host, settings.metrics_port, "METRICS_PORT")
        if settings.port:
            site = public_site(store, health)
            if settings.webhook_url:
                add_webhook(site, settings.webhook_url, settings.secret(), router)
            await _listen(stack, site, settings.host, settings.port, "PORT")

        intake: asyncio.Future[None]
        if settings.webhook_url:
            await _register_webhook(bot, settings.webhook_url, settings.secret())
            intake = asyncio.Future()
            croupier.start()
        else:
            poller = Poller(bot, router, store, health)
            # Whoever held the lease before the holder of DATA_DIR's lock has crashed.
            # One that stands by keeps no timers: it cannot tell whether anybody hears the players.
            intake = await poller.start(take_over=connection.owner, on_first_turn=croupier.start)
        stack.push_async_callback(_cancel, intake)
        tasks.start(_register_commands(bot))
        yield Running(store, health, tasks, intake)


@asynccontextmanager
async def connected(settings: Settings) -> AsyncIterator[GameBot]:
    bot = GameBot(settings.token(), settings.telegram_api_url)
    try:
        try:
            await with_retries(bot.initialize)
        except InvalidToken:
            raise SettingsError(
                "Telegram rejects TELEGRAM_BOT_TOKEN: copy it again from @BotFather "
                "(/mybots, then API Token)."
            ) from None
        except (TelegramError, KeyError, TypeError) as error:
            cause = error.message[:60] if isinstance(error, TelegramError) else "not a Bot API"
            raise SettingsError(
                f"Telegram does not answer ({cause}): check the network and TELEGRAM_API_URL."
            ) from None
        yield bot
    finally:
        await bot.shutdown()


async def _listen(
    stack: AsyncExitStack, site: web.Application, host: str, port: int, setting: str
) -> None:
    runner = web.AppRunner(site, access_log=None, shutdown_timeout=1)
    await runner.setup()
    stack.push_async_callback(runner.cleanup)
    try:
        await web.TCPSite(runner, host, port).start()
    except OSError as error:
        raise SettingsError(
            f"Cannot listen on {host}:{port} ({error.strerror}): change HOST or {setting}."
        ) from None


async def _register_webhook(bot: GameBot, url: str, secret: str) -> None:
    try:
        await with_retries(
            lambda: bot.set_webhook(
                url, max_connections=WEBHOOK_CONNECTIONS, allowed_updates=KINDS, secret_token=secret
            )
        )
    except TelegramError as error:
        cure = "correct WEBHOOK_URL" if isinstance(error, BadRequest) else "start the bot again"
        raise SettingsError(f"Telegram took no webhook ({error.message}): {cure}.") from None
    log.info("Receiving updates for @%s by webhook", bot.username)


async def _register_commands(bot: GameBot) -> None:
    scopes = {True: BotCommandScopeAllPrivateChats(), False: BotCommandScopeAllGroupChats()}
    try:
        for language in (None, *LANGUAGES[1:]):
            for private, scope in scopes.items():
                menu = command_menu(words(language), private)
                await with_retries(partial(bot.set_my_commands, menu, scope, language))
    except TelegramError as error:
        log.warning("The command menus were not registered: %s", error.message)


async def _cancel(intake: asyncio.Future[None]) -> None:
    intake.cancel()
    await asyncio.gather(intake, return_exceptions=True)
