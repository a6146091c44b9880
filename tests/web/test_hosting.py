"""The front door, and the house rules on the page."""

from bot.chat.outbox.screen import ANNOUNCE_SECONDS
from tests.world import buttons, verbs


async def choices(page):
    sections = (await page.request("sheet", ask="settings"))["sections"]
    return {one["move"]: one for section in sections for one in section["choices"]}


async def test_play_and_the_menu_button_open_the_table_until_there_is_none(world):
    room = world.alone("Zoe")
    (zoe,) = room.people
    assert world.tg.menu_button["web_app"] == {"url": f"{world.web_url}/app/"}
    play, in_chat, *_ = buttons(await room.say(zoe, "/start"))
    assert (play, in_chat) == (f"{world.web_url}/app/?table={world.key(zoe.id)}", "new")
    page = await world.open_page(zoe)
    assert (await world.play(page, "new"))["refused"] is None and page.own["cards"]
    await world.restart(web_url=None)
    assert world.tg.menu_button == {"type": "commands"}
    await room.say(zoe, "/start")
    assert buttons(next(one for one in reversed(room.posts) if "invite" in verbs(one)))[0] == "new"


async def test_the_opener_changes_the_rules_and_the_chat_hears_of_it_once(world, family, pages):
    anna, bruno, _ = pages
    menu = await family.say(anna.user, "/settings")
    for move in "preset:family", "set:min_bet:20", "set:language:it", "set:language:opener":
        assert (await world.play(anna, move))["refused"] is None
    assert bruno.table["rules"] == "Family"
    chosen = {move for move, one in (await choices(bruno)).items() if one["chosen"]}
    assert {"preset:family", "set:min_bet:20", "set:burn:on", "no-match"} <= chosen
    await world.wait(ANNOUNCE_SECONDS + 10)
    (told,) = (post.text for post in family.posts if "has changed" in post.text)
    assert "Rules: Family" in told and "Bets: 20–200" in told and menu.deleted


async def test_the_page_has_the_rights_of_the_chats_menu(world, family):
    anna, bruno, _ = family.people
    await family.say(bruno, "/newgame")
    await family.tap(family.people[2], "join")
    admin, opener, guest = await family.open_pages()

    async def may(page, move):
        enabled = (await choices(page))[move]["enabled"]
        assert enabled == ((await world.play(page, move))["refused"] is None)
        return enabled

    assert [await may(page, "set:ties:returned") for page in (guest, opener)] == [False, True]
    assert [await may(page, "set:hosts:admins") for page in (opener, admin)] == [False, True]
    assert not await may(opener, "preset:piatto")
    family.chat.admins.remove(anna)
    await world.wait(5)
    assert (await world.play(admin, "preset:piatto"))["refused"] == "admins-host"


async def test_a_choice_that_the_menu_lacks_is_refused(world):
    room = world.alone("Zoe")
    page = await world.open_page(room.people[0])
    await world.play(page, "new")
    for move in "set:hosts:admins", "set:language:it", "set:min_bet:7", "set:x:y", "preset:x":
        assert move not in await choices(page)
        assert (await world.play(page, move))["refused"] == "old-button"


async def test_from_five_seats_both_lobbies_offer_everybody_at_once(world):
    room = world.family("Anna", "Bruno", "Carla", "Dino", "Elena")
    elena = room.people.pop()
    await room.sit_down()
    anna, bruno = await room.open_pages(*room.people[:2])
    assert "together" not in (*verbs(room.table), *anna.table["moves"])
    await room.tap(elena, "join")
    assert ["together" in page.table["moves"] for page in (anna, bruno)] == [True, False]
    assert "Only an admin" in (await room.tap(bruno.user, "together")).text
    await room.tap(anna.user, "together")
    assert "Rules: Classic, everybody at once" in room.table.text
    assert "together" not in (*verbs(room.table), *anna.table["moves"])
    await room.tap(bruno.user, "settings")
    assert any("preset" in verbs(post) for post in room.posts)
