"""Everything that the bot remembers, in Redis."""

from bot.store.archive import Archive
from bot.store.blocks import Blocks
from bot.store.caller import Caller
from bot.store.change_feed import ChangeFeed
from bot.store.connection import Client
from bot.store.file_ids import FileIds
from bot.store.identity import Identity
from bot.store.lease import PollerLease
from bot.store.notify import NotifyLists
from bot.store.parked import Parked
from bot.store.people import People
from bot.store.rooms import Rooms
from bot.store.schedule import Schedule


class Store:
    def __init__(self, redis: Client) -> None:
        self.redis = Caller(redis)
        self.identity = Identity(self.redis)
        self.people = People(self.redis)
        self.blocks = Blocks(self.redis)
        self.news = ChangeFeed(self.redis)
        self.rooms = Rooms(self.redis, self.identity, self.people, self.news)
        self.archive = Archive(self.redis)
        self.notify = NotifyLists(self.redis)
        self.schedule = Schedule(self.redis)
        self.lease = PollerLease(self.redis)
        self.parked = Parked(self.redis)
        self.file_ids = FileIds(self.redis)

    async def ping(self) -> None:
        await self.redis.call("PING")
