"""Which rooms need attention and when, and how many tables are open."""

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

    async def open_tables(self) -> int:
        names = map(keys.OPEN.of, range(keys.PARTITIONS))
        return sum([await self._redis.call("SCARD", name) for name in names])
