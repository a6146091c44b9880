"""/metrics, on a port of its own."""

import time
from contextlib import suppress

from aiohttp import web
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest

from bot.chat import metrics
from bot.engine.health import Health
from bot.engine.tasks import Tasks
from bot.store import Store
from bot.store.errors import Unavailable

COUNT_SECONDS = 60


def metrics_site(store: Store, health: Health, tasks: Tasks) -> web.Application:
    counted = -float("inf")

    async def scrape(request: web.Request) -> web.Response:
        nonlocal counted
        metrics.BACKLOG.set(len(tasks))
        metrics.DAMAGED_CHATS.set(len(health.damaged))
        if time.monotonic() - counted >= COUNT_SECONDS:
            with suppress(Unavailable):
                metrics.OPEN_TABLES.set(await store.schedule.open_tables())
                counted = time.monotonic()
        return web.Response(body=generate_latest(), headers={"Content-Type": CONTENT_TYPE_LATEST})

    site = web.Application()
    site.router.add_get("/metrics", scrape)
    return site
