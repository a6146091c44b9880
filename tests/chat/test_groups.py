"""Groups as they really are."""

import pytest

from tests.sandbox.spec import check_traffic
from tests.world import Room, card_of, verbs


@pytest.fixture
def forum(world):
    return world.family("Anna", "Bruno", "Carla", forum=True)


async def test_a_table_lives_in_its_topic_and_replies_go_where_they_were_asked(world, forum):
    topic = world.tg.create_topic(forum.chat, "Cards")
    await forum.sit_down(thread=topic)
    await forum.deal()
    await forum.play_out()
    assert {message.thread for message in forum.posts} == {topic}
    await forum.say(forum.people[1], "/table")
    assert forum.table.thread == topic
    assert (forum.last.thread, "another topic" in forum.last.text) == (None, True)


async def test_general_and_reply_threads_are_no_topics(world, forum):
    plain = world.family("Dario", "Elena", supergroup=True)
    for room in (forum, plain):
        chatter = world.tg.say(room.chat, room.people[1], "cards?")
        await room.sit_down(reply_to=chatter)
        assert room.table.thread is None
    assert not [call for call in world.tg.calls if "message_thread_id" in call.params]


@pytest.mark.parametrize("mishap", ["close_topic", "delete_topic"])
async def test_the_game_moves_to_general_when_its_topic_goes(world, forum, mishap):
    topic = world.tg.create_topic(forum.chat, "Cards")
    await forum.sit_down(thread=topic)
    await forum.deal()
    table = forum.table
    getattr(world.tg, mishap)(forum.chat, topic)
    await forum.tap(forum.people[1], "bet", table)
    await forum.play_out()
    assert [settlement.thread for settlement in forum.settlements] == [None]


@pytest.mark.parametrize("announced", [True, False])
async def test_an_upgrade_in_mid_hand_keeps_the_table_balances_and_history(
    world, family, announced
):
    bruno = family.people[1]
    await family.deal("6c 4s 5s", bet=50)
    await family.play_out(stand_on=1)
    await family.deal("6c 4s 5s")
    old_table = family.table
    new = Room(world, world.tg.upgrade(family.chat, announce=announced), family.people)
    await world.tap(card_of(bruno), bruno, "bet:20")
    await family.catch_up()
    assert "Bruno bets 20" in new.table.text
    assert new.table is not old_table
    await new.play_out(stand_on=1)
    assert await new.chips() == {"Anna": 990, "Bruno": 1070, "Carla": 940}
    assert [record.hand for record in await new.records()] == [1, 2]
    await world.restart()
    assert (await new.say(bruno, "/balance")).text == "💰 Bruno: 1,070 chips"


@pytest.mark.parametrize("outran", ["a question", "a table", "a hand"])
async def test_updates_under_the_new_id_may_outrun_the_notice(world, family, outran):
    await family.deal("6c 4s 5s", bet=50)
    await family.play_out(stand_on=1)
    new = Room(world, world.tg.upgrade(family.chat, announce=False), family.people)
    world.tg.fail(502, times=100, chat=family.chat)  # or the bot would find out by itself
    if outran == "a question":
        await new.say(family.people[1], "/balance")
    else:
        await new.sit_down()
    if outran == "a hand":
        await new.deal("6c 4s 5s 7b", bet=20)
    world.tg.announce_upgrade(family.chat)
    await new.catch_up()
    extra = 20 if outran == "a hand" else 0
    assert await new.chips() == {"Anna": 1000, "Bruno": 1050 + extra, "Carla": 950 - extra}
    assert [record.hand for record in await new.records()] == ([1, 2] if extra else [1])
    assert [message for message in new.posts if message.keyboard] == [new.table]
    await new.deal()
    await new.play_out()
    assert (await new.records())[-1].hand == (3 if extra else 2)


async def test_a_deleted_table_is_posted_again(world, family):
    await family.deal()
    table = family.table
    world.tg.delete(table)
    await family.tap(family.people[1], "bet", table)
    assert "Bruno bets 10" in family.table.text


@pytest.mark.parametrize("mishap", ["muted", "removed"])
async def test_a_bot_that_is_shut_out_ends_the_hand_and_settles_when_it_may_speak(
    world, family, mishap
):
    await family.deal("6c 4s 5s 7b", bet=50)
    (world.tg.mute_bot if mishap == "muted" else world.tg.remove_bot)(family.chat)
    await world.wait(3 * 190)
    assert await family.chips() == {"Anna": 1000, "Bruno": 1050, "Carla": 950}
    await world.wait(3600)
    tries_on = (await world.bot.store.rooms.load(family.chat.id)).due is not None
    assert tries_on == (mishap == "muted")  # nothing will say that it may speak again
    await world.skip(30 * 3600)
    assert (await world.bot.store.rooms.load(family.chat.id)).due is None

    if mishap == "muted":
        world.tg.mute_bot(family.chat, muted=False)
    else:
        world.tg.add_bot(family.chat)
    assert (await family.say(family.people[1], "/balance")).text.endswith("Bruno: 1,050 chips")
    assert len(family.settlements) == 1
    assert {verb for message in family.posts for verb in verbs(message)} - {"howto"} == {
        "new",
        "notify",
    }


async def test_players_who_leave_the_group_block_the_bot_or_are_renamed(world, family):
    anna, bruno, carla = family.people
    await family.deal("1c 6c 5s 7c", bet=20)
    world.tg.leave(family.chat, bruno)
    world.tg.block(carla)
    carla.name = "Anna"
    await family.tap(carla, "peek")
    assert "👉 Anna 2 bets 20" in family.table.text
    await family.play_out()
    assert "Bruno −20" in family.last.text
    await family.deal()
    assert [player.user for player in (await family.hand()).everyone] == [carla.id, anna.id]


async def test_anonymous_admins_and_channels_get_no_wallet_and_are_told_how_to_sit(world, family):
    anna = family.people[0]
    for sender in (family.chat, world.tg.add_channel("News")):
        for command in ("/newgame", "/balance", "/refill", "/stats"):
            told = await family.say(anna, command, sender_chat=sender)
            assert "tap New game or Join" in told.text
    assert await family.chips() == {}
    await family.tap(anna, "new", told)
    assert await family.chips() == {"Anna": 1000}
    assert "Only an admin, the opener" in (await family.say(anna, "/stop", sender_chat=sender)).text
    assert "is closed" in (await family.say(anna, "/stop", sender_chat=family.chat)).text


@pytest.mark.parametrize("language", ["en", "it", "es"])
async def test_twelve_awkward_names_stay_text_and_fit(world, language):
    plain = ["<test/>", "A & B", "{0}%s", "{ $name }", "</b>&amp;"]
    odd = ["\u202eAnna", "Anna", "\u3164", "\u200b", "😀" * 64, "😀" * 64, "سلمى"]
    room = world.family(*plain, *odd, language=language, title="<b>" + "😀" * 120)
    await room.deal()
    seats = [line[2:].split("  ")[0] for line in room.table.text.splitlines() if line[-1:] == "▮"]
    assert [seat.replace("\u2060", "") for seat in seats[:5]] == plain
    assert len(set(seats)) == 12
    await room.play_out()
    for command in ("/top", "/history", "/verify", "/kick", "/stats", "/table", "/stop"):
        await room.say(room.people[0], command)
    assert all(name in room.last.text for name in seats)
    assert not [call for call in world.tg.calls if call.status == 400]
    check_traffic(world.tg)


@pytest.mark.parametrize(
    ("cards", "pictured"),
    [
        ("5d 5c 5s 5b 6d 6c 6s 6b 7d 7c 7s 7b", True),
        # Four winners, a reale and long hands overflow a caption.
        (
            "Fd Fc Fs Fb Cd Cc Cs Cb Rc Rs Rb 5d "
            "7d 6c 6s 6b 4d 6d 4c 5c 4s 5s 4b 5b 3d 7c 3c 7s 3s 7b",
            False,
        ),
    ],
)
async def test_a_result_with_the_longest_names_is_still_one_message(world, cards, pictured):
    room = world.family(*("😀" * 64 for _ in range(12)))
    await room.deal(cards)
    await room.play_out()
    (settlement,) = room.posts
    assert ("deal" in verbs(settlement), bool(settlement.photo)) == (True, pictured)
    assert settlement.text.count(" → ") == 12


async def test_an_admin_kicks_and_stops_after_the_open_hand(world, family):
    anna, bruno, carla = family.people
    boss = world.tg.add_user("Boss")
    family.chat.members.append(boss)
    await family.deal("1c 6c 5s 7b", bet=20)
    assert "Only an admin" in (await family.say(bruno, "/kick Carla")).text
    assert "Only an admin, the opener" in (await family.say(boss, "/stop")).text
    family.chat.admins.append(boss)
    assert "Bruno leaves the table after this hand" in (await family.say(boss, "/kick bruno")).text
    assert "👉 Bruno" in family.table.text
    menu = await family.say(boss, "/kick")
    assert "Only an admin" in (await family.tap(carla, f"kick:{anna.id}", menu)).text
    await family.tap(boss, f"kick:{carla.id}", menu)
    assert not menu.keyboard
    await family.say(boss, "/stop")
    await family.play_out()
    assert await family.chips() == {"Anna": 1000, "Bruno": 980, "Carla": 1020}
    assert "Bruno and Carla are no longer seated" in family.settlements[0].text
    assert "is closed" in family.last.text


async def test_a_kick_finds_its_player_by_reply_or_by_username(world, family):
    anna, bruno, carla = family.people
    carla.username = "carla_c"
    await family.sit_down()
    await family.say(anna, "/kick @Carla_C")
    await family.say(anna, "/kick", reply_to=world.tg.say(family.chat, bruno, "hello"))
    assert "1/12 seats" in family.table.text


async def test_allowed_chats_serves_those_groups_and_their_players_alone(world, family):
    await world.restart(allowed_chats=frozenset({family.chat.id}))
    await family.sit_down()
    for room in (world.family("Zoe"), world.alone("Yves")):
        for _ in range(2):
            await room.say(room.people[0], "/newgame")
        (told,) = room.posts
        assert told.text.endswith(f"give this id: {room.chat.id}")
        assert await room.chips() == {}

    bruno = family.people[1]
    assert "Family" in (await Room(world, bruno.private, [bruno]).say(bruno, "/balance")).text
    new = Room(world, world.tg.upgrade(family.chat), family.people)
    assert "1,000" in (await new.say(bruno, "/balance")).text


@pytest.mark.parametrize("stopped", [False, True])
async def test_with_general_closed_the_game_moves_to_where_people_ask_for_it(world, forum, stopped):
    anna = forum.people[0]
    topic = world.tg.create_topic(forum.chat, "Cards")
    await forum.sit_down()
    world.tg.close_topic(forum.chat, None)
    await world.wait(3600 if stopped else 1)
    await forum.say(anna, "/newgame", thread=topic)
    await forum.catch_up()
    assert (forum.table.thread, forum.last) == (topic, forum.table)


async def test_a_typed_name_outweighs_a_reply_and_a_kicked_opener_sets_no_rules(world, family):
    anna, bruno, carla = family.people
    await family.say(carla, "/newgame")
    await family.tap(bruno, "join")
    await family.say(anna, "/kick Carla", reply_to=world.tg.say(family.chat, bruno, "hello"))
    assert ("Bruno" in family.table.text, "Carla" in family.table.text) == (True, False)
    menu = await family.say(carla, "/settings")
    assert "been removed" in (await world.send(menu, carla, "set:matta:off")).text
