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
        names = keys.parked(chat), keys.PARKED_CHATS
        value = update["update_id"], json.dumps(update)
        await self._redis.run(scripts.PARK, names, chat, *value, MAX_PARKED, PARKED_SECONDS)

    async def chats(self) -> list[int]:
        return list(map(int, await self._redis.call("SMEMBERS", keys.PARKED_CHATS)))

    async def updates(self, chat: int) -> list[dict[str, Any]]:
        found = map(json.loads, await self._redis.call("HVALS", keys.parked(chat)))
        return sorted(found, key=lambda update: update["update_id"])

    async def clear(self, chat: int) -> None:
        await self._redis.call("DEL", keys.parked(chat))
        await self._redis.call("SREM", keys.PARKED_CHATS, chat)
