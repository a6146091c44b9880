"""What is known of a person, whichever rooms they play in."""

import asyncio
from contextlib import suppress
from typing import NamedTuple

from bot.store import keys, scripts
from bot.store.caller import Caller
from bot.store.errors import Damaged, StoreError

STANDING_SECONDS = 10 * 60


class Person(NamedTuple):
    language: str | None
    """That of their phone, when they last sat down."""
    reached_by: str | None
    """The id of the bot whose private chat they have opened."""
    sat_down: dict[int, float]
    """When they last did, in each room but the groups that they have left since."""
    chosen_language: str | None = None
    hands: int = 0
    """Counted only while they are a beginner."""
    face: str = ""


class People:
    """Facts about everybody whose id a room holds, or who has chosen a language or a face."""

    def __init__(self, redis: Caller) -> None:
        self._redis = redis

    async def get(self, user: int) -> Person:
        fields: dict[str, str] = {}
        with suppress(Damaged):  # all of it is learnt again
            stored = await self._redis.call("HGETALL", keys.ABOUT.of(user), chat=user)
            fields = {name.decode(): value.decode() for name, value in stored.items()}
        language, reached_by = fields.pop("language", None), fields.pop("reached_by", None)
        chosen, hands = fields.pop("chosen_language", None), int(fields.pop("hands", 0))
        face = fields.pop("face", "")
        sat_down = {int(room): float(when) for room, when in fields.items()}
        return Person(language, reached_by, sat_down, chosen, hands, face)

    async def rooms_of(self, user: int) -> list[int]:
        """The rooms that hold somebody's id."""
        return sorted(map(int, await self._redis.call("SMEMBERS", keys.PERSON.of(user), chat=user)))

    async def note_room(self, user: int, room_id: int) -> None:
        await self._redis.call("SADD", keys.PERSON.of(user), room_id, chat=user)

    async def note_seat(self, user: int, room_id: int, now: float, language: str | None) -> None:
        await self.note(user, **{str(room_id): now}, language=language)

    async def note_gone(self, user: int, room_id: int) -> None:
        with suppress(Damaged):
            await self._redis.call("HDEL", keys.ABOUT.of(user), room_id, chat=user)

    async def note(self, user: int, **facts: str | float | None) -> None:
        """Store those of these facts that are not `None`."""
        fields = [part for name, fact in facts.items() if fact is not None for part in (name, fact)]
        with suppress(Damaged):
            if fields:
                await self._redis.call("HSET", keys.ABOUT.of(user), *fields, chat=user)

    async def note_hands(self, user: int, hands: int) -> None:
        with suppress(Damaged):
            await self._redis.run(scripts.AMEND, [keys.ABOUT.of(user)], "hands", hands, chat=user)

    async def note_reached(self, user: int, bot: int) -> None:
        await self._redis.run(scripts.AMEND, [keys.ABOUT.of(user)], "reached_by", bot, chat=user)

    async def standing(self, user: int, chat: int) -> tuple[str, float] | None:
        """What Telegram last said of somebody's membership of a group, and when."""
        with suppress(Damaged, ValueError):
            if stored := await self._redis.call("HGET", keys.STANDINGS.of(user), chat, chat=user):
                standing, asked = stored.decode().split()
                return standing, float(asked)
        return None

    async def note_standing(self, user: int, chat: int, standing: str, asked: float) -> None:
        key = keys.STANDINGS.of(user)
        with suppress(StoreError):  # it costs one more question
            await asyncio.gather(
                self._redis.call("HSET", key, chat, f"{standing} {asked}"),
                self._redis.call("EXPIRE", key, STANDING_SECONDS),
            )

    async def forget(self, user: int) -> None:
        for key in (keys.ABOUT, keys.STANDINGS, keys.PERSON):
            await self._redis.call("DEL", key.of(user))
