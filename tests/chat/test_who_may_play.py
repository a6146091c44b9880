"""Nobody gets in who was shut out."""

import pytest

from bot.chat.outbox.chat import MEMBER_SECONDS
from tests.friends import Friends, link_in
from tests.world import Room, data_of


@pytest.fixture
async def friends(world):
    return await Friends(world, *map(world.tg.add_user, ("Anna", "Bruno", "Carla"))).gather()


@pytest.mark.parametrize("way", ["button", "link"])
@pytest.mark.parametrize("first", ["removal", "return"])
async def test_a_friend_who_returns_just_as_they_are_removed_stays_out(world, friends, way, first):
    anna, bruno, _ = friends.people
    link, lobby = link_in(anna), friends.screen(bruno)
    await friends.tap(anna, "friends")
    people = friends.screen(anna, "kick")

    def come():
        if way == "link":
            world.tg.say(bruno.private, bruno, f"/start {link}")
        else:
            world.tg.tap(lobby, bruno, f"new:{friends.id}")

    def remove():
        world.tg.tap(people, anna, data_of(people, f"kick:{bruno.id}"))

    for act in (remove, come) if first == "removal" else (come, remove):  # in one batch of updates
        act()
    await world.wait(5)
    club = (await friends.stored()).club
    assert (bruno.id in club.members, club.seat(bruno.id)) == (False, None)
    assert "has invited" in (await world.send(lobby, bruno, f"new:{friends.id}")).text


async def test_a_friend_removed_in_mid_hand_can_only_finish_it(world, friends):
    anna, bruno, _ = friends.people
    await friends.say(bruno, "/settings")
    menu = friends.screen(bruno, "preset")
    await friends.deal("6c 4s 5s")
    await friends.say(anna, "/kick Bruno")
    version = (await friends.stored()).club.version
    for data in ("preset:piatto", f"stop:{version}", f"computer:add:{version}", "call"):
        assert "has invited" in (await world.send(menu, bruno, f"{data}:{friends.id}")).text
        await world.wait(2)
    assert "has invited" in await friends.say(bruno, "/stop")
    assert (await friends.stored()).club.version == version
    await friends.play_out()
    assert (await friends.chips())["Bruno"] == 1050


async def test_only_somebody_at_the_table_closes_it_and_all_are_told_who(friends):
    anna, bruno, carla = friends.people
    await friends.say(bruno, "/leave")
    assert "You have no seat" in await friends.say(bruno, "/stop")
    await friends.say(bruno, "/settings")
    assert "You have no seat" in (await friends.tap(bruno, "preset:piatto")).text
    await friends.say(carla, "/stop")
    assert "The table is closed, at Carla’s request." in anna.private.messages[-1].text


async def test_somebody_removed_in_a_group_adds_no_computer_and_closes_nothing(world, family):
    anna, bruno, _ = family.people
    await family.deal("6c 4s 5s")
    await family.say(anna, "/ban Bruno")
    version = (await family.stored()).club.version
    for verb in ("computer:add", "sitout", "stop", "match:0"):
        assert "banned" in (await world.send(family.table, bruno, f"{verb}:{version}")).text
        await world.wait(2)
    assert "You bet 20" in (await family.tap(bruno, "bet:20")).text


@pytest.mark.parametrize("how", ["/ban", "left", "left, new season", "silent ban", "group blocked"])
async def test_under_allowed_chats_a_host_needs_a_place_in_a_listed_group(world, how):
    family = world.family("Anna", "Bruno", supergroup=True)
    anna, bruno = family.people
    await family.sit_down()
    await world.restart(allowed_chats=frozenset({family.chat.id}))
    friends = await Friends(world, bruno, world.tg.add_user("Zoe")).gather()
    link = link_in(bruno)
    if how == "/ban":
        await family.say(anna, "/ban Bruno")
    elif how == "silent ban":
        family.chat.banned.append(bruno)
        family.chat.members.remove(bruno)
        await world.wait(MEMBER_SECONDS)
        await friends.tap(bruno, "settings")
    elif how == "group blocked":
        await world.owner("block", chat=family.chat.id)
    else:
        world.tg.leave(family.chat, bruno)
    if how == "left, new season":
        await family.tap(anna, "season", await family.say(anna, "/newseason"))
        assert "Bruno" not in await family.chips()
    await world.wait(20)
    assert "serves only" in await friends.say(world.tg.add_user("Yves"), f"/start {link}")
    club = (await friends.stored()).club
    assert (club.table, sorted(club.members.values())) == (None, ["Bruno", "Zoe"])
    await friends.say(bruno, "/invite")
    assert (await friends.stored()).club.table is None


async def test_under_allowed_chats_a_new_season_shuts_nobody_out(world, family):
    anna, bruno, _ = family.people
    await family.sit_down()
    await family.tap(bruno, "leave")
    await family.tap(anna, "season", await family.say(anna, "/newseason"))
    await world.restart(allowed_chats=frozenset({family.chat.id}))
    assert "/newgame" in await Room(world, bruno.private, [bruno]).ask(bruno, "/help")
