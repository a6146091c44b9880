"""One open page: who it is, and what it has been sent."""

import asyncio
from contextlib import suppress

from aiohttp import web

from bot.engine.admission import Admission
from bot.game.table.commands import Actor
from bot.views.language import Words, known, plain_words
from bot.web import frames
from bot.web.identity import Visitor

MAX_WAITING = 50
"""Frames that a reader may fall behind by."""
SEND_SECONDS = 5
_NEED_A_NEW_LAUNCH = "live-expired", "live-outside", "live-unknown"
"""A reload would bring the same `initData` and the same key."""


def farewell(say: Words, why: str) -> frames.Farewell:
    return frames.Farewell(text=say(why), retry=why not in _NEED_A_NEW_LAUNCH)


class Viewer:
    def __init__(
        self, socket: web.WebSocketResponse, visitor: Visitor, admission: Admission
    ) -> None:
        self.visitor, self.admission, self.user = visitor, admission, visitor.actor.user
        self.say: Words = plain_words(visitor.actor.language)
        self.visible = self.seated = False
        self._socket = socket
        self._waiting = asyncio.Queue[str | None]()
        self._table: frames.Table | None = None
        self._revision = 0
        self.ended = False

    @property
    def actor(self) -> Actor:
        return self.visitor.actor._replace(admin=self.admission.admin)

    def speak(self, tables_language: str | None) -> None:
        self.say = plain_words(known(self.admission.language) or tables_language)

    def show(self, table: frames.Table, now: float, release: str, key: str) -> None:
        """What another cannot see must not even cause a frame."""
        if table != self._table:
            self._table, self._revision = table, self._revision + 1
            stamp = {"revision": self._revision, "now": now, "release": release, "key": key}
            self.send(table.model_copy(update=stamp))

    def send(self, frame: frames.Frame) -> None:
        """It never waits, so that a slow reader holds up nobody."""
        if self._waiting.qsize() >= MAX_WAITING:
            self.end()
        if not self.ended:
            self._waiting.put_nowait(frame.model_dump_json())

    def end(self, why: str = "") -> None:
        """`why` names a message. Without one, the page connects again."""
        if why:
            self.send(farewell(self.say, why))
        self.ended = True
        self._waiting.put_nowait(None)

    async def deliver(self) -> None:
        """Until it is ended, has stalled or is gone."""
        with suppress(ConnectionError, TimeoutError):
            while text := await self._waiting.get():
                async with asyncio.timeout(SEND_SECONDS):
                    await self._socket.send_str(text)
