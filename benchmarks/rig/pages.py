"""Tables whose people are all on the page, and make a move at a steady pace."""

import asyncio
import resource
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass, field
from itertools import count
from random import Random
from typing import Any

import aiohttp

from benchmarks.rig.crowd import Table
from benchmarks.rig.stage import TOKEN, Stage
from bot.engine.tasks import cancel
from bot.sandbox import User
from bot.views.address import Address

MOVE_SECONDS = 2.5
FLAT_OUT_SECONDS = 0.15
"""Between the moves of one table, which is just within what the bot takes from one person."""
# As in the page's own socket.js.
PING_SECONDS, PONG_SECONDS = 3.5, 4
FIRST_RETRY_SECONDS, LAST_RETRY_SECONDS = 0.25, 2
Frame = dict[str, Any]


@dataclass
class Pages:
    """All the tables that are being played on the page."""

    stage: Stage
    session: aiohttp.ClientSession
    url: str
    move_seconds: float
    """A table that is still waiting for its last move lets its turn go by."""
    playing: bool = True
    dropped: int = 0
    """The sockets that the bot has closed."""
    given_up: int = 0
    """Those that a page has closed, after waiting in vain."""
    tables: list["PageTable"] = field(default_factory=list)

    @property
    def cuts(self) -> str:
        return f"{self.dropped} sockets dropped, {self.given_up} given up by their pages"


class Page:
    """One person's. It pings when all is quiet, and connects again when it is cut off."""

    def __init__(self, pages: Pages, user: User, key: str, arrived: asyncio.Event) -> None:
        self._pages, self._key, self._arrived, self._user = pages, key, arrived, user
        self._socket: aiohttp.ClientWebSocketResponse | None = None
        self._unanswered: Frame | None = None
        self._failures = 0
        self.table: Frame = {"version": -1}
        self.replies = asyncio.Queue[Frame](1)
        """The latest answer or sheet."""

    async def send(self, frame: Frame) -> None:
        self._unanswered = frame
        with suppress(ConnectionError):
            if self._socket:
                await self._socket.send_json(frame)

    async def stay_connected(self) -> None:
        pages, luck = self._pages, Random(self._user.id)
        hello = {"init_data": pages.stage.tg.init_data(self._user), "table": self._key}
        url = f"{pages.url}/app/ws?table={self._key}"
        async with asyncio.TaskGroup() as closing:  # a browser does not wait for an old socket
            while True:
                with suppress(aiohttp.ClientError, ConnectionError):
                    socket = await pages.session.ws_connect(url)
                    await socket.send_json(hello)
                    try:
                        await self._read(socket)
                        pages.dropped += self._socket is not None
                    except TimeoutError:
                        pages.given_up += self._socket is not None
                        closing.create_task(socket.close())
                wait = min(LAST_RETRY_SECONDS, FIRST_RETRY_SECONDS * 2**self._failures)
                self._socket, self._failures = None, self._failures + 1
                await asyncio.sleep(wait * luck.uniform(0.5, 1.5))

    async def _read(self, socket: aiohttp.ClientWebSocketResponse) -> None:
        while True:
            try:
                message = await socket.receive(PING_SECONDS)
            except TimeoutError:
                await socket.send_json({"ping": True})
                message = await socket.receive(PONG_SECONDS)
            if message.type is not aiohttp.WSMsgType.TEXT:
                return
            self._failures, frame = 0, message.json()
            if frame["type"] == "table":
                if self._socket is None and self._unanswered:
                    await socket.send_json(self._unanswered)
                self._socket, self.table = socket, frame
                self._arrived.set()
            elif frame["type"] == "farewell" or frame.get("refused"):
                raise RuntimeError(f"A page was refused: {frame}")
            elif frame["type"] in ("answer", "sheet"):
                self._unanswered = None
                if self.replies.full():
                    self.replies.get_nowait()
                self.replies.put_nowait(frame)


class PageTable:
    def __init__(self, pages: Pages, table: Table) -> None:
        self._pages, self.chat, self._arrived = pages, table.chat.id, asyncio.Event()
        key = Address(pages.url, TOKEN).key(self.chat)
        self.watchers = [Page(pages, user, key, self._arrived) for user in table.watchers]
        self.seats = [Page(pages, one.user, key, self._arrived) for one in table.players.values()]
        self.awaited = 0
        """The version that its last move must bring."""

    @property
    def is_shown(self) -> bool:
        return all(page.table["version"] >= self.awaited for page in self.seats + self.watchers)

    async def play(self) -> None:
        pages, luck = self._pages, Random(self.chat)
        await asyncio.sleep(luck.uniform(0, 8 * pages.move_seconds))  # so as not to play in step
        async with asyncio.TaskGroup() as group:
            for page in self.watchers:
                group.create_task(page.stay_connected())
            while any(page.table["version"] < 0 for page in self.watchers):  # they need the room
                await self._next_frame()
            for page in self.seats:
                group.create_task(page.stay_connected())
            phase = luck.random()
            for number in count(1):
                while not self.is_shown:
                    await self._next_frame()
                beat = pages.move_seconds
                await asyncio.sleep((phase * beat - time.monotonic()) % beat + 0.002)
                if pages.playing:
                    await self._move(str(number))

    async def _move(self, id_: str) -> None:
        page, move = self._choose()
        version, sent = page.table["version"], time.perf_counter()
        self.awaited = version + 1
        await page.send({"id": id_, "version": version, **move})
        while not self.is_shown:
            await self._next_frame()
        tally = self._pages.stage.crowd.tally
        tally.waits.append(time.perf_counter() - sent)
        tally.hands += move["move"] == "deal"

    def _choose(self) -> tuple[Page, Frame]:
        """They bet the least, and draw below 5."""
        for page in self.seats:
            frame = page.table
            own, moves = next(seat for seat in frame["seats"] if seat["own"]), frame["moves"]
            if "bet" in moves:
                return page, {"move": "bet", "chips": frame["stake"]["least"]}
            if own["turn"]:
                draws = "hit" in moves and own["total"][0] in "½1234"
                return page, {"move": "hit" if draws else "stand"}
        return next(one for one in self.seats if "deal" in one.table["moves"]), {"move": "deal"}

    async def _next_frame(self) -> None:
        self._arrived.clear()
        await self._arrived.wait()


@asynccontextmanager
async def on_pages(stage: Stage, url: str) -> AsyncIterator[Pages]:
    """The crowd's tables play for as long as the block lasts, and read no chat."""
    _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most, most))
    stage.tg.listeners.clear()
    async with aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0)) as session:
        pages = Pages(stage, session, url, MOVE_SECONDS)
        pages.tables = [PageTable(pages, table) for table in stage.crowd.tables.values()]
        playing = [asyncio.create_task(table.play()) for table in pages.tables]
        try:
            yield pages
            for ended in filter(asyncio.Task.done, playing):
                ended.result()
        finally:
            await cancel(*playing)
