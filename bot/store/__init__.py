"""Everything that the bot remembers, in Redis."""

from bot.store.archive import Archive
from bot.store.caller import Caller
from bot.store.connection import Client
from bot.store.file_ids import FileIds
from bot.store.groups import Groups
from bot.store.inspection import Inspection
from bot.store.lease import PollerLease
from bot.store.parked import Parked
from bot.store.schedule import Schedule


class Store:
    def __init__(self, redis: Client) -> None:
        self._redis = Caller(redis)
        self.groups = Groups(self._redis)
        self.archive = Archive(self._redis)
        self.schedule = Schedule(self._redis)
        self.lease = PollerLease(self._redis)
        self.parked = Parked(self._redis)
        self.inspection = Inspection(self._redis)
        self.file_ids = FileIds(self._redis)

    async def ping(self) -> None:
        await self._redis.call("PING")
