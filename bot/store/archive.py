"""Questions about the past, and about more accounts than a table seats."""

from collections.abc import Iterable
from contextlib import suppress
from typing import NamedTuple

from bot.game.ledger.accounts import Account
from bot.game.record import Record
from bot.store import keys, scripts
from bot.store.caller import Caller
from bot.store.codec import ACCOUNT, RECORD
from bot.store.errors import Damaged
from bot.store.room import Room


class Ranking(NamedTuple):
    leaders: dict[int, Account]
    people: int
    place: int | None
    """That of whoever asked. Equal winnings share a place."""


class Archive:
    def __init__(self, redis: Caller) -> None:
        self._redis = redis

    async def hands(self, room_id: int, numbers: Iterable[int] | None = None) -> list[Record]:
        """These hands, or all that are kept, oldest first. A damaged one is left out."""
        key = keys.HANDS.of(room_id)
        command: tuple[str | int, ...] = (
            ("HVALS", key) if numbers is None else ("HMGET", key, *numbers)
        )
        records = []
        for value in filter(None, await self._redis.call(*command, chat=room_id)):
            with suppress(Damaged):
                records.append(RECORD.load(value, room_id))
        return sorted(records, key=lambda record: record.hand)

    async def last_hands(self, room: Room, count: int) -> list[Record]:
        last = room.club.hands  # which may still be in play
        return (await self.hands(room.id, range(last - count, last + 1)))[-count:]

    async def ranking(
        self, room_id: int, size: int, user: int, last_season: bool = False
    ) -> Ranking:
        this, last = (keys.RANKING, keys.ACCOUNTS), (keys.LAST_RANKING, keys.LAST_ACCOUNTS)
        names = [key.of(room_id) for key in (last if last_season else this)]
        users, values, people, above = await self._redis.run(
            scripts.TOP, names, size, user, chat=room_id
        )
        return Ranking(
            _accounts(room_id, users, values), people, None if above is None else above + 1
        )

    async def ledger(self, room_id: int) -> tuple[bytes | None, dict[int, Account]]:
        """Every account of a group, and the stamp of the state that they go with."""
        names = keys.STATE.of(room_id), keys.ACCOUNTS.of(room_id)
        stamp, pairs = await self._redis.run(scripts.LEDGER, names, chat=room_id)
        return stamp, _accounts(room_id, pairs[::2], pairs[1::2])

    async def rooms_with_chips(self) -> set[int]:
        ledgers = keys.ACCOUNTS.pattern, keys.LAST_ACCOUNTS.pattern
        return {keys.find(name).chat for one in ledgers async for name in self._redis.scan(one)}


def _accounts(room_id: int, users: list[bytes], values: list[bytes | None]) -> dict[int, Account]:
    pairs = zip(users, values, strict=True)
    return {int(user): ACCOUNT.load(value or b"", room_id) for user, value in pairs}
