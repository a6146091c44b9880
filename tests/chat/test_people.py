"""What is stored of a person, apart from any one table."""

from bot.chat import memberships
from bot.store import keys
from tests.world import Room


async def test_telegram_is_asked_once_whether_somebody_has_started_the_bot(world, family):
    anna, bruno, _ = family.people
    for _ in range(2):
        await family.sit_down()
        await family.say(anna, "/stop")
    asked = [call.chat for call in world.tg.calls if call.method == "sendChatAction"]
    assert asked.count(bruno.id) == 1


async def test_a_typed_move_finds_the_last_table_among_too_many_groups(world, monkeypatch):
    monkeypatch.setattr(memberships, "MAX_GROUPS", 2)
    rooms = [world.family(f"Host {number}") for number in range(5)]
    bruno = world.tg.add_user("Bruno")
    for room in (*rooms[:2], *rooms[3:], rooms[2]):
        room.people.append(bruno)
        await room.sit_down()
    await rooms[2].deal()
    assert "Your bet: 20" in await Room(world, bruno.private, [bruno]).ask(bruno, "20")


async def test_a_damaged_person_still_plays(world, family, redis_server):
    redis_server.call("SET", keys.ABOUT.of(family.people[1].id), "no hash")
    await family.deal(bet=10)
    assert len((await family.hand()).everyone) == 3


async def test_a_group_that_never_played_expires_and_is_no_damage(world, family, redis_server):
    anna, state = family.people[0], keys.STATE.of(family.chat.id)
    await world.restart(allowed_chats=frozenset({family.chat.id}))
    for command in ("/settings", "/topic off"):
        await family.say(anna, command)
    assert redis_server.call("TTL", state) > 0
    redis_server.call("DEL", state)
    assert "serves only" in await Room(world, anna.private, [anna]).ask(anna, "/balance")
