"""What each release stored must open, whole, in every later one. The samples are never edited."""

import json
from pathlib import Path

import pytest

from bot.store.backup import restore
from bot.store.connection import open_redis
from bot.store.group import ACCOUNT, FORMAT, RECORD
from tests.world import Room

SAMPLES = Path(__file__).with_name("samples")


async def load(format_, server, folder):
    async with open_redis(server.url, folder) as connection:
        await restore(connection.redis, SAMPLES / f"format-{format_}.jsonl")


async def test_the_newest_sample_is_exactly_what_this_release_stores(world, redis_server, tmp_path):
    """If this fails, the stored format has changed: raise FORMAT, and add a sample."""
    await load(FORMAT, redis_server, tmp_path)
    compared = set()
    for key, value in redis_server.contents().items():
        kind = key.decode().rpartition(":")[2].removeprefix("last-")
        if kind == "state":
            group = (await world.bot.store.groups.load_here(int(key.split(b":")[2]))).group
            assert json.loads(group.dump()) == json.loads(value[b"group"])
        elif adapter := {"accounts": ACCOUNT, "hands": RECORD}.get(kind):
            for stored in value.values():
                assert adapter.dump_json(adapter.validate_json(stored)) == stored
        compared.add(kind)
    assert compared >= {"state", "accounts", "hands"}


@pytest.fixture
async def format_1(world, redis_server, tmp_path):
    """The chats of the sample, with the same ids, an hour after it was made."""
    natale = world.family("Anna", "Bruno", "Carla", "Dino", title="Natale")
    natale = Room(world, world.tg.upgrade(natale.chat, announce=False), natale.people)
    office = world.family("Zoe", "Yves", title="Office", forum=True)
    world.tg.create_topic(office.chat, "Cards")
    for chat in world.tg.chats.values():
        chat.last_message_id += 1000
    await load(1, redis_server, tmp_path)
    redis_server.call("DEL", *redis_server.call("KEYS", "*:done:*"))  # update ids start anew here
    await world.restart(after=3600)
    return natale, office


async def test_a_hand_of_format_1_goes_on_with_the_buttons_that_it_had(world, format_1):
    natale, _ = format_1
    anna, bruno, _, _ = natale.people
    await natale.catch_up()
    assert "👉 Anna · 20 · 2🪙 🎴 · 🔥4🏆" in natale.table.text
    assert "Jack of Swords" in (await world.send(natale.table, anna, "peek:45")).text
    assert "stand on 2½" in (await world.send(natale.table, anna, "stand:45")).text
    await natale.play_out()
    assert "Carla has left" in natale.last.text
    chips = {"Anna": 784, "Bruno": 990, "Carla": 990, "🤖 Pulcinella": 1226}
    assert await natale.chips() == chips
    assert [record.hand for record in await natale.records()] == [1, 2, 3]
    assert "triple with the matta" in (await natale.say(bruno, "/rules")).text
    await natale.tap(bruno, "top", await natale.say(bruno, "/top"))
    assert "🥇 Anna +30" in natale.last.text


async def test_the_unsent_settlement_and_the_solo_chips_of_format_1_are_there(world, format_1):
    natale, office = format_1
    await office.catch_up()
    (settlement,) = office.settlements
    assert ("Yves +50 → 1,050" in settlement.text, settlement.thread) == (True, 2)
    anna = natale.people[0]
    listed = await Room(world, anna.private, [anna]).say(anna, "/balance")
    assert listed.text.splitlines() == [
        "💰 Natale: 804 fiches (di cui 20 in gioco)",
        "💰 Contro il computer: 990 fiches",
    ]
