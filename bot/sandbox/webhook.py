"""Delivery of updates to a webhook on this machine."""

import asyncio
import contextlib
import ipaddress
import json
import re
from collections import deque
from collections.abc import Awaitable, Callable
from itertools import count

import aiohttp
from yarl import URL

from bot.sandbox.errors import ApiError, Json
from bot.sandbox.updates import Update, Updates

_SECRET = re.compile(r"[A-Za-z0-9_-]{0,256}")
_FIRST_PAUSE = 0.05
_LONGEST_PAUSE = 2.0
_TIMEOUT = aiohttp.ClientTimeout(total=60)


def is_loopback(url: str) -> bool:
    try:
        parts = URL(url)
        host = parts.host or ""
        return parts.scheme == "http" and (
            host == "localhost" or ipaddress.ip_address(host).is_loopback
        )
    except ValueError:
        return False


class Webhook:
    def __init__(
        self,
        updates: Updates,
        now: Callable[[], float],
        travel: Callable[[], Awaitable[None]],
        call: Callable[[Json], Awaitable[None]],
    ) -> None:
        self.url = ""
        self.targets: list[str] = []  # the machines behind `url`, if there are several
        self.copies = 1
        self._updates = updates
        self._now = now
        self._travel = travel
        self._call = call
        self._headers: dict[str, str] = {}
        self._connections = 40
        self._slots = asyncio.Semaphore(self._connections)
        self._last_error: Json = {}
        self._turns = count()
        self._lanes: dict[str, deque[Update]] = {}
        self._tasks: set[asyncio.Task[None]] = set()
        self._session: aiohttp.ClientSession | None = None

    def set(self, url: str, secret: str, connections: int) -> None:
        if not is_loopback(url):
            raise ApiError(400, "bad webhook: the sandbox delivers to http on loopback only")
        if ":" in (URL(url).host or ""):
            raise ApiError(400, "bad webhook: IPv6-only addresses are not allowed")
        if not _SECRET.fullmatch(secret):
            raise ApiError(400, "secret token contains unallowed characters")
        self._headers = {"X-Telegram-Bot-Api-Secret-Token": secret} if secret else {}
        if connections != self._connections:
            self._connections, self._slots = connections, asyncio.Semaphore(connections)
        was_polling, self.url = not self.url, url
        if was_polling:
            self._updates.wake(ApiError(409, "terminated by setWebhook request"))
            self._updates.on_queued = self._queue
            for update in self._updates.waiting():
                self._queue(update)

    def delete(self) -> None:
        self.url = ""
        self._last_error = {}
        self._updates.on_queued = None
        self._lanes = {}
        for task in self._tasks:
            task.cancel()

    def info(self) -> Json:
        info = {
            "url": self.url,
            "has_custom_certificate": False,
            "pending_update_count": len(self._updates),
            **self._last_error,
        }
        if self.url:
            info["max_connections"] = self._connections
        if self._updates.allowed:
            info["allowed_updates"] = self._updates.allowed
        return info

    async def close(self) -> None:
        self.delete()
        await asyncio.gather(*self._tasks, return_exceptions=True)
        if self._session:
            await self._session.close()

    def _queue(self, update: Update) -> None:
        if update.lane not in self._lanes:
            self._lanes[update.lane] = deque()
            task = asyncio.create_task(self._drain(update.lane))
            self._tasks.add(task)
            task.add_done_callback(self._tasks.discard)
        self._lanes[update.lane].append(update)

    async def _drain(self, lane: str) -> None:
        queue = self._lanes[lane]
        while queue:
            update = queue.popleft()
            await asyncio.gather(
                *(self._deliver(update, next(self._turns)) for _ in range(self.copies))
            )
            if not (update.owed and update in queue):
                self._updates.confirm(update)
        del self._lanes[lane]

    async def _deliver(self, update: Update, turn: int) -> None:
        pause = _FIRST_PAUSE
        while update in self._updates:
            targets = self.targets or [self.url]
            async with self._slots:
                await self._travel()
                error = await self._post(targets[turn % len(targets)], update)
                await self._travel()
            if error is None:
                return
            self._last_error = {"last_error_date": int(self._now()), "last_error_message": error}
            await asyncio.sleep(pause)
            pause = min(pause * 2, _LONGEST_PAUSE)
            turn += 1

    async def _post(self, url: str, update: Update) -> str | None:
        """Return what went wrong, or None once the update is taken."""
        self._session = self._session or aiohttp.ClientSession(timeout=_TIMEOUT)
        try:
            async with self._session.post(
                url, json=update.body, headers=self._headers, allow_redirects=False
            ) as response:
                body = await response.read()
        except TimeoutError:
            return "Read timeout expired"
        except aiohttp.ClientError:
            return "Connection failed"
        if not 200 <= response.status < 300:
            return f"Wrong response from the webhook: {response.status} {response.reason}"
        reply = None
        with contextlib.suppress(ValueError):
            reply = json.loads(body)
        if isinstance(reply, dict) and "method" in reply:
            await self._call(reply)
        return None
