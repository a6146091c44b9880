"""The tables in play that this process last committed. The next commit checks that they hold."""

import time
from collections import OrderedDict
from collections.abc import Iterable

from bot.game.ledger.accounts import Accounts
from bot.store.document import Draft

MAX_TABLES = 1000
DISTRUST_SECONDS = 60


class Recent:
    """Saves a read and its parsing, for as long as no other process writes to the same chats."""

    def __init__(self) -> None:
        self._drafts: OrderedDict[int, Draft] = OrderedDict()
        self._distrusted_until = 0.0

    def stamp(self, home: int) -> bytes | None:
        return self._drafts[home].stored.stamp if home in self._drafts else None

    def take(self, home: int, users: Iterable[int]) -> Draft | None:
        """It is taken out, so an edit or a commit that fails leaves nothing half-changed."""
        draft = self._drafts.pop(home, None)
        return draft if draft and all(user in draft.stored.accounts for user in users) else None

    def keep(self, committed: Draft) -> None:
        group, stored, table = committed.group, committed.stored, committed.group.club.table
        self._drafts.pop(group.home, None)
        # A lobby changes seldom, and may stand for a quarter of an hour.
        if not (table and table.hands) or group.moved_to:
            return
        if time.monotonic() < self._distrusted_until:
            return
        for user in stored.accounts.keys() - table.names.keys():
            del stored.accounts[user]
        group.club.accounts = Accounts(dict(stored.accounts))
        self._drafts[group.home] = Draft(group, stored, stored.due)
        if len(self._drafts) > MAX_TABLES:
            self._drafts.popitem(last=False)

    def distrust(self) -> None:
        """A wrong guess costs more than a right one saves."""
        self._distrusted_until = time.monotonic() + DISTRUST_SECONDS
        self._drafts.clear()
