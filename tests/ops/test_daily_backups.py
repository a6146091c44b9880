"""The backups that the bot makes by itself."""

import asyncio
import json
import logging
import os
import re
import shutil
import time
from pathlib import Path

import pytest

from bot.ops import disk, upkeep
from bot.ops.data import backup_file
from bot.ops.data.backup_file import Map, Set, String
from bot.ops.data.daily_backups import DailyBackups
from bot.ops.data.opening import open_redis
from bot.store import Store
from bot.store.errors import StoreError
from bot.store.migrations import FORMAT
from bot.store.room import DAY
from tests.owner import Owner
from tests.stand_ins import eventually
from tests.store.sample import sample_path


@pytest.fixture
async def daily_backups(world, family, tmp_path):
    await family.deal("6c 4s 5s", bet=50)
    await family.play_out(stand_on=1)
    return DailyBackups(world.bot.store, tmp_path / "data")


@pytest.fixture
def disk_of(monkeypatch, daily_backups):
    """Leaves so many bytes for backups, besides what the game needs."""

    def limit(size):
        def free(_):
            used = sum(file.stat().st_size for file in daily_backups.folder.glob("*"))
            return disk.LOW_BYTES + size - used

        monkeypatch.setattr(disk, "needed_for_play", lambda _: disk.LOW_BYTES)
        monkeypatch.setattr(disk, "free_bytes", free)

    return limit


def dates(folder):
    return sorted(file.name[6:16] for file in folder.iterdir())


def days_in(folder):
    """What each backup holds under `sem:day`."""
    found = (re.search(r'"sem:day".*"(\d+)"', file.read_text()) for file in folder.iterdir())
    return sorted(int(match[1]) for match in found)


def store_as_released(redis_server, format_):
    redis_server.flush()
    with backup_file.reading(sample_path(format_)) as file:
        for entry in file.entries():
            match entry:
                case String():
                    redis_server.call("SET", entry.key, entry.value)
                case Set():
                    redis_server.call("SADD", entry.key, *entry.value)
                case Map():
                    for name, value in entry.value.items():
                        pair = (
                            ("HSET", name, value) if entry.type == "hash" else ("ZADD", value, name)
                        )
                        redis_server.call(pair[0], entry.key, *pair[1:])


async def test_the_bot_writes_one_a_day_that_restores(world, family, monkeypatch, tmp_path, capsys):
    monkeypatch.setattr(upkeep, "SHELF_SECONDS", 0.01)
    await world.restart()
    folder = Path(world.folder.name, "backups")
    await asyncio.sleep(0.05)
    assert not folder.exists()  # there is nothing to keep yet
    await family.deal("6c 4s 5s", bet=50)
    await family.play_out(stand_on=1)
    await world.skip(DAY, step=DAY)
    await eventually(lambda: dates(folder) == ["2026-12-25", "2026-12-26"])
    newest = max(folder.iterdir())
    assert (newest.stat().st_mode & 0o777, folder.stat().st_mode & 0o777) == (0o600, 0o700)
    await Owner(world.redis_url, world.folder.name)("status")
    assert "Last backup  just now" in capsys.readouterr().out
    elsewhere = Owner(None, tmp_path / "elsewhere")
    await elsewhere("restore", newest)
    await elsewhere("history", family.chat.id)
    assert json.loads(capsys.readouterr().out.splitlines()[-1])["players"][0]["net"] == 50


async def test_a_week_is_kept_by_processes_that_share_the_folder(world, daily_backups, caplog):
    caplog.set_level(logging.INFO)
    for day in range(9):
        await asyncio.gather(
            *(daily_backups.keep_up(world.clock.now() + day * DAY) for _ in range(2))
        )
    assert dates(daily_backups.folder) == [
        *(f"2026-12-{day}" for day in range(27, 32)),
        "2027-01-01",
        "2027-01-02",
    ]
    assert caplog.text.count(f"keys to {daily_backups.folder}") == 9


@pytest.mark.parametrize("days_wrong", [2, 7])
@pytest.mark.parametrize("error", [3650, 3, -3, -3650])
async def test_the_last_seven_are_kept_whatever_the_clock_says(
    world, daily_backups, redis_server, error, days_wrong
):
    errors = [0] * 7 + [error] * days_wrong + [0] * 7
    for day, wrong in enumerate(errors):
        redis_server.call("SET", "sem:day", day)
        await daily_backups.keep_up(world.clock.now() + (day + wrong) * DAY)
        kept = days_in(daily_backups.folder)
        assert (len(kept), kept[-1]) == (min(day + 1, 7), day)
        if abs(error) > 7:  # else a date comes twice, and its second backup replaces the first
            assert kept == [*range(day + 1)][-7:]


async def test_those_that_an_earlier_release_dated_in_the_future_go_first(
    world, daily_backups, disk_of
):
    await daily_backups.keep_up(world.clock.now())
    (real,) = daily_backups.folder.iterdir()
    for day in range(1, 8):
        shutil.copy(real, real.with_name(real.name.replace("2026-12-25", f"2036-01-0{day}")))
    (daily_backups.folder.parent / "backups.txt").unlink(missing_ok=True)
    for day in (1, 2):
        await daily_backups.keep_up(world.clock.now() + day * DAY)
    assert dates(daily_backups.folder)[:4] == [
        "2026-12-25",
        "2026-12-26",
        "2026-12-27",
        "2036-01-04",
    ]
    disk_of(-1)
    await daily_backups.keep_up(world.clock.now() + 2 * DAY)
    assert dates(daily_backups.folder) == ["2026-12-27"]


async def test_status_gives_the_time_of_the_last_one_written(world, daily_backups, capsys):
    async def last_backup():
        await Owner(world.redis_url, daily_backups.folder.parent)("status")
        return re.search("Last backup +(.*?),", capsys.readouterr().out)[1]

    await daily_backups.keep_up(world.clock.now() + 3650 * DAY)
    os.utime(max(daily_backups.folder.iterdir()), (0, time.time() + 3650 * DAY))
    assert await last_backup() == "in future"
    await daily_backups.keep_up(world.clock.now())
    os.utime(min(daily_backups.folder.iterdir()), (0, time.time() - 3.5 * DAY))
    assert await last_backup() == "3 days ago"


async def test_what_else_is_in_the_folder_is_neither_counted_nor_removed(world, daily_backups):
    await daily_backups.keep_up(world.clock.now())
    (first,) = daily_backups.folder.iterdir()

    def dated(date):
        return first.with_name(first.name.replace("2026-12-25", date))

    files = [dated("keep-it-ok"), *map(first.with_name, (".backup-settings", ".backup-disabled"))]
    files.append(first.with_name("before-format-3-my-own-copy.jsonl"))
    for file in files:
        file.write_text("" if "disabled" in file.name else "mine")
        os.utime(file, (0, 0))
    (folder := dated("2001-01-01")).mkdir()
    (link := dated("2026-12-24")).symlink_to("nowhere")
    for day in range(1, 33):
        await daily_backups.keep_up(world.clock.now() + day * DAY)
    left = {*daily_backups.folder.iterdir()}
    assert (len(left), left > {*files, folder, link}) == (13, True)


async def test_after_a_loss_the_new_stores_push_out_none(
    world, family, daily_backups, redis_server
):
    await daily_backups.keep_up(world.clock.now())
    (saviour,) = daily_backups.folder.iterdir()
    kept = saviour.read_bytes()
    await world.stop()
    redis_server.flush()
    await world.start()
    await family.sit_down()
    for day in range(9):
        await DailyBackups(world.bot.store, daily_backups.folder.parent).keep_up(
            world.clock.now() + day * DAY
        )
    assert (saviour.read_bytes(), len(dates(daily_backups.folder))) == (kept, 8)


async def test_backups_give_way_to_the_game(world, daily_backups, disk_of):
    now = world.clock.now()
    await daily_backups.keep_up(now)
    size = next(daily_backups.folder.iterdir()).stat().st_size
    disk_of(3.5 * size)
    for day in range(1, 6):
        await daily_backups.keep_up(now + day * DAY)
    assert dates(daily_backups.folder) == ["2026-12-28", "2026-12-29", "2026-12-30"]
    disk_of(-1)
    await daily_backups.keep_up(now + 5 * DAY)
    assert dates(daily_backups.folder) == ["2026-12-30"]
    with pytest.raises(StoreError, match="the game needs the last 100 MB"):
        await daily_backups.keep_up(now + 6 * DAY)
    assert dates(daily_backups.folder) == ["2026-12-30"]


async def test_an_owners_backup_beside_the_game_gives_way_too(tmp_path, monkeypatch):
    owner = Owner(None, tmp_path / "data")
    await owner("restore", sample_path(2))
    monkeypatch.setattr(disk, "free_bytes", lambda _: 2_000_000)
    assert "the game needs" in await owner.refusal("backup", tmp_path / "data/backup.jsonl")
    await owner("backup", Path(os.devnull))


async def test_a_backup_that_fails_stops_no_play(world, family, caplog):
    await family.sit_down()
    await world.stop()
    shutil.rmtree(Path(world.folder.name, "backups"), ignore_errors=True)
    Path(world.folder.name, "backups").touch()
    await world.start()
    await eventually(lambda: "No daily backup was made" in caplog.text)
    await family.deal()
    assert await family.hand()


@pytest.mark.parametrize("format_", range(1, FORMAT))
@pytest.mark.parametrize("first", ["the bot", "forget"])
async def test_an_older_format_is_backed_up_once_as_it_was(world, redis_server, format_, first):
    await world.stop()
    store_as_released(redis_server, format_)
    folder, owner = Path(world.folder.name, "backups"), Owner(world.redis_url, world.folder.name)
    await (world.start() if first == "the bot" else owner("forget", 102))
    await world.restart()
    (file,) = folder.glob(f"before-format-{FORMAT}-*")
    with backup_file.reading(file) as made, backup_file.reading(sample_path(format_)) as old:
        assert made.header.version == format_
        assert {(one.key, str(sorted(one.value))) for one in made} == {
            (one.key, str(sorted(one.value))) for one in old if "photos" not in one.key
        }
    assert f'\\"format\\":{FORMAT}' not in file.read_text()


@pytest.mark.parametrize("error", [3650, -3650])
async def test_that_one_is_kept_for_thirty_days_whatever_its_date(world, redis_server, error):
    await world.stop()
    store_as_released(redis_server, 2)
    async with open_redis(world.redis_url, None) as opened:
        daily_backups = DailyBackups(Store(opened.redis), Path(world.folder.name))
        await daily_backups.before_upgrade()
        (file,) = daily_backups.folder.iterdir()
        os.utime(file, (0, time.time() + error * DAY))
        for day in range(31):
            assert file.exists()
            await daily_backups.keep_up(world.clock.now() + day * DAY)
    assert not file.exists()
    await world.start()


async def test_with_no_room_for_that_the_older_data_is_left_alone(world, redis_server, monkeypatch):
    await world.stop()
    store_as_released(redis_server, 2)
    before = redis_server.contents()
    with monkeypatch.context() as patch:
        patch.setattr(disk, "free_bytes", lambda _: 2_000_000)
        with pytest.raises(StoreError, match=r"until it has a backup.*free some space"):
            await world.start()
    assert redis_server.contents() == before
    await world.start()
