"""One open page: who it is, and what it has been sent."""

import asyncio
from collections.abc import Callable
from contextlib import suppress

from aiohttp import WSMsgType, web

from bot.engine.admission import Admission
from bot.game.table.commands import Actor
from bot.views.language import Words, known, plain_words
from bot.web import frames
from bot.web.identity import Visitor

MAX_WAITING = 50
"""Frames that a reader may fall behind by."""
_PING = WSMsgType.PING, b""
_NEED_A_NEW_LAUNCH = "live-expired", "live-outside", "live-unknown"
"""A reload would bring the same `initData` and the same key."""


def farewell(say: Words, why: str) -> frames.Farewell:
    return frames.Farewell(text=say(why), retry=why not in _NEED_A_NEW_LAUNCH)


class Viewer:
    def __init__(
        self,
        socket: web.WebSocketResponse,
        drop: Callable[[], None],
        visitor: Visitor,
        admission: Admission,
    ) -> None:
        self.drop = drop
        """Cuts the connection, with no word and no wait."""
        self.visitor, self.admission, self.user = visitor, admission, visitor.actor.user
        self.say: Words = plain_words(visitor.actor.language)
        self.visible = self.seated = self.being_served = False
        self.sent_back = False
        """Whether the bot has closed its socket for the page to connect again."""
        self.silent_beats = 0
        self._socket = socket
        self._waiting = asyncio.Queue[tuple[WSMsgType, bytes] | None]()
        self._table: frames.Table | None = None
        self.ended = False

    @property
    def actor(self) -> Actor:
        return self.visitor.actor._replace(admin=self.admission.admin, face=self.admission.face)

    @property
    def has_table(self) -> bool:
        return self._table is not None

    def speak(self, tables_language: str | None) -> None:
        self.say = plain_words(known(self.admission.language) or tables_language)

    def show(self, table: frames.Table, now: float, release: str, key: str) -> None:
        """What another cannot see must not even cause a frame."""
        if table != self._table:
            table.revision = self._table.revision + 1 if self._table else 1
            table.now, table.release, table.key, self._table = now, release, key, table
            self.send(table)

    def send(self, frame: frames.Frame) -> None:
        """It never waits, so that a slow reader holds up nobody."""
        if self._waiting.qsize() >= MAX_WAITING:
            self.ended = True
            self.drop()
        if not self.ended:
            self._waiting.put_nowait((WSMsgType.TEXT, frames.encoded(frame)))

    def ping(self) -> None:
        self._waiting.put_nowait(_PING)

    def end(self, why: str = "") -> None:
        """`why` names a message. Without one, the page connects again."""
        if why:
            self.send(farewell(self.say, why))
        self.sent_back |= not (why or self.ended)
        self.ended = True
        self._waiting.put_nowait(None)

    async def deliver(self) -> None:
        """Until it is ended or is gone."""
        with suppress(ConnectionError):
            while waiting := await self._waiting.get():
                kind, data = waiting
                await self._socket.send_frame(data, kind)
