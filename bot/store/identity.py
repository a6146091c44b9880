"""Which store this is, and whose. One bot has one store, and one store has one bot."""

import asyncio
import secrets
from typing import NamedTuple

from bot.store import keys
from bot.store.caller import Caller
from bot.store.errors import StoreError, Unavailable
from bot.store.migrations import FORMAT
from bot.store.store_migrations import identity_before_3, migrate_store

_KEY = keys.IDENTITY.of()
_WEBHOOK = "webhook "

HALF_RESTORED = (
    "A restore into this Redis is under way, or stopped half-way: let it end, or run "
    "`sette-e-mezzo restore` again."
)
EMPTIED = (
    "Redis lost the bot's data while the bot ran: restore a backup, or start once with "
    "REDIS_MAY_LOSE_DATA=true to play with what is there."
)


class StoreInfo(NamedTuple):
    store: str | None = None
    """Random. A restore carries it over. Data from before format 3 has none."""
    bot: int | None = None
    restoring: bool = False
    inherited: bool = False
    """It goes on from a bot that has stopped: an older release, or one that was moved."""
    served: bool = False
    emptied: bool = False
    webhooks: frozenset[str] = frozenset()
    """The addresses that it has given Telegram."""
    format: int = FORMAT
    """That of the newest release that has written here."""
    owners: frozenset[str] = frozenset()
    """The bots that may run on it. With none, the first to come keeps it."""


class Identity:
    def __init__(self, redis: Caller) -> None:
        self._redis = redis
        self._claimed: tuple[str | None, int | None] | None = None
        self.lost = asyncio.Event()
        """Set once the store is found not to be the one that was claimed."""

    async def read(self) -> StoreInfo:
        found = await self._redis.call("HGETALL", _KEY)
        fields = {name.decode(): value.decode() for name, value in found.items()}
        if "format" not in fields:
            fields |= await identity_before_3(self._redis)
        return StoreInfo(
            fields.get("store"),
            int(fields["bot"]) if "bot" in fields else None,
            "restoring" in fields,
            "inherited" in fields,
            "served" in fields,
            "emptied" in fields,
            frozenset(name.removeprefix(_WEBHOOK) for name in fields if name.startswith(_WEBHOOK)),
            int(fields.get("format", FORMAT)),
            frozenset((fields.get("bot") or fields.get("earlier_bots", "")).split()),
        )

    async def holds_data(self) -> bool:
        async for name in self._redis.scan(keys.EVERYTHING):
            if keys.find(name).backed_up:
                return True
        return False

    async def upgrade(self) -> None:
        """Bring a store of an earlier format up to date. Its values follow as they are read."""
        info = await self.read()
        await migrate_store(self._redis, info.format)
        if info.inherited:
            await self._note("inherited")
        await self._note_format()

    async def _note_format(self) -> None:
        if int(await self._redis.call("HGET", _KEY, "format") or 0) < FORMAT:
            await self._redis.call("HSET", _KEY, "format", FORMAT)

    @property
    def store(self) -> str | None:
        """The one that this process has claimed."""
        return self._claimed[0] if self._claimed else None

    async def admit(self, bot: int, may_lose_data: bool = False) -> StoreInfo:
        """Raise unless this bot may run on this store. It writes nothing."""
        info = await self.read()
        if info.restoring:
            raise StoreError(HALF_RESTORED)
        if info.emptied and not may_lose_data:
            raise StoreError(EMPTIED)
        if info.owners and str(bot) not in info.owners:
            raise StoreError(
                f"This data belongs to bot {min(info.owners)}, and the token is bot {bot}'s: "
                "correct the token, or give this bot a DATA_DIR or REDIS_URL of its own, into "
                "which `restore` can bring a backup."
            )
        return info

    async def claim(self, bot: int, may_lose_data: bool = False) -> None:
        """The first bot to run on a store keeps it."""
        info = await self.admit(bot, may_lose_data)
        if info.emptied:
            await self._redis.call("HDEL", _KEY, "emptied")
        if info.bot is None:
            await self._redis.call("HSETNX", _KEY, "store", secrets.token_hex(8))
            await self._redis.call("HSETNX", _KEY, "bot", bot)
            info = await self.admit(bot)
        await self._note_format()
        self._claimed = info.store, bot
        self.lost.clear()

    async def verify(self) -> None:
        """Raise if Redis has been emptied, or every group would start again with new chips."""
        if self._claimed and (await self.read())[:2] != self._claimed:
            self.lost.set()
            raise Unavailable("Redis no longer holds this bot's data.")

    async def note_emptied(self) -> None:
        """Note the loss, or a supervisor would restart the bot and give everybody new chips."""
        if (await self.read()).store is None:
            await self._note("emptied")

    async def note_served(self) -> None:
        await self._note("served")

    async def note_webhook(self, url: str) -> None:
        await self._note(_WEBHOOK + url)

    async def begin_restore(self) -> None:
        """Keep every bot out until the restore ends. The first to come then may be a new one."""
        await self._redis.call("HSET", _KEY, "restoring", "")
        if others := set(await self._redis.call("HKEYS", _KEY)) - {b"restoring"}:
            await self._redis.call("HDEL", _KEY, *others)

    async def end_restore(self, store: str | None, moved: bool) -> None:
        await self._redis.call("HSET", _KEY, "store", store or secrets.token_hex(8))
        await self._note_format()
        if moved:
            await self._note("inherited")
        await self._redis.call("HDEL", _KEY, "restoring")

    async def _note(self, fact: str) -> None:
        if not await self._redis.call("HEXISTS", _KEY, fact):  # a full Redis must not stop a start
            await self._redis.call("HSET", _KEY, fact, "")
