"""That an erased name leaves Redis's files."""

import pytest

from bot.ops import upkeep
from bot.ops.data import persistence
from bot.ops.data.opening import open_redis
from bot.store import keys
from tests.redis_servers import RedisClusterServers, RedisServer
from tests.stand_ins import eventually


@pytest.fixture
def redis_server(tmp_path, monkeypatch):
    monkeypatch.setattr(upkeep, "OUTSIDE_SECONDS", 0.02)
    options = ["--rdbcompression", "no"]  # so that a name can be seen
    with RedisServer(tmp_path / "redis", durable=True, options=options) as server:
        yield server


def on_disk(folder, text):
    try:
        return any(text.encode() in path.read_bytes() for path in folder.rglob("*.*"))
    except FileNotFoundError:  # in the middle of a rewrite
        return True


async def test_the_name_leaves_the_journal_and_the_snapshot(family, redis_server, owner):
    await family.deal()
    await family.play_out()
    redis_server.call("SET", keys.DONE.of(family.chat.id, 1), "Bruno deals.", "EX", 300)
    redis_server.call("CONFIG SET", "save", "3600 1")
    redis_server.call("SAVE")
    assert on_disk(redis_server.folder, "Bruno")
    await owner("forget", family.people[1].id)
    await eventually(lambda: not on_disk(redis_server.folder, "Bruno"))
    assert on_disk(redis_server.folder, "Carla")


async def test_also_when_the_erasure_waits_for_a_hand_and_a_restart(
    world, family, redis_server, owner
):
    await family.deal()
    await owner("forget", family.people[1].id)
    assert on_disk(redis_server.folder, "Bruno")
    await world.restart()
    await family.play_out()
    await eventually(lambda: not redis_server.call("EXISTS", keys.ERASING.of()))
    await eventually(lambda: not on_disk(redis_server.folder, "Bruno"))


async def test_a_redis_that_will_not_rewrite_is_owned_up_to(family, redis_server, owner, capsys):
    await family.sit_down()
    redis_server.call("ACL", "SETUSER", "default", "-bgrewriteaof")
    await owner("forget", family.people[1].id)
    erased, warning = capsys.readouterr().out.splitlines()
    assert erased.startswith("Erased")
    assert ("may hold the name" in warning, "again" in warning) == (True, False)


async def test_every_node_of_a_cluster_counts(tmp_path):
    with RedisClusterServers(tmp_path, durable=True) as cluster:
        cluster.nodes[2].call("CONFIG SET", "appendfsync", "no")
        async with open_redis(cluster.url, tmp_path) as opened:
            assert await persistence.risks(opened.redis) == {"appendfsync": "no"}
            for key in range(32):
                await opened.redis.set(key, "Bruno")
                await opened.redis.delete(key)
            await persistence.rewrite_files(opened.redis)
        await eventually(lambda: not on_disk(tmp_path, "Bruno"))
