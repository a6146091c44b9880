"""Which rooms need attention and when, and which have an open table."""

import asyncio
from collections.abc import Iterable

from bot.store import keys
from bot.store.caller import Caller

MAX_DUE = 1000
"""The most rooms that one sweep takes from a partition."""


class Schedule:
    def __init__(self, redis: Caller) -> None:
        self._redis = redis

    async def due(self, partition: int, until: float) -> dict[int, float]:
        key, limit = keys.DUE.of(partition), ("LIMIT", 0, MAX_DUE)
        pairs = await self._redis.call("ZRANGEBYSCORE", key, "-inf", until, "WITHSCORES", *limit)
        return dict(zip(map(int, pairs[::2]), map(float, pairs[1::2]), strict=True))

    async def open_rooms(self) -> list[int]:
        names = map(keys.OPEN.of, range(keys.PARTITIONS))
        return sorted(
            [int(one) for name in names for one in await self._redis.call("SMEMBERS", name)]
        )

    async def seated_people(self, room_ids: Iterable[int]) -> set[int]:
        calls = (self._redis.call("HGET", keys.STATE.of(one), "seated") for one in room_ids)
        lists = await asyncio.gather(*calls, return_exceptions=True)  # one may be damaged
        seats = b" ".join(one for one in lists if isinstance(one, bytes)).split()
        return {int(user) for user in seats if user.isdigit()}
