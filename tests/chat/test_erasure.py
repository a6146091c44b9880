import re

import pytest

from bot.chat import outbox
from bot.engine.erasure import forget
from bot.store import keys
from bot.store.migrations import FORMAT
from tests.world import Room


def everything(server):
    """All that Redis holds, but the marks of recent updates, which soon expire."""
    return repr([item for item in server.contents().items() if b":done:" not in item[0]])


@pytest.mark.parametrize("in_hand", [False, True])
async def test_a_person_is_erased_everywhere_after_any_open_hand(
    world, family, redis_server, in_hand
):
    anna, bruno, _ = family.people
    bruno.id = bruno.private.id = 987654321
    world.tg.chats[bruno.id], world.tg.users[bruno.id] = bruno.private, bruno
    bruno.username = "bruno_b"
    solo = Room(world, bruno.private, [bruno])
    await solo.say(bruno, "/newgame")
    await solo.play_out()
    await family.deal("6c 4s 5s", bet=50)
    await family.play_out(stand_on=1)
    await family.tap(anna, "season", await family.say(anna, "/newseason"))
    await family.deal("6c 4s 5s", bet=20)
    if not in_hand:
        await family.play_out(stand_on=1)
    assert "Bruno" in everything(redis_server)

    done = await forget(world.bot.store, bruno.id, world.clock.now(), outbox.note)
    assert done == ((1, 1) if in_hand else (2, 0))
    await world.wait(16)
    await family.play_out(stand_on=1)

    assert not any(m.keyboard for m in bruno.private.messages if "Family" in m.text)
    await world.wait(1000)  # past any timer that was set before
    left = everything(redis_server)
    assert not [trace for trace in ("Bruno", "bruno_b", str(bruno.id)) if trace in left]
    assert await family.chips() == {"Anna": 1000, "Carla": 980}
    assert [record.players[0].net for record in await family.records()] == [50, 20]
    assert "Somebody" in (await family.say(anna, "/history")).text
    await family.say(bruno, "/newgame")
    assert "Bruno · 1,000 chips" in family.table.text


async def test_a_forgotten_persons_update_may_come_again(world):
    room = world.alone("Anna")
    (anna,) = room.people
    asked = world.tg.say(room.chat, anna, "/newgame")
    await room.catch_up()
    await room.play_out()
    await room.say(anna, "/stop")
    posts = room.posts
    await forget(world.bot.store, anna.id, world.clock.now(), outbox.note)
    world.tg.redeliver(asked.update)
    await room.catch_up()
    assert room.posts == posts


async def test_forgetting_a_stranger_stores_nothing(world, redis_server):
    assert await forget(world.bot.store, 55, world.clock.now(), outbox.note) == (0, 0)
    assert redis_server.call("KEYS", "*55*") == []


async def test_other_peoples_news_still_goes_out(world, redis_server, owner):
    room = world.family("Anna", "Ann", "Carla")
    anna, ann, carla = room.people
    await room.deal()
    await room.play_out()
    menu = await room.say(anna, "/settings")
    outage = world.tg.fail(502, times=1000, chat=room.chat)
    await world.send(menu, anna, "set:seconds:20")
    for person, command in ((carla, "/top"), (carla, "/balance"), (ann, "/privacy")):
        world.tg.say(room.chat, person, f"{command}@SetteEMezzoBot")
    await world.settle()

    await owner("forget", ann.id)
    outage.times, before = 0, room.last.id
    await world.wait(60)

    told = "\n".join(post.text for post in room.posts if post.id > before)
    assert ("Anna has changed the rules" in told, "💰 Carla" in told) == (True, True)
    assert not re.search(rf"Ann\b|{ann.id}", told)


async def test_parked_updates_are_erased_too(world, family, redis_server, owner):
    _, bruno, carla = family.people
    await family.sit_down()
    state = keys.STATE.of(family.chat.id)
    redis_server.call("HSET", state, "format", FORMAT + 1, "stamp", "newer")
    world.tg.say(family.chat, bruno, "/balance@SetteEMezzoBot")
    world.tg.tap(family.table, carla, "leave:1")
    await world.settle()

    assert "still in the chats" in await owner.refusal("forget", bruno.id)

    (kept,) = redis_server.call("HVALS", keys.PARKED.of(family.chat.id))
    assert (b"Carla" in kept, b"Bruno" in kept) == (True, False)
    redis_server.call("HSET", state, "format", FORMAT)
