"""The public port's /healthz."""

import time
from http import HTTPStatus

from aiohttp import web

from bot.engine.health import Health
from bot.store import Store
from bot.store.errors import Unavailable

PING_SECONDS = 1
"""How often /healthz may ask Redis, however often it is asked."""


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
            "intake": "intake" not in health.failing,
        }
        status = HTTPStatus.OK if all(parts.values()) else HTTPStatus.SERVICE_UNAVAILABLE
        body = {part: "ok" if well else "failing" for part, well in parts.items()}
        if health.damaged:  # worth a look, but no reason to restart the machine
            body["damaged"] = str(len(health.damaged))
        return web.json_response(body, status=status)

    site = web.Application()
    site.router.add_get("/healthz", healthz)
    return site
