"""`block`, ALLOWED_CHATS and OWNER_CONTACT: who is not served, and how play ends for them."""

import json
import logging

import pytest

from bot.chat.handlers.greetings import UPGRADE_SECONDS
from tests.friends import Friends, link_in
from tests.sandbox.spec import check_traffic
from tests.world import Room, buttons, card_of, data_of, open_world

SWEEP = 17
CONTACT = "@anna_b <or> a&b@example.org"


@pytest.fixture
def owner(world):
    return world.owner


def private(world, person):
    return Room(world, person.private, [person])


def sent(world, since):
    return [call for call in world.tg.calls[since:] if call.method.startswith(("send", "edit"))]


async def test_a_blocked_group_finishes_its_hand_and_is_left_again_and_again(
    world, family, owner, capsys
):
    anna = family.people[0]
    await family.deal("6c 4s 5s", bet=50)
    await owner("block", chat=family.chat.id)
    assert "“Family” is blocked, and the bot leaves it when its open" in capsys.readouterr().out
    await world.wait(SWEEP)
    assert family.chat.bot_status == "member"
    await family.play_out(stand_on=1)
    await world.wait(10)
    assert (family.chat.bot_status, len(family.settlements)) == ("left", 1)
    assert "has ended its games here" in family.last.text
    assert not any(map(buttons, family.posts))
    posts = len(family.posts)

    world.tg.add_bot(family.chat)
    await world.wait(10)
    assert (family.chat.bot_status, len(family.posts)) == ("left", posts)

    await owner("unblock", chat=family.chat.id)
    world.tg.add_bot(family.chat)
    await family.deal()
    assert await family.chips() == {"Anna": 1000, "Bruno": 1050, "Carla": 950}
    await world.wait(70)
    assert (family.chat.bot_status, "skip" in str(buttons(family.table))) == ("member", True)
    assert "1,000" in await family.ask(anna, "/balance")
    check_traffic(world.tg)


@pytest.mark.parametrize("how", ["never played", "muted", "in an outage", "by its first id"])
async def test_the_bot_leaves_a_blocked_group(world, family, owner, how):
    chat, id_ = family.chat, family.chat.id
    if how != "never played":
        await family.sit_down()
    if how == "muted":
        world.tg.mute_bot(chat)
    elif how == "in an outage":
        world.tg.fail(502, 4, method="leaveChat")
    elif how == "by its first id":
        chat = world.tg.upgrade(chat)
        await world.settle()
    await owner("block", chat=id_)
    await world.wait(60)
    assert chat.bot_status == "left"
    await owner("unblock", chat=chat.id)
    assert await world.bot.store.blocks.all() == []


async def test_unblocking_in_time_keeps_the_bot_there(world, family, owner):
    await family.deal()
    for command in ("block", "unblock"):
        await owner(command, chat=family.chat.id)
    await family.play_out()
    await world.wait(60)
    assert family.chat.bot_status == "member"


async def test_a_blocked_person_is_served_nowhere_and_keeps_their_chips(world, family, owner):
    await world.restart(owner_contact=CONTACT)
    anna, bruno, _ = family.people
    alone, elsewhere = private(world, bruno), world.family("Zoe")
    await family.say(bruno, "/notify")
    await family.deal("6c 4s 5s", bet=50)
    await alone.say(bruno, "/newgame")
    card, stand = card_of(bruno), data_of(card_of(bruno), "stand")
    await owner("block", user=bruno.id)
    assert "has blocked you" in (await world.send(card, bruno, stand)).text
    await family.play_out(stand_on=1)
    await world.wait(SWEEP)
    assert ((await alone.stored()).club.table, (await family.chips())["Bruno"]) == (None, 1050)

    assert CONTACT in (await family.tap(bruno, "join")).text
    assert CONTACT in await alone.ask(bruno, "/newgame")
    await world.wait(300)  # by when the lobby has stopped coming back
    since = len(world.tg.calls)
    for room, text in ((alone, "/balance"), (alone, "hit"), (elsewhere, "/newgame")):
        await room.say(bruno, text)
    assert sent(world, since) == []
    assert f"your id is {bruno.id}" in await alone.ask(bruno, "/privacy")
    await family.say(anna, "/stop")
    await family.say(anna, "/newgame")
    assert "has opened" not in alone.last.text

    await owner("unblock", user=bruno.id)
    assert "1,050" in (await family.tap(bruno, "join")).text


async def test_erasure_lifts_no_block_and_a_backup_keeps_it(world, family, owner, capsys, tmp_path):
    bruno = family.people[1]
    await family.sit_down()
    await owner("block", user=bruno.id)
    await owner("forget", bruno.id)
    assert "They stay blocked" in capsys.readouterr().out
    assert "has blocked you" in (await family.tap(bruno, "join")).text
    await owner("backup", tmp_path / "backup")
    assert f'"sem:blocked","type":"set","value":["{bruno.id}"]' in (tmp_path / "backup").read_text()


@pytest.mark.parametrize("commands", ["block forget", "forget block"])
@pytest.mark.parametrize("in_a_hand", [False, True])
async def test_erasing_a_blocked_host_does_not_open_their_table(
    redis_server, capsys, commands, in_a_hand
):
    async with open_world(redis_server.url, live=True) as world:
        anna, bruno, carla = map(world.tg.add_user, ("Anna", "Bruno", "Carla"))
        friends = await Friends(world, anna, bruno, carla).gather()
        link, room_id = link_in(anna), friends.id
        if in_a_hand:
            await friends.deal("6c 4s 5s")
        for command in commands.split():
            await world.owner(command, user=anna.id)
        await world.skip(600, step=60)
        room = await friends.stored()
        assert (room.club.host, room.club.table) == (0, None)

        assert "has ended its games" in await friends.say(bruno, f"/start {link}")
        page = await world.open_page(carla, room_id)
        assert "has ended its games" in str(page.frames)
        capsys.readouterr()
        await world.owner("status", as_json=True)
        assert [one["state"] for one in json.loads(capsys.readouterr().out)["chats"]] == ["blocked"]

        await world.owner("unblock", user=anna.id)
        assert "1/12" in await friends.say(bruno, f"/start {link}")


@pytest.mark.parametrize("they_play", [True, False])
async def test_a_group_dropped_from_allowed_chats_goes_quiet(world, family, they_play):
    alone = private(world, family.people[1])
    await alone.say(family.people[1], "/newgame")
    await family.deal("6c 4s 5s", bet=50)
    await world.restart(allowed_chats=frozenset({-1}))
    since = len(world.tg.calls)
    if they_play:
        await family.play_out(stand_on=1)
    await world.wait(3600)
    new = [call for call in sent(world, since) if call.method.startswith("send")]
    assert [call.chat for call in new].count(family.chat.id) == 2  # the settlement, and the end
    assert all(call.params.get("disable_notification") for call in new)
    assert (await family.records())[0].players[1].played_for is not they_play
    assert (family.chat.bot_status, (await alone.stored()).club.table) == ("member", None)
    await family.say(family.people[0], "/newgame")
    await world.wait(UPGRADE_SECONDS)
    assert "is private" in family.last.text


async def test_a_stranger_is_given_the_contact_and_what_is_stored(world, family, caplog):
    caplog.set_level(logging.INFO)
    await world.restart(allowed_chats=frozenset({-1}), owner_contact=CONTACT)
    anna = family.people[0]
    for room in (family, private(world, anna)):
        await room.say(anna, "/newgame")
        await world.wait(UPGRADE_SECONDS)
        refusal, privacy = room.last.text, await room.ask(anna, "/privacy")
        assert refusal.endswith(f"{room.chat.id}\nContact: {CONTACT}")
        assert ("ALLOWED" in refusal, CONTACT in privacy, "Backups" in privacy) == (
            False,
            True,
            True,
        )
    assert f"Refused chat {family.chat.id} “Family”" in caplog.text


async def test_the_log_says_who_added_the_bot_and_where(world, caplog):
    caplog.set_level(logging.INFO)
    room = world.family("Zoe\n%s", title="St. Ives\x1b[2J %(user)d", with_bot=False)
    world.tg.add_bot(room.chat)
    await world.settle()
    place, zoe = f"chat {room.chat.id} “St. Ives[2J %(user)d”", room.people[0].id
    assert f"Added to {place} by user {zoe} “Zoe %s”" in caplog.text
