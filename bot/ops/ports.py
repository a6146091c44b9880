"""The ports that the bot listens on, with /healthz and /metrics."""

import asyncio
import socket
import time
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from http import HTTPStatus

from aiohttp import ClientError, ClientSession, ClientTimeout, web
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest
from yarl import URL

from bot.chat import metrics
from bot.chat.intake.router import Router
from bot.chat.intake.webhook import Webhook
from bot.engine.health import Health
from bot.engine.tasks import Tasks
from bot.ops.environment import SettingsError
from bot.ops.installation import RESTART
from bot.ops.settings import Settings
from bot.store import Store
from bot.store.errors import Unavailable
from bot.web import LiveTable

BACKLOG = 2048
"""Connections that may wait to be accepted. After a restart, every page comes at once."""
BUFFER_BYTES = 16_384
"""What a connection may have waiting, as all of them can be read before any is handled."""
PING_SECONDS = 1
"""How often /healthz may ask Redis, however often it is asked."""
COUNT_SECONDS = 60


@asynccontextmanager
async def listening(
    settings: Settings,
    store: Store,
    health: Health,
    tasks: Tasks,
    router: Router,
    serving: asyncio.Event,
    live: LiveTable | None,
) -> AsyncIterator[None]:
    """The webhook, the live table and /healthz on PORT, and /metrics on METRICS_PORT, if set."""
    async with AsyncExitStack() as stack:
        if settings.metrics_port:
            site = metrics_site(store, health, tasks)
            await _listen(stack, site, settings.host, settings.metrics_port, "METRICS_PORT")
        if settings.port:
            site = public_site(store, health)
            if live:
                live.add_to(site)
            if settings.webhook_url:
                Webhook(settings.secret(), router, serving).add_to(site)
            await _listen(stack, site, settings.host, settings.port, "PORT")
        yield


async def refuse_second_copy(settings: Settings) -> None:
    """Stop if the bot already answers on PORT, before this copy starts or upgrades any store."""
    if not settings.port:
        return
    host = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(settings.host, settings.host)
    url = URL.build(scheme="http", host=host, port=settings.port, path="/healthz")
    with suppress(ClientError, TimeoutError):
        async with (
            ClientSession(timeout=ClientTimeout(1)) as session,
            session.get(url, allow_redirects=False) as reply,
        ):
            if b'"intake"' in await reply.content.read(BUFFER_BYTES):
                raise SettingsError(
                    f"The bot is already running here, on port {settings.port}: {RESTART} "
                    "A different bot needs a PORT of its own."
                )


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
            runner.server, host, port, backlog=BACKLOG
        )
    except OSError as error:
        raise SettingsError(
            f"Cannot listen on {host}:{port} ({error.strerror}): change HOST or {setting}."
        ) from None
    stack.callback(server.close)
    for listener in server.sockets:  # its connections inherit this
        listener.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, BUFFER_BYTES)


def public_site(store: Store, health: Health) -> web.Application:
    pinged, reachable = -float("inf"), False

    async def healthz(request: web.Request) -> web.Response:
        nonlocal pinged, reachable
        if time.monotonic() - pinged >= PING_SECONDS:
            pinged = time.monotonic()
            try:
                await store.ping()
                reachable = True
            except Unavailable:
                reachable = False
        parts = {
            "redis": reachable and "redis" not in health.failing,
            "intake": {"intake", "webhook"}.isdisjoint(health.failing),
        }
        status = HTTPStatus.OK if all(parts.values()) else HTTPStatus.SERVICE_UNAVAILABLE
        body = {part: "ok" if well else "failing" for part, well in parts.items()}
        if health.damaged:  # worth a look, but no reason to restart the machine
            body["damaged"] = str(len(health.damaged))
        return web.json_response(body, status=status)

    site = web.Application()
    site.router.add_get("/healthz", healthz)
    return site


def metrics_site(store: Store, health: Health, tasks: Tasks) -> web.Application:
    counted = -float("inf")

    async def scrape(request: web.Request) -> web.Response:
        nonlocal counted
        metrics.BACKLOG.set(len(tasks))
        metrics.DAMAGED_CHATS.set(len(health.damaged))
        if time.monotonic() - counted >= COUNT_SECONDS:
            with suppress(Unavailable):
                tables = await store.schedule.open_rooms()
                metrics.OPEN_TABLES.set(len(tables))
                metrics.PLAYERS.set(len(await store.schedule.seated_people(tables)))
                counted = time.monotonic()
        return web.Response(body=generate_latest(), headers={"Content-Type": CONTENT_TYPE_LATEST})

    site = web.Application()
    site.router.add_get("/metrics", scrape)
    return site
