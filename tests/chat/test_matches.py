"""Matches, presets and the pot, as a group meets them."""

import json

import pytest

from bot.game.rules import PRESETS, Rules
from tests.sandbox.spec import check_traffic
from tests.world import card_of, verbs


async def test_a_match_from_the_command_to_the_podium_and_a_rematch(world, family):
    anna, bruno, carla = family.people
    assert "1 to 10 rounds" in await family.ask(anna, "/match 11")
    assert "A match of 2 hands" in (await family.say(anna, "/match 1")).text
    await family.tap_all("join", bruno, carla)
    world.stack("7c 4s 5s")
    world.stack("6c 4s 5s")
    world.stack("2c 6s 5s")
    await family.deal(bet=50)
    assert "Match · hand 1 of 3" in family.table.text
    assert "(and 1,000 in the match)" in await family.ask(bruno, "/balance")
    await family.play_out(stand_on=1)
    await world.restart(after=60)
    await family.catch_up()
    assert "Match · hand 2 of 3\n🏆 Bruno 1,050 · Anna 1,000 · Carla 950" in family.table.text
    await family.play_on()

    podium = family.last
    assert podium.photo, podium.text
    assert (
        podium.text == "🏆 Bruno wins the match!\n🥇 Bruno · 1,060\n🥈 Anna · 980\n🥉 Carla · 960"
    )
    assert await family.chips() == {"Anna": 1000, "Bruno": 1000, "Carla": 1000}
    assert [record.match for record in await family.records()] == [1, 1, 1]
    assert "Matches: 1 · 🏆 trophies: 1" in await family.ask(bruno, "/stats")
    assert "🥇 Bruno · 🏆 1" in await family.ask(anna, "/top")
    rematch = podium.keyboard[0][0]["callback_data"]
    await family.tap(carla, "rematch", podium)
    assert "Match · hand 1 of 3" in family.table.text
    assert (await world.send(podium, bruno, rematch)).text == "The cards are dealt."
    assert "out of date" in (await world.send(podium, world.tg.add_user("Zoe"), rematch)).text
    assert (await family.stored()).club.matches == 2
    check_traffic(world.tg)


async def test_the_lobbys_button_plans_a_match_and_stopping_it_awards_nothing(world, family):
    anna = family.people[0]
    await family.sit_down()
    await family.tap(anna, "match")
    await family.deal()
    assert "hand 1 of 9" in family.table.text
    world.tg.join(family.chat, zia := world.tg.add_user("Zia"))
    family.chat.admins.append(zia)
    await family.say(zia, "/stop")
    await family.play_out()
    assert "It has no winner, and does not count." in family.posts[-2].text


@pytest.mark.parametrize("preset", PRESETS)
@pytest.mark.parametrize("language", ["it", "es"])
async def test_every_preset_plays_a_match_alone(world, preset, language):
    room = world.alone("Anna", language)
    (anna,) = room.people
    await room.tap(anna, f"preset:{preset}", await room.say(anna, "/settings"))
    await room.say(anna, "/match 1")
    await room.play_on()
    assert (bool(room.last.photo), verbs(room.last)[0]) == (True, "rematch")
    assert {record.rules.preset for record in await room.records()} == {preset}


async def test_a_preset_sets_the_rules_of_play_and_nothing_else(world, family):
    anna = family.people[0]
    await family.choose(seconds=20, min_bet=5, suits="french", ties="returned")
    await family.tap(anna, "preset:spanish", await family.say(anna, "/settings"))
    spanish = {"matta": False, "reale_is": "any", "betting": "raise", "cover": True}
    assert (await family.stored()).club.rules == Rules(
        seconds=20, min_bet=5, suits="french", **spanish
    )
    assert "Rules: Siete y media" in (await family.say(anna, "/newgame")).text
    told = await family.ask(anna, "/rules")
    assert ("Any 7½ is a reale" in told, "may raise" in told, "matta" in told) == (
        True,
        True,
        False,
    )


async def test_the_menu_says_when_two_rules_make_no_sense_together(world, family):
    await family.choose(betting="blind", burn="on")
    assert "so none is burned" in (await family.say(family.people[0], "/settings")).text


async def test_the_pot(world, family):
    anna, bruno, carla = family.people
    await family.choose(bank="pot")
    world.stack("2c 5s")
    world.stack("6c 5s")
    await family.deal()
    assert "The pot holds 200: Bruno against Anna.\nCarla is next." in family.table.text
    assert [key["text"] for key in family.table.keyboard[1]] == ["10", "20", "50", "🍯200"]
    await family.tap(bruno, "bet:max")
    await family.tap_all("stand", bruno, anna)
    assert "The pot holds 400. Carla is next" in family.settlements[0].text
    await world.wait(8)
    await family.tap(carla, "bet:50")
    await family.tap_all("stand", carla, anna)
    assert "Anna takes home 350 from a pot of 200 (+150)" in family.last.text
    assert "The bank passes to Bruno" in family.last.text
    assert "Hand 2 · pot 400" in await family.ask(anna, "/history")


async def test_blind_bets_show_no_card_anywhere_until_all_have_bet(world, family):
    anna, bruno, carla = family.people
    await family.choose(betting="blind", hints="on")
    await family.deal("6c 4s 5s")
    await family.tap(bruno, "bet:20", card_of(bruno))
    for person in family.people:
        await world.send(family.table, person, f"peek:{(await family.stored()).club.version}")
        await world.wait(1)
    await world.send(family.table, bruno, f"hint:{(await family.stored()).club.version}")
    sent = json.dumps([call.params for call in world.tg.calls], default=len)
    assert not [suit for suit in ("of Cups", "of Swords") if suit in sent]
    await family.tap(carla, "bet")
    assert ("6 of Cups" in card_of(bruno).text, "5 of Swords" in card_of(anna).text) == (True, True)


async def test_raising_by_button_and_by_number(world):
    room = world.family("Anna", "Bruno")
    bruno = room.people[1]
    await room.choose(betting="raise")
    await room.deal("6c 5s", bet=20)
    assert room.table.keyboard[-1][0]["text"] == "Raise to 100"
    assert [key["text"] for key in card_of(bruno).keyboard[0]] == ["Raise to 50", "Raise to 100"]
    await room.tap(bruno, "raise:50", card_of(bruno))
    world.tg.say(bruno.private, bruno, "75")
    await room.play_out()
    assert "Bruno +75" in room.last.text
