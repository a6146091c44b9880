"""The people and the groups that the owner has shut out."""

from bot.store import keys
from bot.store.caller import Caller

_KEY = keys.BLOCKED.of()


class Blocks:
    def __init__(self, redis: Caller) -> None:
        self._redis = redis

    async def all(self) -> list[int]:
        return sorted(map(int, await self._redis.call("SMEMBERS", _KEY)))

    async def among(self, *ids: int) -> set[int]:
        found = await self._redis.call("SMISMEMBER", _KEY, *ids)
        return {one for one, blocked in zip(ids, found, strict=True) if blocked}

    async def add(self, id_: int) -> None:
        await self._redis.call("SADD", _KEY, id_)

    async def remove(self, *ids: int) -> bool:
        """Unblock these ids, and return whether any was blocked."""
        return bool(await self._redis.call("SREM", _KEY, *ids))
