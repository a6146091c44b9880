"""Questions about the past, and about more accounts than a table seats."""

from collections.abc import AsyncIterator, Iterable
from typing import NamedTuple

from bot.game.accounts import Account
from bot.game.record import Record
from bot.store import keys, scripts
from bot.store.errors import REDIS_ERRORS, Unavailable
from bot.store.group import ACCOUNT, RECORD
from bot.store.link import Link


class Ranking(NamedTuple):
    leaders: dict[int, Account]
    people: int
    place: int | None
    """That of whoever asked. Equal winnings share a place."""


class Archive:
    def __init__(self, link: Link) -> None:
        self._link = link

    async def hands(self, home: int, numbers: Iterable[int] | None = None) -> list[Record]:
        """These hands, or all that are kept, oldest first."""
        key = keys.of_chat(home).hands
        if numbers is None:
            values = await self._link.call("HVALS", key)
        else:
            values = await self._link.call("HMGET", key, *numbers)
        records = (RECORD.validate_json(value) for value in values if value)
        return sorted(records, key=lambda record: record.hand)

    async def ranking(self, home: int, size: int, user: int, last_season: bool = False) -> Ranking:
        of = keys.of_chat(home)
        names = (of.last_ranking, of.last_accounts) if last_season else (of.ranking, of.accounts)
        users, accounts, people, above = await self._link.run(scripts.TOP, names, size, user)
        leaders = dict(zip(map(int, users), map(ACCOUNT.validate_json, accounts), strict=True))
        return Ranking(leaders, people, None if above is None else above + 1)

    async def ledger(self, home: int) -> tuple[bytes | None, dict[int, Account]]:
        """Every account of a group, and the stamp of the state that they go with."""
        stamp, pairs = await self._link.run(scripts.LEDGER, keys.of_chat(home)[:2])
        users, accounts = map(int, pairs[::2]), map(ACCOUNT.validate_json, pairs[1::2])
        return stamp, dict(zip(users, accounts, strict=True))

    async def groups_of(self, user: int) -> list[int]:
        return sorted(map(int, await self._link.call("SMEMBERS", keys.person(user))))

    async def forget_groups_of(self, user: int) -> None:
        await self._link.call("DEL", keys.person(user))

    async def chats(self) -> AsyncIterator[int]:
        """Every stored chat. One may come twice."""
        try:
            async for key in self._link.redis.scan_iter(keys.ALL_STATES, count=1000):
                yield keys.chat_of(key)
        except REDIS_ERRORS as error:
            raise Unavailable(f"Redis failed: {error}") from error
