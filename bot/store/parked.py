"""Updates for chats that only a newer release can read, kept for that release."""

import json
from typing import Any

from bot.store import keys, scripts
from bot.store.caller import Caller

MAX_PARKED = 500
"""For one chat. Later updates are dropped."""
PARKED_SECONDS = 24 * 3600
"""As long as Telegram would have kept them."""


class Parked:
    def __init__(self, redis: Caller) -> None:
        self._redis = redis

    async def add(self, chat: int, update: dict[str, Any]) -> None:
        names = keys.PARKED.of(chat), keys.PARKED_CHATS.of()
        value = update["update_id"], json.dumps(update)
        await self._redis.run(scripts.PARK, names, chat, *value, MAX_PARKED, PARKED_SECONDS)

    async def chats(self) -> list[int]:
        return list(map(int, await self._redis.call("SMEMBERS", keys.PARKED_CHATS.of())))

    async def updates(self, chat: int) -> list[dict[str, Any]]:
        found = map(json.loads, await self._redis.call("HVALS", keys.PARKED.of(chat)))
        return sorted(found, key=lambda update: update["update_id"])

    async def forget(self, user: int) -> None:
        """Drop the updates that somebody sent, or that name them."""
        for chat in await self.chats():
            updates = await self.updates(chat)
            theirs = [one["update_id"] for one in updates if _holds_id(one, user)]
            if len(theirs) == len(updates):
                await self.clear(chat)
            elif theirs:
                await self._redis.call("HDEL", keys.PARKED.of(chat), *theirs)

    async def clear(self, chat: int) -> None:
        await self._redis.call("DEL", keys.PARKED.of(chat))
        await self._redis.call("SREM", keys.PARKED_CHATS.of(), chat)


def _holds_id(value: object, user: int) -> bool:
    if isinstance(value, dict):
        return value.get("id") == user or _holds_id([*value.values()], user)
    return isinstance(value, list) and any(_holds_id(item, user) for item in value)
