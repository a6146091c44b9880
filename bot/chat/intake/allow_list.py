"""ALLOWED_CHATS: who is served, and what the others are told."""

import logging

from bot.chat.handlers.greetings import UPGRADE_SECONDS
from bot.chat.ids import is_private
from bot.chat.memberships import memberships
from bot.chat.messages.message import Toast
from bot.chat.outbox import attach
from bot.chat.outbox.posts import Reply
from bot.chat.updates import Incoming
from bot.engine import Engine, Transaction
from bot.store.room import DAY
from bot.views.language import words

log = logging.getLogger(__name__)


class AllowList:
    def __init__(self, engine: Engine, allowed: frozenset[int] | None) -> None:
        self._engine, self._store, self._allowed = engine, engine.store, allowed

    def lists(self, *chats: int) -> bool:
        return self._allowed is not None and not self._allowed.isdisjoint(chats)

    async def refusal(self, incoming: Incoming) -> Toast | None:
        """A stranger is told once. Whatever else they send writes nothing."""
        if self._allowed is None or self.lists(
            incoming.chat, self._store.rooms.resolve(incoming.chat)
        ):
            return None
        request, room = incoming.request, (await self._store.rooms.load(incoming.chat)).room
        private = is_private(room.id)
        known, _ = await memberships(self._store, room.id) if private else ([], 0)
        if any(self.lists(one.id, attach(one).id) for one in (room, *known)):
            return None
        say = words(request.language)
        if request.from_private:
            return Toast(say("refused-old-button"))
        text = say("not-allowed-private" if private else "not-allowed", chat=str(incoming.chat))

        async def tell(transaction: Transaction) -> None:
            chat = attach(transaction.room)
            # It may be an allowed group under its new id, and the notice on its way.
            when = transaction.now + (0 if private else UPGRADE_SECONDS)
            if not chat.turned_away and not self.lists(transaction.room.id):
                chat.turned_away = True
                transaction.room.keep_seconds = transaction.room.keep_seconds and DAY
                chat.reply(Reply("answer", text, [], request.thread, when))

        if not attach(room).turned_away:
            log.info("Refused chat %d, which is not in ALLOWED_CHATS", incoming.chat)
            await self._engine.run(incoming.chat, tell)
        return Toast(text)
