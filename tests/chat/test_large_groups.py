"""Getting a game together, and an admin's house."""

import pytest

from bot.chat import outbox
from bot.engine.erasure import forget
from tests.world import Room, buttons, mentioned, verbs


@pytest.fixture
def forum(world):
    room = world.family("Anna", "Bruno", "Carla", forum=True)
    room.news, room.cards = (world.tg.create_topic(room.chat, name) for name in ("News", "Cards"))
    return room


async def test_the_thirteenth_waits_in_line_and_is_called_to_a_free_seat(world):
    room = world.family(*"ABCDEFGHIJKL")
    await room.sit_down()
    for place, name in enumerate(("Mara", "Nino"), 1):
        assert f"number {place} in line" in (await room.tap(world.tg.add_user(name), "join")).text
    assert "2 people are waiting" in room.table.text
    await room.tap(room.people[5], "leave")
    assert (room.last.text, mentioned(room.last)) == ("🪑 Mara, you have a seat now.", ["Mara"])


async def test_join_offers_the_private_chat_to_those_who_never_started_it(world, family):
    anna, bruno, carla = family.people
    bruno.started = False
    await family.say(anna, "/newgame")
    assert (await family.tap(bruno, "join")).opens == "https://t.me/SetteEMezzoBot?start=card"
    assert (await family.tap(carla, "join")).url == ""


async def test_notify_sends_one_private_message_and_can_be_cancelled_or_erased(world):
    room = world.family("Anna", "Bruno", "Carla", "Dario", "Elena", supergroup=True)
    anna, bruno, carla, dario, elena = room.people
    await room.say(anna, "/newgame")
    await room.tap(bruno, "notify", await room.say(anna, "/stop"))
    await room.tap(carla, "notify:off", await room.say(carla, "/notify"))
    for person in (dario, dario, elena):
        await room.say(person, "/notify")
    assert await forget(world.bot.store, elena.id, world.clock.now(), outbox.note) == (1, 0)
    await room.say(anna, "/newgame")
    asked = next(m for m in reversed(room.chat.messages) if m.sender is anna)
    await room.say(anna, "/stop")
    await room.say(anna, "/newgame")
    assert buttons(bruno.private.messages[0]) == [
        f"https://t.me/c/{-room.chat.id - 10**12}/{asked.id}"
    ]
    assert [len(person.private.messages) for person in room.people] == [0, 1, 0, 0, 0]
    assert bruno.private.messages[0].text == "🔔 A table of Sette e mezzo has opened in Family."


async def test_topic_moves_the_table_confines_the_bot_and_can_be_undone(world, forum):
    anna, bruno, carla = forum.people
    await forum.say(bruno, "/newgame", thread=forum.news)
    assert "Only an admin" in await forum.ask(bruno, "/topic", thread=forum.news)
    await forum.say(anna, "/topic", thread=forum.cards)
    assert [m.thread for m in forum.posts if "join" in verbs(m)] == [forum.cards]

    before = forum.last.id
    for command in ("/balance", "/newgame", "/top", "/help", "/topic"):
        await forum.say(carla, command, thread=forum.news)
    (pointer,) = (m for m in forum.posts if m.id > before and m.thread != forum.cards)
    assert buttons(pointer) == [f"https://t.me/c/{-forum.chat.id - 10**12}/{forum.cards}"]

    await forum.say(anna, "/topic off", thread=forum.news)
    assert (await forum.say(carla, "/balance", thread=forum.news)).thread == forum.news


@pytest.mark.parametrize("mishap", ["close_topic", "delete_topic"])
@pytest.mark.parametrize("command", ["/newgame", "/balance"])
async def test_losing_that_topic_does_not_lock_the_group_out(world, forum, mishap, command):
    anna, bruno, _ = forum.people
    await forum.say(anna, "/topic", thread=forum.cards)
    getattr(world.tg, mishap)(forum.chat, forum.cards)
    await forum.say(bruno, command)
    told = "\n".join(message.text for message in forum.posts if message.thread is None)
    assert ("1,000 chips" in told, "any topic again" in told, "another" in told) == (
        True,
        True,
        False,
    )


async def test_with_admins_as_hosts_members_only_play(world, family):
    anna, bruno, _ = family.people
    await family.say(bruno, "/newgame")
    menu = await family.say(bruno, "/settings")
    assert "Only an admin" in (await world.send(menu, bruno, "set:hosts:admins")).text
    await family.choose(hosts="admins")
    menu = await family.say(bruno, "/settings")
    assert "only admins" in (await world.send(menu, bruno, "preset:piatto")).text
    for command in ("/stop", "/match"):
        assert "only admins" in await family.ask(bruno, command)
    await family.say(anna, "/stop")
    assert "only admins" in await family.ask(bruno, "/newgame")
    assert "1/12 seats" in (await family.say(anna, "/newgame")).text


async def test_somebody_who_leaves_the_group_leaves_the_ranking_and_keeps_the_chips(world, family):
    anna, bruno, _ = family.people
    await family.deal("6c 4s 5s", bet=50)
    await family.play_out(stand_on=1)
    world.tg.leave(family.chat, bruno)
    top = await family.ask(anna, "/top")
    assert ("Bruno" in top, "number 1 of 2" in top) == (False, True)
    world.tg.join(family.chat, bruno)
    assert "🥇 Bruno +50" in await family.ask(anna, "/top")


async def test_nobody_moves_another_persons_menu(world, family):
    anna, bruno, _ = family.people
    menu = await family.say(bruno, "/settings")
    front = menu.text
    assert "somebody else’s" in (await family.tap(anna, "menu:play", menu)).text
    await world.send(menu, anna, "set:seconds:20")
    await family.catch_up()
    assert menu.text == front
    for page in ("play", "wins", "table", "house"):
        await world.send(menu, bruno, f"menu:{page}")
        await family.catch_up()
        assert len(menu.text.splitlines()) + 2 * len(menu.keyboard) <= 18


async def test_muting_the_bot_does_not_stop_computers_from_playing(world):
    room = world.family("Anna")
    await room.sit_down()
    await room.tap(room.people[0], "computer:add")
    world.stack("Fc 5s 6c")
    world.tg.mute_bot(room.chat)
    await world.tap(room.table, room.people[0], "deal")
    await world.wait(230)
    (record,) = await room.records()
    assert (record.players[0].cards, record.players[0].played_for) == (("Fc", "6c"), False)


@pytest.mark.parametrize(
    "habit", ["new", "new and leave", "/balance", "/settings", "/table", "rules"]
)
async def test_no_member_floods_the_group_by_repeating_anything(world, family, habit):
    anna, bruno, _ = family.people
    old = await family.say(bruno, "/help")
    await family.tap(bruno, "new", old)
    assert "Bruno has opened a table" in family.table.text
    old = await family.say(bruno, "/settings") if habit == "rules" else old
    start = len(world.tg.calls)
    for turn in range(100):
        if habit.startswith("/"):
            world.tg.say(family.chat, bruno, f"{habit}@{world.tg.bot.username}")
        elif habit == "rules":
            await world.send(old, bruno, f"set:min_bet:{(50, 10)[turn % 2]}")
            await world.send(old, bruno, f"refill:{(await family.stored()).club.version}")
        elif habit == "new" or not (club := (await family.stored()).club).table:
            await world.send(old, bruno, "new")
        else:
            await world.send(old, bruno, f"leave:{club.version}")
        await world.wait(3)
    sent = [c for c in world.tg.calls[start:] if c.method == "sendMessage" and c.chat < 0]
    assert len(sent) <= 30  # in five minutes, the first burst included
    assert all(call.params.get("disable_notification") for call in sent)
    if not (await family.stored()).club.table:
        world.tg.say(family.chat, anna, f"/newgame@{world.tg.bot.username}")
        await world.wait(3.1)
        assert "Anna has opened a table" in family.last.text


async def test_notify_and_topic_belong_in_groups(world, family):
    anna = family.people[0]
    assert "group that has topics" in await family.ask(anna, "/topic")
    assert "works in a group" in await Room(world, anna.private, [anna]).ask(anna, "/notify")


async def test_a_newcomer_cannot_turn_other_peoples_game_into_a_match(world, family):
    await family.deal()
    await family.play_out()
    stranger = world.tg.add_user("Stranger")
    assert "Only an admin" in await family.ask(stranger, "/match 10")
    assert "Only an admin" in (await world.send(family.table, stranger, "rematch:0:10")).text
    assert "starts a match" in await family.ask(family.people[1], "/match")
