"""What a group and its people are told will happen, does."""

import pytest

from bot.chat import outbox
from bot.engine.erasure import forget
from tests.world import Room, buttons, card_of, data_of, mentioned, verbs


def labels(message):
    return [key["text"] for row in message.keyboard for key in row]


async def start_match(room, *cards, rounds=1):
    await room.sit_down()
    await room.say(room.people[0], f"/match {rounds}")
    for hand in cards:
        room.world.stack(hand)
    await room.deal()


async def test_the_lobby_gives_the_real_length_and_buttons_to_change_it(world):
    room = world.family(*"ABCDEFG")
    await room.sit_down()
    await room.tap(room.people[0], "match")
    assert "A match of 14 hands, about 35 min" in room.table.text
    await room.tap(room.people[1], "match:1")
    assert "A match of 7 hands, about 15 min" in room.table.text
    assert ("− Shorter" in labels(room.table), "+ Longer" in labels(room.table)) == (False, True)


async def test_a_match_that_broke_off_is_there_with_resume_after_a_restart(world):
    room = world.family("Anna", "Bruno")
    anna, bruno = room.people
    await start_match(room, "6c 5s", rounds=2)
    await world.wait(7 * 60)
    assert ("The match waits" in room.table.text, labels(room.table)[0]) == (True, "▶️ Resume")
    assert ("new" in verbs(room.table), labels(card_of(anna))) == (False, ["▶️ Resume"])
    await world.restart(after=3600)
    await room.say(bruno, "/newgame")
    assert labels(room.table)[:2] == ["▶️ Resume", "🃏 New game"]
    await world.tap(room.table, bruno, "join")
    await room.tap(anna, "join", card_of(anna))
    await world.wait(12)
    assert "Match · hand 2 of 4\n🏆 Bruno 1,010 · Anna 990" in room.table.text


async def test_after_a_quarter_of_an_hour_somebody_else_may_give_it_up(world):
    room, carla = world.family("Anna", "Bruno"), world.tg.add_user("Carla")
    await start_match(room, "6c 5s", rounds=2)
    await world.wait(22 * 60)
    await room.say(carla, "/newgame")
    assert "Carla has opened a table" in room.table.text
    assert any("It has no winner" in post.text and "🥇" not in post.text for post in room.posts)
    assert "has not played" in await room.ask(room.people[1], "/stats")


async def test_everybody_gets_their_place_and_the_podium_in_private(world, family):
    anna, bruno, carla = family.people
    await start_match(family, "7c 4s 5s", "6c 4s 5s", "2c 6s 5s")
    await family.play_on()
    last = {person: person.private.messages[-1] for person in family.people}
    assert all(message.photo and message.rings for message in last.values())
    assert "You are first of 3, with 1,020 chips!\nThe trophy is yours!" in last[bruno].text
    assert "You are number 3 of 3" in last[anna].text
    assert "🥇 Bruno · 1,020" in last[carla].text
    top = await family.ask(anna, "/top")
    assert top.startswith("🏆 Season 1 · trophies\n\n🥇 Bruno · 🏆 1\n\nAnna: play")
    assert "Bruno · 🏆 1: play a single hand" in await family.ask(bruno, "/top")


async def test_a_champion_is_listed_however_low_their_winnings(world, family, monkeypatch):
    monkeypatch.setattr("bot.chat.handlers.standings.LOOKED_AT", 1)
    await start_match(family, "7c 4s 5s", "6c 4s 5s", "2c 6s 5s")
    await family.play_on()
    await family.deal("1c 6c 5s", bet=50)
    await family.play_out(stand_on=1)
    assert "🥇 Bruno · 🏆 1" in await family.ask(family.people[0], "/top")


async def test_somebody_who_is_erased_in_a_match_goes_at_its_end(world, family, redis_server):
    bruno = family.people[1]
    await start_match(family)
    assert await forget(world.bot.store, bruno.id, world.clock.now(), outbox.note) == (0, 1)
    await world.wait(16)
    await family.play_on()
    await family.say(family.people[0], "/stop")
    kept = repr([item for item in redis_server.contents().items() if b":done:" not in item[0]])
    assert ("Bruno" in kept, len(await family.records())) == (False, 3)


async def test_the_pot_says_why_a_reale_won_less_and_the_bank_sees_what_is_in_it(world, family):
    anna, bruno, _ = family.people
    await family.choose(bank="pot")
    await family.deal("7c 5s Fs")
    assert "200 of them in the pot" in await family.ask(anna, "/balance")
    for person, verb in ((bruno, "bet:max"), (bruno, "hit"), (anna, "stand")):
        await family.tap(person, verb)
    for message in (family.settlements[0], card_of(bruno)):
        assert "The win would be 400, but the pot held only 200." in message.text


@pytest.mark.parametrize("started", [True, False])
async def test_the_call_to_a_free_seat_rings_once(world, started):
    room, mara = world.family(*"ABCDEFGHIJKL"), world.tg.add_user("Mara", started=started)
    await room.sit_down()
    await room.tap(mara, "join")
    await room.tap(room.people[5], "leave")
    (call,) = (post for post in room.posts if "you have a seat now" in post.text)
    assert (mentioned(call), call.rings) == (["Mara"], not started)
    assert [message.rings for message in mara.private.messages] == [True] * started


async def test_an_idle_table_says_whom_it_unseats(world):
    room, mara = world.family(*"ABCDEFGHIJKL"), world.tg.add_user("Mara")
    await room.sit_down()
    await room.tap(mara, "join")
    await world.wait(16 * 60)
    (told,) = (post for post in room.posts if "made way" in post.text)
    assert (mentioned(told)[:12], "Mara has opened" in room.table.text) == ([*"ABCDEFGHIJKL"], True)


async def test_an_invitation_is_owed_through_502s_and_holds_up_no_other(world):
    room = world.family(*(f"P{number}" for number in range(25)))
    host, unlucky, *others = room.people
    for person in room.people[1:]:
        world.tg.say(room.chat, person, "/notify@SetteEMezzoBot")
    await room.catch_up()
    outage = world.tg.fail(502, 1000, chat=unlucky.private)
    await room.say(host, "/newgame")
    await world.wait(5)
    assert [len(person.private.messages) for person in others] == [1] * 23
    await world.wait(300)
    outage.times = 0
    await world.wait(31)
    assert len(unlucky.private.messages) == 1


async def test_somebody_who_starts_the_bot_late_is_still_told(world, family):
    anna, bruno, carla = family.people
    bruno.started = False
    assert "if you have started" in await family.ask(bruno, "/notify")
    await family.say(anna, "/newgame")
    told = await Room(world, bruno.private, [bruno]).ask(bruno, "/start notify")
    assert ("has opened in Family" in told, "when the next table opens in Family" in told) == (
        True,
        True,
    )
    for command in ("/stop", "/newgame"):
        await family.say(anna, command)
    assert len([m for m in bruno.private.messages if "has opened in" in m.text]) == 2
    assert "send /notify there" in await Room(world, carla.private, [carla]).ask(
        carla, "/start notify"
    )


@pytest.mark.parametrize("how", ["name", "username", "reply", "list"])
async def test_a_ban_lasts_across_tables_and_seasons_until_it_is_lifted(world, family, how):
    anna, bruno, carla = family.people
    bruno.username = "bruno_b"

    async def name_him(command):
        said = how == "reply" and world.tg.say(family.chat, bruno, "hello")
        words = {"name": " bruno.", "username": " @Bruno_B"}.get(how, "")
        answer = await family.say(anna, command + words, reply_to=said or None)
        if how == "list":
            await family.tap(anna, f"{command[1:]}:{bruno.id}", answer)

    await family.sit_down()
    assert "Only an admin" in await family.ask(carla, "/ban Bruno")
    await name_him("/ban")
    assert "2/12" in family.table.text
    await family.say(anna, "/stop")
    await family.tap(anna, "season", await family.say(anna, "/newseason"))
    assert "has banned you" in await family.ask(bruno, "/newgame")
    await family.say(anna, "/newgame")
    assert "has banned you" in (await family.tap(bruno, "join")).text
    await name_him("/unban")
    assert "You have a seat" in (await family.tap(bruno, "join")).text


async def test_somebody_who_never_played_can_be_banned_and_erased(world, family, redis_server):
    anna, _, carla = family.people
    said = world.tg.say(family.chat, carla, "spam")
    assert "Carla cannot sit down" in await family.ask(anna, "/ban", reply_to=said)
    assert await forget(world.bot.store, carla.id, world.clock.now(), outbox.note) == (1, 0)
    assert (await family.stored()).club.banned == {}


async def test_kick_with_an_unknown_name_says_so_and_can_be_cancelled(world, family):
    anna, bruno, _ = family.people
    await family.sit_down()
    listed = await family.say(anna, "/kick <Zoe>")
    assert listed.text.startswith("Nobody at the table is called <Zoe>.")
    assert "Only an admin" in (await family.tap(bruno, "cancel", listed)).text
    await family.tap(anna, "cancel", listed)
    assert (listed.text, buttons(listed), "3/12" in family.table.text) == (
        "Nothing has changed.",
        [],
        True,
    )


@pytest.mark.parametrize("told", [True, False])
async def test_whoever_telegram_has_banned_plays_from_no_card_and_no_old_button(world, told):
    room = world.family("Anna", "Bruno", "Carla", supergroup=True)
    anna, bruno, _ = room.people
    await room.sit_down()
    join = data_of(room.table, "join")
    await room.choose(seconds=300)
    await room.deal("6c 6s 5s")
    await world.wait(120)
    card = card_of(bruno)
    bet = data_of(card, "bet:10")
    world.tg.ban(room.chat, bruno, by=anna, tell=told)
    await world.settle()
    await world.send(card, bruno, bet)
    await room.play_out()
    assert ("Bruno is no longer seated" in room.last.text, verbs(card_of(bruno))) == (
        True,
        ["https"],
    )
    assert "no longer in this group" in (await world.send(room.table, bruno, join)).text
    world.tg.join(room.chat, bruno)
    assert "You have a seat" in (await room.tap(bruno, "join")).text


async def test_two_people_added_back_at_once_both_return_to_the_ranking(world, family):
    anna, bruno, carla = family.people
    await family.deal()
    await family.play_out()
    for person in (bruno, carla):
        world.tg.leave(family.chat, person)
    world.tg.join(family.chat, bruno, carla)
    top = await family.ask(anna, "/top")
    assert ("Bruno" in top, "Carla" in top) == (True, True)
