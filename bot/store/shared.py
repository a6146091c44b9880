"""What the processes share besides the groups: due work, the right to poll, uploaded pictures."""

from bot.store import keys, scripts
from bot.store.link import Link

MAX_DUE = 1000
"""The most chats that one sweep takes from a partition."""


class Shared:
    def __init__(self, link: Link) -> None:
        self._link = link

    async def ping(self) -> None:
        await self._link.call("PING")

    async def due(self, partition: int, until: float) -> dict[int, float]:
        """The chats that need attention by then, and when."""
        pairs = await self._link.call(
            "ZRANGEBYSCORE", keys.due(partition), "-inf", until, "WITHSCORES", "LIMIT", 0, MAX_DUE
        )
        return dict(zip(map(int, pairs[::2]), map(float, pairs[1::2]), strict=True))

    async def open_tables(self) -> int:
        names = map(keys.open_tables, range(keys.PARTITIONS))
        return sum([await self._link.call("SCARD", name) for name in names])

    async def take_poller_lease(self, holder: str, seconds: int, force: bool = False) -> bool:
        only_if_free = () if force else ("NX",)
        return bool(await self._link.call("SET", keys.POLLER, holder, "EX", seconds, *only_if_free))

    async def renew_poller_lease(self, holder: str, seconds: int) -> bool:
        # One command where a script would bill three. At worst it prolongs another's lease once.
        return bool(await self._link.call("GETEX", keys.POLLER, "EX", seconds) == holder.encode())

    async def release_poller_lease(self, holder: str) -> None:
        await self._link.run(scripts.RELEASE, [keys.POLLER], holder)

    async def file_ids(self, bot: int) -> dict[str, str]:
        found = await self._link.call("HGETALL", keys.photos(bot))
        return {picture.decode(): file_id.decode() for picture, file_id in found.items()}

    async def keep_file_id(self, bot: int, picture: str, file_id: str) -> None:
        await self._link.call("HSET", keys.photos(bot), picture, file_id)
