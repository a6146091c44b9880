"""Who is served, by ALLOWED_CHATS and the owner's blocks, and what the others are told."""

import logging
from contextlib import suppress

from bot.chat.dismissal import dismiss
from bot.chat.handlers.greetings import UPGRADE_SECONDS
from bot.chat.ids import is_friends, is_private
from bot.chat.memberships import memberships
from bot.chat.messages import markup
from bot.chat.messages.button_data import HowToPlay, Language
from bot.chat.messages.message import Toast
from bot.chat.offstage import amend
from bot.chat.outbox import attach
from bot.chat.outbox.posts import Reply
from bot.chat.outbox.readers import language_of
from bot.chat.request import TYPED, UNCLEAR, Request
from bot.chat.updates import Incoming
from bot.engine import Engine, Transaction
from bot.game.record import NOBODY
from bot.store.errors import Damaged, NewerFormat
from bot.store.room import DAY, Room
from bot.views.address import Address
from bot.views.language import Words, words
from bot.views.text import lines

FOR_ANYBODY = "/privacy"

log = logging.getLogger(__name__)


class Door:
    def __init__(
        self, engine: Engine, allowed: frozenset[int] | None, contact: str, address: Address | None
    ) -> None:
        self._engine, self._store, self._allowed = engine, engine.store, allowed
        self.contact = contact
        """How to reach the owner."""
        self.address = address

    def lists(self, *chats: int) -> bool:
        return self._allowed is not None and not self._allowed.isdisjoint(chats)

    async def serves(self, room: Room) -> bool:
        """As far as ALLOWED_CHATS goes."""
        return self._allowed is None or self._lists_any(await self._rooms_behind(room.id))

    async def dismiss_unlisted(self) -> None:
        """At a start: the tables of chats that have been dropped from the list."""
        for room_id in await self._store.schedule.open_rooms() if self._allowed else ():
            with suppress(Damaged, NewerFormat):
                if not self._lists_any(await self._rooms_behind(room_id)):
                    log.info("Closing the table of chat %d: it is not in ALLOWED_CHATS", room_id)
                    await amend(self._store, room_id, self._engine.clock.now(), dismiss)

    async def unlisted(self, incoming: Incoming) -> Toast | None:
        """A stranger is told once a day. Whatever else they send writes nothing."""
        chat, request = incoming.chat, incoming.request
        listed = self._allowed is None or self.lists(chat, self._store.rooms.resolve(chat))
        to_page = (
            request.verb == "/start" and self.address and self.address.room("".join(request.args))
        )
        if (
            listed or request.verb == FOR_ANYBODY or (to_page and is_private(chat))
        ):  # the page checks
            return None
        room, *_ = rooms = await self._rooms_behind(chat, request.user)
        games = rooms if request.verb == TYPED else [room] if request.tap else []
        if self._lists_any(rooms) or any(game.club.in_hand(request.user) for game in games):
            return None
        if is_friends(chat):
            if room.club.table:  # it was opened by right, and is closed if that ends
                return None
            chat, room = request.user, (await self._store.rooms.load(request.user)).room
        elif _is_for_guests(request) and any(attach(one).admits(request.user) for one in rooms):
            return None
        if request.from_private:
            return Toast(words(request.language)("refused-old-button"))
        private = is_private(chat)
        text = await self._refusal(
            request, "not-allowed-private" if private else "not-allowed", chat
        )

        async def tell(transaction: Transaction) -> None:
            # It may be an allowed group under its new id, and the notice on its way.
            if not self.lists(transaction.room.id):
                transaction.room.title = incoming.title or transaction.room.title
                transaction.room.keep_seconds = transaction.room.keep_seconds and DAY
                _turn_away(transaction, request, text, 0 if private else UPGRADE_SECONDS)

        if attach(room).may_turn_away(self._engine.clock.now()):
            log.info("Refused %s, which is not in ALLOWED_CHATS", incoming.place)
            await self._engine.run(chat, tell)
        return Toast(text)

    async def blocked(self, incoming: Incoming, transaction: Transaction) -> Toast | None:
        """`block` unseats a person and closes a group's table, so a player's move needs no look."""
        request, room = incoming.request, transaction.room
        if (seat := room.club.seat(request.user)) and not seat.leaving:
            return None
        found = await self._store.blocks.among(
            request.user, room.id, attach(room).id, room.club.host
        )
        if group := found - {request.user}:
            dismiss(transaction, leave=not request.tap)  # a tap also comes from a group it has left
        if not found or request.verb == FOR_ANYBODY:
            return None
        if group:
            text = (await self._words(request))("dismissed")
            if room.club.friends and incoming.sent:
                _turn_away(transaction, request, text)
            return Toast(text)
        if not (request.tap or incoming.sent):  # it only tells of them, as that they have left
            return None
        text = await self._refusal(request, "blocked", request.user)
        if room.club.solo and incoming.sent:
            _turn_away(transaction, request, text)
        return Toast(text)

    async def _rooms_behind(self, chat: int, asker: int = NOBODY) -> list[Room]:
        """Its own, and those by which a private chat's person, or a table's host, is served."""
        room = (await self._store.rooms.load(chat)).room
        if is_friends(chat):
            host = room.club.host or asker
            return [room, *await self._rooms_behind(host)] if host else [room]
        groups, _ = await memberships(self._store, chat) if is_private(chat) else ([], 0)
        return [room, *groups]

    def _lists_any(self, rooms: list[Room]) -> bool:
        return any(self.lists(room.id, attach(room).id) for room in rooms)

    async def _words(self, request: Request) -> Words:
        return words(language_of(await self._store.people.get(request.user), request.language))

    async def _refusal(self, request: Request, key: str, id_: int) -> str:
        say = await self._words(request)
        contact = say("owner-contact", contact=self.contact) if self.contact else ""
        return lines(say(key), say("refusal-id", id=str(id_)), contact)


def _is_for_guests(request: Request) -> bool:
    """What a guest of a friends' table needs of their own private chat."""
    verbs = TYPED, UNCLEAR, "/start", "/help", "/language", "/balance"
    return request.verb in verbs or isinstance(request.meaning, Language | HowToPlay)


def _turn_away(transaction: Transaction, request: Request, text: str, wait: float = 0) -> None:
    chat, now = attach(transaction.room).screen(request.user), transaction.now
    if chat.may_turn_away(now):
        chat.turned_away = now
        chat.reply(Reply("answer", markup.text(text), [], request.thread, now + wait))
