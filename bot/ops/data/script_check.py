"""Runs the game's real scripts on keys of no chat, since hosts differ in what their Lua has."""

import secrets
from contextlib import suppress

from bot.ops.data.inspection import READ
from bot.store import Store, keys, scripts
from bot.store.errors import Unavailable
from bot.store.writes import Write, for_lua

_SECONDS = "60"
_MARK = len(keys.COMMITTED) + 1

# One of each kind that a commit makes.
_WRITES: list[Write] = [
    ("HSET", keys.STATE, "stamp", "stamp", "seated", "7"),
    ("PERSIST", keys.STATE),
    ("HSET", keys.HANDS, "1", "record"),
    ("RENAME", keys.HANDS, keys.LAST_ACCOUNTS),
    ("HDEL", keys.LAST_ACCOUNTS, "1"),
    ("HSET", keys.ACCOUNTS, "7", "account"),
    ("ZADD", keys.RANKING, "-5", "7"),
    ("ZREM", keys.DUE, "7"),
    ("SADD", keys.OPEN, "7"),
    ("SREM", keys.OPEN, "7"),
    ("SET", _MARK, "answer", "EX", _SECONDS),
    *(("EXPIRE", key, _SECONDS) for key in keys.COMMITTED),
]


async def check_scripts(store: Store) -> None:
    """Run the real scripts on spare keys. Raises `Unavailable` unless a move could be stored."""
    redis, tag = store.redis, secrets.token_hex(4)
    names = [keys.SCRIPT_CHECK.of(0, f"{tag}-{number}") for number in range(_MARK)]
    state, accounts, ranking, *_, mark = names
    try:
        await redis.probe()
        told = [
            await redis.run(scripts.COMMIT, names, "", "room", for_lua(_WRITES)),
            await redis.run(scripts.COMMIT, names, "", "room", "[]"),
            (await redis.run(scripts.LOAD, [state, accounts, mark]))[1:3],
            await redis.run(scripts.TOP, [ranking, accounts], 1, 7),
            [found[3] for found in await redis.run(READ, [ranking])],
        ]
        await store.blocks.among(0)
    finally:
        with suppress(Unavailable):
            await redis.call("DEL", *names)
    loaded, top = [[b"account"], [b"answer"]], [[b"7"], [b"account"], 1, 0]
    if told != [b"committed", b"changed", loaded, top, [[b"7", b"-5"]]]:
        raise Unavailable("its scripts give wrong answers")
