"""Who has asked to be told of a table. A large group's list is never read whole."""

from bot.store import keys
from bot.store.caller import Caller
from bot.store.room import Room


class NotifyLists:
    """Reads who wants to be told of a table, with the changes that are not yet committed."""

    def __init__(self, redis: Caller) -> None:
        self._redis = redis

    async def asked_at(self, room: Room, user: int) -> int | None:
        """The club's version when somebody asked, if they have."""
        if user in room.notify_changes or not room.notifies:
            return room.notify_changes.get(user)
        score = await self._redis.call("ZSCORE", keys.NOTIFY.of(room.id), user, chat=room.id)
        return None if score is None else int(float(score))

    async def size(self, room: Room) -> int:
        stored: int = await self._redis.call("ZCARD", keys.NOTIFY.of(room.id), chat=room.id)
        return stored + sum(version is not None for version in room.notify_changes.values())

    async def first(self, room: Room, count: int, before: int) -> list[int]:
        """The people who have waited longest, since before a version."""
        changes, key = room.notify_changes, keys.NOTIFY.of(room.id)
        limit = "LIMIT", 0, count + len(changes)
        stored = await self._redis.call(
            "ZRANGEBYSCORE", key, "-inf", f"({before}", *limit, chat=room.id
        )
        added = (user for user, at in changes.items() if at is not None and at < before)
        return [*(user for user in map(int, stored) if user not in changes), *added][:count]
