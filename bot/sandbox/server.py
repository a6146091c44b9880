"""The Bot API over HTTP, on loopback."""

import asyncio
import contextlib
import math
import time
from collections.abc import Callable, Iterable, Iterator
from email.utils import formatdate

from aiohttp import web

from bot.sandbox import limits, mini_apps
from bot.sandbox.chats import Chat, User
from bot.sandbox.errors import ApiError, Json
from bot.sandbox.faults import Call, Chaos, Fault, PlannedFault
from bot.sandbox.methods import Methods
from bot.sandbox.params import Params, read_params
from bot.sandbox.webhook import Webhook, is_loopback
from bot.sandbox.world import World

_HOST = "127.0.0.1"
# Telegram's proxy answers this one, so it is not JSON.
_BAD_GATEWAY = "<html><body><h1>502 Bad Gateway</h1></body></html>"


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
        self._uploads = limits.UploadControl()
        self._held: set[asyncio.Task[None]] = set()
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
        for held in self._held:
            held.cancel()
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
        seconds: float = limits.LONGEST_HOLD,
    ) -> PlannedFault:
        chat_id = chat.id if chat else None
        return self._plan(PlannedFault(fault, times, method, chat_id, retry_after, seconds))

    def refuse(
        self,
        description: str,
        when: Callable[[Call], object] | None = None,
        *,
        method: str | None = None,
        chat: Chat | None = None,
        times: float = math.inf,
    ) -> PlannedFault:
        """Answer 400 to the matching calls, as Telegram may for reasons of its own."""
        reason, chat_id = description.removeprefix("Bad Request: "), chat.id if chat else None
        return self._plan(PlannedFault(400, times, method, chat_id, description=reason, when=when))

    def spread(self, urls: Iterable[str] = (), twice: bool = False) -> None:
        """Stand for a load balancer at the webhook's address, with these machines behind it."""
        targets = list(urls)
        if not all(map(is_loopback, targets)):
            raise ValueError("the sandbox delivers to http on loopback only")
        self._webhook.targets, self._webhook.copies = targets, 2 if twice else 1

    def init_data(self, user: User, start_param: str = "") -> str:
        """What a Mini App gets that this user opens now."""
        return mini_apps.sign(self.token, user, self.now(), start_param)

    async def _serve(self, request: web.Request) -> web.Response:
        response = await self._respond(request)
        response.headers["Date"] = formatdate(self.now(), usegmt=True)
        return response

    async def _respond(self, request: web.Request) -> web.Response:
        try:
            params = await read_params(request)
            await self._travel()
            if request.match_info["token"] != self.token:
                raise ApiError(401)
            with self._uploads.in_flight() if params.has_upload else contextlib.nullcontext():
                call = await self._call(request.match_info["method"], params)
                return await self._reply(request, call)
        except ApiError as error:
            return web.json_response(error.to_json(), status=error.status)

    async def _reply(self, request: web.Request, call: Call) -> web.Response:
        if call.fault == "hang":
            await self._closing.wait()
        if call.status is None or call.fault == "drop":
            if request.transport:
                request.transport.abort()
            return web.Response()
        await self._travel()
        if call.status == 502:
            return web.Response(status=502, text=_BAD_GATEWAY, content_type="text/html")
        return web.json_response(call.reply, status=call.status)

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
        with self._answering(call):
            if params.has_upload:
                self._uploads.check(call.time)
            if plan := self._fault_for(call):
                call.fault = plan.fault
                plan.refuse()
            if plan and plan.fault == "hold":
                held = asyncio.create_task(self._run_late(call, plan.seconds))
                self._held.add(held)
                held.add_done_callback(self._held.discard)
                await asyncio.shield(held)
            elif call.fault != "hang":
                await self._run(call)
        return call

    async def _run(self, call: Call) -> None:
        call.reply = {"ok": True, "result": await self._methods[call.method](call.params)}
        call.status = 200

    async def _run_late(self, call: Call, seconds: float) -> None:
        await asyncio.sleep(seconds)
        with self._answering(call):
            await self._run(call)

    @contextlib.contextmanager
    def _answering(self, call: Call) -> Iterator[None]:
        """Turn whatever goes wrong into the call's reply."""
        try:
            yield
        except ApiError as error:
            call.status, call.reply = error.status, error.to_json()
            if error.status == 429 and call.fault != 429:
                self.rate_limited += 1
        except Exception as crash:
            self._crash = self._crash or crash
            call.status, call.reply = 500, ApiError(500).to_json()

    def _plan(self, plan: PlannedFault) -> PlannedFault:
        if plan.method is not None and plan.method not in self._methods:
            raise ValueError(f"no such method: {plan.method}")
        self._faults.append(plan)
        return plan

    def _fault_for(self, call: Call) -> PlannedFault | None:
        if plan := next((plan for plan in self._faults if plan.strikes(call)), None):
            plan.times -= 1
            self._faults = [plan for plan in self._faults if plan.times > 0]
        elif self.chaos and (fault := self.chaos(call.method, call.chat)):
            plan = PlannedFault(fault, 1)
        return plan

    async def _travel(self) -> None:
        if self.latency:
            await asyncio.sleep(self.latency / 2)
