"""The ports that the bot listens on."""

from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager

from aiohttp import web

from bot.chat.intake.router import Router
from bot.chat.intake.webhook import add_webhook
from bot.engine.health import Health
from bot.engine.tasks import Tasks
from bot.ops.health import public_site
from bot.ops.metrics import metrics_site
from bot.ops.settings import Settings, SettingsError
from bot.store import Store


@asynccontextmanager
async def listening(
    settings: Settings, store: Store, health: Health, tasks: Tasks, router: Router
) -> AsyncIterator[None]:
    """The webhook and /healthz on PORT and /metrics on METRICS_PORT, where those are set."""
    async with AsyncExitStack() as stack:
        if settings.metrics_port:
            site = metrics_site(store, tasks)
            await _listen(stack, site, settings.host, settings.metrics_port, "METRICS_PORT")
        if settings.port:
            site = public_site(store, health)
            if settings.webhook_url:
                add_webhook(site, settings.webhook_url, settings.secret(), router)
            await _listen(stack, site, settings.host, settings.port, "PORT")
        yield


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
