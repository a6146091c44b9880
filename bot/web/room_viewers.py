"""The pages that show one room in this process, and what keeps them true."""

from contextlib import suppress

from bot.engine import Engine, Transaction
from bot.engine.admission import Barred, PageAccess
from bot.game.record import Record
from bot.game.table.club import Kind
from bot.game.table.events import Forgotten
from bot.game.table.offers import anybody_deals_at
from bot.store.errors import StoreError
from bot.store.room import Room
from bot.timeouts import Timer
from bot.web.moves import invite_button
from bot.web.presence import Presence
from bot.web.reactions import Reactions
from bot.web.table_frame import TableFrames
from bot.web.viewer import Viewer

REVIEW_SECONDS = 30
"""How often all are admitted again. It also bounds what a lost notice can cost."""


class RoomViewers:
    def __init__(
        self, engine: Engine, page_access: PageAccess, room_id: int, release: str, key: str
    ) -> None:
        self._engine, self._access, self.room_id = engine, page_access, room_id
        self._release, self._key = release, key
        self.viewers: list[Viewer] = []
        self.reactions = Reactions(engine, room_id, self.viewers)
        self.kind = Kind.GROUP
        self._presence = Presence(engine, room_id)
        self._last: Record | None = None
        self._version = self._commits = 0
        self._reading = self._stale = self._unreviewed = False
        self._next_review = engine.clock.call_later(REVIEW_SECONDS, self._on_time)
        self._next_offer: Timer | None = None

    def add(self, viewer: Viewer) -> None:
        self.viewers.append(viewer)
        self.set_visible(viewer, True)
        self.read_again()

    def remove(self, viewer: Viewer) -> None:
        self.viewers.remove(viewer)
        # A page gives up on a bot that keeps it waiting, and connects again.
        if viewer.visible and (viewer.sent_back or self._engine.behind):
            self._presence.interrupted(viewer.user)
        self.set_visible(viewer, False)
        if not self.viewers:
            self._next_review.cancel()

    def set_visible(self, viewer: Viewer, visible: bool) -> None:
        viewer.visible = visible
        if any(one.visible for one in self.viewers if one.user == viewer.user):
            self._presence.shown(viewer.user)
        else:
            self._presence.hidden(viewer.user)

    def committed(self, transaction: Transaction) -> None:
        if not transaction.applied and transaction.club.version == self._version:
            return
        self._commits += 1
        self._last = transaction.draft.records.get(transaction.club.hands, self._last)
        for event in transaction.events:
            if isinstance(event, Forgotten) and self._last:
                self._last = self._last.without(event.user)
        if transaction.club.version >= self._version:
            self._show(transaction.room)
        else:  # it was overtaken, or the room has been erased
            self.read_again()

    def read_again(self, review: bool = False) -> None:
        """For what another process has done, or time alone."""
        self._stale, self._unreviewed = True, self._unreviewed or review
        if not self._reading:
            self._reading = True
            self._engine.tasks.start(self._read())

    def _on_time(self) -> None:
        self._next_review = self._engine.clock.call_later(REVIEW_SECONDS, self._on_time)
        self.read_again(review=True)

    async def _read(self) -> None:
        try:
            while self._stale and self.viewers:
                self._stale = False
                await self._read_once()
        except StoreError:  # they show that the line is down, and try again
            for viewer in self.viewers:
                viewer.end()
        finally:
            self._reading = False

    async def _read_once(self) -> None:
        store, commits = self._engine.store, self._commits
        review, self._unreviewed = self._unreviewed, False
        room = (await store.rooms.load(self.room_id, [one.user for one in self.viewers])).room
        club, last = room.club, self._last
        if not club.hand and (review or not last or last.hand != club.hands):
            last = next(iter(await store.archive.hands(room.id, [club.hands])), None)
        if commits == self._commits:
            self._last = last
            self._show(room)
        else:  # which of the two is newer is unknown
            self._stale = True
        if review:
            for viewer in self.viewers:  # Telegram may be slow, and no frame waits for it
                self._engine.tasks.start(self._review(room, viewer))

    async def _review(self, room: Room, viewer: Viewer) -> None:
        try:
            with suppress(StoreError):
                before = viewer.admission
                viewer.admission = await self._access.admit(room, viewer.visitor.actor)
                if viewer.admission != before:
                    self.read_again()
        except Barred as barred:
            viewer.end(str(barred))

    def _show(self, room: Room) -> None:
        club, now = room.club, self._engine.clock.now()
        self._version, table = club.version, TableFrames(room, self._last, now)
        for viewer in self.viewers:
            if room.id != self.room_id:  # it has been merged into another
                viewer.end()
            viewer.speak(club.language)
            try:
                viewer.visitor.check_age(club, now)
                self._access.check(room, viewer.user)
            except Barred as barred:
                viewer.end(str(barred))
            if not viewer.ended:
                frame = table.of(viewer.say, viewer.actor, viewer.admission.beginner)
                if link := self._access.invitation(room, viewer.user, frame.language):
                    frame.buttons.append(invite_button(viewer.say, club, link))
                viewer.show(frame, now, self._release, self._key)
                viewer.seated = bool(club.seat(viewer.user))
        self.kind = club.kind
        self.reactions.follow(table.public, table.record)
        self._presence.follow(room)
        if self._next_offer:
            self._next_offer.cancel()
        if (anybody_deals := anybody_deals_at(club) or 0) > now:
            self._next_offer = self._engine.clock.call_at(anybody_deals, self.read_again)
