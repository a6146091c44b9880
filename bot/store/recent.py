"""The tables in play that this process last committed. The next commit checks that they hold."""

import time
from collections.abc import Iterable

from cachetools import LRUCache

from bot.game.ledger.accounts import Accounts
from bot.store.draft import Draft

MAX_TABLES = 1000
DISTRUST_SECONDS = 60


class Recent:
    """Saves a read and its parsing, for as long as no other process writes to the same chats."""

    def __init__(self) -> None:
        self._drafts = LRUCache[int, Draft](MAX_TABLES)
        self._distrusted_until = 0.0

    def stamp(self, room_id: int) -> bytes | None:
        return self._drafts[room_id].stored.stamp if room_id in self._drafts else None

    def take(self, room_id: int, users: Iterable[int]) -> Draft | None:
        """Take a room out, so that an edit or a commit that fails leaves nothing half-changed."""
        draft = self._drafts.pop(room_id, None)
        return draft if draft and all(user in draft.stored.accounts for user in users) else None

    def keep(self, committed: Draft) -> None:
        room, stored, table = committed.room, committed.stored, committed.room.club.table
        self._drafts.pop(room.id, None)
        # A lobby changes seldom, and may stand for a quarter of an hour.
        if not (table and table.hands) or room.moved_to:
            return
        if time.monotonic() < self._distrusted_until:
            return
        for user in stored.accounts.keys() - table.names.keys():
            del stored.accounts[user]
        room.club.accounts = Accounts(dict(stored.accounts))
        self._drafts[room.id] = Draft(room, stored, stored.due)

    def distrust(self) -> None:
        """A wrong guess costs more than a right one saves."""
        self._distrusted_until = time.monotonic() + DISTRUST_SECONDS
        self._drafts.clear()
