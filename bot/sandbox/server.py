"""The Bot API over HTTP, on loopback."""

import asyncio
import contextlib
import json
import time
from collections.abc import Callable, Iterable
from dataclasses import dataclass

from aiohttp import web

from bot.sandbox import limits
from bot.sandbox.chats import Chat
from bot.sandbox.errors import ApiError, Json, too_many_requests
from bot.sandbox.faults import Chaos, Fault, PlannedFault
from bot.sandbox.methods import Methods
from bot.sandbox.params import Params, read_params
from bot.sandbox.webhook import Webhook, is_loopback
from bot.sandbox.world import World

_HOST = "127.0.0.1"
# Telegram's proxy answers this one, so it is not JSON.
_BAD_GATEWAY = "<html><body><h1>502 Bad Gateway</h1></body></html>"


@dataclass(slots=True)
class Call:
    time: float
    method: str
    chat: int | None
    params: Params
    status: int | None = None  # None until there is a reply, and for good if it hung
    reply: Json | None = None
    fault: Fault | None = None


class Telegram(World):
    def __init__(
        self,
        token: str,
        now: Callable[[], float] = time.time,
        latency: float = 0.0,
        *,
        record: bool = True,
        history: int = 1000,
        first_id: int = 1,
    ) -> None:
        bot_id, _, _ = token.partition(":")
        if not bot_id.isdecimal():
            raise ValueError("a token is the bot's number, a colon and a secret, like 42:secret")
        super().__init__(int(bot_id), now, first_id=first_id, history=history, record=record)
        self.token = token
        self.latency = latency
        self.url = ""
        self.calls: list[Call] = []
        self.rate_limited = 0  # the 429s that the bot earned, not those injected
        self.chaos: Chaos | None = None
        self.app = web.Application(client_max_size=2 * limits.PHOTO_BYTES)
        self.app.router.add_route("*", "/bot{token:[^/]*}/{method}", self._serve)
        self._record = record
        self._faults: list[PlannedFault] = []
        self._crash: Exception | None = None
        self._closing = asyncio.Event()
        self._runner: web.AppRunner | None = None
        self._webhook = Webhook(self.updates, now, self._travel, self._call_from_webhook)
        self._methods = Methods(self, self._webhook).by_name
        self._spellings = {name.lower(): name for name in self._methods}

    async def start(self, port: int = 0) -> str:
        self._runner = web.AppRunner(
            self.app, access_log=None, handler_cancellation=True, shutdown_timeout=0.1
        )
        await self._runner.setup()
        await web.TCPSite(self._runner, _HOST, port, backlog=1024).start()
        self.url = f"http://{_HOST}:{self._runner.addresses[0][1]}"
        return self.url

    async def close(self) -> None:
        """Stop, and raise what a listener raised: the bot saw that only as a 500."""
        self._closing.set()
        self.updates.wake()
        await self._webhook.close()
        runner, self._runner = self._runner, None
        if runner:
            await runner.cleanup()
        crash, self._crash = self._crash, None
        if crash:
            raise crash

    def fail(
        self,
        fault: Fault,
        times: int = 1,
        method: str | None = None,
        chat: Chat | None = None,
        retry_after: int = 1,
    ) -> PlannedFault:
        if method is not None and method not in self._methods:
            raise ValueError(f"no such method: {method}")
        self._faults.append(
            PlannedFault(fault, times, method, chat.id if chat else None, retry_after)
        )
        return self._faults[-1]

    def spread(self, urls: Iterable[str] = (), twice: bool = False) -> None:
        """Stand for a load balancer at the webhook's address, with these machines behind it."""
        targets = list(urls)
        if not all(map(is_loopback, targets)):
            raise ValueError("the sandbox delivers to http on loopback only")
        self._webhook.targets, self._webhook.copies = targets, 2 if twice else 1

    async def _serve(self, request: web.Request) -> web.Response:
        try:
            params = await read_params(request)
            await self._travel()
            if request.match_info["token"] != self.token:
                raise ApiError(401)
            call = await self._call(request.match_info["method"], params)
        except ApiError as error:
            return web.json_response(error.to_json(), status=error.status)
        if call.fault == "hang":
            await self._closing.wait()
        if call.status is None or call.fault == "drop":
            if request.transport:
                request.transport.abort()
            return web.Response()
        await self._travel()
        if call.status == 502:
            return web.Response(status=502, text=_BAD_GATEWAY, content_type="text/html")
        body = json.dumps(call.reply).encode()
        return web.Response(status=call.status, body=body, content_type="application/json")

    async def _call_from_webhook(self, reply: Json) -> None:
        params = Params(reply)
        with contextlib.suppress(ApiError):
            await self._call(str(params.pop("method")), params)

    async def _call(self, name: str, params: Params) -> Call:
        method = self._spellings.get(name.lower())
        if method is None:
            raise ApiError(404)
        call = Call(self.now(), method, params.integer("chat_id"), params)
        if self._record:
            self.calls.append(call)
        try:
            self._inject_fault(call)
            if call.fault != "hang":
                call.reply = {"ok": True, "result": await self._methods[method](params)}
                call.status = 200
        except ApiError as error:
            call.status, call.reply = error.status, error.to_json()
            if error.status == 429 and call.fault != 429:
                self.rate_limited += 1
        except Exception as crash:
            self._crash = self._crash or crash
            call.status, call.reply = 500, ApiError(500).to_json()
        return call

    def _inject_fault(self, call: Call) -> None:
        plan = next((plan for plan in self._faults if plan.strikes(call.method, call.chat)), None)
        if plan:
            call.fault = plan.fault
            plan.times -= 1
            self._faults = [plan for plan in self._faults if plan.times > 0]
        elif self.chaos:
            call.fault = self.chaos(call.method, call.chat)
        if call.fault == 429:
            raise too_many_requests(plan.retry_after if plan else 1)
        if isinstance(call.fault, int):
            raise ApiError(call.fault)

    async def _travel(self) -> None:
        if self.latency:
            await asyncio.sleep(self.latency / 2)
