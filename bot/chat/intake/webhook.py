"""The webhook, which confirms an update only after its commit."""

import asyncio
import hmac
import json
import logging
from http import HTTPStatus

from aiohttp import web

from bot.chat import metrics
from bot.chat.dispatcher.answers import WebhookReply
from bot.chat.intake.router import Router
from bot.store.errors import Unavailable

MAX_BODY = 1_000_000
MAX_UPDATES = 1000
"""Updates in progress, beyond which Telegram is told to come back."""
MAX_BYTES = 2_000_000
"""The same for their bodies together. Parsed, a body can take 25 times its size."""
READ_SECONDS = 10

log = logging.getLogger(__name__)


class Webhook:
    """Answers on any path: a proxy may strip part of it, and the secret is what guards it."""

    def __init__(self, secret: str, router: Router, serving: asyncio.Event) -> None:
        self._secret, self._router, self._serving = secret.encode(), router, serving
        self._updates = self._bytes = 0

    def add_to(self, site: web.Application) -> None:
        site.router.add_route("*", "/{path:.*}", self._receive)

    async def _receive(self, request: web.Request) -> web.Response:
        outcome = self._refusal(request) or await self._handle(request)
        if isinstance(outcome, HTTPStatus):
            return web.Response(status=outcome)
        return web.json_response(outcome)

    def _refusal(self, request: web.Request) -> HTTPStatus | None:
        if request.method != "POST":
            return HTTPStatus.NOT_FOUND
        given = request.headers.get("X-Telegram-Bot-Api-Secret-Token", "")
        if not hmac.compare_digest(given.encode(errors="replace"), self._secret):
            return HTTPStatus.FORBIDDEN
        if request.headers.get("Content-Encoding", "identity") != "identity":
            return HTTPStatus.UNSUPPORTED_MEDIA_TYPE
        if (request.content_length or 0) > MAX_BODY:
            return HTTPStatus.REQUEST_ENTITY_TOO_LARGE
        ready = self._serving.is_set() and self._updates < MAX_UPDATES
        return None if ready else HTTPStatus.SERVICE_UNAVAILABLE

    async def _handle(self, request: web.Request) -> HTTPStatus | WebhookReply:
        body = bytearray()
        self._updates += 1
        try:
            async with asyncio.timeout(READ_SECONDS):
                async for chunk in request.content.iter_any():
                    body += chunk
                    self._bytes += len(chunk)
                    if len(body) > MAX_BODY:
                        return HTTPStatus.REQUEST_ENTITY_TOO_LARGE
                    if self._bytes > MAX_BYTES:
                        return HTTPStatus.SERVICE_UNAVAILABLE
            return await self._router.handle(json.loads(body), can_reply=True) or HTTPStatus.OK
        except (Unavailable, TimeoutError, ConnectionError):
            return HTTPStatus.SERVICE_UNAVAILABLE
        except (ValueError, RecursionError):
            # Any other status would bring it back, and block the updates behind it.
            metrics.PASSED_OVER.inc()
            log.warning("Passed over an update that is not JSON")
        finally:
            self._updates -= 1
            self._bytes -= len(body)
        return HTTPStatus.OK
