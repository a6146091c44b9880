import asyncio
import hashlib
import json

import pytest

from bot.ops.data.backup import backup, restore
from bot.ops.data.opening import open_redis
from bot.store.errors import StoreError
from bot.store.migrations import FORMAT
from tests.redis_servers import RedisClusterServers, RedisServer
from tests.store.sample import sample_path

ODD = 'Zoë "7½"\n\u2028\0 🃏'
HOUR = 3_600_000

# Every later release must restore this.
FIRST_FORMAT = """\
{"format": "sette-e-mezzo backup", "version": 1, "time": 1798170000}
{"key":"sem:{1}:-7:state","type":"hash","value":{"due":"12.5"}}
{"key":"sem:{2}:-8:state","type":"hash","value":{"due":"20"}}
{"key":"sem:{2}:-9:state","type":"hash","value":{"due":""}}
{"key":"sem:{2}:due","type":"zset","value":{"-8":"99"}}
{"key":"sem:person:11","type":"set","value":["-7"]}
{"key":"sem:{1}:-7:done:5","ttl":60000,"type":"string","value":"1"}
"""


@pytest.fixture
def server(tmp_path):
    with RedisServer(tmp_path / "server") as server:
        yield server


@pytest.fixture
async def redis(server, tmp_path):
    async with open_redis(server.url, tmp_path) as opened:
        yield opened.redis


@pytest.fixture
def file(tmp_path):
    (tmp_path / "backups").mkdir()
    return tmp_path / "backups/today.jsonl"


def sealed(text):
    checksum = hashlib.sha256(text.encode()).hexdigest()
    return f'{text}{{"sha256": "{checksum}"}}\n'.encode()


async def fill(redis):
    for chat in range(1, 41):
        prefix = f"sem:{{{chat % 8}}}:-{chat}"
        await redis.hset(f"{prefix}:state", mapping={"table": ODD, ODD: ""})
        await redis.zadd(f"{prefix}:ranking", {"11": 0.1 + 0.2, "12": -chat, "13": "inf"})
        await redis.set(f"{prefix}:done:1", "", px=HOUR)
    await redis.hset("sem:{1}:-1:accounts", mapping={-n: n for n in range(1, 10_000)})
    await redis.sadd("sem:person:11", "-1", ODD)
    await redis.pexpire("sem:person:11", HOUR)


async def contents(redis):
    read = {
        b"string": redis.get,
        b"hash": redis.hgetall,
        b"set": redis.smembers,
        b"zset": lambda key: redis.zrange(key, 0, -1, withscores=True),
    }
    return {
        key: (await read[await redis.type(key)](key), round(await redis.pttl(key) / HOUR))
        async for key in redis.scan_iter()
    }


async def test_everything_moves_from_the_embedded_redis_to_a_cluster_and_on(redis, tmp_path, file):
    async with open_redis(None, tmp_path / "data") as embedded:
        await fill(embedded.redis)
        original = await contents(embedded.redis)
        await embedded.redis.mset({"sem:poller": "me", "somebody:else": "theirs"})
        assert await backup(embedded.redis, file) == len(original) == 122
    assert file.stat().st_mode & 0o777 == 0o600
    with RedisClusterServers(tmp_path) as nodes:
        async with open_redis(nodes.url, tmp_path) as cluster:
            assert await restore(cluster.redis, file) == 122
            assert await backup(cluster.redis, file) == 122
    await restore(redis, file)
    assert await contents(redis) == original


async def test_a_chat_is_copied_at_one_instant_while_it_plays(redis, file):
    names = ("state", "accounts", "ranking", "hands", "last-accounts", "last-ranking")
    keys = [f"sem:{{1}}:-7:{name}" for name in names]
    move = "for _, key in ipairs(KEYS) do redis.call('HINCRBY', key, 'moves', 1) end"
    await redis.mset({f"sem:photos:{n}": n for n in range(50)})
    await redis.eval(move, len(keys), *keys)
    instants = set()
    for _ in range(10):
        copying = asyncio.create_task(backup(redis, file))
        while not copying.done():
            await redis.eval(move, len(keys), *keys)
        assert copying.result() == 56
        lines = map(json.loads, file.read_bytes().splitlines())
        (instant,) = {line["value"]["moves"] for line in lines if line.get("key") in keys}
        instants.add(instant)
    assert len(instants) == 10


async def test_the_first_format_restores_and_no_table_is_forgotten(redis, file):
    file.write_bytes(sealed(FIRST_FORMAT))
    await redis.mset({"sem:poller": "me", "somebody:else": "theirs"})
    assert await restore(redis, file) == 6
    assert await redis.zrange("sem:{1}:due", 0, -1, withscores=True) == [(b"-7", 12.5)]
    assert await redis.zrange("sem:{2}:due", 0, -1, withscores=True) == [(b"-8", 20)]
    assert 0 < await redis.pttl("sem:{1}:-7:done:5") <= 60_000


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize(("newline", "end"), [("\r\n", "\r\n"), ("\n", ""), ("\r", "\r\r")])
async def test_what_a_file_gains_on_its_way_is_no_damage(redis, file, encoding, newline, end):
    await redis.set("sem:odd", f"{ODD}\r\n\x85")
    await backup(redis, file)
    await redis.flushall()
    file.write_bytes(
        (newline.join(file.read_bytes().decode().split("\n")[:-1]) + end).encode(encoding)
    )
    assert await restore(redis, file) == 1
    assert await redis.get("sem:odd") == f"{ODD}\r\n\x85".encode()


async def test_the_indexes_that_a_live_backup_missed_are_rebuilt(redis, file):
    playing, closed = {"club": {"table": {"seats": []}}, "notify": [14]}, {"club": {"table": None}}
    await redis.hset("sem:{7}:-7:state", "group", json.dumps(playing))
    await redis.hset("sem:{7}:-7:accounts", mapping={11: "{}", -1: "a computer's"})
    await redis.hset("sem:{7}:-15:state", "group", json.dumps(closed))
    await redis.hset("sem:{7}:-15:last-accounts", mapping={11: "{}", 12: "{}"})
    await redis.sadd("sem:{7}:open", -15)
    await backup(redis, file)
    await redis.flushall()
    await restore(redis, file)
    assert {key: await redis.smembers(key) for key in await redis.keys("sem:person:*")} == {
        b"sem:person:11": {b"-7", b"-15"},
        b"sem:person:12": {b"-15"},
        b"sem:person:14": {b"-7"},
    }
    assert await redis.smembers("sem:{7}:open") == {b"-7"}


async def test_an_empty_redis_does_not_replace_a_backup(redis, file):
    file.write_bytes(sealed(FIRST_FORMAT))
    with pytest.raises(StoreError, match="left as it is"):
        await backup(redis, file)
    assert (list(file.parent.iterdir()), file.read_bytes()) == ([file], sealed(FIRST_FORMAT))


async def test_any_cut_or_changed_byte_is_refused_before_a_write(redis, file):
    whole = sealed(FIRST_FORMAT)
    cut = [whole[:n] for n in range(len(whole) - 1)]
    changed = [whole[:n] + bytes([whole[n] ^ 1]) + whole[n + 1 :] for n in range(len(whole))]
    foreign = sealed(FIRST_FORMAT.replace("sem:person", "other"))
    for content in [*cut, *changed, whole + whole, foreign]:
        file.write_bytes(content)
        with pytest.raises(StoreError, match=r"damaged|not a backup"):
            await restore(redis, file)
    assert await redis.dbsize() == 0


async def test_a_missing_or_newer_file_and_a_target_in_use_are_refused(redis, file):
    with pytest.raises(StoreError, match="cannot be read"):
        await restore(redis, file)
    file.write_bytes(sealed(FIRST_FORMAT.replace('"version": 1', f'"version": {FORMAT + 1}')))
    with pytest.raises(StoreError, match="newer release"):
        await restore(redis, file)
    file.write_bytes(sealed(FIRST_FORMAT))
    await redis.set("sem:photos:7c", "id")
    with pytest.raises(StoreError, match="already holds"):
        await restore(redis, file)
    assert await redis.keys() == [b"sem:photos:7c"]


async def test_a_restore_that_stops_half_way_says_how_to_go_on(redis, server, file):
    file.write_bytes(sealed(FIRST_FORMAT))
    server.call("ACL", "SETUSER", "default", "-sadd")
    with pytest.raises(StoreError, match=r"half-way.*delete the keys sem:\*") as caught:
        await restore(redis, file)
    assert "sem:person" not in str(caught.value)
    server.call("ACL", "SETUSER", "default", "+sadd")
    await redis.delete(*await redis.keys("sem:*"))
    assert await restore(redis, file) == 6


async def test_a_backup_that_fails_leaves_the_last_one(redis, server, file):
    assert await backup(redis, file) == 0
    last = file.read_bytes()
    await redis.rpush("sem:list", "not ours")
    with pytest.raises(StoreError, match="not the bot's"):
        await backup(redis, file)
    server.kill()
    with pytest.raises(StoreError, match="no backup was made"):
        await backup(redis, file)
    assert (list(file.parent.iterdir()), file.read_bytes()) == ([file], last)


async def test_a_place_where_no_file_can_go(redis, file):
    with pytest.raises(StoreError, match="name a file"):
        await backup(redis, file.parent)
    with pytest.raises(StoreError, match="cannot be written"):
        await backup(redis, file / "deeper")


async def test_a_backup_of_the_first_release_is_restored_in_todays_format(redis, server):
    await restore(redis, sample_path(1))
    formats = {}
    for key, value in server.contents().items():
        kind = key.rpartition(b":")[2]
        if kind == b"state":
            assert int(value[b"format"]) == FORMAT
            value = {b"group": value[b"group"]}
        if kind in (b"state", b"accounts", b"last-accounts", b"hands"):
            formats[kind] = {json.loads(one)["format"] for one in value.values()}
    assert list(formats.values()) == [{FORMAT}] * 4


@pytest.mark.parametrize(
    ("name", "value"),
    [("state", {"format": FORMAT + 1, "group": "?"}), ("hands", {1: f'{{"format":{FORMAT + 1}}}'})],
)
async def test_a_value_of_a_newer_format_is_refused_before_a_write(redis, file, name, value):
    await redis.hset(f"sem:{{7}}:-7:{name}", mapping=value)
    await backup(redis, file)
    await redis.flushall()
    with pytest.raises(StoreError, match="made by a newer release"):
        await restore(redis, file)
    assert await redis.dbsize() == 0
