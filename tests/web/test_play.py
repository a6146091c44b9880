"""The same game, from the page."""

import pytest

from bot.game.rules import PRESETS
from bot.game.table.table import DEALER_SECONDS
from tests.friends import Friends, link_in


async def play_out(world, pages, until):
    """Everybody takes the first move that the page offers, but stands on two cards."""
    for _ in range(500):
        if until():
            return
        for page in pages:
            if page.own["turn"]:
                draws = "stand" if page.own["cards"][1:] else "hit"
                stake = page.table["stake"]
                move = ("bet", stake["least"]) if "bet" in page.table["moves"] else (draws,)
                assert (await world.play(page, *move))["refused"] is None
        await world.wait(1)
    raise AssertionError(pages[0].table)


async def test_a_hand_from_the_deal_to_its_result(world, family, pages):
    anna, bruno, carla = pages
    world.stack("3d 6c Fd 2b 5s 5c")
    await world.play(anna, "deal")
    assert [seat["cards"] for seat in bruno.table["seats"]] == [[None], ["3d"], [None]]
    assert bruno.table["stake"] == {
        "move": "bet",
        "least": 10,
        "most": 100,
        "usual": [10, 20, 50, 100],
    }
    assert (await world.play(bruno, "bet", 101))["text"] == "You can bet from 10 to 100."
    await world.play(bruno, "bet", 37)
    await world.play(carla, "bet", 10)
    assert ["hit" in page.table["moves"] for page in pages] == [False, True, False]
    assert (await world.play(carla, "hit"))["refused"] == "not-your-turn"
    await world.play(bruno, "hit")
    assert carla.seat("Bruno")["cards"] == [None, "2b"] and bruno.own["total"] == "5"
    for page, move in (bruno, "stand"), (carla, "stand"), (anna, "hit"), (anna, "stand"):
        await world.play(page, move)
    assert [(seat["total"], seat["net"]) for seat in carla.table["seats"]] == [
        ("5½", 27),
        ("5", -37),
        ("6", 10),
    ]
    result = bruno.table["result"]
    assert (result["headline"], result["why"]) == (
        "You lose 37.",
        "The bank is closer to 7½ than you.",
    )
    assert await family.chips() == {"Anna": 1027, "Bruno": 963, "Carla": 1010}

    assert "deal" not in bruno.table["moves"]
    await world.wait(DEALER_SECONDS)
    assert "deal" in bruno.table["moves"]
    history = await bruno.request("sheet", ask="history")
    assert [row["cards"] for row in history["sections"][0]["rows"]] == [
        ["Fd", "5s"],
        ["3d", "2b"],
        ["6c"],
    ]
    standings = await bruno.request("sheet", ask="standings")
    assert [row["figure"] for row in standings["sections"][-1]["rows"]] == ["+27", "+10", "−37"]


async def test_a_repeated_id_counts_once_also_across_a_restart(world, family, pages):
    await family.deal("1d 1c 1s Fd Fc Fs")
    for page in pages[1:]:
        await world.play(page, "bet", 10)
    frame = pages[1].frame_for("hit")
    assert (await pages[1].request("answer", **frame))["refused"] is None
    await world.restart()
    assert pages[1].closed and not pages[1].farewell
    (bruno,) = await family.open_pages(family.people[1])
    assert (await bruno.request("answer", **frame))["refused"] is None
    assert bruno.own["cards"] == ["1d", "Fd"]
    await world.play(bruno, "hit")
    assert bruno.own["cards"] == ["1d", "Fd", "Fc"]


async def test_a_move_from_an_earlier_hand_is_refused(world, family, pages):
    await family.deal()
    old = pages[1].frame_for("bet", 50)
    await play_out(world, pages, lambda: pages[0].table["result"])
    await world.wait(DEALER_SECONDS)
    await world.play(pages[0], "deal")
    assert (await pages[1].request("answer", **old))["text"] == "The table has moved on."


@pytest.mark.parametrize("preset", PRESETS)
async def test_a_match_with_a_computer_under_each_preset(world, family, preset):
    await world.send(
        await family.say(family.people[0], "/settings"), family.people[0], f"preset:{preset}"
    )
    await family.sit_down()
    anna, *_ = pages = await family.open_pages()
    for move in ("add-computer", "match", "match:1", "deal"):
        assert (await world.play(anna, move))["refused"] is None, move
    await play_out(world, pages, lambda: anna.table["podium"])
    assert len(anna.table["podium"]["rows"]) == 4
    assert (await world.play(anna, anna.table["buttons"][0]["move"]))["refused"] is None
    assert anna.table["title"].startswith("Match") and not anna.table["podium"]


async def test_alone_from_the_first_tap_with_a_hint(world):
    dino = world.tg.add_user("Dino", language="it")
    page = await world.open_page(dino)
    assert page.table["moves"] == ["new"]
    world.stack("6d 2c 3s")
    await world.play(page, "new")
    await world.play(page, "deal")
    await world.play(page, "bet", 10)
    assert "Hai 6" in (await world.play(page, "hint"))["text"]
    await world.play(page, "stand")
    await world.wait(5)
    assert page.table["result"]["net"] == 10
    assert not [message for message in dino.private.messages if message.photo]


async def test_friends_in_three_languages_and_one_of_them_in_the_chat(world):
    people = [world.tg.add_user(*one) for one in (("Anna", "it"), ("Bea", "de"), ("Cem", "en"))]
    friends = await Friends(world, *people).gather()
    anna, bea = [await world.open_page(person, friends.id) for person in people[:2]]
    links = [[one["link"] for one in page.table["buttons"] if one["link"]] for page in (anna, bea)]
    assert link_in(people[0]) in links[0][0] and not links[1]
    await world.play(anna, "deal")
    await world.wait(4)
    assert (anna.table["language"], bea.table["language"]) == ("it", "de")
    await world.play(bea, "bet", 20)
    await friends.tap(people[2], "bet:50")
    await world.play(bea, "stand")
    await world.wait(4)
    await friends.tap(people[2], "stand")
    await world.play(anna, "stand")
    assert [seat["bet"] for seat in bea.table["seats"]] == [0, 20, 50] and bea.table["result"]


async def test_a_member_watches_and_then_waits_in_line(world):
    room = world.family(*(f"P{number}" for number in range(13)))
    last = room.people.pop()
    await room.deal()
    (page,) = await room.open_pages(last)
    assert [seat["cards"] for seat in page.table["seats"]] == [[None]] * 12
    assert page.table["moves"] == ["join"]
    await world.play(page, "join")
    assert (page.table["tip"], page.table["moves"]) == ("You are number 1 in line.", ["leave"])


async def test_the_last_hand_stays_on_a_table_that_has_closed(world, family, pages):
    await family.deal()
    await family.say(family.people[0], "/stop")
    await play_out(world, pages, lambda: pages[0].table["result"])
    assert pages[1].table["status"] == "No table is open." and pages[1].own["cards"]
    assert pages[1].table["podium"]["heading"] == "The evening, after one hand"
    await world.play(pages[1], "new")
    await family.catch_up()
    assert "Bruno has opened a table" in family.table.text and not pages[0].table["result"]


async def test_a_page_with_no_key_opens_where_one_sits_and_learns_its_key(world, family):
    await family.sit_down()
    page = await world.open_page(family.people[1])
    assert (page.table["group"], page.table["key"]) == ("Family", world.key(family.chat.id))
