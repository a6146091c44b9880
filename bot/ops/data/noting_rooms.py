"""A running bot's rooms, whose commits are watched for bans, removals and new links."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Collection
from typing import NamedTuple, Self

from bot.chat.outbox import CHAT
from bot.game.table.club import Named
from bot.ops.data.exclusions import Exclusion, Exclusions, Renewal
from bot.store import Store
from bot.store.draft import Draft
from bot.store.errors import StoreError
from bot.store.room import Room
from bot.store.rooms import Rooms

log = logging.getLogger(__name__)


class _Access(NamedTuple):
    """Who may come to a room."""

    banned: dict[int, Named]
    members: set[int]
    secret: str | None

    @classmethod
    def of(cls, room: Room) -> Self:
        chat = CHAT.find(room) if room.club.friends else None
        secret = chat.friends_link.secret if chat and chat.friends_link else None
        return cls(dict(room.club.banned), set(room.club.members), secret)


class NotingRooms(Rooms):
    """Rooms that note each ban and removal, by comparing a room before and after its commit."""

    def __init__(self, store: Store, exclusions: Exclusions) -> None:
        super().__init__(store.redis, store.identity, store.people, store.news)
        self._exclusions = exclusions

    async def change(
        self,
        room_id: int,
        edit: Callable[[Draft], Awaitable[None]],
        users: Collection[int] = (),
        requests: Collection[str] = (),
        follow: bool = True,
    ) -> Draft:
        tries: list[_Access] = []

        async def watched(draft: Draft) -> None:
            tries.append(_Access.of(draft.room))
            await edit(draft)

        draft = await super().change(room_id, watched, users, requests, follow)
        before, after = tries[-1], _Access.of(draft.room)
        if before != after and not draft.room.moved_to:
            try:
                await asyncio.to_thread(self._note, draft.room.id, before, after, draft.forgotten)
            except StoreError as error:
                log.warning("A restore would undo a change of who plays in %d. %s", room_id, error)
        return draft

    def _note(self, room: int, before: _Access, after: _Access, erased: list[int]) -> None:
        banned = after.banned.keys() - before.banned.keys()
        unbanned = before.banned.keys() - after.banned.keys() - {*erased}
        removed = before.members - after.members - {*erased}
        exclusions = [
            *(Exclusion.ban(room, user, after.banned[user]) for user in banned),
            *(Exclusion.lifting(room, user) for user in unbanned),
            *(Exclusion.removal(room, user) for user in removed),
        ]
        old, new = before.secret, after.secret
        renewals = [Renewal(room, old, new)] if old and new and old != new else []
        if exclusions or renewals:
            self._exclusions.note(exclusions, renewals)
        self._exclusions.drop_removals(room, after.members - before.members)
