"""`sette-e-mezzo check`, against a sound and a faulty Telegram and Redis."""

import inspect
import json
import re
import time

import pytest

from bot.chat.api import GameBot
from bot.chat.dispatcher import sender
from bot.ops.check import check
from bot.ops.data.opening import open_redis
from bot.ops.settings import Settings
from bot.sandbox import Telegram
from bot.store import Store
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

    async def run(chat=None, **given):
        usual = {"telegram_bot_token": TOKEN, "data_dir": tmp_path / "data"}
        failed = False
        try:
            await check(Settings(telegram_api_url=tg.url, **usual | given), chat)
        except SystemExit:
            failed = True
        run.out = capsys.readouterr().out
        assert failed == ("\nFAIL" in f"\n{run.out}")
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
    assert {call.method for call in tg.calls} == {"getMe", "getMyCommands", "getWebhookInfo"}
    assert list(tmp_path.iterdir()) == []


async def test_a_rejected_token(checked):
    (line,) = await checked(telegram_bot_token="1:revoked")
    assert line.startswith("FAIL  token: Telegram rejects")


async def test_being_closed_to_groups_stops_only_a_bot_that_has_none(tg, checked, tmp_path):
    tg.can_join_groups = False
    (line,) = await checked()
    assert (line[:4], "/setjoingroups" in line) == ("FAIL", True)
    async with open_redis(None, tmp_path / "data") as running:
        await running.redis.hset("sem:{7}:-7:accounts", 11, "{}")
        assert await checked() == [line.replace("FAIL", "warn")]
        assert await running.redis.dbsize() == 1


@pytest.mark.parametrize(
    ("ahead", "start"), [(660, "warn  clock: It is 66"), (60, "warn"), (-660, "warn")]
)
async def test_a_wrong_clock(tg, checked, ahead, start):
    tg.behind = ahead
    (line,) = await checked()
    assert line.startswith(start)
    assert ("fast" if ahead > 0 else "slow") in line


async def test_a_webhook_in_the_way_or_in_trouble(tg, checked, tmp_path):
    url = f"{tg.url}/nothing-here"
    async with GameBot(TOKEN, tg.url) as bot:
        await bot.set_webhook(url)
        (line,) = await checked()
        assert (line[:4], "delete-webhook" in line, "nothing" in line) == ("FAIL", True, False)
        (line,) = await checked(webhook_url=url)
        assert (line[:4], "not set by this store" in line) == ("FAIL", True)
        async with open_redis(None, tmp_path / "data") as running:
            await Store(running.redis).identity.note_webhook(url)
        assert await checked(webhook_url=url) == []
        assert await checked(webhook_url=f"{url}-2") == []
        assert "replaces its old one" in checked.out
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
        (unsafe,) = await checked(redis_url=server.url)
        assert unsafe.startswith("FAIL  redis:")
        assert "`CONFIG SET appendfsync always`, `CONFIG SET maxmemory-policy noeviction`" in unsafe
        (accepted,) = await checked(redis_url=server.url, redis_may_lose_data=True)
        assert accepted.startswith("warn  redis: Redis has `appendfsync everysec`")
        server.call("CONFIG SET", "maxmemory-policy", "noeviction")
        server.call("ACL", "SETUSER", "default", "-config")
        (hidden,) = await checked(redis_url=server.url)
        assert (hidden[:4], "ask its host" in hidden) == ("warn", True)
        server.call("HSET", "sem:identity", "bot", 777)
        assert "belongs to bot 777" in (await checked(redis_url=server.url))[-1]
        server.call("ACL", "SETUSER", "default", "-@scripting")
        assert (await checked(redis_url=server.url))[0].startswith("FAIL  redis: It refuses")
    assert "start it" in (await checked(redis_url=server.url))[0]


@pytest.mark.parametrize("lacking", ["-rename", "-type", "-zrevrange", "-unlink", "-smismember"])
async def test_a_redis_that_lacks_what_the_real_scripts_need(checked, tmp_path, lacking):
    with RedisServer(tmp_path / "redis", durable=True) as server:
        server.call("ACL", "SETUSER", "default", lacking)
        (line,) = await checked(redis_url=server.url)
        assert (line[:23], server.call("DBSIZE")) == ("FAIL  redis: It refuses", 0)


async def test_no_redis_to_run_and_no_folder_to_run_it_in(checked, tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    (tmp_path / "data").touch()
    folder, program = await checked()
    assert folder.startswith("FAIL  disk:")
    assert "apt install redis-server" in program


class TestInAChat:
    @pytest.fixture(autouse=True)
    def group(self, tg, monkeypatch):
        async def sleep(seconds):
            tg.behind -= seconds

        monkeypatch.setattr("bot.ops.chat_check.sleep", sleep)
        monkeypatch.setattr(
            "bot.chat.telegram_clock.SKEW_SECONDS", 3600
        )  # as Telegram's clock runs ahead
        self.anna = tg.add_user("Anna", started=False)
        self.group = tg.add_group("Family", [self.anna], [self.anna], supergroup=True)

    def sent(self, tg):
        calls = [call for call in tg.calls if call.status == 200]
        return json.dumps([call.params for call in calls], default=repr)

    async def test_every_kind_of_call_is_made_in_time_and_nothing_stays(self, tg, checked):
        assert await checked(self.group.id) == []
        assert (list(self.group.messages), tg.rate_limited) == ([], 0)
        source = inspect.getsource(sender)
        methods = set(re.findall(r'"((?:send|edit|delete|get)[A-Z]\w+)"', source))
        assert {call.method for call in tg.calls} == methods | {
            "getMe",
            "getMyCommands",
            "getWebhookInfo",
        }
        for feature in (
            *("<tg-time", "<blockquote expandable", "tg://user", "<code>", "reply_parameters"),
            *("danger", "?start=", "?startgroup=", "t.me/c/"),
        ):
            assert feature in self.sent(tg)
        assert set(re.findall(r"callback_data\W+(\w+)", self.sent(tg))) == {"check"}
        sends = [call for call in tg.calls if call.method.startswith("send")]
        assert all(call.params["disable_notification"] for call in sends)

    async def test_a_private_chat(self, tg, checked):
        assert "press Start" in (await checked(self.anna.id))[0]
        start = tg.say(self.anna.private, self.anna, "/start")
        assert await checked(self.anna.id) == []
        assert list(self.anna.private.messages) == [start]

    @pytest.mark.parametrize(
        ("refused", "instead"),
        [
            ("<tg-time", "without countdowns"),
            ("danger", "without countdowns"),
            ("HTML", "as plain text"),
            ("sendPhoto", "as text"),
            ("editMessageMedia", "post a table anew"),
            ("getChatAdministrators", "refuse what is for admins"),
            ("deleteMessages", "take the buttons off"),
        ],
    )
    async def test_a_refusal_is_told_with_what_the_bot_does(self, tg, checked, refused, instead):
        tg.refuse("Bad Request: NO", lambda call: refused in f"{call.method} {call.params}")
        lines = await checked(self.group.id)
        assert lines
        assert all(line.startswith("warn") and "Refused (No)" in line for line in lines)
        assert all(instead in line for line in lines)
        assert (list(self.group.messages), tg.rate_limited) == ([], 0)

    async def test_a_group_that_forbids_photos(self, tg, checked):
        tg.forbid_photos(self.group)
        lines = await checked(self.group.id)
        assert [line.endswith("send it as text.") for line in lines] == [True] * 5

    async def test_a_chat_in_which_the_bot_cannot_play(self, tg, checked):
        assert "add it" in (await checked(self.group.id, allowed_chats={-5}))[0]
        assert "FAIL" in (await checked(self.group.id, allowed_chats={-(10**13)}))[0]
        tg.mute_bot(self.group)
        (line,) = await checked(self.group.id)
        assert line.startswith("FAIL  chat: The bot cannot write there")
        old = tg.add_group("Old", [self.anna], [self.anna])
        new = tg.upgrade(old)
        assert f"--chat={new.id}" in (await checked(old.id))[0]

    async def test_a_wait_is_sat_out_and_an_outage_still_clears_away(self, tg, checked):
        tg.fail(429, method="sendPhoto", retry_after=30)
        tg.fail(502, method="editMessageCaption")
        (line,) = await checked(self.group.id)
        assert line.startswith("FAIL  chat: Telegram did not answer")
        assert "ok    table: Accepted, with its picture." in checked.out
        assert list(self.group.messages) == []

    async def test_what_cannot_be_deleted_is_counted(self, tg, checked):
        tg.refuse("Bad Request: message can't be deleted", lambda call: "delete" in call.method)
        assert "deleted: 9. " in (await checked(self.group.id))[-1]
        assert len(self.group.messages) == 9
