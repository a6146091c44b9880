"""What is on screen is true, and no more than is needed."""

import pytest

from bot.chat.dispatcher import painter
from bot.views.pictures import hand_picture
from tests.world import Room, buttons, card_of, mentioned, verbs


def pictured(*cards):
    return hand_picture(cards, "neapolitan", True)


async def test_the_cards_picture_follows_the_hand_within_a_second(world, family):
    _, bruno, carla = family.people
    await family.choose(burn="on", cover="on")
    await family.deal("4c 6s 5s 1b Fc 2d")
    await family.tap(carla, "bet")
    for verb, cards in (("burn", "1b"), ("bet", "1b"), ("hit", "1b Fc"), ("cover", "1b Fc 2d")):
        await world.tap(card_of(bruno), bruno, verb)
        await world.wait(1)
        (card,) = bruno.private.messages
        assert card.photo == pictured(*cards.split())
        await world.wait(1)
    assert card.text.endswith("👉 Your turn: hit or stand?\n⏱\xa0in 60 s")


async def test_a_blind_card_is_face_down_until_all_have_bet(world, family):
    _, bruno, carla = family.people
    await family.choose(betting="blind")
    await family.deal("6c 4s 5s")
    assert (card_of(bruno).photo, "peek" in verbs(family.table)) == (pictured(None), False)
    await family.tap_all("bet", bruno, carla)
    assert card_of(bruno).photo == pictured("6c")


async def test_somebody_who_has_left_is_asked_nothing(world, family):
    carla = family.people[2]
    await family.deal("6c 6s 5s", bet=10)
    await family.say(carla, "/leave")
    card = card_of(carla)
    assert (card.text.splitlines()[-1], verbs(card)) == (
        "🚪 You leave after this hand, which I finish for you.",
        ["join"],
    )
    await family.play_out()
    assert (card.text.splitlines()[-1], verbs(card)) == ("🚪 You no longer have a seat.", [])


async def test_ten_lines_of_chat_bury_a_turn_for_fifteen_seconds_at_most(world, family):
    await family.deal(bet=10)
    for _ in range(3):
        for _ in range(10):
            world.tg.say(family.chat, family.people[0], "and how is the baby?")
        await world.wait(15.1)
        assert family.chat.messages[-1] is family.table
    made = [call.method for call in world.tg.calls if call.chat == family.chat.id]
    posts = [number for number, method in enumerate(made[:-1]) if method == "sendPhoto"]
    assert {made[number + 1] for number in posts} == {"deleteMessage"}


async def test_deal_comes_back_below_a_settlement_that_nobody_answers(world, family):
    await family.deal()
    await family.play_out()
    settlement = family.last
    await world.wait(120)
    assert family.posts == [settlement, family.table]
    assert (settlement.keyboard, verbs(family.table)[0]) == ([], "deal")


async def test_a_menu_follows_each_tap_first_and_its_changes_are_told_together(world, family):
    anna = family.people[0]
    await family.sit_down()
    stale, menu = [await family.say(person, "/settings") for person in family.people[1::-1]]
    await world.tap(menu, anna, "preset:family")
    await world.wait(1)
    assert "✅ Family" in str(menu.keyboard)
    await world.wait(10)
    began, choices = world.clock.now(), {"seconds": 120, "min_bet": 5, "hints": "on"}
    await world.tap(menu, anna, "menu:table")
    for setting, choice in choices.items():
        for data in (f"menu:{setting}", f"set:{setting}:{choice}"):
            await world.wait(3.1)
            await world.tap(menu, anna, data)
    assert world.clock.now() - began < 20
    await world.wait(20)
    assert family.last.text.splitlines() == [
        "⚙️ Anna has changed the rules, from the next hand:",
        *("Time to decide: 2 minutes", "Bets: 5–50", "Hints: on"),
    ]
    assert stale.deleted


async def test_a_command_that_is_held_back_changes_nothing_and_is_told_once(world, family):
    bruno = family.people[1]
    for _ in range(12):
        world.tg.say(family.chat, bruno, "/balance@SetteEMezzoBot")
    await world.settle()
    for command in ("/rules", "/top", "/stats", "/newgame", "/notify"):
        world.tg.say(family.chat, bruno, f"{command}@SetteEMezzoBot")
    await family.catch_up()
    assert "".join(post.text for post in family.posts).count("I have not done the last") == 1
    room = await family.stored()
    assert (room.club.table, room.notifies) == (None, False)


async def test_a_computers_turn_asks_the_player_nothing_and_solo_shows_nothing_of_groups(world):
    room = world.alone("Anna")
    (anna,) = room.people
    seen = []
    world.tg.listeners.append(lambda event, what: event != "answered" and seen.append(what.text))
    world.stack("6c 2s 4b")
    await room.say(anna, "/newgame")
    assert (mentioned(room.table), verbs(room.table)) == ([], ["hint", *["bet"] * 4])
    await room.play_out()
    for command in ("/table", "/stop"):
        await room.say(anna, command)
    told = "\n".join(seen)
    assert "🤖 Pulcinella is playing for the bank…" in told
    assert not [one for one in ("⏱", "any player", "opened", "12 hours", "/verify") if one in told]


@pytest.mark.parametrize(("chips", "labels"), [(100, ["10", "20", "50"]), (70, ["10", "20", "35"])])
async def test_no_bet_is_offered_twice(world, chips, labels):
    room = world.family("Anna", "Bruno")
    await room.sit_down()

    async def lose(transaction):
        transaction.club.accounts.add(room.people[1].id, chips=chips - 1000)
        transaction.club.retired += 1000 - chips

    await room.change(lose)
    await room.deal()
    assert [key["text"] for key in room.table.keyboard[1]] == labels


async def test_twelve_new_cards_keep_no_table_from_its_picture(world, monkeypatch):
    monkeypatch.setattr(painter, "MAX_QUEUED", 2)
    room = world.family(*"ABCDEFGHIJKL")
    await room.sit_down()
    await world.tap(room.table, room.people[0], "deal")
    await world.wait(4)
    assert all(message.photo for message in (room.table, *map(card_of, room.people)))


async def test_links_lead_to_what_the_bot_does_not_delete(world):
    room = world.family("Anna", "Bruno", supergroup=True)
    bruno = room.people[1]
    for _ in range(2):
        await room.deal("6c 5s")
        await room.play_out()
    await Room(world, bruno.private, [bruno]).say(bruno, "/table")
    targets = [
        int(url.split("/")[-1])
        for m in bruno.private.messages
        for url in buttons(m)
        if "/c/" in url
    ]
    asked = next(message for message in room.chat.messages if message.text.startswith("/newgame"))
    assert targets == [asked.id, *(settlement.id for settlement in room.settlements)]
