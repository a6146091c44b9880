"""ALLOWED_CHATS: who is served, and what the others are told."""

import logging

from bot.chat import outbox
from bot.chat.handlers.questions import UPGRADE_SECONDS
from bot.chat.memberships import memberships
from bot.chat.messages.message import Message, Toast
from bot.chat.updates import Incoming
from bot.engine import Engine, Transaction
from bot.store.document import Group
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
            incoming.chat, self._store.groups.home(incoming.chat)
        ):
            return None
        request, group = incoming.request, (await self._store.groups.load(incoming.chat)).group
        known = (await memberships(self._store, group.home)).groups if group.private else []
        if any(self.lists(one.home, one.chat) for one in (group, *known)):
            return None
        say = words(request.language)
        if request.from_private:
            return Toast(say("refused-old-button"))
        text = say("not-allowed-private" if group.private else "not-allowed", chat=str(group.chat))

        async def tell(transaction: Transaction) -> None:
            stranger: Group = transaction.group
            # It may be an allowed group under its new id, and the notice on its way.
            when = transaction.now + UPGRADE_SECONDS * (not stranger.private)
            if not stranger.turned_away and not self.lists(stranger.home):
                stranger.turned_away = True
                outbox.reply(stranger, "answer", Message(text), request.thread, when)

        if not group.turned_away:
            log.info("Refused chat %d, which is not in ALLOWED_CHATS", group.chat)
            await self._engine.run(incoming.chat, tell)
        return Toast(text)
