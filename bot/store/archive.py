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
        key = keys.HANDS.of(home)
        command: tuple[str | int, ...] = (
            ("HVALS", key) if numbers is None else ("HMGET", key, *numbers)
        )
        records = []
        for value in filter(None, await self._redis.call(*command, chat=home)):
            with suppress(Damaged):
                records.append(RECORD.load(value, home))
        return sorted(records, key=lambda record: record.hand)

    async def ranking(self, home: int, size: int, user: int, last_season: bool = False) -> Ranking:
        this, last = (keys.RANKING, keys.ACCOUNTS), (keys.LAST_RANKING, keys.LAST_ACCOUNTS)
        names = [key.of(home) for key in (last if last_season else this)]
        users, values, people, above = await self._redis.run(
            scripts.TOP, names, size, user, chat=home
        )
        return Ranking(_accounts(home, users, values), people, None if above is None else above + 1)

    async def ledger(self, home: int) -> tuple[bytes | None, dict[int, Account]]:
        """Every account of a group, and the stamp of the state that they go with."""
        names = keys.STATE.of(home), keys.ACCOUNTS.of(home)
        stamp, pairs = await self._redis.run(scripts.LEDGER, names, chat=home)
        return stamp, _accounts(home, pairs[::2], pairs[1::2])

    async def groups_of(self, user: int) -> list[int]:
        return sorted(map(int, await self._redis.call("SMEMBERS", keys.PERSON.of(user), chat=user)))

    async def count_groups(self) -> int:
        """Those that have chips."""
        ledgers = keys.ACCOUNTS.pattern, keys.LAST_ACCOUNTS.pattern
        homes = {keys.find(name).chat for one in ledgers async for name in self._redis.scan(one)}
        return sum(home < 0 for home in homes)

    async def forget_groups_of(self, user: int) -> None:
        await self._redis.call("DEL", keys.PERSON.of(user))


def _accounts(home: int, users: list[bytes], values: list[bytes | None]) -> dict[int, Account]:
    pairs = zip(users, values, strict=True)
    return {int(user): ACCOUNT.load(value or b"", home) for user, value in pairs}
