"""A process that is killed leaves no copy of the data that nobody knows of."""

import asyncio
import os
import sys
from contextlib import asynccontextmanager
from subprocess import PIPE

import pytest

from bot.ops.data.daily_backups import DailyBackups
from bot.ops.data.opening import open_redis
from tests.owner import Owner
from tests.store.sample import sample_path

# Writes a backup's lines, and ends the file only when its input ends.
WRITER = """
import os, pathlib, sys
from bot.ops.data import backup_file

if sys.argv[3] == "named":  # as on macOS, and in earlier releases
    vars(os).pop("O_TMPFILE", None)
with backup_file.writing(pathlib.Path(sys.argv[1])) as file:
    file.write(pathlib.Path(sys.argv[2]).read_bytes())
    file.flush()
    print(flush=True)
    sys.stdin.read()
"""


@asynccontextmanager
async def half_written(file, draft):
    file.parent.mkdir(parents=True, exist_ok=True)
    process = await asyncio.create_subprocess_exec(
        sys.executable, "-c", WRITER, file, sample_path(3), draft, stdin=PIPE, stdout=PIPE
    )
    try:
        assert await process.stdout.readline()
        yield process
    finally:
        if process.returncode is None:
            process.kill()
        await process.communicate()


def names(folder):
    return sorted(path.name for path in folder.iterdir())


@pytest.mark.skipif(not hasattr(os, "O_TMPFILE"), reason="only Linux has files with no name")
async def test_a_backup_that_is_killed_leaves_nothing(tmp_path):
    async with half_written(tmp_path / "copy.jsonl", "unnamed"):
        pass
    assert names(tmp_path) == []


async def test_where_it_must_have_a_name_the_next_one_removes_it(family, owner, tmp_path):
    async with half_written(tmp_path / "out/monday", "named"):
        pass
    assert len(names(tmp_path / "out")) == 1
    await owner("backup", tmp_path / "out/tuesday")
    assert names(tmp_path / "out") == ["tuesday"]


@pytest.mark.parametrize("draft", ["named", "unnamed"])
async def test_one_that_is_still_being_written_is_left_alone(world, family, tmp_path, draft):
    await family.sit_down()
    shelf = DailyBackups(world.bot.store, tmp_path)
    async with half_written(mine := shelf.folder / "mine", draft) as process:
        await shelf.keep_up(world.clock.now())
        process.stdin.close()
        assert await process.wait() == 0
    assert (mine.read_bytes(), len(names(shelf.folder))) == (sample_path(3).read_bytes(), 2)


@pytest.mark.parametrize("folder", ["data", "data/backups"])
async def test_forget_removes_those_in_the_bots_folders(owner, tmp_path, folder):
    async with half_written(tmp_path / folder / "copy.jsonl", "named"):
        pass
    assert len([*tmp_path.rglob(".backup-*")]) == 1
    await owner("forget", 102)
    assert [*tmp_path.rglob(".backup-*")] == []


async def test_a_redis_that_was_killed_while_it_rewrote_its_files_leaves_no_copy(tmp_path):
    await Owner(None, tmp_path)("restore", sample_path(3))
    for name in ("temp-rewriteaof-71.aof", "temp-rewriteaof-bg-71.aof", "temp-71.rdb"):
        (tmp_path / "redis" / name).write_text("Bruno")
    async with open_redis(None, tmp_path) as opened:
        assert await opened.redis.dbsize() > 10
    assert [*tmp_path.glob("redis/temp-*")] == []
