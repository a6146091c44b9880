"""What a page asks for, once it has been let in."""

import logging
import time
from functools import partial

from aiohttp import WSMsgType, web
from pydantic import ValidationError

from bot.engine import Engine, Transaction, presence
from bot.engine.admission import Barred, PageAccess
from bot.engine.computers import hint
from bot.game.moves import Refusal, Refused
from bot.game.table.answers import Answer, Done
from bot.game.table.changes import Present
from bot.game.table.club import Kind
from bot.game.table.commands import Command, Open, Play, SetLanguage, SetRules
from bot.odds.coach import CLOSE_CALL
from bot.store.errors import StoreError, Unavailable
from bot.views.answers import worded
from bot.views.teaching import hinted
from bot.web import frames
from bot.web.faces import EMOJI
from bot.web.moves import command_of
from bot.web.room_viewers import RoomViewers
from bot.web.sheets import sheet
from bot.web.viewer import Viewer

MAX_REQUESTS = 10
"""Moves, questions and faces in a second. More are refused."""
MAX_FRAMES = 100
"""Of any kind in a second. More close the socket."""
_EXPECTED = WSMsgType.TEXT, WSMsgType.PING, WSMsgType.PONG
_SHOWN_BY_THE_TABLE = (
    *(Done.OPENED, Done.JOINED, Done.DEALT, Done.DEALT_BANK, Done.COMPUTER_ADDED, Done.STAKED),
    *(Done.BET, Done.DREW, Done.STOOD, Done.STANDS_AHEAD, Done.TAKEN_BACK, Done.MATCH_PLANNED),
    *(Done.SAVED, Done.MATCH_CANCELLED),
    Refusal.DOUBLE_TAP,  # the page sent it again by itself, and its first answer was not kept
)

log = logging.getLogger(__name__)


class Connection:
    def __init__(
        self, engine: Engine, page_access: PageAccess, room_viewers: RoomViewers, viewer: Viewer
    ) -> None:
        self._engine, self._access, self._room_viewers, self._viewer = (
            engine,
            page_access,
            room_viewers,
            viewer,
        )
        self._room_id = room_viewers.room_id
        self._second = self._frames = self._requests = 0

    async def listen(self, socket: web.WebSocketResponse) -> None:
        """Until the page is gone, or sends what no page of ours does."""
        viewer = self._viewer
        async for message in socket:
            if (second := int(time.monotonic())) != self._second:
                self._second, self._frames, self._requests = second, 0, 0
            self._frames += 1
            if message.type not in _EXPECTED or self._frames > MAX_FRAMES:
                return
            if not viewer.ended:  # or it could stay for ever, by not reading its farewell
                viewer.silent_beats = 0
            if message.type is WSMsgType.PING:
                await socket.pong(message.data)
            elif message.type is WSMsgType.TEXT:
                viewer.being_served = True
                try:
                    await self._serve(frames.SAID.validate_json(message.data))
                except Barred as barred:
                    viewer.end(str(barred))
                except Unavailable:  # the page repeats a move when it is back
                    viewer.end()
                except ValidationError:
                    return
                viewer.being_served = False

    async def _serve(self, said: frames.Said) -> None:
        viewer = self._viewer
        self._requests += isinstance(said, frames.Move | frames.Question | frames.Pick)
        match said:
            case _ if viewer.ended:
                pass
            case frames.Shown() | frames.Hidden():
                self._room_viewers.set_visible(viewer, isinstance(said, frames.Shown))
            case frames.Ping():
                viewer.send(frames.Pong())
            case frames.Move() if self._requests > MAX_REQUESTS:
                viewer.send(self._failure(said, "too-fast"))
            case frames.Move():
                viewer.send(await self._answer(said))
            case frames.Question() if self._requests <= MAX_REQUESTS:
                viewer.send(await sheet(self._engine, self._room_id, viewer, said.ask))
            case frames.React():
                await self._room_viewers.reactions.make(viewer, said)
            case frames.Pick(face=face) if self._requests <= MAX_REQUESTS and viewer.seated:
                await self._pick(face)

    async def _pick(self, face: str) -> None:
        """Keep a face for every table. It reaches their other seats with their next tap there."""
        viewer = self._viewer
        if face and face not in EMOJI:
            return
        await self._engine.store.people.note(viewer.user, face=face)
        for one in self._room_viewers.viewers:
            if one.user == viewer.user:
                one.admission = one.admission._replace(face=face)
        await self._engine.submit(self._room_id, Present(viewer.actor))

    async def _answer(self, move: frames.Move) -> frames.Answer:
        say = self._viewer.say
        try:
            answer = await self._act(command_of(move, self._room_viewers.kind), move)
            if answer.what is Done.HINT:
                return frames.Answer(id=move.id, text=await self._hint())
        except Refused as refused:
            answer = Answer(refused.reason, refused.details)
        except Unavailable:
            raise
        except StoreError as error:
            log.error("A move from the live table failed: %s", error)
            return self._failure(move, "failed")
        text = "" if answer.what in _SHOWN_BY_THE_TABLE else worded(say, answer)
        if answer.what in (Refusal.OLD_BUTTON, Refusal.NO_TABLE):
            text = say("live-too-late")
        return frames.Answer(id=move.id, refused=answer.what if answer.refused else None, text=text)

    def _failure(self, move: frames.Move, why: str) -> frames.Answer:
        return frames.Answer(id=move.id, refused=why, text=self._viewer.say(why))

    async def _act(self, command: Command, move: frames.Move) -> Answer:
        viewer, engine = self._viewer, self._engine
        if engine.stopping:
            raise Unavailable("The bot is stopping.")
        # No seat is taken, and no rule changed, on old news of who is a member or an admin.
        if not viewer.seated or isinstance(command, SetRules | SetLanguage):
            room = (await engine.store.rooms.load(self._room_id, [viewer.user])).room
            viewer.admission = await self._access.admit(room, viewer.visitor.actor, afresh=True)
        kind = Kind.SOLO if self._room_id == viewer.user else None
        seen = None if isinstance(command, Open | SetRules | SetLanguage) else move.version
        first = _refuse_as_late if move.late else partial(self._meet, command)
        return await engine.act(self._room_id, viewer.actor, command, seen, move.id, kind, first)

    async def _meet(self, command: Command, transaction: Transaction) -> None:
        presence.opened(transaction, self._viewer.user)
        if not isinstance(command, Play):
            await self._access.meet(transaction, self._viewer.actor, command)

    async def _hint(self) -> str:
        club = (await self._engine.store.rooms.load(self._room_id)).room.club
        hand, advice = await hint(club, self._viewer.user, self._engine.clock.now())
        return hinted(self._viewer.say, hand, advice, CLOSE_CALL)


async def _refuse_as_late(transaction: Transaction) -> None:
    raise Refused(Refusal.OLD_BUTTON)
