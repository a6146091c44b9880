"""The groups that one person plays in, as seen from their private chat."""

from contextlib import suppress
from typing import NamedTuple

from bot.store import Store
from bot.store.document import Group
from bot.store.errors import Damaged, NewerFormat

MAX_GROUPS = 30
"""How many of a person's groups one private command looks into."""


class Memberships(NamedTuple):
    groups: list[Group]
    """Each with the person's account loaded."""
    left_out: int
    """Beyond the limit, or unreadable: one group's trouble is not its members' elsewhere."""

    def seating(self, user: int) -> list[Group]:
        return [group for group in self.groups if group.club.seat(user)]


async def memberships(store: Store, user: int) -> Memberships:
    homes = [home for home in await store.archive.groups_of(user) if home < 0]
    groups = []
    for home in homes[:MAX_GROUPS]:
        with suppress(Damaged, NewerFormat):
            groups.append((await store.groups.load(home, [user])).group)
    # A supergroup's id and the first id lead to the same group.
    return Memberships(
        [*{group.home: group for group in groups}.values()], len(homes) - len(groups)
    )
