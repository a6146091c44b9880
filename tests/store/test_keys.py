"""The list of keys is all that there is, in Redis and in the manual."""

import re
from pathlib import Path

from bot.store import keys
from tests.store.sample import play


async def test_every_key_that_play_leaves_is_listed_with_its_type(world, redis_server, owner):
    await play(world)
    await owner("forget", min(world.tg.users.keys() - {world.tg.bot.id}))
    await owner("reset", min(world.tg.chats))
    await world.bot.store.people.note_standing(1, -1, "member", 0)  # as a page would
    kinds = set()
    for name in redis_server.call("KEYS", "*"):
        key = keys.find(name.decode()).key
        assert key and key.type in (None, redis_server.call("TYPE", name).decode()), name
        kinds.add(key)
    assert len(kinds) > len(keys.ALL) * 2 / 3


def test_the_manual_lists_the_same():
    manual = (Path(__file__).parents[2] / "docs/architecture.md").read_text()
    listed = re.findall(r"^\| `(sem:\S+)` \| (\w+)", manual, re.M)
    assert sorted(listed) == sorted((key.template, key.type or "any") for key in keys.ALL)
