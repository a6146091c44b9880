import asyncio
import gzip
import hashlib
import json
import re

import pytest

from bot.ops.data.opening import open_redis
from bot.store import keys
from bot.store.migrations import FORMAT
from tests.owner import Owner
from tests.redis_servers import RedisClusterServers, RedisServer
from tests.store.sample import sample_path
from tests.world import open_world

ODD = 'Zoë "7½"\n\u2028\0 🃏'
HOUR = 3_600_000

# Every later release must restore this.
FIRST_FORMAT = """\
{"format": "sette-e-mezzo backup", "version": 1, "time": 1798170000}
{"key":"sem:{7}:-7:state","type":"hash","value":{"due":"12.5"}}
{"key":"sem:{0}:-8:state","type":"hash","value":{"due":"20"}}
{"key":"sem:{1}:-9:state","type":"hash","value":{"due":""}}
{"key":"sem:{0}:due","type":"zset","value":{"-8":"99"}}
{"key":"sem:person:11","type":"set","value":["-7"]}
{"key":"sem:{7}:-7:done:5","ttl":60000,"type":"string","value":"1"}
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
def owner(server, tmp_path):
    return Owner(server.url, tmp_path / "data")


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
        if key != b"sem:identity"
    }


async def test_everything_moves_from_the_embedded_redis_to_a_cluster_and_on(
    redis, owner, tmp_path, file, capsys
):
    async with open_redis(None, tmp_path / "data") as embedded:
        await fill(embedded.redis)
        original = await contents(embedded.redis)
        await embedded.redis.mset({"sem:poller": "me", "somebody:else": "theirs"})
        await Owner(None, tmp_path / "data")("backup", file)
    assert file.stat().st_mode & 0o777 == 0o600
    with RedisClusterServers(tmp_path) as nodes:
        await Owner(nodes.url, tmp_path)("restore", file, keep_hands=True)
        await Owner(nodes.url, tmp_path)("backup", file)
    await owner("restore", file, keep_hands=True)
    assert await contents(redis) == original
    assert capsys.readouterr().out.count(" 122 keys ") == 4


async def test_a_chat_is_copied_at_one_instant_while_it_plays(redis, owner, file):
    names = keys.of_chat(-7)
    move = "for _, key in ipairs(KEYS) do redis.call('HINCRBY', key, 'moves', 1) end"
    await redis.mset({keys.DONE.of(-7, n): n for n in range(50)})
    await redis.eval(move, len(names), *names)
    instants = set()
    for _ in range(10):
        copying = asyncio.create_task(owner("backup", file))
        while not copying.done():
            await redis.eval(move, len(names), *names)
        copying.result()
        lines = map(json.loads, file.read_bytes().splitlines())
        (instant,) = {line["value"]["moves"] for line in lines if line.get("key") in names}
        instants.add(instant)
    assert len(instants) == 10


async def test_the_first_format_restores_and_no_table_is_forgotten(redis, owner, file):
    file.write_bytes(sealed(FIRST_FORMAT))
    await redis.set("somebody:else", "theirs")
    await owner("restore", file, keep_hands=True)
    assert await redis.zrange("sem:{7}:due", 0, -1, withscores=True) == [(b"-7", 12.5)]
    assert await redis.zrange("sem:{0}:due", 0, -1, withscores=True) == [(b"-8", 20)]
    assert 0 < await redis.pttl("sem:{7}:-7:done:5") <= 60_000
    assert await redis.get("somebody:else") == b"theirs"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be"])
@pytest.mark.parametrize(("newline", "end"), [("\r\n", "\r\n"), ("\n", ""), ("\r", "\r\r")])
async def test_what_a_file_gains_on_its_way_is_no_damage(
    redis, owner, file, encoding, newline, end
):
    await redis.set("sem:odd", f"{ODD}\r\n\x85")
    await owner("backup", file)
    await redis.flushall()
    file.write_bytes(
        (newline.join(file.read_bytes().decode().split("\n")[:-1]) + end).encode(encoding)
    )
    await owner("restore", file)
    assert await redis.get("sem:odd") == f"{ODD}\r\n\x85".encode()


async def test_the_indexes_that_a_live_backup_missed_are_rebuilt(redis, owner, file):
    indexes = "sem:person:*[0-9]", "sem:*:open", "sem:*:due"

    async def indexed():
        found = await contents(redis)
        return {key: found[key] for pattern in indexes for key in await redis.keys(pattern)}

    await owner("restore", sample_path(FORMAT), keep_hands=True)
    whole = await indexed()
    await redis.delete(*whole)
    await redis.sadd("sem:{7}:open", -15)
    await owner("backup", file)
    await redis.flushall()
    await owner("restore", file, keep_hands=True)
    assert (await indexed(), len(whole) > 8) == (whole, True)


@pytest.mark.parametrize("earlier", ["of this release", "of an earlier one"])
async def test_no_backup_replaces_one_of_another_store(server, owner, file, earlier):
    await owner("restore", sample_path(2))
    async with open_world(server.url):
        await owner("backup", file)
        if earlier == "of an earlier one":
            file.write_bytes(sample_path(2).read_bytes())
        good = file.read_bytes()

    server.flush()
    assert "left as it is" in await owner.refusal("backup", file)
    async with open_world(server.url) as world:
        await world.family("Anna").sit_down()
        assert "another store" in await owner.refusal("backup", file)
    assert (list(file.parent.iterdir()), file.read_bytes()) == ([file], good)

    server.flush()
    await owner("restore", file)
    async with open_world(server.url):
        await owner("backup", file)
    assert file.read_bytes() != good


async def test_any_cut_or_changed_byte_is_refused_before_a_store_is_made(tmp_path, file):
    whole, owner = sealed(FIRST_FORMAT), Owner(None, tmp_path / "data")
    cut = [whole[:n] for n in range(len(whole) - 1)]
    changed = [whole[:n] + bytes([whole[n] ^ 1]) + whole[n + 1 :] for n in range(len(whole))]
    foreign = sealed(FIRST_FORMAT.replace("sem:person", "other"))
    for content in [*cut, *changed, whole + whole, foreign, gzip.compress(whole)]:
        file.write_bytes(content)
        assert re.search("damaged|not a backup", await owner.refusal("restore", file))
    assert not (tmp_path / "data").exists()


async def test_a_missing_or_newer_file_and_a_target_in_use_are_refused(redis, owner, file):
    assert "cannot be read" in await owner.refusal("restore", file)
    file.write_bytes(sealed(FIRST_FORMAT.replace('"version": 1', f'"version": {FORMAT + 1}')))
    assert "newer release" in await owner.refusal("restore", file)
    file.write_bytes(sealed(FIRST_FORMAT))
    await redis.sadd("sem:person:5", -1)
    assert "already holds" in await owner.refusal("restore", file)
    assert await redis.keys() == [b"sem:person:5"]


async def test_a_restore_that_stops_half_way_quotes_no_value(server, owner, file):
    file.write_bytes(sealed(FIRST_FORMAT))
    server.call("ACL", "SETUSER", "default", "-sadd")
    said = await owner.refusal("restore", file)
    assert ("half-way" in said, "sem:person" in said) == (True, False)


async def test_a_backup_that_fails_leaves_the_last_one(server, owner, file):
    await owner("restore", sample_path(FORMAT))
    await owner("backup", file)
    last = file.read_bytes()
    server.call("ACL", "SETUSER", "default", "-@scripting")
    assert "no backup was made" in await owner.refusal("backup", file)
    assert (list(file.parent.iterdir()), file.read_bytes()) == ([file], last)


async def test_a_place_where_no_file_can_go(owner, file):
    assert "name a file" in await owner.refusal("backup", file.parent)
    assert "cannot be written" in await owner.refusal("backup", file / "deeper")
    assert "cannot be written" in await owner.refusal("backup", file.with_name("x" * 300))


@pytest.mark.parametrize("target_exists", [True, False])
async def test_a_link_is_followed(owner, file, tmp_path, target_exists):
    link = tmp_path / "latest"
    link.symlink_to("backups/today.jsonl")
    if target_exists:
        await owner("backup", file)
    await owner("restore", sample_path(FORMAT))
    await owner("backup", link)
    assert (link.is_symlink(), b"Natale" in file.read_bytes()) == (True, True)


@pytest.mark.parametrize("format_", range(1, FORMAT))
async def test_an_earlier_releases_backup_is_restored_in_todays_format(server, owner, format_):
    await owner("restore", sample_path(format_))
    formats = set()
    for key, value in server.contents().items():
        kind = key.rpartition(b":")[2]
        if kind == b"state":
            assert int(value[b"format"]) == FORMAT
            value = {b"group": value[b"group"]}
        if kind in (b"state", b"accounts", b"last-accounts", b"hands"):
            formats |= {(kind, json.loads(one)["format"]) for one in value.values()}
    assert ({number for _, number in formats}, len(formats) >= 3) == ({FORMAT}, True)


@pytest.mark.parametrize(
    ("name", "value"),
    [("state", {"format": FORMAT + 1, "group": "?"}), ("hands", {1: f'{{"format":{FORMAT + 1}}}'})],
)
async def test_a_value_of_a_newer_format_is_refused_before_a_write(redis, owner, file, name, value):
    await redis.hset(f"sem:{{7}}:-7:{name}", mapping=value)
    await owner("backup", file)
    await redis.flushall()
    assert "made by a newer release" in await owner.refusal("restore", file)
    assert await redis.dbsize() == 0
