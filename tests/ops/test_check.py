"""`sette-e-mezzo check`, against a sound and a faulty Telegram and Redis."""

import time

import pytest

from bot.chat.api import GameBot
from bot.ops.check import check
from bot.ops.settings import Settings
from bot.sandbox import Telegram
from bot.store.connection import open_redis
from tests.redis_servers import RedisServer
from tests.world import TOKEN


@pytest.fixture
async def tg():
    telegram = Telegram(TOKEN, now=lambda: time.time() - telegram.behind)
    telegram.behind = 0
    await telegram.start()
    yield telegram
    await telegram.close()


@pytest.fixture
def checked(tg, tmp_path, capsys):
    """Returns the lines that are not ok. It must exit with an error if, and only if, one fails."""

    async def run(**given):
        usual = {"telegram_bot_token": TOKEN, "data_dir": tmp_path / "data"}
        failed = False
        try:
            await check(Settings(telegram_api_url=tg.url, **usual | given))
        except SystemExit:
            failed = True
        run.out = capsys.readouterr().out
        assert failed == ("FAIL" in run.out)
        assert TOKEN not in run.out
        return [line for line in run.out.splitlines() if line.startswith(("warn", "FAIL"))]

    return run


async def test_a_first_day_needs_no_data_and_takes_no_update(tg, checked, tmp_path):
    anna = tg.add_user("Anna")
    tg.say(anna.private, anna, "/start")
    assert await checked() == []
    subjects = [line.split()[1] for line in checked.out.splitlines()[:-1]]
    assert subjects == ["disk:", "redis:", "token:", "groups:", "webhook:", "clock:"]
    assert "Updates waiting: 1." in checked.out
    assert {call.method for call in tg.calls} == {"getMe", "getWebhookInfo"}
    assert list(tmp_path.iterdir()) == []


async def test_a_rejected_token(checked):
    (line,) = await checked(telegram_bot_token="1:revoked")
    assert line.startswith("FAIL  token: Telegram rejects")


async def test_being_closed_to_groups_stops_only_a_bot_that_has_none(tg, checked, tmp_path):
    tg.can_join_groups = False
    (line,) = await checked()
    assert (line[:4], "/setjoingroups" in line) == ("FAIL", True)
    async with open_redis(None, tmp_path / "data") as running:
        await running.redis.hset("sem:{7}:-7:state", "format", 1)
        assert await checked() == [line.replace("FAIL", "warn")]
        assert await running.redis.dbsize() == 1


@pytest.mark.parametrize(
    ("ahead", "start"), [(660, "FAIL  clock: It is 66"), (60, "warn"), (-660, "warn")]
)
async def test_a_wrong_clock(tg, checked, ahead, start):
    tg.behind = ahead
    (line,) = await checked()
    assert line.startswith(start)
    assert ("fast" if ahead > 0 else "slow") in line


async def test_a_webhook_in_the_way_or_in_trouble(tg, checked):
    url = f"{tg.url}/nothing-here"
    async with GameBot(TOKEN, tg.url) as bot:
        await bot.set_webhook(url)
        (line,) = await checked()
        assert (line[:4], "delete-webhook" in line, "nothing" in line) == ("FAIL", True, False)
        assert await checked(webhook_url=url) == []
        assert "is not WEBHOOK_URL" in (await checked(webhook_url=f"{url}-2"))[0]
        tg.push({})
        while not (error := (await bot.get_webhook_info()).last_error_message):
            pass
    (line,) = await checked(webhook_url=url)
    assert line.startswith("warn  webhook: Telegram's last error")
    assert error in line


async def test_an_outside_redis(checked, tmp_path):
    with RedisServer(tmp_path / "redis", durable=True) as server:
        assert await checked(redis_url=server.url) == []
        assert server.call("DBSIZE") == 0
        server.call("CONFIG SET", "appendfsync", "everysec", "maxmemory-policy", "allkeys-lru")
        sync, eviction = await checked(redis_url=server.url)
        assert "set `appendfsync always`" in sync
        assert "set `maxmemory-policy noeviction`" in eviction
        server.call("ACL", "SETUSER", "default", "-config")
        *unknown, still = await checked(redis_url=server.url)
        assert (still, ["ask its host" in line for line in unknown]) == (eviction, [True, True])
        server.call("ACL", "SETUSER", "default", "-@scripting")
        assert (await checked(redis_url=server.url))[0].startswith("FAIL  redis: It refuses")
    assert "start it" in (await checked(redis_url=server.url))[0]


async def test_no_redis_to_run_and_no_folder_to_run_it_in(checked, tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    (tmp_path / "data").touch()
    folder, program = await checked()
    assert folder.startswith("FAIL  disk:")
    assert "apt install redis-server" in program
