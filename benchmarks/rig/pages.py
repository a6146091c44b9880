"""Tables whose people are all on the page, and make a move at a fixed pace."""

import asyncio
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from itertools import count
from random import Random
from typing import Any

import aiohttp

from benchmarks.rig.crowd import Table
from benchmarks.rig.stage import TOKEN, Stage
from bot.engine.tasks import cancel
from bot.views.address import Address

MOVE_SECONDS = 2.5
Frame = dict[str, Any]


class PageTable:
    def __init__(self, stage: Stage, table: Table) -> None:
        self._stage, self._table, self._luck = stage, table, Random(table.chat.id)
        self._frames: dict[aiohttp.ClientWebSocketResponse, Frame] = {}
        self._arrived = asyncio.Event()

    async def play(self, session: aiohttp.ClientSession, url: str) -> None:
        tg, key = self._stage.tg, Address(url, TOKEN).key(self._table.chat.id)
        await asyncio.sleep(self._luck.uniform(0, 8 * MOVE_SECONDS))  # so as not to play in step
        async with asyncio.TaskGroup() as group:
            for player in self._table.players.values():
                socket = await session.ws_connect(f"{url}/app/ws")
                await socket.send_json({"init_data": tg.init_data(player.user), "table": key})
                self._frames[socket] = {"version": -1}
                group.create_task(self._read(socket))
            await self._seen_by_all(0)
            began = time.monotonic()
            for number in count(1):
                await asyncio.sleep(began + number * MOVE_SECONDS - time.monotonic())
                await self._move(str(number))

    async def _move(self, id_: str) -> None:
        socket, move = self._choose()
        version, sent = self._frames[socket]["version"], time.perf_counter()
        await socket.send_json({"id": id_, "version": version, **move})
        await self._seen_by_all(version + 1)
        tally = self._stage.crowd.tally
        tally.waits.append(time.perf_counter() - sent)
        tally.hands += move["move"] == "deal"

    def _choose(self) -> tuple[aiohttp.ClientWebSocketResponse, Frame]:
        """They bet the least, and draw below 5."""
        for socket, frame in self._frames.items():
            own, moves = next(seat for seat in frame["seats"] if seat["own"]), frame["moves"]
            if "bet" in moves:
                return socket, {"move": "bet", "chips": frame["stake"]["least"]}
            if own["turn"]:
                draws = "hit" in moves and own["total"][0] in "½1234"
                return socket, {"move": "hit" if draws else "stand"}
        return next(one for one in self._frames if "deal" in self._frames[one]["moves"]), {
            "move": "deal"
        }

    async def _seen_by_all(self, version: int) -> None:
        while any(frame["version"] < version for frame in self._frames.values()):
            self._arrived.clear()
            await self._arrived.wait()

    async def _read(self, socket: aiohttp.ClientWebSocketResponse) -> None:
        async for message in socket:
            frame = message.json()
            if frame["type"] == "table":
                self._frames[socket] = frame
                self._arrived.set()
            elif frame["refused"]:
                raise RuntimeError(f"A move was refused: {frame}")
        raise ConnectionError("A page's socket was closed")


@asynccontextmanager
async def on_pages(stage: Stage, url: str) -> AsyncIterator[None]:
    """The crowd's tables play for as long as the block lasts, and read no chat."""
    stage.tg.listeners.clear()
    async with aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0)) as session:
        tables = (PageTable(stage, table) for table in stage.crowd.tables.values())
        playing = [asyncio.create_task(table.play(session, url)) for table in tables]
        try:
            yield
            for ended in filter(asyncio.Task.done, playing):
                ended.result()
        finally:
            await cancel(*playing)
