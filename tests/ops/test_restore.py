"""What players find after a restore."""

import shutil
import time

import pytest

from bot.chat.dispatcher.call import GROUP_GAP
from bot.game.table.clock import PATIENCE
from bot.ops.data import backup
from bot.store import keys
from bot.store.errors import StoreError
from bot.store.room import DAY
from tests.owner import Owner
from tests.redis_servers import RedisServer
from tests.store.sample import sample_path
from tests.world import Room, card_of, data_of, open_world, verbs


@pytest.fixture
def file(tmp_path):
    return tmp_path / "backup.jsonl"


@pytest.fixture
def restored(world, redis_server, owner, file, capsys):
    """Everything is lost, and the backup restored. Returns what the command said."""

    async def run(after=3600, settings=None, **options):
        await world.stop()
        redis_server.flush()
        capsys.readouterr()
        await owner("restore", file, **options)
        await world.restart(after, **settings or {})
        return capsys.readouterr().out

    return run


async def test_an_open_hand_is_void_and_its_deck_is_not_dealt_again(
    world, family, owner, file, restored
):
    bruno = family.people[1]
    await family.deal("6c 4s 5s", bet=50)
    await family.play_out(stand_on=1)
    await family.deal("7c 7s 1s", bet=50)
    await family.say(bruno, "/table")  # no backup knows of a table that is posted after it
    old_table, old_card, seed = family.table, card_of(bruno), (await family.hand()).seed
    await owner("backup", file)
    backed_up = data_of(old_table, "stand")
    await world.send(old_table, bruno, backed_up)
    await world.wait(GROUP_GAP)  # for the edit, and not so long that the table is posted again
    later_stand = data_of(old_table, "stand")
    assert later_stand != backed_up

    said = await restored()
    await family.catch_up()

    assert "void, as their cards may have been seen: 1. They move no chip" in said
    assert any("Hand 2 was still open, and does not count" in post.text for post in family.posts)
    assert await family.chips() == {"Anna": 1000, "Bruno": 1050, "Carla": 950}
    assert ("3/12 seats" in family.table.text, old_card.keyboard) == (True, [])
    assert [post for post in family.posts if "hit" in verbs(post)] == []
    await family.deal(bet=10)
    assert (await family.hand()).seed != seed
    await world.send(old_table, bruno, later_stand)
    assert not (await family.hand()).player(bruno.id).done


async def test_keep_hands_moves_a_stopped_bot(world, family, owner, file, restored):
    await family.deal("6c 4s 5s", bet=50)
    before = await family.hand()
    await world.stop()
    await owner("backup", file)
    assert "go on with the same cards: 1." in await restored(after=60, keep_hands=True)
    assert await family.hand() == before
    await family.play_out(stand_on=1)
    assert await family.chips() == {"Anna": 1000, "Bruno": 1050, "Carla": 950}


@pytest.mark.parametrize("bank", ["table", "pot"])
async def test_a_match_keeps_its_stacks_and_its_turn(world, family, owner, file, restored, bank):
    await family.choose(bank=bank)
    await family.sit_down()
    await family.say(family.people[0], "/match 1")
    await family.deal("6c 4s 5s", bet=50)
    await family.play_out(stand_on=1)
    await world.wait(10)
    table = (await family.stored()).club.table
    assert table.hand
    await owner("backup", file)
    await restored()
    await world.wait(20)
    assert "The match waits" in family.table.text
    await family.tap_all("join", *family.people)
    await world.wait(6)
    again = (await family.stored()).club.table
    assert (again.match, again.pot, again.hand.bank.user) == (
        table.match,
        table.pot,
        table.hand.bank.user,
    )
    assert again.hand.seed != table.hand.seed


async def test_a_pot_deals_no_duel_to_people_who_have_gone(world, family, owner, file, restored):
    await family.choose(bank="pot")
    await family.deal(bet=50)
    await owner("backup", file)
    await restored()
    await world.wait(600)
    assert set((await family.chips()).values()) == {1000}


@pytest.mark.parametrize("private_bot", [False, True])
async def test_chips_follow_a_group_that_has_become_a_supergroup_since(
    world, family, owner, file, restored, private_bot
):
    await family.deal("6c 4s 5s", bet=50)
    await family.play_out(stand_on=1)
    await family.say(family.people[0], "/stop")
    await owner("backup", file)
    new = Room(world, world.tg.upgrade(family.chat), family.people)
    await new.catch_up()
    world.tg.fail(502, method="sendChatAction")
    await restored(settings={"allowed_chats": {family.chat.id}} if private_bot else None)
    await world.wait(5)
    assert await new.ask(family.people[1], "/balance") == "💰 Bruno: 1,050 chips"


async def test_so_they_do_if_the_notice_expired_while_the_bot_was_down(world, family):
    await family.deal("6c 4s 5s", bet=50)
    await family.play_out(stand_on=1)
    await family.say(family.people[0], "/stop")
    new = Room(world, world.tg.upgrade(family.chat, announce=False), family.people)
    assert "Bruno · 1,050 chips" in (await new.say(family.people[1], "/newgame")).text


@pytest.mark.parametrize("keep_hands", [False, True])
async def test_whoever_was_erased_since_is_erased_again(
    world, family, redis_server, owner, file, restored, keep_hands
):
    bruno = family.people[1]
    await Room(world, bruno.private, [bruno]).say(bruno, "/newgame")
    await family.deal("6c 4s 5s", bet=50)
    await owner("backup", file)
    await owner("forget", bruno.id)

    assert "and now again: 1," in await restored(after=0, keep_hands=keep_hands)
    # A kept hand is played out first. Alone there is 300 s, which a restart gives once more.
    await world.wait((1 + PATIENCE) * 300 + 100)

    assert "Bruno" not in str(
        {k: v for k, v in redis_server.contents().items() if b":done:" not in k}
    )
    assert (await family.chips()).keys() == {"Anna", "Carla"}
    assert str(bruno.id) not in (owner.settings.data_dir / "erased.txt").read_text().split()


@pytest.mark.parametrize("times", [1, 2])
async def test_so_they_are_if_the_clock_was_set_back(family, owner, file, restored, times):
    bruno = family.people[1]
    await family.sit_down()
    if times == 2:
        await owner("forget", bruno.id)
        await family.tap(bruno, "join")
    await owner("backup", file)
    owner.clock.time = lambda: time.time() - 30 * DAY
    await owner("forget", bruno.id)
    assert "and now again: 1," in await restored()
    assert "Bruno" not in await family.chips()


@pytest.mark.parametrize("error", [0, 30 * DAY])
async def test_whoever_has_come_back_since_their_erasure_stays(
    family, owner, file, restored, error
):
    await family.sit_down()
    owner.clock.time = lambda: time.time() + error
    await owner("forget", family.people[1].id)
    owner.clock.time = time.time
    await family.tap(family.people[1], "join")
    await owner("backup", file)
    assert "and now again: 0," in await restored()
    assert "Bruno" in await family.chips()


async def test_an_erasure_while_the_backup_was_written_is_made_again(
    family, owner, file, restored, monkeypatch
):
    async def erasing_at_the_end(store):
        async for entries in read_all(store):
            yield entries
        await owner("forget", family.people[1].id)

    await family.sit_down()
    read_all = backup._read_all
    monkeypatch.setattr(backup, "_read_all", erasing_at_the_end)
    await owner("backup", file)
    assert "and now again: 1," in await restored()


async def test_erasures_move_to_a_new_machine_and_leave_its_files(family, owner, file, tmp_path):
    await family.sit_down()
    await owner("backup", file)
    await owner("forget", family.people[1].id)
    await owner("backup", tmp_path / "later")
    new = Owner(None, tmp_path / "new")
    await new("restore", tmp_path / "later")
    shutil.rmtree(tmp_path / "new/redis")

    await new("restore", file)

    files = b"".join(path.read_bytes() for path in (tmp_path / "new").rglob("appendonly.*"))
    assert (b"Carla" in files, b"Bruno" in files) == (True, False)


async def test_one_that_ran_out_of_room_is_not_served_and_can_be_run_again(
    world, family, redis_server, owner, file, tmp_path
):
    await family.deal("6c 4s 5s", bet=50)
    await family.play_out(stand_on=1)
    await world.stop()
    for number in range(600):
        redis_server.call("SET", keys.REPLACED.of(-8, "state", number), "x" * 5000)
    await owner("backup", file)
    with RedisServer(tmp_path / "small", options=["--maxmemory", "2500kb"]) as small:
        there = Owner(small.url, tmp_path)
        assert "half-way" in await there.refusal("restore", file)
        assert 1 < small.call("DBSIZE") < 600

        with pytest.raises(StoreError, match="stopped half-way"):
            await world.start(redis_url=small.url)
        assert "stopped half-way" in await there.refusal("backup", file)

        small.call("CONFIG SET", "maxmemory", 0)
        await there("restore", file)
        await world.start(redis_url=small.url)
        assert "1,050" in await family.ask(family.people[1], "/balance")
        await world.restart()


async def test_a_redis_that_would_drop_keys_is_refused(family, owner, file, tmp_path):
    await owner("backup", file)
    with RedisServer(tmp_path, options=["--maxmemory-policy", "allkeys-lru"]) as evicting:
        assert "noeviction" in await Owner(evicting.url, tmp_path).refusal("restore", file)


@pytest.mark.parametrize("emptied", [False, True], ids=["new", "just emptied"])
async def test_a_running_bots_empty_redis_is_refused(world, redis_server, owner, emptied):
    if emptied:
        redis_server.flush()
    assert "A bot is running" in await owner.refusal("restore", sample_path(2))
    await world.stop()
    await owner("restore", sample_path(2))
    assert "already holds" in await owner.refusal("restore", sample_path(2))
    redis_server.flush()
    await world.start()


async def test_so_is_a_running_bots_own(tmp_path):
    async with open_world(None, data_dir=tmp_path) as world:
        await world.bot.store.redis.call("DEL", keys.POLLER.of())  # as with a webhook
        assert "A bot is running" in await Owner(None, tmp_path).refusal("restore", sample_path(2))
