"""Checks that every chat can be read, and that its balances add up to the chips issued in it."""

from collections.abc import AsyncIterator
from dataclasses import dataclass

from bot.chat.outbox import attach
from bot.ops.data import inspection
from bot.ops.progress import progress
from bot.store import Store
from bot.store.errors import NewerFormat, StoreError


@dataclass(frozen=True, slots=True)
class Books:
    chat: int
    held: int = 0
    issued: int = 0
    """Granted, less retired."""
    overdrawn: int = 0
    """How many balances are below zero."""
    unreadable: StoreError | None = None

    @property
    def balanced(self) -> bool:
        return self.held == self.issued and not (self.overdrawn or self.unreadable)


async def audit(store: Store) -> AsyncIterator[Books]:
    """The books of every chat that has chips or cannot be read. It is safe while the bot runs."""
    for room_id in progress("Auditing", "chats", await inspection.room_ids(store)):
        try:
            remains = await inspection.read(store, room_id)
        except NewerFormat as error:
            yield Books(room_id, unreadable=error)
            continue
        room, chips = remains.room, [one.chips for one in remains.season.accounts.values()]
        if remains.damage:
            yield Books(room_id, unreadable=remains.damage)
        elif room and (room.club.granted or chips):
            issued, overdrawn = room.club.granted - room.club.retired, sum(c < 0 for c in chips)
            yield Books(attach(room).id, sum(chips), issued, overdrawn)
