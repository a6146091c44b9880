"""Tells other processes that a room has changed, which they then read, or passes them a note."""

import re
import secrets
from collections.abc import Callable
from contextlib import suppress
from typing import NoReturn

from bot.store import keys
from bot.store.caller import Caller
from bot.store.connection import in_time
from bot.store.errors import REDIS_ERRORS, Unavailable

QUIET_SECONDS = 30
"""After this long Redis is pinged, as a dead connection would be as quiet."""
_ID = re.compile("-?[0-9]{1,19}")


class ChangeFeed:
    def __init__(self, redis: Caller) -> None:
        self._redis, self._sender = redis, secrets.token_hex(4)
        self.wanted = False
        """Whether commits publish. Only pages need it, and some hosts bill by the command."""

    def of(self, room_id: int) -> tuple[str, ...]:
        """What a commit publishes."""
        return (keys.NEWS, f"{self._sender} {room_id}") if self.wanted else ()

    async def tell_all(self) -> None:
        await self._publish(self._sender)

    async def tell(self, room_id: int, note: str) -> None:
        """Pass on something that changes no room. It is lost to whoever is not listening."""
        await self._publish(f"{self._sender} {room_id} {note}")

    async def _publish(self, message: str) -> None:
        with suppress(Unavailable):  # an access list may allow no channel
            await self._redis.call("PUBLISH", keys.NEWS, message)

    async def listen(self, hear: Callable[[int | None, str], None]) -> NoReturn:
        """Pass on changes and notes until the connection fails. `None` stands for every room."""
        try:
            async with self._redis.client.pubsub() as channel:
                await in_time(channel.subscribe(keys.NEWS))
                pinged = False
                while (message := await channel.get_message(timeout=QUIET_SECONDS)) or not pinged:
                    if pinged := message is None:
                        await channel.ping()
                    elif message["type"] == "subscribe":
                        hear(None, "")
                    elif message["type"] == "message":
                        sender, _, rest = message["data"].decode("latin-1").partition(" ")
                        room_id, _, note = rest.partition(" ")
                        if sender != self._sender:
                            hear(int(room_id) if _ID.fullmatch(room_id) else None, note)
        except REDIS_ERRORS as error:
            raise Unavailable(f"Redis failed: {error}") from error
        raise Unavailable("Redis failed: it answers no ping")
