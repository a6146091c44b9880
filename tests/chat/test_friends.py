"""Friends with no group: one table, in each one's private chat."""

import json
from urllib.parse import parse_qs, urlsplit

import pytest

from bot.game.rules import PRESETS
from bot.store.room import DAY
from tests.friends import Friends, link_in
from tests.owner import Owner
from tests.sandbox.spec import check_traffic
from tests.world import Room, buttons, card_of, data_of, verbs


@pytest.fixture
async def friends(world):
    people = [world.tg.add_user(name) for name in ("Anna", "Bruno")]
    return await Friends(world, *people, world.tg.add_user("Carla", "it", started=False)).gather()


def live(friends, person):
    return [
        one
        for one in friends.posts(person)
        if any(str(friends.id) in b for b in buttons(one) if "https" not in b)
    ]


async def test_a_hand_from_the_link_to_the_result(world, friends):
    anna, bruno, carla = friends.people
    (shared,) = {url for one in anna.private.messages for url in buttons(one) if "share" in url}
    assert parse_qs(urlsplit(shared).query)["url"][0].endswith(f"?start={link_in(anna)}")
    assert "share" not in str([buttons(one) for one in bruno.private.messages])
    assert all("3/12" in friends.screen(person).text for person in friends.people)

    await friends.deal("6c 4s 5s")
    seen = [friends.screen(person) for person in friends.people]
    assert all(one.photo and one.rings for one in seen)
    cards = "5 of Swords", "6 of Cups", "4 di spade"
    assert [[card in one.text for card in cards] for one in seen] == [
        [True, False, False],
        [False, True, False],
        [False, False, True],
    ]
    assert all(len(live(friends, person)) == 1 for person in friends.people)
    await friends.play_out()
    assert "You win 50! You are closer to 7½" in friends.screen(bruno).text
    assert "Hai perso 50" in friends.screen(carla).text
    assert await friends.chips() == {"Anna": 1000, "Bruno": 1050, "Carla": 950}
    assert [len(friends.posts(person)) for person in (bruno, carla)] == [1, 1]
    check_traffic(world.tg)


@pytest.mark.parametrize("preset", PRESETS)
async def test_a_match_with_a_computer_under_each_preset(world, friends, preset):
    anna, bruno, carla = friends.people
    await friends.tap(anna, "settings")
    await friends.tap(anna, f"preset:{preset}", wait=15)
    assert (await friends.stored()).club.rules.preset == preset
    assert ("cambia le regole" in friends.posts(carla)[-1].text) == (preset != "classic")
    await friends.tap(bruno, "computer:add")
    await friends.say(anna, "/match 1")
    await friends.tap(anna, "deal")
    await friends.play_out()
    await world.wait(5)
    assert all("rematch" in verbs(friends.screen(person)) for person in friends.people)


async def test_only_a_link_lets_anybody_in_and_removing_somebody_renews_it(world, friends):
    anna, bruno, carla = friends.people
    old, zoe = link_in(anna), world.tg.add_user("Zoe")
    guessed = old[:-1] + ("0" if old[-1] != "0" else "1")
    for parameter in (guessed, old.partition("_")[0] + "_"):
        assert "no longer works" in await friends.say(zoe, f"/start {parameter}")
    for data in (f"new:{friends.id}", f"settings:{friends.id}", f"top:{friends.id}"):
        assert "has invited" in (await world.send(zoe.private.messages[-1], zoe, data)).text
        await world.wait(2)
    assert friends.posts(zoe) == []

    assert "Only the host" in await friends.say(bruno, "/kick Carla")
    await friends.tap(anna, "friends")
    await friends.tap(anna, f"kick:{bruno.id}")
    assert "The host has removed you" in bruno.private.messages[-1].text
    assert (live(friends, bruno), link_in(anna) != old) == ([], True)
    for person in (bruno, zoe):
        assert "no longer works" in await friends.say(person, f"/start {old}")
    assert "3/12" in await friends.say(zoe, f"/start {link_in(anna)}")
    assert "3/12" in await friends.say(carla, f"/start {old}")


async def test_they_come_back_the_next_day_to_the_same_chips_and_call_each_other(world, friends):
    anna, bruno, carla = friends.people
    await friends.deal("6c 4s 5s")
    await friends.play_out()
    await world.skip(DAY)
    await world.restart()
    await friends.tap(bruno, "new")
    assert "Bruno · 1,050" in friends.screen(bruno).text
    assert (await friends.tap(bruno, "call")).text == "I have called 2 friends."
    call = carla.private.messages[-1]
    assert (call.rings, "Bruno ti aspetta al tavolo" in call.text) == (True, True)
    assert "again in 30 min" in (await friends.tap(bruno, "call")).text
    await friends.tap(carla, "notify:off")
    await friends.tap(anna, "new")
    assert (friends.screen(bruno).rings, "call" in verbs(friends.screen(bruno))) == (True, False)
    await friends.say(carla, "/start")
    assert buttons(carla.private.messages[-1])[0] == f"new:{friends.id}"


async def test_friends_a_group_and_a_solo_game_at_once_are_not_mixed_up(world, friends):
    bruno = friends.people[1]
    group = world.family("Zoe")
    group.people.append(bruno)
    world.tg.join(group.chat, bruno)
    await group.deal("2c 5s")
    await friends.deal("6c 4s 5s")
    world.stack("3c 5s")
    await friends.say(bruno, "/newgame")
    solo = Room(world, bruno.private, [bruno])
    assert "Which game" in await friends.say(bruno, "20")

    def solo_table():
        return next(m for m in reversed(solo.posts) if "3 of Cups" in m.text)

    for chips, message in (
        (20, solo_table),
        (30, lambda: card_of(bruno)),
        (40, lambda: friends.screen(bruno)),
    ):
        await friends.say(bruno, str(chips), reply_to=message())
    games = [await game.stored() for game in (solo, group, friends)]
    assert [game.club.hand.player(bruno.id).bet for game in games] == [20, 30, 40]
    assert (await friends.say(bruno, "/settings")).startswith("Which game")
    assert "Anna & Co: 1,000" in await friends.say(bruno, "/balance")


async def test_a_command_goes_to_the_only_game_or_to_the_one_replied_to(world, friends):
    anna, bruno, carla = friends.people
    await friends.deal("6c 4s 5s")
    await friends.play_out()
    await friends.say(anna, "/leave")
    assert "Carla is no longer seated" in await friends.say(anna, "/kick Carla")
    await friends.say(bruno, "/newgame")
    assert (await friends.say(bruno, "/stats")).startswith("Which game")
    await friends.say(bruno, "/leave", reply_to=friends.screen(bruno))
    assert (
        (await friends.stored()).club.table,
        bool(await Room(world, bruno.private, []).hand()),
    ) == (None, True)
    assert "Bruno +50" in await friends.say(anna, "/history")
    assert "The table has closed" in await friends.say(anna, "/stop")
    assert "& Co" not in await friends.say(carla, "/top")


@pytest.mark.parametrize("how", ["removed", "blocked"])
async def test_whoever_is_put_out_of_a_match_hears_no_more_of_it(world, friends, how):
    anna, bruno, _ = friends.people
    await friends.say(anna, "/match 1")
    await friends.deal("6c 4s 5s")
    await (
        friends.say(anna, "/kick Bruno")
        if how == "removed"
        else world.owner("block", user=bruno.id)
    )
    await world.wait(20)
    last = bruno.private.last_message_id
    await friends.play_out()
    await world.wait(5)
    assert (bruno.private.last_message_id, "rematch" in verbs(friends.screen(anna))) == (last, True)


async def test_blocking_a_host_shuts_their_table(world, friends):
    anna, bruno, _ = friends.people
    await world.owner("block", user=anna.id)
    await world.wait(20)
    assert "has ended its games" in await friends.say(bruno, f"/start {link_in(anna)}")
    assert "has blocked you" in await friends.say(anna, "/invite")
    await world.owner("unblock", user=anna.id)
    assert "1/12" in await friends.say(bruno, f"/start {link_in(anna)}")


async def test_a_slow_friend_is_rung_and_one_who_blocks_the_bot_holds_up_nobody(world, friends):
    anna, bruno, carla = friends.people
    world.tg.block(carla)
    await friends.deal("6c 4s 5s")
    await friends.tap(bruno, "bet:10", wait=62)
    assert "Go on without Carla" in str(friends.screen(anna).keyboard)
    await friends.tap(anna, "skip")
    turn = friends.screen(bruno).id
    await world.wait(10)
    assert (friends.screen(bruno).id > turn, friends.screen(bruno).rings) == (True, True)
    await friends.play_out()
    assert (await friends.chips())["Bruno"] == 1010


async def test_the_others_get_deal_when_it_is_theirs_to_tap(world, friends):
    await friends.deal("6c 4s 5s")
    await friends.play_out()
    assert ["deal" in verbs(friends.screen(one)) for one in friends.people] == [True, False, False]
    await world.wait(20)
    assert (await friends.tap(friends.people[1], "deal")).text == "The cards are dealt."


async def test_whoever_leaves_hears_no_more_and_can_return(world, friends):
    bruno = friends.people[1]
    await friends.say(bruno, "/leave")
    last = bruno.private.last_message_id
    await friends.deal("6c 5s")
    assert (bruno.private.last_message_id, len(live(friends, bruno))) == (last, 1)
    assert "from the next hand" in (await friends.tap(bruno, "new")).text
    assert "5 of Swords" not in friends.screen(bruno).text


async def test_a_host_has_three_tables_and_a_table_fifty_friends(world, friends, monkeypatch):
    anna, links = friends.host, set()
    for number in (1, 1, 2):
        await world.send(anna.private.messages[-1], anna, f"invite:{number}")
        await world.wait(5)
        links.add(link_in(anna))
    assert (len(links), "invite" in str(buttons(anna.private.messages[-1]))) == (2, False)
    await world.send(anna.private.messages[-1], anna, "invite:3")
    await world.wait(5)
    assert "already host 3 tables" in anna.private.messages[-1].text
    monkeypatch.setattr("bot.game.steps.people.MAX_FRIENDS", 1)
    late = world.tg.add_user("Zoe")
    assert "is the limit" in await friends.say(late, f"/start {link_in(anna)}")


async def test_a_private_bot_serves_a_guest_that_table_alone(world, family):
    await family.sit_down()
    await world.restart(allowed_chats=frozenset({family.chat.id}))
    zoe = world.tg.add_user("Zoe")
    friends = await Friends(world, family.people[0], zoe).gather()
    await friends.deal("6c 5s")
    await friends.say(zoe, "50")
    await friends.play_out()
    assert "Zoe +50" in await friends.say(zoe, "/top")
    assert "Anna & Co" in await friends.say(zoe, "/start")
    await friends.say(zoe, "/language it")
    assert "è solo per chi" in await friends.say(zoe, "/invite")
    await friends.say(zoe, "/newgame")
    assert (await Room(world, zoe.private, [zoe]).stored()).club.table is None
    await world.restart(allowed_chats=frozenset({-1}))
    await world.wait(5)
    assert "ha chiuso le partite qui" in friends.posts(zoe)[-1].text


async def test_the_owners_commands_cover_them(world, friends, capsys, tmp_path, redis_server):
    anna, bruno, _ = friends.people
    await friends.deal("6c 4s 5s")
    await friends.play_out()
    await world.owner("backup", tmp_path / "backup")
    copy = Owner(None, tmp_path / "copy")
    await copy("restore", tmp_path / "backup")
    await copy("audit")
    await copy("history", friends.id)
    await copy("status", as_json=True)
    *_, books, hand, status = capsys.readouterr().out.splitlines()
    assert (books, json.loads(hand)["hand"]) == ("The chips add up. Chats: 1. Chips: 3000.", 1)
    found = json.loads(status)
    assert (found["groups"], found["friends_tables"], found["chats"][0]["id"]) == (0, 1, friends.id)

    await world.owner("reset", friends.id)
    await friends.say(bruno, f"/start {link_in(anna)}")
    await world.owner("forget", anna.id)
    await world.wait(17)
    kept = repr(redis_server.contents())
    assert ("Anna" in kept, (await friends.stored()).club.host) == (False, 0)
    assert "7½ & Co" in friends.screen(bruno).text

    await world.owner("block", chat=friends.id)
    await world.wait(20)
    assert "has ended its games here" in bruno.private.messages[-1].text
    again = await world.send(bruno.private.messages[-1], bruno, f"new:{friends.id}")
    assert "has ended its games" in again.text
    assert "has ended its games" in await friends.say(bruno, f"/start t{-friends.id}_")


async def test_in_a_group_invite_leads_to_the_private_chat(world, family):
    anna = family.people[0]
    assert buttons(await family.say(anna, "/invite"))[0].endswith("?start=invite")
    friends = Friends(world, anna)
    assert "1/12" in await friends.say(anna, "/start invite")
    assert data_of(friends.screen(anna), "computer").endswith(str(friends.id))
