"""Who is served, by ALLOWED_CHATS and the owner's blocks, and what the others are told."""

import logging
from contextlib import suppress

from bot.chat.admin_edits import amend, dismiss
from bot.chat.blocks import blocks_at
from bot.chat.handlers.greetings import UPGRADE_SECONDS
from bot.chat.ids import is_friends, is_private, is_supergroup
from bot.chat.memberships import friends_tables_of, memberships
from bot.chat.messages import links, markup
from bot.chat.messages.button_data import HowToPlay, Language
from bot.chat.messages.message import Toast
from bot.chat.outbox import attach
from bot.chat.outbox.chat import Query
from bot.chat.outbox.posts import Post
from bot.chat.outbox.readers import language_of
from bot.chat.request import TYPED, UNCLEAR, Request
from bot.chat.updates import Incoming
from bot.engine import Engine, Transaction
from bot.game.record import NOBODY
from bot.game.table import access
from bot.store.errors import Damaged, NewerFormat
from bot.store.room import DAY, Room
from bot.views.address import Address
from bot.views.language import Words, words
from bot.views.text import lines

FOR_ANYBODY = "/privacy"

log = logging.getLogger(__name__)


class ChatAccess:
    def __init__(
        self, engine: Engine, allowed: frozenset[int] | None, contact: str, address: Address | None
    ) -> None:
        self._engine, self._store, self._allowed = engine, engine.store, allowed
        self.contact = contact
        """How to reach the owner."""
        self.address = address

    def lists(self, *chats: int) -> bool:
        return self._allowed is not None and not self._allowed.isdisjoint(chats)

    async def serves(self, room: Room, asker: int = NOBODY) -> bool:
        """Whether ALLOWED_CHATS covers a room. A friends' table that it does not is closed."""
        if await self._covers(room, asker):
            return True
        if room.club.friends and room.club.table and not attach(room).dismissed:
            await self._engine.run(room.id, _dismiss)
        return False

    async def dismiss_unlisted(self) -> None:
        """Close the tables of chats that have been dropped from the list."""
        for room_id in await self._store.schedule.open_rooms() if self._allowed else ():
            with suppress(Damaged, NewerFormat):
                if not await self._covers((await self._store.rooms.load(room_id)).room):
                    log.info("Closing the table of chat %d: it is not in ALLOWED_CHATS", room_id)
                    await amend(self._store, room_id, self._engine.clock.now(), dismiss)

    async def unlisted(self, incoming: Incoming) -> Toast | None:
        """A stranger is told once a day. Whatever else they send writes nothing."""
        chat, request = incoming.chat, incoming.request
        listed = self._allowed is None or self.lists(chat, self._store.rooms.resolve(chat))
        if (
            listed
            or request.verb == FOR_ANYBODY
            or (is_private(chat) and self._checks_itself(request))
        ):
            return None
        room = (await self._store.rooms.load(chat)).room
        finishes = (request.tap or request.verb == TYPED) and room.club.in_hand(request.user)
        if await self.serves(room, request.user) or finishes:
            return None
        if is_friends(chat):
            chat, room = request.user, (await self._store.rooms.load(request.user)).room
        elif (
            is_private(chat)
            and _is_for_guests(request)
            and await friends_tables_of(self._store, chat)
        ):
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

        if attach(room).own.may_turn_away(self._engine.clock.now()):
            log.info("Refused %s, which is not in ALLOWED_CHATS", incoming.place)
            await self._engine.run(chat, tell)
        return Toast(text)

    async def blocked(self, incoming: Incoming, transaction: Transaction) -> Toast | None:
        """Refuse what the owner has blocked. A seated player is not: `block` unseats them."""
        request, room = incoming.request, transaction.room
        if (seat := room.club.seat(request.user)) and not seat.leaving:
            return None
        found = await blocks_at(self._store, room, attach(room).id, request.user)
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

    def _checks_itself(self, request: Request) -> bool:
        """The link to a page does, and the one after /notify tells only of its sender."""
        start = "".join(request.args) if request.verb == "/start" else ""
        return start == links.NOTIFY_LINK or bool(self.address and self.address.room(start))

    async def _covers(self, room: Room, asker: int = NOBODY) -> bool:
        """A private chat is covered through its person, and a friends' table through its host."""
        if self._allowed is None or self.lists(room.id, attach(room).id):
            return True
        club = room.club
        hosts = [club.host] if club.host else [*club.members, asker] if club.friends else []
        for user in [room.id] if is_private(room.id) else hosts:
            if self.lists(user) or await self._plays_in_listed_group(user, recheck=club.friends):
                return True
        return False

    async def _plays_in_listed_group(self, user: int, recheck: bool) -> bool:
        """A large group does not tell the bot of a ban. With `recheck`, Telegram is asked."""

        async def ask(transaction: Transaction) -> None:
            attach(transaction.room).ask_if_member(user)

        for group in (await memberships(self._store, user))[0]:
            club, chat = group.club, attach(group)
            if not self.lists(group.id, chat.id) or access.why_outside(club, user):
                continue
            # A new season keeps only the accounts of those at the table.
            played = (
                club.accounts.find(user)
                or group.id in (await self._store.people.get(user)).sat_down
            )
            if played and not await self._store.blocks.among(group.id, chat.id):
                now, query = self._engine.clock.now(), Query("member", user)
                asked = any(one == query and one.slot.ready > now for one in chat.queries)
                if recheck and is_supergroup(chat.id) and not asked:
                    self._engine.report(group.id, ask)
                return True
        return False

    async def _words(self, request: Request) -> Words:
        return words(language_of(await self._store.people.get(request.user), request.language))

    async def _refusal(self, request: Request, key: str, id_: int) -> str:
        say = await self._words(request)
        contact = say("owner-contact", contact=self.contact) if self.contact else ""
        return lines(say(key), say("refusal-id", id=str(id_)), contact)


async def _dismiss(transaction: Transaction) -> None:
    dismiss(transaction)


def _is_for_guests(request: Request) -> bool:
    """What a guest of a friends' table needs of their own private chat."""
    verbs = TYPED, UNCLEAR, "/start", "/help", "/language", "/balance"
    return request.verb in verbs or isinstance(request.meaning, Language | HowToPlay)


def _turn_away(transaction: Transaction, request: Request, text: str, wait: float = 0) -> None:
    screen, now = attach(transaction.room).screen(request.user), transaction.now
    if screen.may_turn_away(now):
        screen.turned_away = now
        screen.post(Post("answer", now + wait, markup.text(text), thread=request.thread))
