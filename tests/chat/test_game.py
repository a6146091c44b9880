"""A game in a group, from /newgame to the sum of the evening."""

import pytest

from tests.sandbox.spec import check_traffic
from tests.world import buttons, card_of, data_of, verbs


async def test_a_hand_from_newgame_to_settlement(world, family):
    anna, bruno, carla = family.people
    lobby = await family.say(anna, "/newgame")
    assert ("It takes two" in lobby.text, verbs(lobby)[:2]) == (True, ["join", "leave"])
    assert "1,000 chips" in (await world.tap(lobby, bruno, "join")).text
    await family.tap(carla, "join")
    assert "Anna deals" in (await family.tap(bruno, "deal")).text

    await family.deal("7c 3s 6s Fs 5b")
    cards = {anna: "6 of Swords", bruno: "7 of Cups", carla: "3 of Swords"}
    for person, name in cards.items():
        card = card_of(person)
        assert card.photo
        assert name in card.text
        assert "Family" in card.text
    assert family.table.text.count("▮") == 3
    assert [data.split(":")[1] for data in buttons(family.table)[1:5]] == ["10", "20", "50", "max"]

    await family.tap(bruno, "bet:20")
    await family.tap(carla, "bet:max")
    assert "Jack of Swords" in (await family.tap(bruno, "hit")).text
    assert "Bust" in (await family.tap(carla, "hit")).text
    assert "💥 Carla −100  3+5 = 8" in family.table.text
    assert await family.chips() == {"Anna": 1000, "Bruno": 1000, "Carla": 1000}
    await family.tap(anna, "stand")

    (settlement,) = family.posts
    assert settlement.photo
    for line in (
        "Anna +60 → 1,060",
        "Bruno +40 → 1,040",
        "7+½ = 7½ 👑",
        "Carla −100 → 900",
        "Sette e mezzo reale for Bruno",
        "The bank passes to Bruno",
    ):
        assert line in settlement.text
    assert await family.chips() == {"Anna": 1060, "Bruno": 1040, "Carla": 900}
    assert "Bruno deals" in (await family.tap(anna, "deal")).text

    await family.deal("2c 3c 4c", bet=10)
    assert "🏦 Bruno" in family.table.text
    assert "closes after this hand" in (await family.say(carla, "/stop")).text
    await family.play_out(stand_on=1)
    assert "2 hands:\n🟢 Bruno +60\n🟢 Anna +50\n🔴 Carla −110\n" in family.last.text
    assert "run on if a table opens within 12 hours" in family.last.text
    chats = (family.chat, *(person.private for person in family.people))
    assert [verbs(m) for chat in chats for m in chat.messages if m.keyboard] == [["new", "notify"]]
    check_traffic(world.tg)


@pytest.mark.parametrize("pace", ["turns", "together"])
async def test_twelve_seats_play_with_no_429_and_a_thirteenth_is_turned_away(world, pace):
    room = world.family(*(f"Player {number}" for number in range(1, 13)))
    await room.choose(pace=pace, pictures="off")
    await room.sit_down()
    late = world.tg.add_user("Late")
    assert "table is full" in (await room.tap(late, "join")).text
    for _ in range(2):
        await room.deal()
        await room.play_out()
    assert [len(record.players) for record in await room.records()] == [11, 11]
    times = [call.time for call in world.tg.calls if call.chat == room.chat.id]
    assert len(times) > 20
    assert all(later - earlier > 60 for earlier, later in zip(times, times[20:], strict=False))


async def test_a_latecomer_plays_from_the_next_hand(world, family):
    await family.deal(bet=10)
    dario = world.tg.add_user("Dario")
    family.people.append(dario)
    assert "next hand" in (await family.tap(dario, "join")).text
    assert "Dario · plays the next hand" in family.table.text
    assert "not in this hand" in (await family.tap(dario, "peek")).text
    await family.play_out()
    await family.deal()
    assert len((await family.hand()).everyone) == 4


async def test_somebody_who_never_started_the_bot_peeks_and_then_follows_the_link(world, family):
    bruno = family.people[1]
    bruno.started = False
    await family.sit_down()
    link = buttons(family.table)[-1]
    assert link == "https://t.me/SetteEMezzoBot?start=card"
    await family.deal("5c 3s 6s 2b", bet=10)
    await family.tap(bruno, "hit")
    peek = await family.tap(bruno, "peek")
    assert (peek.alert, peek.text) == (True, "Face down: 5 of Cups\nYour hand: 5+2 = 7")
    assert not bruno.private.messages

    world.tg.say(bruno.private, bruno, "/start card")
    await world.wait(1)
    card = card_of(bruno)
    assert "5 of Cups" in card.text
    assert "stand on 7" in (await family.tap(bruno, "stand", card)).text


async def test_the_link_in_the_lobby_says_that_cards_will_come(world):
    room = world.alone("Anna")
    assert "hidden cards will arrive here" in (await room.say(room.people[0], "/start card")).text


async def test_a_hand_can_be_played_from_the_private_cards(world, family):
    anna, bruno, carla = family.people
    await family.deal("1c 6s 2s 2b 5b")
    assert verbs(card_of(anna)) == ["stand"]
    await family.tap(bruno, "bet:50", card_of(bruno))
    await family.tap(carla, "bet:10", card_of(carla))
    assert "Your turn" in card_of(bruno).text
    assert "not your turn" in (await family.tap(carla, "hit")).text
    await family.tap(bruno, "hit")
    assert "1+2 = 3" in card_of(bruno).text
    for person, verb in ((bruno, "stand"), (carla, "stand"), (anna, "hit"), (anna, "stand")):
        await family.tap(person, verb, card_of(person))
    assert await family.chips() == {"Anna": 1060, "Bruno": 950, "Carla": 990}
    assert [verbs(card_of(person)) for person in family.people] == [["deal", "pass"], [], []]


@pytest.mark.parametrize("command", ["/table", "/newgame"])
async def test_the_table_is_posted_again_at_the_bottom(world, family, command):
    await family.deal()
    buried = family.table
    await family.say(family.people[2], command)
    assert family.chat.messages[-1] is family.table
    assert buried.deleted
    assert family.table.text.startswith("👉 Bruno and Carla: look at your cards and bet")


async def test_balance_in_the_group_and_in_private(world, family):
    anna, bruno, _ = family.people
    await family.deal("6c 4s 5s", bet=50)
    assert (
        await family.say(bruno, "/balance")
    ).text == "💰 Bruno: 1,000 chips (50 of them in play)"
    await family.play_out(stand_on=1)
    office = world.family("Boss", title="Office")
    office.people.append(bruno)
    await office.sit_down()
    world.tg.say(bruno.private, bruno, "/balance")
    await world.wait(2)
    listed = set(bruno.private.messages[-1].text.splitlines())
    assert listed == {"💰 Family: 1,050 chips", "💰 Office: 1,000 chips"}
    assert "below 500" in (await family.say(anna, "/refill")).text


async def test_a_short_player_is_offered_a_refill(world):
    room = world.family("Anna", "Bruno")
    anna, bruno = room.people
    await room.choose(min_bet=50)
    for left, offered in ((500, False), (0, True)):
        await room.deal("5c 7s Fs", bet=250 if left else "max")
        await room.tap(bruno, "stand")
        await room.tap(anna, "hit")
        assert f"Bruno −500 → {left}" in room.last.text
        assert ("refill" in verbs(room.last)) == offered
    assert "too few chips" in room.last.text
    assert (await room.tap(bruno, "refill")).text == "You now have 1,100 chips."
    await room.deal()
    assert "Hand 3" in room.table.text


async def test_the_table_says_when_the_bank_lowers_the_limit(world):
    room = world.family(*"ABCDEFGH")
    await room.deal()
    assert "The bank’s chips cover only 70." in room.table.text


async def test_leaving_in_mid_hand_and_the_last_to_leave_closes_the_table(world, family):
    anna, bruno, carla = family.people
    await family.deal("1c 6c 5s 7c", bet=20)
    assert "which I finish for you" in await family.ask(bruno, "/leave")
    await family.play_out()
    assert "Bruno −20" in family.last.text
    assert "Bruno has left" in family.last.text
    await family.tap(carla, "leave")
    await family.tap(anna, "leave")
    assert "everybody has left" in family.last.text


@pytest.mark.parametrize(
    ("language", "keys", "card"),
    [
        ("it", ["🃏 Carta", "✋ Sto"], "5 di coppe"),
        ("es-MX", ["🃏 Carta", "Me planto"], "5 de copas"),
        ("ja", ["🃏 Hit", "✋ Stand"], "5 of Cups"),
    ],
)
async def test_a_group_speaks_its_first_openers_language(world, family, language, keys, card):
    anna, bruno, _ = family.people
    anna.language, bruno.language = language, None
    await family.say(anna, "/newgame")
    await family.say(anna, "/stop")
    anna.language = "en"
    await family.deal("5c 3s 6s", bet=10)
    assert [key["text"] for key in family.table.keyboard[1]] == keys
    assert card in card_of(bruno).text


async def test_the_bot_introduces_itself_and_registers_its_commands(world):
    room = world.family("Anna", language="it", with_bot=False)
    (anna,) = room.people
    world.tg.add_bot(room.chat, by=anna)
    await room.say(anna, "/start play")
    (welcome,) = room.posts
    assert "sballare" in welcome.text
    await room.tap(anna, "new", welcome)
    assert data_of(room.table, "join")

    offered = world.tg.menu(room.chat, anna)
    assert offered[0] == {"command": "newgame", "description": "Apri un tavolo"}
    for command in offered:
        before = len(world.tg.calls)
        reply = await room.say(anna, f"/{command['command']}")
        assert any(call.method == "sendMessage" for call in world.tg.calls[before:]), command
        assert ("/newgame · " in reply.text) == (command["command"] == "help")


async def test_asking_for_the_table_keeps_it_open(world, family):
    await family.sit_down()
    await world.wait(14 * 60)
    await family.say(family.people[1], "/newgame")
    await world.wait(14 * 60)
    assert "3/12 seats" in family.last.text
