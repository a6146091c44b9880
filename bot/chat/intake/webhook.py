"""The HTTP side: the webhook and /healthz on the public port, /metrics on another."""

import hmac
import json
import logging
import time
from contextlib import suppress
from http import HTTPStatus
from urllib.parse import urlsplit

from aiohttp import web
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest

from bot.chat import metrics
from bot.chat.intake.router import Router
from bot.engine.health import Health
from bot.engine.tasks import Tasks
from bot.store import Store
from bot.store.errors import Unavailable

MAX_BODY = 1_000_000
MAX_UPDATES = 1000
"""Updates in progress, beyond which Telegram is told to come back."""
PING_SECONDS = 1
"""How often /healthz may ask Redis, however often it is asked."""
COUNT_SECONDS = 60

log = logging.getLogger(__name__)


def public_site(store: Store, health: Health) -> web.Application:
    pinged, reachable = -float("inf"), False

    async def healthz(request: web.Request) -> web.Response:
        nonlocal pinged, reachable
        if time.monotonic() - pinged >= PING_SECONDS:
            pinged = time.monotonic()
            try:
                await store.shared.ping()
                reachable = True
            except Unavailable:
                reachable = False
        parts = {
            "redis": reachable and "redis" not in health.failing,
            "intake": "intake" not in health.failing,
        }
        status = HTTPStatus.OK if all(parts.values()) else HTTPStatus.SERVICE_UNAVAILABLE
        body = {part: "ok" if well else "failing" for part, well in parts.items()}
        return web.json_response(body, status=status)

    site = web.Application(client_max_size=MAX_BODY + 1)
    site.router.add_get("/healthz", healthz)
    return site


def add_webhook(site: web.Application, url: str, secret: str, router: Router) -> None:
    in_progress = 0

    async def webhook(request: web.Request) -> web.Response:
        nonlocal in_progress
        given = request.headers.get("X-Telegram-Bot-Api-Secret-Token", "")
        if not hmac.compare_digest(given.encode(errors="replace"), secret.encode()):
            return web.Response(status=HTTPStatus.FORBIDDEN)
        if (request.content_length or 0) > MAX_BODY:
            return web.Response(status=HTTPStatus.REQUEST_ENTITY_TOO_LARGE)
        if in_progress >= MAX_UPDATES:
            return web.Response(status=HTTPStatus.SERVICE_UNAVAILABLE)
        in_progress += 1
        try:
            await router.handle(json.loads(await request.read()))
        except Unavailable:
            return web.Response(status=HTTPStatus.SERVICE_UNAVAILABLE)
        except (ValueError, RecursionError):
            # Any other status would bring it back, and block the updates behind it.
            metrics.PASSED_OVER.inc()
            log.warning("Passed over an update that is not JSON")
        finally:
            in_progress -= 1
        return web.Response()

    site.router.add_post(urlsplit(url).path or "/", webhook)


def metrics_site(store: Store, tasks: Tasks) -> web.Application:
    counted = -float("inf")

    async def scrape(request: web.Request) -> web.Response:
        nonlocal counted
        metrics.BACKLOG.set(len(tasks))
        if time.monotonic() - counted >= COUNT_SECONDS:
            with suppress(Unavailable):
                metrics.OPEN_TABLES.set(await store.shared.open_tables())
                counted = time.monotonic()
        return web.Response(body=generate_latest(), headers={"Content-Type": CONTENT_TYPE_LATEST})

    site = web.Application()
    site.router.add_get("/metrics", scrape)
    return site
