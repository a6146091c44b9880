"""Accepts the pages' sockets, and is the engine's outlet to all the pages of this process."""

import asyncio
import logging
from contextlib import suppress
from functools import partial
from typing import NoReturn

from aiohttp import WSCloseCode, WSMsgType, web
from pydantic import ValidationError

from bot.engine import Engine, Plan, Transaction
from bot.engine.admission import Admission, Barred, PageAccess
from bot.engine.tasks import cancel
from bot.game.table.events import Event
from bot.store.errors import Damaged, StoreError, Unavailable
from bot.timeouts import timeout
from bot.views.address import Address
from bot.views.language import plain_words
from bot.web import frames, heartbeat
from bot.web.assets import Assets
from bot.web.connection import Connection
from bot.web.identity import Visitor, identify
from bot.web.room_viewers import RoomViewers
from bot.web.viewer import Viewer, farewell

MAX_FRAME_BYTES = 8192
HELLO_SECONDS = 5
CLOSE_SECONDS = 1
MAX_SOCKETS = 4000
MAX_UNIDENTIFIED = 500
"""Sockets in a pool of those whose person is not known. The oldest gives way to a new one."""
MAX_SOCKETS_A_PERSON = 4
MAX_ONLOOKERS = 100
"""Pages at one table, beyond which only the seated are let in."""
NEWS_RETRY_SECONDS = 2

Pool = dict[web.WebSocketResponse, web.Request]

log = logging.getLogger(__name__)


class LiveTable:
    def __init__(
        self,
        engine: Engine,
        page_access: PageAccess,
        address: Address,
        token: str,
        framed_by: list[str],
    ) -> None:
        """`framed_by` has the origins besides Telegram's that may show the page."""
        self._engine, self._access, self._address, self._token = engine, page_access, address, token
        self._assets = Assets(address, framed_by)
        self._rooms: dict[int, RoomViewers] = {}
        self._people: dict[int, list[Viewer]] = {}
        self._sockets: set[web.WebSocketResponse] = set()
        self._with_key: Pool = {}
        self._without_key: Pool = {}
        engine.outlets.insert(0, self)  # so that frames go out before any picture is drawn
        engine.store.news.wanted = True

    def add_to(self, site: web.Application) -> None:
        site.router.add_get("/app/ws", self._connect)
        self._assets.add_to(site)
        site.on_shutdown.append(self._hang_up)

    def note(self, transaction: Transaction, event: Event) -> None:
        """A page is owed nothing but the newest table."""

    async def plan(self, transaction: Transaction) -> Plan:
        return Plan(start=partial(self._committed, transaction))

    async def keep_beating(self) -> NoReturn:
        await heartbeat.keep_beating(self._people.values())

    async def follow_news(self) -> NoReturn:
        while True:
            try:
                await self._engine.store.news.listen(self._hear)
            except Unavailable as error:
                log.debug("No news of other processes: %s", error)
                await asyncio.sleep(NEWS_RETRY_SECONDS)

    def _committed(self, transaction: Transaction) -> None:
        if room_viewers := self._rooms.get(transaction.room.id):
            try:
                room_viewers.committed(transaction)
            except Exception:  # the move has counted, and must not pass for one that failed
                log.exception("The live table of chat %d could not be drawn", room_viewers.room_id)

    def _hear(self, room_id: int | None, note: str) -> None:
        if room_id is None:
            for room_viewers in self._rooms.values():
                room_viewers.read_again(review=True)
        elif room_id in self._rooms and note:
            self._rooms[room_id].reactions.hear(note)
        elif room_id in self._rooms:
            self._rooms[room_id].read_again()

    async def _hang_up(self, site: web.Application) -> None:
        self._engine.stop()
        for room_viewers in self._rooms.values():
            for viewer in room_viewers.viewers:
                viewer.end()

    async def _connect(self, request: web.Request) -> web.WebSocketResponse:
        if len(self._sockets) >= MAX_SOCKETS or self._engine.stopping:
            raise web.HTTPServiceUnavailable
        # Compression would cost memory for each socket, and let a frame's size tell of its cards.
        socket = web.WebSocketResponse(
            timeout=CLOSE_SECONDS,
            autoping=False,
            compress=False,
            max_msg_size=MAX_FRAME_BYTES,
        )
        try:
            await socket.prepare(request)
        except ConnectionError:  # a phone that gave up is no error of ours
            raise web.HTTPBadRequest from None
        # A flood can turn a pool over before a phone's hello arrives, but cannot guess a key.
        has_key = self._address.room(request.query.get("table", "")) is not None
        pool = self._with_key if has_key else self._without_key
        if len(pool) >= MAX_UNIDENTIFIED:
            _abort(pool.pop(next(iter(pool))))
        pool[socket] = request
        try:
            with suppress(ConnectionError, StoreError):
                await self._receive(socket, request, pool)
            with suppress(TimeoutError):
                async with asyncio.timeout(CLOSE_SECONDS):
                    await socket.close(code=WSCloseCode.GOING_AWAY)
        finally:
            pool.pop(socket, None)
            self._sockets.discard(socket)
            _abort(request)
            _break_cycles(socket)
        return socket

    async def _receive(
        self, socket: web.WebSocketResponse, request: web.Request, pool: Pool
    ) -> None:
        try:
            async with timeout(HELLO_SECONDS):
                hello = frames.Hello.model_validate_json(await socket.receive_str())
        except (TimeoutError, TypeError, ValidationError):
            return
        visitor = None
        try:
            visitor = identify(hello.init_data, self._token)
            pool.pop(socket, None)
            self._sockets.add(socket)
            room_id, admission = await self._admit(visitor, hello.table or visitor.table)
        except (Barred, Damaged) as error:
            say = plain_words(visitor and visitor.actor.language)
            why = str(error) if isinstance(error, Barred) else "damaged"
            await socket.send_frame(frames.encoded(farewell(say, why)), WSMsgType.TEXT)
        else:
            viewer = Viewer(socket, partial(_abort, request), visitor, admission)
            await self._serve(socket, room_id, viewer)

    async def _admit(self, visitor: Visitor, key: str) -> tuple[int, Admission]:
        user = visitor.actor.user
        room_id = self._address.room(key) if key else await self._access.home(user)
        if room_id is None:
            raise Barred("live-unknown")
        room = (await self._engine.store.rooms.load(room_id, [user])).room
        visitor.check_age(room.club, self._engine.clock.now())
        admission = await self._access.admit(room, visitor.actor)
        room_viewers = self._rooms.get(room.id)
        if room_viewers and len(room_viewers.viewers) >= MAX_ONLOOKERS and not room.club.seat(user):
            raise Barred("live-crowded")
        return room.id, admission

    async def _serve(self, socket: web.WebSocketResponse, room_id: int, viewer: Viewer) -> None:
        engine, release = self._engine, self._assets.release
        own = self._people.setdefault(viewer.user, [])
        own.append(viewer)
        for oldest in own[:-MAX_SOCKETS_A_PERSON]:
            oldest.end("live-elsewhere")
        if room_id not in self._rooms:
            key = self._address.key(room_id)
            self._rooms[room_id] = RoomViewers(engine, self._access, room_id, release, key)
        room_viewers = self._rooms[room_id]
        room_viewers.add(viewer)
        work = (
            viewer.deliver(),
            Connection(engine, self._access, room_viewers, viewer).listen(socket),
        )
        tasks = [*map(asyncio.create_task, work)]
        try:
            done, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
            done.pop().result()
        finally:
            room_viewers.remove(viewer)
            own.remove(viewer)
            if not room_viewers.viewers:
                del self._rooms[room_id]
            if not own:
                del self._people[viewer.user]
            await cancel(*tasks)


def _abort(request: web.Request) -> None:
    """Drop the connection: closing it would wait for ever for a reader that has stalled."""
    if request.transport:
        request.transport.abort()


def _break_cycles(socket: web.WebSocketResponse) -> None:
    """Let a socket be freed at once: the collector runs seldom, and thousands would wait for it."""
    if error := socket.exception():
        error.__traceback__ = error.__context__ = None
