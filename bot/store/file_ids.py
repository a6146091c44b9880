"""The ids of the card pictures that Telegram already has."""

from bot.store import keys
from bot.store.caller import Caller


class FileIds:
    def __init__(self, redis: Caller) -> None:
        self._redis = redis

    async def all(self, bot: int) -> dict[str, str]:
        found = await self._redis.call("HGETALL", keys.PHOTOS.of(bot))
        return {picture.decode(): file_id.decode() for picture, file_id in found.items()}

    async def keep(self, bot: int, picture: str, file_id: str) -> None:
        await self._redis.call("HSET", keys.PHOTOS.of(bot), picture, file_id)
