"""The right to poll, which one process holds at a time."""

from bot.store import keys, scripts
from bot.store.caller import Caller


class PollerLease:
    def __init__(self, redis: Caller) -> None:
        self._redis = redis

    async def take(self, holder: str, seconds: int, force: bool = False) -> bool:
        only_if_free = () if force else ("NX",)
        taken = await self._redis.call(
            "SET", keys.POLLER.of(), holder, "EX", seconds, *only_if_free
        )
        return bool(taken)

    async def renew(self, holder: str, seconds: int) -> bool:
        # One command where a script would bill three. At worst it prolongs another's lease once.
        return bool(
            await self._redis.call("GETEX", keys.POLLER.of(), "EX", seconds) == holder.encode()
        )

    async def is_held(self) -> bool:
        return bool(await self._redis.call("EXISTS", keys.POLLER.of()))

    async def release(self, holder: str) -> None:
        await self._redis.run(scripts.RELEASE, [keys.POLLER.of()], holder)
