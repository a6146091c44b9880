"""Who has asked to be told of a table. A large group's list is never read whole."""

from bot.store import keys
from bot.store.caller import Caller
from bot.store.document import Group


class NotifyLists:
    """Each answer takes in the group's changes that are not yet committed."""

    def __init__(self, redis: Caller) -> None:
        self._redis = redis

    async def asked_at(self, group: Group, user: int) -> int | None:
        """The club's version when somebody asked, if they have."""
        if user in group.notify_changes or not group.notifies:
            return group.notify_changes.get(user)
        score = await self._redis.call("ZSCORE", keys.NOTIFY.of(group.home), user, chat=group.home)
        return None if score is None else int(float(score))

    async def size(self, group: Group) -> int:
        stored: int = await self._redis.call("ZCARD", keys.NOTIFY.of(group.home), chat=group.home)
        return stored + sum(version is not None for version in group.notify_changes.values())

    async def first(self, group: Group, count: int, before: int) -> list[int]:
        """Those who have waited longest, since before a version."""
        changes, key = group.notify_changes, keys.NOTIFY.of(group.home)
        limit = "LIMIT", 0, count + len(changes)
        stored = await self._redis.call(
            "ZRANGEBYSCORE", key, "-inf", f"({before}", *limit, chat=group.home
        )
        added = (user for user, at in changes.items() if at is not None and at < before)
        return [*(user for user in map(int, stored) if user not in changes), *added][:count]
