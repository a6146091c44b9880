"""What the chat leaves to the page, and how it takes over."""

import pytest

from tests.friends import Friends
from tests.world import buttons, card_of, verbs


def cards_of(person):
    return [message for message in person.private.messages if message.text.startswith("🃏")]


def writes(world, since):
    calls = world.tg.calls[since:]
    return [call.method for call in calls if call.method.startswith(("send", "edit", "delete"))]


async def stamp_of(family):
    return (await family.world.bot.store.rooms.load(family.chat.id)).stored.stamp


async def test_the_table_and_the_card_lead_to_the_page(world, family):
    await family.deal()
    key = world.key(family.chat.id)
    assert buttons(family.table)[-1] == f"https://t.me/SetteEMezzoBot?startapp={key}"
    assert card_of(family.people[1]).keyboard[-1][0]["web_app"] == {
        "url": f"{world.web_url}/app/?table={key}"
    }
    bruno = family.people[1]
    page = await world.open_page(bruno, init_data=world.tg.init_data(bruno, start_param=key))
    assert page.own["name"] == "Bruno"


async def test_with_no_main_app_the_way_is_through_the_private_chat(world, family):
    world.tg.main_app = None
    await world.restart(allowed_chats={family.chat.id})
    await family.sit_down()
    dino = world.tg.add_user("Dino", started=False)
    world.tg.say(dino.private, dino, f"/start {buttons(family.table)[-1].partition('?start=')[2]}")
    await world.wait(2)
    assert buttons(dino.private.messages[-1]) == [
        f"{world.web_url}/app/?table={world.key(family.chat.id)}"
    ]


async def test_without_web_url_no_button_and_no_news(world, family):
    world.web_url = None
    await world.restart()
    await family.deal()
    links = [data for one in (family.table, card_of(family.people[1])) for data in buttons(one)]
    assert not [link for link in links if "live" in link]
    assert not world.bot.store.news.wanted


async def test_with_all_on_the_page_the_group_gets_settlements_alone(world, family, pages):
    anna, bruno, carla = pages
    for _ in range(2):
        since = len(world.tg.calls)
        world.stack("6d 6c 5s")
        await world.play(anna, "deal")
        for page, *move in (
            (bruno, "bet", 10),
            (carla, "bet", 10),
            (bruno, "stand"),
            (carla, "stand"),
            (anna, "stand"),
        ):
            await world.wait(14)  # long enough for the chat's reminder, and short of half time
            await world.play(page, *move)
        await world.wait(40)
    assert writes(world, since) == ["sendPhoto", "editMessageReplyMarkup"]
    assert len(family.settlements) == 2 and verbs(family.last) == ["join", "https"]
    assert not any(person.private.messages for person in family.people)


async def test_page_and_chat_share_a_hand(world, family):
    await family.sit_down()
    _, bruno, carla = family.people
    (page,) = await family.open_pages(bruno)
    await family.deal()
    assert cards_of(carla) and not cards_of(bruno)
    await family.tap(carla, "bet:20")
    assert page.seat("Carla")["bet"] == 20
    await world.play(page, "bet", 33)
    await family.catch_up()
    assert "Bruno bets 33" in family.table.text
    assert {"hit", "stand", "peek", "join"} <= set(verbs(family.table))


async def test_the_chat_takes_over_from_a_page_that_is_closed_hidden_or_unwatched(
    world, family, pages
):
    anna, bruno, carla = pages
    await world.play(anna, "deal")
    await world.close_page(bruno)
    await carla.hide()
    await world.wait(3)
    assert "bet" in verbs(card_of(bruno.user)) and "bet" in verbs(card_of(carla.user))
    await family.catch_up()
    assert "bet" in verbs(family.table)
    for page in (bruno, carla):
        await world.tap(card_of(page.user), page.user, "bet")
    await family.catch_up()
    await family.tap(bruno.user, "stand")
    await world.tap(family.table, carla.user, "stand")
    assert not cards_of(anna.user)
    await world.wait(30)
    assert "hit" in verbs(card_of(anna.user))


async def test_a_reload_is_no_leaving(world, family, pages):
    await world.play(pages[0], "deal")
    await world.close_page(pages[1])
    await world.wait(1)
    await family.open_pages(family.people[1])
    await world.wait(25)
    assert not cards_of(family.people[1])


async def test_whoever_had_a_page_in_a_process_that_died_is_rung_at_half_time(world, family, pages):
    await world.play(pages[0], "deal")
    await world.wait(5)
    await world.restart()
    await world.wait(29)  # the time counts from when a page could be heard again
    assert not cards_of(family.people[1])
    await world.wait(2)
    assert "bet" in verbs(card_of(family.people[1])) and card_of(family.people[1]).rings


async def test_between_hands_a_tap_in_the_group_then_brings_its_table_back(world, family, pages):
    await world.play(pages[0], "deal")
    await world.restart()
    await world.wait(35)
    await family.play_out()
    await family.open_pages()
    await family.catch_up()
    await world.restart()
    assert verbs(family.table) == ["join", "https"]
    await family.tap(family.people[0], "join")
    assert "deal" in verbs(family.table)


async def test_a_clock_starts_with_the_turn_and_a_quiet_page_costs_no_commit(world, family, pages):
    dealt = world.clock.now()
    await world.play(pages[0], "deal")
    assert pages[0].seat("Carla")["countdown"]["ends"] == dealt + 60
    await world.wait(11)  # past the chat's own reminder
    stamp = await stamp_of(family)
    await world.wait(18)
    assert await stamp_of(family) == stamp


async def test_the_others_may_go_on_without_a_page_that_does_not_move(world, family, pages):
    anna, bruno, carla = pages
    await world.play(anna, "deal")
    await world.play(bruno, "bet", 10)
    await world.wait(61)
    assert bruno.table["status"] == "Time is up for Carla." and "skip" not in carla.table["moves"]
    await world.play(bruno, "skip")
    assert carla.own["bet"] == 10 and carla.table["buttons"][0]["label"] == "I’m back"
    await world.play(carla, "join")
    assert "stand" in carla.table["moves"]


async def test_a_card_that_was_sent_stays_true_while_its_owner_is_on_the_page(world, family):
    await family.deal("3d 6c Fd 2b")
    bruno, carla = await family.open_pages(*family.people[1:])
    await world.play(bruno, "bet", 10)
    await world.play(carla, "bet", 10)
    await world.play(bruno, "hit")
    await world.wait(25)
    assert len(cards_of(bruno.user)) == 1 and "3+2 = 5" in card_of(bruno.user).text


@pytest.mark.parametrize("visible", [True, False])
async def test_a_private_chat_gets_a_result_only_if_the_page_has_not_shown_it(world, visible):
    people = [world.tg.add_user(name) for name in ("Anna", "Bea")]
    friends = await Friends(world, *people).gather()
    anna, bea = [await world.open_page(person, friends.id) for person in people]
    world.stack("6d 2c")
    for page, *move in (anna, "deal"), (bea, "bet", 50), (bea, "stand"):
        await world.play(page, *move)
    if not visible:
        await bea.hide()
        await world.wait(3)
    await world.play(anna, "stand")
    await world.wait(10)
    told = [any("Bea +50" in one.text for one in person.private.messages) for person in people]
    assert told == [False, not visible]


async def test_hiding_and_showing_again_and_again_commits_nothing(world, family, pages):
    stamp = await stamp_of(family)
    for _ in range(10):
        for toggle in (pages[0].hide, pages[0].show):
            await toggle()
            await world.wait(0.2)
    assert await stamp_of(family) == stamp
