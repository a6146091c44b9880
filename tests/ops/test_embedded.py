import asyncio
import os
import shutil
import signal
import sys
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from subprocess import PIPE

import pytest

from bot.ops import disk
from bot.ops.data import embedded
from bot.ops.data.opening import open_redis
from bot.store.errors import REDIS_ERRORS, StoreError

# Stands for the bot: it writes once at its start, and once more while it drains after Ctrl-C.
HOLDER = """
import asyncio, pathlib, signal, sys
from bot.ops.data.opening import open_redis

async def main():
    interrupted = asyncio.Event()
    asyncio.get_running_loop().add_signal_handler(signal.SIGINT, interrupted.set)
    async with open_redis(None, pathlib.Path(sys.argv[1])) as opened:
        await opened.redis.set("holder", "started")
        print((await opened.redis.info())["process_id"], flush=True)
        await interrupted.wait()
        await asyncio.sleep(0.2)
        await opened.redis.set("holder", (await opened.redis.info())["process_id"])

asyncio.run(main())
"""

FILLER = """
import asyncio, contextlib, pathlib, sys
from bot.ops.data import embedded
from bot.store import Store
from bot.ops.data.opening import open_redis
from bot.store.errors import Unavailable

async def main(folder):
    embedded.LONGEST_PAUSE = 0.3
    async with open_redis(None, folder) as opened, asyncio.timeout(20):
        await opened.redis.set("chips", 1000)
        with contextlib.suppress(OSError):
            (folder / "films").write_bytes(bytes(5_000_000))
        keep, said = Store(opened.redis).file_ids.keep, ""
        while "is full" not in said:
            try:
                await keep(1, "picture", "x" * 10_000)
            except Unavailable as error:
                assert "refused" not in (said := str(error))
        (folder / "films").unlink()
        while True:
            await asyncio.sleep(0.01)
            with contextlib.suppress(Unavailable):
                await keep(1, "picture", "x" * 10_000)
                break
        assert await opened.redis.get("chips") == b"1000"

asyncio.run(main(pathlib.Path(sys.argv[1])))
"""


@pytest.fixture(autouse=True)
def quick_watch(monkeypatch):
    monkeypatch.setattr(embedded, "WATCH_EVERY", 0.02)


@asynccontextmanager
async def holder(data_dir):
    """Another process that holds the lock, and the id of its Redis."""
    process = await asyncio.create_subprocess_exec(
        sys.executable, "-c", HOLDER, data_dir, stdout=PIPE, start_new_session=True
    )
    try:
        yield process, int(await process.stdout.readline())
    finally:
        with suppress(ProcessLookupError):
            process.send_signal(signal.SIGINT)
        await process.wait()


async def pid_of(opened):
    return (await opened.redis.info())["process_id"]


async def read_when_back(opened, key):
    async with asyncio.timeout(20):
        while True:
            with suppress(*REDIS_ERRORS):
                return await opened.redis.get(key)
            await asyncio.sleep(0.01)


def is_running(data_dir):
    with disk.opened(data_dir / "redis/running") as running:
        return not disk.try_lock(running)


def journal(data_dir):
    return max((data_dir / "redis").rglob("*.aof"), key=lambda path: "incr" in path.name)


async def refusal(data_dir):
    with pytest.raises(StoreError) as caught:
        async with open_redis(None, data_dir):
            pass
    assert "\n" not in str(caught.value)
    return str(caught.value)


@pytest.mark.parametrize("name", ["data", "my \"città\" 'x' " * 10], ids=["short", "long"])
async def test_it_is_durable_private_and_stopped_at_the_end(tmp_path, name):
    data_dir = tmp_path / name
    async with open_redis(None, data_dir) as opened:
        assert opened.owner
        await opened.redis.set("chips", 1000)
        config = await opened.redis.config_get()
        assert (config["port"], config["appendfsync"]) == ("0", "always")
        assert config["maxmemory-policy"] == "noeviction"
        assert not [p for p in [data_dir, *data_dir.rglob("*")] if p.stat().st_mode & 0o077]
        assert is_running(data_dir)
    assert not opened.owner
    assert not is_running(data_dir)
    async with open_redis(None, data_dir) as opened:
        assert await opened.redis.get("chips") == b"1000"


async def test_a_killed_redis_comes_back_even_with_half_a_write_on_disk(tmp_path):
    async with open_redis(None, tmp_path) as opened:
        await opened.redis.set("chips", 1000)
        with journal(tmp_path).open("ab") as file:
            file.write(b"*1\r\n$5\r\nMULTI\r\n*2\r\n$3\r\nDEL\r\n$5\r\nchips\r\n*3\r\n$3\r\nSE")
        killed = await pid_of(opened)
        os.kill(killed, signal.SIGKILL)
        assert await read_when_back(opened, "chips") == b"1000"
        assert await pid_of(opened) != killed


async def test_watching_sends_no_commands(tmp_path):
    async with open_redis(None, tmp_path) as owner, open_redis(None, tmp_path):
        before = (await owner.redis.info())["total_commands_processed"]
        await asyncio.sleep(10 * embedded.WATCH_EVERY)
        assert (await owner.redis.info())["total_commands_processed"] == before + 1


async def test_a_guest_leaves_redis_running(tmp_path):
    async with open_redis(None, tmp_path) as owner:
        async with open_redis(None, tmp_path) as guest:
            assert not guest.owner
            shared = await pid_of(guest)
        assert await pid_of(owner) == shared


async def test_a_guest_takes_over_when_the_owner_leaves(tmp_path):
    async with AsyncExitStack() as first:
        owner = await first.enter_async_context(open_redis(None, tmp_path))
        await owner.redis.set("chips", 1000)
        async with open_redis(None, tmp_path) as guest:
            await first.aclose()
            assert await read_when_back(guest, "chips") == b"1000"
            assert guest.owner
    assert not is_running(tmp_path)


async def test_a_redis_left_by_a_crash_is_taken_over(tmp_path):
    async with holder(tmp_path) as (process, orphan):
        process.kill()
    async with open_redis(None, tmp_path) as opened:
        assert opened.owner
        assert await pid_of(opened) == orphan
    assert not is_running(tmp_path)


async def test_a_redis_that_was_taken_over_is_watched_too(tmp_path):
    async with holder(tmp_path) as (process, orphan), open_redis(None, tmp_path) as guest:
        assert not guest.owner
        process.kill()
        os.kill(orphan, signal.SIGKILL)
        assert await read_when_back(guest, "holder") == b"started"
        assert guest.owner


async def test_ctrl_c_leaves_redis_up_while_the_bot_drains(tmp_path):
    async with holder(tmp_path) as (process, first):
        os.killpg(process.pid, signal.SIGINT)
        assert await process.wait() == 0
    assert not is_running(tmp_path)
    async with open_redis(None, tmp_path) as opened:
        assert int(await opened.redis.get("holder")) == first


@pytest.mark.parametrize(
    "tail",
    [bytes(1), bytes(200_000), b"*3\r\n$3\r\nSET\r\n$5\r\nchips\r\n$4\r\n20" + bytes(4)],
    ids=["one", "many", "in a value"],
)
async def test_the_zeros_of_a_power_cut_are_cut_off(tmp_path, tail):
    async with open_redis(None, tmp_path) as opened:
        await opened.redis.set("chips", 1000)
    journal(tmp_path).write_bytes(journal(tmp_path).read_bytes() + tail)
    async with open_redis(None, tmp_path) as opened:
        assert await opened.redis.get("chips") == b"1000"


async def test_a_full_disk_is_named_and_outlived(tmp_path):
    """On a small file system that only the child process sees."""
    mount = ["unshare", "-rm", "sh", "-c", 'mount -t tmpfs -o size=4m small "$0" && exec "$@"']
    if not shutil.which("unshare") or await status_of(*mount, tmp_path, "true"):
        pytest.skip("this user cannot mount a file system")
    assert await status_of(*mount, tmp_path, sys.executable, "-c", FILLER, tmp_path) == 0


async def status_of(*command):
    return await (await asyncio.create_subprocess_exec(*command)).wait()


async def test_damaged_data_is_reported_and_left_alone(tmp_path):
    async with open_redis(None, tmp_path) as opened:
        await opened.redis.set("chips", 1000)
    damaged = journal(tmp_path).read_bytes().replace(b"*3", b"?3")
    journal(tmp_path).write_bytes(damaged)
    said = await refusal(tmp_path)
    assert "`redis-check-aof --fix`" in said
    assert "another folder" not in said
    assert journal(tmp_path).read_bytes() == damaged


async def test_a_data_dir_that_is_a_file(tmp_path):
    (tmp_path / "data").touch()
    assert "DATA_DIR" in await refusal(tmp_path / "data")


async def test_a_missing_or_old_redis_says_what_to_install(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    assert "6.2 or later" in await refusal(tmp_path)
    program = tmp_path / "redis-server"
    program.write_text("#!/bin/sh\necho Redis server v=6.0.16")
    program.chmod(0o700)
    assert "6.2 or later" in await refusal(tmp_path)
    program.write_text("#!/bin/sh\necho Redis server v=6.2.14")
    (tmp_path / "redis/appendonlydir").mkdir()
    assert "7.0 or later" in await refusal(tmp_path)
