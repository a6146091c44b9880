"""Questions about the past, and about more accounts than a table seats."""

from collections.abc import AsyncIterator, Iterable
from contextlib import suppress
from typing import NamedTuple

from bot.game.accounts import Account
from bot.game.record import Record
from bot.store import keys, scripts
from bot.store.caller import Caller
from bot.store.codec import ACCOUNT, RECORD
from bot.store.errors import REDIS_ERRORS, Damaged, Unavailable


class Ranking(NamedTuple):
    leaders: dict[int, Account]
    people: int
    place: int | None
    """That of whoever asked. Equal winnings share a place."""


class Archive:
    def __init__(self, redis: Caller) -> None:
        self._redis = redis

    async def hands(self, home: int, numbers: Iterable[int] | None = None) -> list[Record]:
        """These hands, or all that are kept, oldest first. A damaged one is left out."""
        key = keys.of_chat(home).hands
        command: tuple[str | int, ...] = (
            ("HVALS", key) if numbers is None else ("HMGET", key, *numbers)
        )
        records = []
        for value in filter(None, await self._redis.call(*command, chat=home)):
            with suppress(Damaged):
                records.append(RECORD.load(value, home))
        return sorted(records, key=lambda record: record.hand)

    async def ranking(self, home: int, size: int, user: int, last_season: bool = False) -> Ranking:
        of = keys.of_chat(home)
        names = (of.last_ranking, of.last_accounts) if last_season else (of.ranking, of.accounts)
        users, values, people, above = await self._redis.run(
            scripts.TOP, names, size, user, chat=home
        )
        return Ranking(_accounts(home, users, values), people, None if above is None else above + 1)

    async def ledger(self, home: int) -> tuple[bytes | None, dict[int, Account]]:
        """Every account of a group, and the stamp of the state that they go with."""
        stamp, pairs = await self._redis.run(scripts.LEDGER, keys.of_chat(home)[:2], chat=home)
        return stamp, _accounts(home, pairs[::2], pairs[1::2])

    async def groups_of(self, user: int) -> list[int]:
        return sorted(map(int, await self._redis.call("SMEMBERS", keys.person(user), chat=user)))

    async def forget_groups_of(self, user: int) -> None:
        await self._redis.call("DEL", keys.person(user))

    async def chats(self) -> AsyncIterator[int]:
        """Every stored chat. One may come twice."""
        try:
            async for key in self._redis.redis.scan_iter(keys.ALL_STATES, count=1000):
                yield keys.chat_of(key)
        except REDIS_ERRORS as error:
            raise Unavailable(f"Redis failed: {error}") from error


def _accounts(home: int, users: list[bytes], values: list[bytes | None]) -> dict[int, Account]:
    pairs = zip(users, values, strict=True)
    return {int(user): ACCOUNT.load(value or b"", home) for user, value in pairs}
