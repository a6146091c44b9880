"""python-telegram-bot's `Bot`, over aiohttp: its own httpx pool collapses under concurrency."""

import asyncio
import json
import ssl
import time
from collections.abc import Mapping, Sequence
from contextlib import suppress
from functools import cache
from http import HTTPStatus
from math import inf
from typing import Any

import aiohttp
import aiohttp_socks
import certifi
from pydantic_core import to_json
from telegram import Bot
from telegram.error import (
    BadRequest,
    ChatMigrated,
    Conflict,
    Forbidden,
    InvalidToken,
    NetworkError,
    RetryAfter,
    TelegramError,
    TimedOut,
)
from telegram.request import BaseRequest, RequestData

from bot.chat import metrics
from bot.chat.telegram_clock import TelegramClock
from bot.engine.clock import WallClock

CALL_SECONDS = 12.0
"""Telegram may wait out a flood limit for 8 s before it answers, and hanging up cancels nothing."""
POLL_SLACK_SECONDS = 8.0
"""How late the answer to a long poll may be."""
MAX_CONNECTIONS = 512
NAME_SECONDS = 1.0
NAME_GAP = 5.0
"""Between two questions for its own name, which any command for another bot can raise."""
RawUpdate = dict[str, Any]

_ERRORS: dict[int, type[TelegramError]] = {
    HTTPStatus.BAD_REQUEST: BadRequest,
    HTTPStatus.UNAUTHORIZED: InvalidToken,
    HTTPStatus.FORBIDDEN: Forbidden,
    HTTPStatus.NOT_FOUND: InvalidToken,
    HTTPStatus.CONFLICT: Conflict,
}
_NETWORK_ERRORS = (
    *(aiohttp.ClientError, OSError, EOFError),
    *(
        aiohttp_socks.ProxyError,
        aiohttp_socks.ProxyConnectionError,
        aiohttp_socks.ProxyTimeoutError,
    ),
)


class AiohttpRequest(BaseRequest):
    def __init__(self, tls: bool, proxy: str | None, clock: TelegramClock) -> None:
        self._tls, self._proxy, self._clock = tls, proxy, clock
        self._session: aiohttp.ClientSession | None = None

    @property
    def read_timeout(self) -> float:
        return CALL_SECONDS

    async def initialize(self) -> None:
        if self._session:
            return
        # aiohttp's `trust_env` would look the proxy up again, in a thread, for every call.
        proxy = self._proxy
        options: dict[str, Any] = {"limit": MAX_CONNECTIONS, "ssl": roots() if self._tls else True}
        connector: aiohttp.TCPConnector
        if proxy and proxy.startswith("socks"):
            connector, proxy = aiohttp_socks.ProxyConnector.from_url(proxy, **options), None
        else:
            connector = aiohttp.TCPConnector(**options)
        self._session = aiohttp.ClientSession(
            connector=connector, proxy=proxy, cookie_jar=aiohttp.DummyCookieJar()
        )

    async def shutdown(self) -> None:
        session, self._session = self._session, None
        if session:
            await session.close()

    async def exchange(self, url: str, parameters: Mapping[str, object], seconds: float) -> Any:
        """The call's result, or the library's error for its failure."""
        if self._session is None:
            raise NetworkError("the connection is closed")
        timeout = aiohttp.ClientTimeout(total=seconds)
        try:
            async with self._session.post(url, data=_body(parameters), timeout=timeout) as reply:
                if reply.status == HTTPStatus.OK:  # an error may be a proxy's
                    self._clock.set(reply.headers.get("Date", ""))
                return _result(reply.status, await reply.read())
        except TimeoutError:
            raise TimedOut from None
        except _NETWORK_ERRORS as error:
            # Its text and its traceback may hold the URL, and so the token.
            raise NetworkError(type(error).__name__) from None

    async def do_request(
        self,
        url: str,
        method: str,
        request_data: RequestData | None = None,
        read_timeout: object = None,
        write_timeout: object = None,
        connect_timeout: object = None,
        pool_timeout: object = None,
    ) -> tuple[int, bytes]:
        """For the library's own methods, which are rare here and upload nothing."""
        seconds = read_timeout if isinstance(read_timeout, float) else CALL_SECONDS
        result = await self.exchange(url, request_data.parameters if request_data else {}, seconds)
        return HTTPStatus.OK, json.dumps({"result": result}).encode()


class GameBot(Bot):
    """Adds calls whose results the library does not parse."""

    def __init__(
        self, token: str, api_url: str, proxy: str | None = None, own: WallClock | None = None
    ) -> None:
        self._clock, tls = TelegramClock(own or WallClock()), api_url.lower().startswith("https")
        self._naming, self._named_at = asyncio.Lock(), -inf
        self._aiohttp = http = AiohttpRequest(tls, proxy, self._clock)
        super().__init__(token, base_url=f"{api_url}/bot", request=http, get_updates_request=http)

    @property
    def clock(self) -> TelegramClock:
        return self._clock

    async def learn_name(self) -> None:
        """Telegram does not tell a bot that it was renamed. Updates may wait for this."""
        async with self._naming:
            if time.monotonic() - self._named_at >= NAME_GAP:
                with suppress(TelegramError, KeyError, TypeError):
                    await self.get_me(read_timeout=NAME_SECONDS)
                self._named_at = time.monotonic()

    async def call(self, method: str, **parameters: object) -> Any:
        """For the busiest methods: parsing the message that each echoes took a tenth of the CPU.

        A `None` is left out, and `bytes` are uploaded as a JPEG under their parameter's name.
        """
        return await self._aiohttp.exchange(f"{self.base_url}/{method}", parameters, CALL_SECONDS)

    async def get_raw_updates(
        self, offset: int | None, seconds: int, kinds: Sequence[str] | None = None
    ) -> list[RawUpdate]:
        """Unparsed, because one update that `get_updates` cannot parse fails its whole batch."""
        parameters = {"offset": offset, "timeout": seconds, "allowed_updates": kinds}
        patience = seconds + min(POLL_SLACK_SECONDS, CALL_SECONDS)
        return list(
            await self._aiohttp.exchange(f"{self.base_url}/getUpdates", parameters, patience)
        )


@cache
def roots() -> ssl.SSLContext:
    """The system's and certifi's: python.org's build for macOS has none of its own."""
    context = ssl.create_default_context()
    context.load_verify_locations(certifi.where())
    return context


def _body(parameters: Mapping[str, object]) -> aiohttp.FormData | aiohttp.BytesPayload:
    given = {name: value for name, value in parameters.items() if value is not None}
    if not any(isinstance(value, bytes) for value in given.values()):
        return aiohttp.BytesPayload(to_json(given), content_type="application/json")
    form = aiohttp.FormData()
    for name, value in given.items():
        if isinstance(value, bytes):
            form.add_field(name, value, filename=f"{name}.jpg", content_type="image/jpeg")
        else:
            form.add_field(name, value if isinstance(value, str) else to_json(value).decode())
    return form


def _result(status: int, body: bytes) -> Any:
    try:
        reply = json.loads(body.decode(errors="replace"))
    except ValueError:
        reply = None
    if not isinstance(reply, dict):
        reply = {}  # a proxy's HTML, most often
    if status == HTTPStatus.OK:
        if "result" not in reply:
            raise NetworkError("not a Bot API")
        return reply["result"]
    if status == HTTPStatus.TOO_MANY_REQUESTS:
        metrics.RATE_LIMITED.inc()
    match reply:
        case {"parameters": {"migrate_to_chat_id": int(chat)}}:
            raise ChatMigrated(chat)
        case {"parameters": {"retry_after": int(seconds)}}:
            raise RetryAfter(seconds)
        case {"description": str(description)} if status in _ERRORS:
            raise _ERRORS[status](description)
    # Without Telegram's words, a 403 or a 404 is a proxy's, and says nothing of chat or token.
    raise NetworkError(f"HTTP {status}")
