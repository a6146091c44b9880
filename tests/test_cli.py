"""The command line, as an owner types it."""

import asyncio
import json
import os
import re
import signal
import sys
import time
import tomllib
from asyncio.subprocess import PIPE
from contextlib import asynccontextmanager
from importlib.util import find_spec
from pathlib import Path

import aiohttp
import pytest

from bot.cli import main
from bot.store import keys
from tests.owner import Owner
from tests.shell import COMMAND, ending
from tests.world import TOKEN

ROOT = Path(__file__).parent.parent
VERSION = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["version"]


@pytest.fixture
async def played(world):
    """A group with one finished hand, in the Redis at `world.redis_url`."""
    family = world.family("Anna", "Bruno")
    await family.deal("6c 5s", bet=20)
    await family.play_out()
    return family


def is_one_line(ended, cure):
    assert ended.status == 1
    assert ended.out == ""
    assert len(ended.err.splitlines()) == 1, ended.err
    assert cure in ended.err
    assert TOKEN.partition(":")[2] not in ended.err


@pytest.mark.parametrize(
    ("settings", "cure"),
    [
        ({"TELEGRAM_BOT_TOKEN": ""}, f"run `{COMMAND} setup`, or play without one in"),
        ({"PORT": "eighty"}, "PORT is not a port: use a number"),
        ({"REDIS_URL": "redis://:hunter2@127.0.0.1:{port}"}, "start it, correct REDIS_URL"),
        ({"DATA_DIR": "data # the volume"}, "DATA_DIR ends in a comment"),
    ],
    ids=["no token", "bad setting", "no Redis", "a comment"],
)
async def test_a_bad_start_gives_one_line(shell, closed_port, settings, cure):
    settings = {name: value.format(port=closed_port) for name, value in settings.items()}

    ended = await shell(**{"TELEGRAM_BOT_TOKEN": TOKEN} | settings)

    is_one_line(ended, cure)
    assert "hunter2" not in ended.err
    assert not (shell.folder / "data/redis/redis.sock").exists()


@pytest.mark.parametrize(
    ("arguments", "cure"),
    [
        (["block"], "--chat --user is required"),
        (["block", "--chat=1001234"], "a group's id is negative"),
        (["unblock", "--user=-1001234"], "a person's id is a positive"),
        (["announce", " "], "1 to 4,000 characters"),
        (["announce", "🎄" * 2001], "1 to 4,000 characters"),
    ],
)
def test_a_slip_in_an_owners_command_is_named(arguments, cure, capsys):
    with pytest.raises(SystemExit):
        main(arguments)
    assert cure in capsys.readouterr().err


async def test_the_bot_waits_for_telegram_and_a_command_does_not(shell):
    async with shell.started(TELEGRAM_BOT_TOKEN=TOKEN) as bot:
        assert b"TELEGRAM_API_URL. Trying again" in await bot.stderr.readline()
        ended = await shell("delete-webhook", TELEGRAM_BOT_TOKEN=TOKEN)
        bot.terminate()
        assert await ending(bot) == (0, "", "")

    is_one_line(ended, "check the network and TELEGRAM_API_URL")


async def test_a_command_in_the_wrong_folder_starts_no_store(shell):
    nightly = shell.folder / "nightly.jsonl"
    nightly.write_text("the good one")
    commands = ("backup nightly.jsonl", "audit", "history --chat=-1", "forget --user=1")

    for ended in await asyncio.gather(*(shell(*command.split()) for command in commands)):
        is_one_line(ended, f"There is no data in {shell.folder}/data")

    assert (list(shell.folder.iterdir()), nightly.read_text()) == ([nightly], "the good one")


async def test_check_exits_by_whether_the_bot_can_play(shell, world):
    world.clock.time = time.time()  # `check` compares the machine's clock with Telegram's
    sound, faulty = await asyncio.gather(
        shell("check", TELEGRAM_BOT_TOKEN=TOKEN, TELEGRAM_API_URL=world.tg.url), shell("check")
    )

    assert (sound.status, sound.err, faulty.status) == (0, "", 1)
    assert "FAIL  token: TELEGRAM_BOT_TOKEN is not set" in faulty.out
    assert list(shell.folder.iterdir()) == []


async def test_a_rejected_token_gives_one_line(shell, world):
    ended = await shell(TELEGRAM_BOT_TOKEN=f"{TOKEN}-revoked", TELEGRAM_API_URL=world.tg.url)

    is_one_line(ended, "copy it again from @BotFather")


async def test_history_while_the_bot_runs_and_while_it_does_not(shell, world, played):
    file = shell.folder / "backup.jsonl"
    await Owner(world.redis_url, shell.folder)("backup", file)
    await Owner(None, shell.folder / "data")("restore", file)
    history = "history", f"--chat={played.chat.id}"

    stopped = await shell(*history)

    (hand,) = map(json.loads, stopped.out.splitlines())
    anna, bruno = played.people
    assert (stopped.status, hand["hand"]) == (0, 1)
    assert hand["bank"].items() >= {"user": anna.id, "cards": ["5s"], "net": -20}.items()
    assert hand["players"][0].items() >= {"user": bruno.id, "bet": 20, "net": 20}.items()

    await world.stop()
    settings = {"TELEGRAM_BOT_TOKEN": TOKEN, "TELEGRAM_API_URL": world.tg.url}
    async with shell.started(**settings) as bot:
        assert (
            (await bot.stderr.readline())
            .decode()
            .endswith(
                f"Sette e mezzo {VERSION} runs as @SetteEMezzoBot. Data: {shell.folder}/data. "
                "Groups: 1. It serves anybody, as ALLOWED_CHATS is not set.\n"
            )
        )
        begun = b"".join([await bot.stderr.readline() for _ in range(4)])
        assert b"The live table is off, as WEB_URL is not set" in begun
        for line in (b"Backed up", b"Polling as", b"https://t.me/SetteEMezzoBot?startgroup=play"):
            assert line in begun
        assert await shell(*history) == stopped
        bot.send_signal(signal.SIGINT)
        assert await ending(bot) == (0, "", ""), "the bot never lost its Redis"
    await world.start()


async def test_a_backup_is_restored_into_an_empty_redis_alone(shell, world, played):
    assert (await shell("backup", "file", REDIS_URL=world.redis_url)).status == 0

    refused, restored = await asyncio.gather(
        shell("restore", "file", REDIS_URL=world.redis_url), shell("restore", "file")
    )

    is_one_line(refused, "nothing was restored")
    assert restored.status == 0
    assert await shell("audit") == (0, "The chips add up. Chats: 1. Chips: 2000.\n", "")


@pytest.mark.parametrize(
    "script",
    [
        "$0 backup - | gzip > file && gunzip < file | REDIS_URL= $0 restore -",
        "$0 backup /dev/stdout > file && REDIS_URL= $0 restore <(cat file)",
        "mkfifo pipe && { $0 backup pipe & REDIS_URL= $0 restore pipe; }",
    ],
)
async def test_backups_go_through_pipes(shell, world, played, script):
    shell.command = "bash"
    ended = await shell("-o", "pipefail", "-c", script, COMMAND, REDIS_URL=world.redis_url)
    shell.command = COMMAND
    assert ended.status == 0, ended.err
    assert await shell("audit") == (0, "The chips add up. Chats: 1. Chips: 2000.\n", "")
    assert not (shell.folder / "-").exists()


async def test_a_backup_that_nobody_reads_fails(shell, world, played):
    shell.command = "bash"
    script = "$0 backup - | true; exit $PIPESTATUS"
    is_one_line(await shell("-c", script, COMMAND, REDIS_URL=world.redis_url), "stopped early")


async def test_a_backup_is_not_named_after_a_folder_that_is_missing(shell, world, played):
    status, _, error = await shell("backup", "backups/", REDIS_URL=world.redis_url)
    assert (status, "name a file" in error) == (2, True)
    assert not (shell.folder / "backups").exists()


async def test_audit_names_a_group_whose_chips_do_not_add_up(shell, world, played, redis_server):
    account = keys.ACCOUNTS.of(played.chat.id), played.people[0].id
    true = redis_server.call("HGET", *account)
    redis_server.call("HSET", *account, json.dumps(json.loads(true) | {"chips": 981}))

    ended = await shell("audit", REDIS_URL=world.redis_url)

    redis_server.call("HSET", *account, true)
    assert ended.status == 1
    assert f"Chat {played.chat.id}: balances hold 2001 chips, 2000 were issued" in ended.out


async def test_forget_erases_a_person(shell, world, played):
    bruno = played.people[1]

    ended = await shell("forget", f"--user={bruno.id}", REDIS_URL=world.redis_url)

    assert ended == (0, f"Erased user {bruno.id}. Chats: 1.\n", "")
    assert await played.chips() == {"Anna": 980}
    assert (await played.records())[0].players[0].name == ""


async def test_the_sandbox_keeps_off_the_real_data(shell, redis_server):
    real = {"TELEGRAM_BOT_TOKEN": TOKEN, "REDIS_URL": redis_server.url, "DATA_DIR": "real"}

    async with shell.started("sandbox", "--port=0", **real) as sandbox, page_of(sandbox) as page:
        state = await page.state()
        while not any("reply_markup" in message for message in state["group"]["messages"]):
            state = await page.state(state["revision"])
        sandbox.terminate()
        assert (await ending(sandbox)).status == 0

    assert redis_server.call("DBSIZE") == 0
    assert os.listdir(shell.folder / "real") == ["sandbox"]  # noqa: PTH208


async def test_a_wheel_installed_elsewhere_plays_a_hand(shell):
    site = shell.folder / "site"
    offline = ["--no-build-isolation"] if find_spec("hatchling") else []
    await pip("wheel", "--no-deps", *offline, "--wheel-dir", shell.folder, ROOT)
    (wheel,) = shell.folder.glob("*.whl")
    await pip("install", "--no-deps", "--no-index", "--no-compile", "--target", site, wheel)
    shell.command = site / "bin/sette-e-mezzo"

    async with (
        shell.started("sandbox", "--port=0", PYTHONPATH=str(site)) as sandbox,
        page_of(sandbox) as page,
    ):
        assert b"app.js" in await page.get("/")
        assert await page.get("/static/app.js")
        await page.post("language", language="it")
        state = await page.state()
        where = {"user": state["user"], "chat": "private"}
        await page.post("say", **where, text="/newgame")
        while "→" not in (last := state["private"]["messages"][-1:] or [{}])[0].get("caption", ""):
            rows = last[0].get("reply_markup", {}).get("inline_keyboard", [])
            for data in (button.get("callback_data", "") for row in rows for button in row):
                if data.startswith(("bet:10:", "stand:")):
                    await page.post("tap", **where, message=last[0]["message_id"], data=data)
            state = await page.state(state["revision"])
        assert "Mano 1" in last[0]["caption"]
        assert await page.get(f"/page/photo/{last[0]['photo'][0]['file_id']}")

    assert list(site.glob("bot/__pycache__/app.*")), "it ran from the wheel, not the checkout"


async def pip(*arguments):
    process = await asyncio.create_subprocess_exec(
        sys.executable,
        "-m",
        "pip",
        "--disable-pip-version-check",
        *arguments,
        stdout=PIPE,
        stderr=PIPE,
    )
    ended = await ending(process)
    assert ended.status == 0, ended.err


class Page:
    def __init__(self, session):
        self._session = session

    async def get(self, path):
        async with self._session.get(path) as reply:
            return await reply.read()

    async def post(self, action, **fields):
        (await self._session.post(f"/page/{action}", json=fields)).release()

    async def state(self, seen=0):
        """Waits for a revision other than `seen`."""
        return json.loads(await self.get(f"/page/state?revision={seen}"))


@asynccontextmanager
async def page_of(sandbox):
    url = re.search(r"http://127\.0\.0\.1:\d+", (await sandbox.stdout.readline()).decode())[0]
    async with aiohttp.ClientSession(url, raise_for_status=True) as session:
        yield Page(session)
