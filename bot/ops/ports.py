"""The ports that the bot listens on."""

import asyncio
import socket
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager

from aiohttp import web

from bot.chat.intake.router import Router
from bot.chat.intake.webhook import Webhook
from bot.engine.health import Health
from bot.engine.tasks import Tasks
from bot.ops.environment import SettingsError
from bot.ops.health import public_site
from bot.ops.metrics import metrics_site
from bot.ops.settings import Settings
from bot.store import Store

BUFFER_BYTES = 16_384
"""What a connection may have waiting, as all of them can be read before any is handled."""


@asynccontextmanager
async def listening(
    settings: Settings,
    store: Store,
    health: Health,
    tasks: Tasks,
    router: Router,
    serving: asyncio.Event,
) -> AsyncIterator[None]:
    """The webhook and /healthz on PORT and /metrics on METRICS_PORT, where those are set."""
    async with AsyncExitStack() as stack:
        if settings.metrics_port:
            site = metrics_site(store, health, tasks)
            await _listen(stack, site, settings.host, settings.metrics_port, "METRICS_PORT")
        if settings.port:
            site = public_site(store, health)
            if settings.webhook_url:
                Webhook(settings.secret(), router, serving).add_to(site)
            await _listen(stack, site, settings.host, settings.port, "PORT")
        yield


async def _listen(
    stack: AsyncExitStack, site: web.Application, host: str, port: int, setting: str
) -> None:
    # Left to itself, aiohttp inflates a compressed body even while it discards a refused one.
    runner = web.AppRunner(
        site, access_log=None, shutdown_timeout=1, auto_decompress=False, read_bufsize=BUFFER_BYTES
    )
    await runner.setup()
    stack.push_async_callback(runner.cleanup)
    try:
        assert runner.server
        server = await asyncio.get_running_loop().create_server(
            runner.server, host, port, backlog=128
        )
    except OSError as error:
        raise SettingsError(
            f"Cannot listen on {host}:{port} ({error.strerror}): change HOST or {setting}."
        ) from None
    stack.callback(server.close)
    for listener in server.sockets:  # its connections inherit this
        listener.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, BUFFER_BYTES)
