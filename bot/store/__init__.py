"""Everything that the bot remembers, in Redis."""

from bot.store.archive import Archive
from bot.store.connection import Client
from bot.store.groups import Groups
from bot.store.link import Link
from bot.store.shared import Shared


class Store:
    def __init__(self, redis: Client) -> None:
        link = Link(redis)
        self.groups = Groups(link)
        self.archive = Archive(link)
        self.shared = Shared(link)
