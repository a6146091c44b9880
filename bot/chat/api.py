"""python-telegram-bot's `Bot`, over aiohttp: its own httpx pool collapses under concurrency."""

from collections.abc import Sequence
from http import HTTPStatus
from typing import Any

import aiohttp
from pydantic_core import to_json
from telegram import Bot
from telegram.error import NetworkError, TimedOut
from telegram.request import BaseRequest, RequestData

from bot.chat import metrics

CALL_SECONDS = 8.0
MAX_CONNECTIONS = 512

RawUpdate = dict[str, Any]


class AiohttpRequest(BaseRequest):
    _session: aiohttp.ClientSession

    @property
    def read_timeout(self) -> float:
        return CALL_SECONDS

    async def initialize(self) -> None:
        self._session = aiohttp.ClientSession(
            connector=aiohttp.TCPConnector(limit=MAX_CONNECTIONS),
            cookie_jar=aiohttp.DummyCookieJar(),
        )

    async def shutdown(self) -> None:
        await self._session.close()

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
        seconds = read_timeout if isinstance(read_timeout, float) else CALL_SECONDS
        timeout = aiohttp.ClientTimeout(total=seconds)
        try:
            async with self._session.post(url, data=_body(request_data), timeout=timeout) as reply:
                status, body = reply.status, await reply.read()
        except TimeoutError:
            raise TimedOut from None
        except aiohttp.ClientError as error:
            # Its text and its traceback may hold the URL, and so the token.
            raise NetworkError(type(error).__name__) from None
        if status == HTTPStatus.TOO_MANY_REQUESTS:
            metrics.RATE_LIMITED.inc()
        if status >= HTTPStatus.INTERNAL_SERVER_ERROR:
            # The body is often a proxy's HTML, which the library would log with a traceback.
            raise NetworkError(f"HTTP {status}")
        return status, body


class GameBot(Bot):
    """Adds calls whose results the library does not parse."""

    def __init__(self, token: str, api_url: str) -> None:
        super().__init__(
            token,
            base_url=f"{api_url}/bot",
            request=AiohttpRequest(),
            get_updates_request=AiohttpRequest(),
        )

    async def call(self, method: str, **parameters: object) -> Any:
        """For the busiest methods: parsing the message that each echoes took a tenth of the CPU."""
        return await self._post(method, parameters)

    async def get_raw_updates(
        self, offset: int | None, seconds: int, kinds: Sequence[str]
    ) -> list[RawUpdate]:
        """Unparsed, because one update that `get_updates` cannot parse fails its whole batch."""
        parameters = {"offset": offset, "timeout": seconds, "allowed_updates": kinds}
        updates = await self._post("getUpdates", parameters, read_timeout=seconds + CALL_SECONDS)
        return list(updates)


def _body(data: RequestData | None) -> aiohttp.FormData | aiohttp.BytesPayload:
    if data is None or not data.contains_files:
        parameters = to_json(data.parameters if data else {})
        return aiohttp.BytesPayload(parameters, content_type="application/json")
    form = aiohttp.FormData(data.json_parameters)
    for name, (filename, content, mime_type) in data.multipart_data.items():
        form.add_field(name, content, filename=filename, content_type=mime_type)
    return form
