"""Writes the sample and the schema of today's stored format: `python -m tests.store.sample`.

Those of a released format are never written again.
"""

import asyncio
import json
import sys
import tempfile
from pathlib import Path

from bot.chat.outbox import CHAT
from bot.store.codec import ACCOUNT, RECORD, ROOM
from bot.store.migrations import FORMAT
from tests.friends import Friends
from tests.owner import Owner
from tests.redis_servers import RedisServer
from tests.world import Room, open_world

SAMPLES = Path(__file__).with_name("samples")


def sample_path(format_):
    return SAMPLES / f"format-{format_}.jsonl"


def schema_path(format_):
    return SAMPLES / f"format-{format_}.schema.json"


def schema():
    """Every stored field, type and default. Docstrings are no part of it."""

    def bare(value, names=False):
        if isinstance(value, dict):
            kept = (key for key in value if names or key not in ("description", "title"))
            return {key: bare(value[key], not names and key == "properties") for key in kept}
        return [bare(item) for item in value] if isinstance(value, list) else value

    adapters = {codec.kind: codec.adapter for codec in (ROOM, ACCOUNT, RECORD)}
    adapters[CHAT.name] = CHAT.adapter
    return {name: bare(adapter.json_schema()) for name, adapter in adapters.items()}


async def play(world):
    """A match in mid-duel in a forum, a game for one, friends, and a settlement still to send."""
    natale = world.family("Anna", "Bruno", "Carla", title="Natale", forum=True)
    anna, bruno, carla = natale.people
    topic = world.tg.create_topic(natale.chat, "Cards")
    await natale.say(anna, "/topic", thread=topic)
    await natale.deal("6c 4s 5s", bet=50)
    await natale.play_out(stand_on=1)
    await natale.choose(bank="pot", betting="raise", seconds=300)
    await natale.say(anna, "/match 1", thread=topic)
    await natale.say(carla, "/notify", thread=topic)
    await natale.deal("2c 5s 3b", bet=20)
    await natale.tap(bruno, "hit")

    solo = Room(world, anna.private, [anna])
    world.stack("7c 6s")
    await solo.say(anna, "/newgame")
    await solo.play_out()

    friends = await Friends(world, *map(world.tg.add_user, ("Ugo", "Vera"))).gather()
    await friends.deal("6c 5s")

    office = world.family("Zoe", "Yves", title="Office")
    await office.deal("6c 5s", bet=50)
    await office.tap(office.people[1], "stand")
    world.tg.fail(503, times=1000, chat=office.chat)
    await office.tap(office.people[0], "stand")


async def write():
    with tempfile.TemporaryDirectory() as folder, RedisServer(Path(folder)) as server:
        async with open_world(server.url) as world:
            await play(world)
            await Owner(server.url, Path(folder))("backup", sample_path(FORMAT))


if __name__ == "__main__":
    if sample_path(FORMAT).exists():
        sys.exit(f"Format {FORMAT} has its sample. Add a migration, or delete an unreleased one.")
    asyncio.run(write())
    sample_path(FORMAT).chmod(0o644)
    schema_path(FORMAT).write_text(json.dumps(schema(), indent=1) + "\n")
    print(f"Wrote {sample_path(FORMAT)} and {schema_path(FORMAT).name}.")
