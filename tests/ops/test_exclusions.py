"""Whoever was shut out after a backup is still out when it has been restored."""

import shutil
import time
from pathlib import Path
from types import SimpleNamespace

import pytest

from bot.store.room import DAY
from tests.friends import Friends, link_in
from tests.owner import Owner

LIST = "exclusions.sqlite"


@pytest.fixture
def owner(world):
    return world.owner


@pytest.fixture
def folder(world):
    return Path(world.folder.name)


@pytest.fixture
def file(tmp_path):
    return tmp_path / "backup.jsonl"


@pytest.fixture
def restored(world, redis_server, owner, file, capsys):
    """Redis is lost, and a backup restored. Returns what the command said."""

    async def run(file=file, **options):
        await world.stop()
        redis_server.flush()
        capsys.readouterr()
        await owner("restore", file, **options)
        await world.restart(60)
        await world.wait(20)
        return capsys.readouterr().out

    return run


@pytest.fixture
async def friends(world):
    return await Friends(world, *map(world.tg.add_user, ("Anna", "Bruno", "Carla"))).gather()


async def ban(family, person):
    said = family.world.tg.say(family.chat, person, "spam")
    assert "cannot sit down" in await family.ask(family.people[0], "/ban", reply_to=said)


async def seated(game):
    return [seat.name for seat in (await game.stored()).club.table.seats]


@pytest.mark.parametrize("keep_hands", [False, True])
async def test_a_blocked_person_stays_out(world, family, owner, file, restored, keep_hands):
    bruno = family.people[1]
    await family.sit_down()
    await owner("backup", file)
    await owner("block", user=bruno.id)
    await owner("block", user=777)  # whom no backup knows
    assert "made again: 2, and lifted again: 0" in await restored(keep_hands=keep_hands)
    assert await seated(family) == ["Anna", "Carla"]
    assert "has blocked you" in (await family.tap(bruno, "join")).text
    assert {*await world.bot.store.blocks.all()} == {bruno.id, 777}


async def test_a_blocked_group_stays_out(world, family, owner, file, restored):
    await family.sit_down()
    await owner("backup", file)
    await world.stop()
    await owner("block", chat=family.chat.id)
    await restored()
    assert ((await family.stored()).club.table, family.chat.bot_status) == (None, "left")


@pytest.mark.parametrize("whom", ["user", "chat"])
async def test_whoever_was_unblocked_stays_in(world, family, owner, file, restored, whom):
    bruno = family.people[1]
    target = {whom: bruno.id if whom == "user" else family.chat.id}
    await family.sit_down()
    await world.stop()
    await owner("block", **target)
    await owner("backup", file)
    await owner("unblock", **target)
    assert "made again: 0, and lifted again: 1" in await restored()
    await family.say(bruno, "/newgame")
    await family.tap(bruno, "join")
    assert ("Bruno" in await seated(family), family.chat.bot_status) == (True, "member")


async def test_a_ban_stays_and_can_be_lifted(family, owner, file, restored):
    anna, bruno, _ = family.people
    await family.deal()
    await owner("backup", file)
    await ban(family, bruno)
    assert "made again: 1," in await restored()
    assert await seated(family) == ["Anna", "Carla"]
    assert "has banned you" in (await family.tap(bruno, "join")).text
    assert "Bruno may play here again" in await family.ask(anna, "/unban Bruno")


async def test_so_does_one_in_a_group_that_the_backup_lacks(
    world, family, redis_server, owner, file, restored
):
    bruno = family.people[1]
    await owner("backup", file)
    await ban(family, bruno)
    await restored()
    assert "has banned you" in await family.ask(bruno, "/newgame")
    await owner("forget", bruno.id)
    assert "Bruno" not in str(await family.stored())


async def test_a_ban_that_was_lifted_stays_so(family, owner, file, restored):
    anna, bruno, carla = family.people
    await family.sit_down()
    await ban(family, bruno)
    await owner("backup", file)
    await ban(family, carla)
    for name in ("Bruno", "Carla"):
        await family.say(anna, f"/unban {name}")
    assert "made again: 0, and lifted again: 1" in await restored()
    await family.tap(bruno, "join")
    assert await seated(family) == ["Anna", "Carla", "Bruno"]


async def test_a_removed_friend_stays_out_and_the_new_link_works(
    world, friends, owner, file, restored
):
    anna, bruno, _ = friends.people
    zoe, links = world.tg.add_user("Zoe"), [link_in(anna)]
    await owner("backup", file)
    await friends.say(anna, "/kick Bruno")
    links.append(link_in(anna))
    await friends.say(zoe, f"/start {link_in(anna)}")
    await friends.say(anna, "/kick Zoe")  # who is in no backup
    newest = link_in(anna)
    assert len({*links, newest}) == 3

    for _ in range(2):
        assert "made again: 1," in await restored()
        assert await seated(friends) == ["Anna", "Carla"]
        for person, link in zip((bruno, zoe), links, strict=True):
            assert "no longer works" in await friends.say(person, f"/start {link}")
    assert "3/12" in await friends.say(world.tg.add_user("Yann"), f"/start {newest}")


async def test_one_who_was_invited_again_stays_in(friends, owner, file, restored):
    anna, bruno, _ = friends.people
    await owner("backup", file)
    await friends.say(anna, "/kick Bruno")
    await friends.say(bruno, f"/start {link_in(anna)}")
    assert "made again: 0," in await restored()
    assert await seated(friends) == ["Anna", "Bruno", "Carla"]


async def test_a_link_whose_renewal_another_machine_noted_is_renewed_all_the_same(
    world, friends, owner, file, restored, tmp_path
):
    anna, bruno, _ = friends.people
    await owner("backup", file)
    old = link_in(anna)
    await world.restart(data_dir=tmp_path / "other")
    await friends.say(anna, "/kick Carla")
    await world.restart()
    await friends.say(anna, "/kick Bruno")
    await restored()
    assert "no longer works" in await friends.say(bruno, f"/start {old}")


async def test_an_old_list_lets_nobody_in(world, family, owner, file, restored, tmp_path):
    """As on a machine that the bot has left, and comes back to."""
    anna, bruno, carla = family.people
    await family.sit_down()
    await ban(family, bruno)
    await family.say(anna, "/unban Bruno")
    for command in ("block", "unblock"):
        await owner(command, user=carla.id)
    await world.restart(data_dir=tmp_path / "other")
    await ban(family, bruno)
    await Owner(world.redis_url, tmp_path / "other")("block", user=carla.id)
    await owner("backup", file)
    assert "lifted again: 0" in await restored()


async def test_a_backup_dated_in_the_future_undoes_none(family, owner, file, restored, monkeypatch):
    await family.sit_down()
    with monkeypatch.context() as patch:
        patch.setattr("bot.ops.data.backup.time", SimpleNamespace(time=lambda: time.time() + DAY))
        await owner("backup", file)
    await ban(family, family.people[1])
    await owner("block", user=family.people[2].id)
    await restored()
    assert await seated(family) == ["Anna"]


@pytest.mark.parametrize("end", ["/unban Bruno", "forget"])
async def test_the_list_is_private_and_holds_a_name_only_while_its_ban_lasts(
    family, owner, folder, end
):
    anna, bruno, _ = family.people
    await ban(family, bruno)
    assert b"Bruno" in (folder / LIST).read_bytes()
    await (owner("forget", bruno.id) if end == "forget" else family.say(anna, end))
    assert [file.name for file in folder.glob(f"{LIST}*")] == [LIST]
    assert b"Bruno" not in (folder / LIST).read_bytes()
    assert (folder / LIST).stat().st_mode & 0o777 == 0o600


async def test_an_erasure_lifts_no_block(world, family, owner, file, restored):
    await family.sit_down()
    await owner("backup", file)
    await owner("block", user=family.people[1].id)
    await owner("forget", family.people[1].id)
    await restored()
    assert await world.bot.store.blocks.all() == [family.people[1].id]


async def test_a_damaged_list_stops_no_ban_and_no_block_but_a_restore(
    world, family, redis_server, owner, folder, file, caplog, capsys
):
    await family.sit_down()
    await owner("backup", file)
    (folder / LIST).write_text("damaged " * 100)
    await ban(family, family.people[1])
    await owner("block", user=family.people[2].id)
    await family.catch_up()
    assert await seated(family) == ["Anna"]
    assert ("move it aside" in caplog.text, "move it aside" in capsys.readouterr().err) == (
        True,
        True,
    )
    await world.stop()
    redis_server.flush()
    assert "move it aside" in await owner.refusal("restore", file)
    assert redis_server.call("DBSIZE") == 0
    shutil.move(folder / LIST, folder / "aside")
    await owner("restore", file)
    await world.start()
