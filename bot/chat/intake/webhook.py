"""The webhook, which confirms an update only after its commit."""

import hmac
import json
import logging
from http import HTTPStatus
from urllib.parse import urlsplit

from aiohttp import web

from bot.chat import metrics
from bot.chat.intake.router import Router
from bot.store.errors import Unavailable

MAX_BODY = 1_000_000
MAX_UPDATES = 1000
"""Updates in progress, beyond which Telegram is told to come back."""

log = logging.getLogger(__name__)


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
            await router.handle(
                json.loads(await request.clone(client_max_size=MAX_BODY + 1).read())
            )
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
