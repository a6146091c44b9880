"""The part of the migration chain that concerns a whole store, and not one value in it.

It runs once: when a bot first starts on older data, and at the end of a restore. Each step can be
repeated, and never changes once it is released.
"""

import json
from collections.abc import Awaitable, Callable
from contextlib import suppress

from bot.store import keys
from bot.store.caller import Caller
from bot.store.codec import ROOM
from bot.store.errors import Damaged, NewerFormat


async def identity_before_3(redis: Caller) -> dict[str, str]:
    """The fields that a store of format 1 or 2 would have noted, as far as its data tells.

    It is empty for a store with no game in it. It writes nothing, so that a backup can come first.
    """
    newest = 0
    async for name in redis.scan(keys.STATE.pattern):
        with suppress(Damaged, TypeError, ValueError):
            found = await redis.call("HGET", name, "format", chat=keys.find(name).chat)
            newest = max(newest, int(found))
        if newest >= 2:
            break
    # Only the cards' file ids told whose a store was.
    bots = sorted({name.rpartition(":")[2] async for name in redis.scan(keys.PHOTOS.pattern)})
    fields = {"format": str(newest), "inherited": ""} if newest else {}
    return fields | ({"earlier_bots": " ".join(bots)} if bots else {})


async def _answers_to_4(redis: Caller) -> None:
    """Format 1 kept a toast's text behind a `!` for an alert, or else a `.`."""
    async for name in redis.scan(keys.DONE.pattern):
        with suppress(Damaged):
            stored = await redis.call("GET", name, chat=keys.find(name).chat) or b""
            if stored[:1] in (b"!", b"."):
                toast = {"text": stored[1:].decode(errors="replace"), "alert": stored[:1] == b"!"}
                await redis.call("SET", name, json.dumps(toast), "XX", "KEEPTTL")


async def _languages_to_4(redis: Caller) -> None:
    """Up to format 2, a person chose their language as a setting of their solo game."""
    async for name in redis.scan(keys.STATE.pattern):
        if (user := keys.find(name).chat) > 0:
            with suppress(Damaged, NewerFormat):
                room = ROOM.load(await redis.call("HGET", name, "group", chat=user) or b"", user)
                if language := room.club.chosen_language:
                    about = keys.ABOUT.of(user)
                    await redis.call("HSETNX", about, "chosen_language", language, chat=user)


STEPS: dict[int, tuple[Callable[[Caller], Awaitable[None]], ...]] = {
    4: (_answers_to_4, _languages_to_4),
}
"""By the format that they lead to."""


async def migrate_store(redis: Caller, format_: int) -> None:
    for step in (step for to, steps in STEPS.items() if to > format_ for step in steps):
        await step(redis)
