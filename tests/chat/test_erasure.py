import pytest

from bot.chat import outbox
from bot.engine.erasure import forget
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
    asked = world.tg.say(room.chat, anna, "/help")
    await room.catch_up()
    await forget(world.bot.store, anna.id, world.clock.now(), outbox.note)
    world.tg.redeliver(asked.update)
    await room.catch_up()
    assert len(room.posts) == 1


async def test_forgetting_a_stranger_stores_nothing(world, redis_server):
    assert await forget(world.bot.store, 55, world.clock.now(), outbox.note) == (0, 0)
    assert redis_server.call("KEYS", "*55*") == []
