"""The live table's page with no browser: a socket and the frames that it has got."""

import asyncio
import itertools
from contextlib import suppress

import aiohttp

_IDS = itertools.count()


class Page:
    def __init__(self, socket, user):
        self.socket, self.user = socket, user
        self.frames, self.visible, self.closed = [], True, False
        self._arrived = asyncio.Event()
        self._reading = asyncio.create_task(self._read())

    @classmethod
    async def open(cls, session, web_url, user, init_data, key):
        page = cls(await session.ws_connect(f"{web_url}/app/ws"), user)
        await page.send(init_data=init_data, table=key)
        await page.until(lambda: page.frames)
        return page

    def of(self, kind):
        return [frame for frame in self.frames if frame["type"] == kind]

    @property
    def table(self):
        return next((one for one in reversed(self.frames) if one["type"] == "table"), None)

    @property
    def farewell(self):
        return next((frame["text"] for frame in self.of("farewell")), None)

    @property
    def own(self):
        return next((seat for seat in self.table["seats"] if seat["own"]), None)

    def seat(self, name):
        return next(seat for seat in self.table["seats"] if seat["name"] == name)

    async def send(self, **frame):
        with suppress(ConnectionError):
            await self.socket.send_json(frame)

    async def until(self, condition):
        """Or until the socket has closed."""
        async with asyncio.timeout(20):
            while not (condition() or self.closed):
                self._arrived.clear()
                await self._arrived.wait()

    async def request(self, kind, **frame):
        """Returns the next frame of that kind, or `None` if the socket closes first."""
        start = len(self.frames)

        def reply():
            return next((one for one in self.frames[start:] if one["type"] == kind), None)

        await self.send(**frame)
        await self.until(reply)
        return reply()

    def frame_for(self, move, chips=None):
        return {
            "id": f"m{next(_IDS)}",
            "move": move,
            "chips": chips,
            "version": self.table["version"],
        }

    async def hide(self):
        self.visible = False
        await self.send(hidden=True)

    async def show(self):
        self.visible = True
        await self.send(shown=self.table["revision"])

    async def close(self):
        await self.socket.close()
        await self._reading

    async def _read(self):
        async for message in self.socket:
            if message.type is aiohttp.WSMsgType.TEXT:
                self.frames.append(message.json())
                self._arrived.set()
        self.closed = True
        self._arrived.set()
