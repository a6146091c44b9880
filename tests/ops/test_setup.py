"""`sette-e-mezzo setup`, in an empty folder."""

import os
import pty
import re
import shutil
import subprocess
import sys

import pytest
from dotenv import dotenv_values

from bot.ops import installation
from tests.owner import Owner
from tests.redis_servers import claim_port
from tests.shell import COMMAND, ending
from tests.world import TOKEN

SECRET = TOKEN.partition(":")[2]
# The lines of @BotFather's message, cut short.
MESSAGE = f"""BotFather, [2 Jan 2027 at 16:40:02]:
Done! Congratulations on your new bot.

Use this token to access the HTTP API:
{TOKEN}
Keep your token secure

For a description of the Bot API, see this page: https://core.telegram.org/bots/api"""


@pytest.fixture
def shell(shell, world):
    """Its Telegram answers, with a clock that stands still, so `check` always warns of that."""
    shell.environment |= {"TELEGRAM_API_URL": world.tg.url}
    return shell


@pytest.fixture
def setup(shell):
    async def run(*answers, **settings):
        ended = await shell("setup", typed="".join(f"{one}\n" for one in answers), **settings)
        assert SECRET not in ended.out + ended.err
        return ended

    return run


def warnings(ended):
    return re.findall(r"^(?:warn|FAIL)  (\w+)", ended.out, re.M)


def saved(shell):
    return dotenv_values(shell.folder / ".env", interpolate=False)


async def test_a_token_alone_gives_a_bot_that_runs(shell, setup, world):
    ended = await setup(TOKEN)

    assert (ended.status, ended.err) == (0, "")
    assert saved(shell) == {
        "TELEGRAM_BOT_TOKEN": TOKEN,
        "DATA_DIR": f"{shell.folder}/data",
        "TELEGRAM_API_URL": world.tg.url,  # a service would not get it from this shell
    }
    assert [(one.name, one.stat().st_mode & 0o777) for one in shell.folder.iterdir()] == [
        (".env", 0o600)
    ]
    steps = (
        "Telegram knows it as @SetteEMezzoBot",
        "The bot can play.",
        "https://t.me/SetteEMezzoBot?startgroup=play",
        f"WorkingDirectory={shell.folder}\nExecStart={COMMAND}\n",
    )
    assert re.search(
        ".*".join(map(re.escape, steps)), re.sub("Environment=.*\n", "", ended.out), re.S
    )
    await world.stop()
    del shell.environment["TELEGRAM_API_URL"]
    async with shell.started() as bot:
        assert f"Data: {shell.folder}/data." in (await bot.stderr.readline()).decode()
    await world.start()


@pytest.mark.parametrize(
    "pasted",
    [
        f" \u200b`{TOKEN}`\xa0\r",
        f'export TELEGRAM_BOT_TOKEN="{TOKEN}"',
        f"https://api.telegram.org/bot{TOKEN}/getMe",
        MESSAGE,
        MESSAGE.replace("\n", " "),
        f"\nhello\n{TOKEN}-revoked\n{TOKEN}",
    ],
    ids=["padded", "a line of .env", "in an address", "the message", "on one line", "at last"],
)
async def test_the_token_as_people_paste_it(shell, setup, pasted):
    assert (await setup(pasted, "@anna")).status == 0
    assert saved(shell).items() >= {"TELEGRAM_BOT_TOKEN": TOKEN, "OWNER_CONTACT": "@anna"}.items()


@pytest.mark.parametrize(
    ("answers", "cause"),
    [
        ([], "holds no token"),
        ([f"{TOKEN}-revoked"], "copy it again from @BotFather"),
    ],
)
async def test_nothing_is_saved_without_a_good_token(shell, setup, answers, cause):
    ended = await setup(*answers)
    assert (ended.status, list(shell.folder.iterdir())) == (1, [])
    assert cause in ended.out + ended.err and "Nothing was saved" in ended.err


async def test_nothing_is_saved_that_the_bot_would_refuse(shell, setup):
    shell.folder /= "100% $bot"
    shell.folder.mkdir()
    ended = await setup(TOKEN)
    assert (ended.status, list(shell.folder.iterdir())) == (1, [])
    assert "no sign such as $ or %" in ended.err


async def test_a_wrong_answer_is_asked_for_again(shell, setup):
    long_token = f"123456:{'a' * 35}"
    ended = await setup(TOKEN, long_token, "Anna's #1 $HOME", "yes", "192.168.1.20:8080", "no")
    assert "That is a token" in ended.out and "is on a local network" in ended.out
    assert saved(shell)["OWNER_CONTACT"] == "Anna's #1 $HOME"
    assert "WEB_URL" not in saved(shell)


async def test_run_again_it_changes_only_what_is_answered_anew(shell, setup, world, closed_port):
    url, file = f"http://127.0.0.1:{closed_port}", shell.folder / ".env"
    mine = f"# Mine\nTELEGRAM_BOT_TOKEN={TOKEN}\n\nLOG_LEVEL=ERROR  # quiet\nDATA_DIR=chips\n"
    file.write_text(f"{mine}OWNER_CONTACT=@anna\nTELEGRAM_API_URL={world.tg.url}")

    ended = await setup("", "", url)
    assert f"No bot is running to serve {url}/app/ yet" in ended.out
    first = file.read_text()
    assert first.startswith(mine.replace("=chips", f"={shell.folder}/chips"))
    assert saved(shell).items() >= {"OWNER_CONTACT": "@anna", "WEB_URL": url}.items()

    await setup()
    assert file.read_text() == first
    await setup("", "@bruno", "no")
    assert file.read_text() == first.replace("@anna", "@bruno").replace(url, "")


async def test_a_bot_that_has_run_is_not_given_a_second_store_in_silence(shell, setup, world):
    assert "warn  data: This bot has run before, but not on this data" in (await setup(TOKEN)).out
    await Owner(world.redis_url, shell.folder)("backup", shell.folder / "file")
    assert (await shell("restore", "file")).status == 0
    assert warnings(await setup()) == ["clock"]


async def test_a_folder_that_was_moved_starts_no_empty_store(shell, setup, world):
    old, new = shell.folder / "sette", shell.folder / "carte"
    old.mkdir()
    shell.folder = old
    await setup(TOKEN)
    await Owner(world.redis_url, old)("backup", old / "file")
    await shell("restore", "file")
    shell.folder = old.rename(new)

    refused = await shell()
    assert (refused.status, "setup` to follow the move" in refused.err) == (1, True)
    assert warnings(await setup()) == ["clock"]
    assert (saved(shell)["DATA_DIR"], old.exists()) == (f"{new}/data", False)


async def test_without_redis_it_says_how_to_get_it(shell, setup):
    ended = await setup(TOKEN, PATH=str(shell.folder))
    assert (ended.status, saved(shell)["TELEGRAM_BOT_TOKEN"]) == (1, TOKEN)
    assert "sudo apt install redis-server" in ended.out


async def test_without_telegram_the_answers_are_kept(shell, setup, closed_port):
    ended = await setup(TOKEN, "@anna", TELEGRAM_API_URL=f"http://127.0.0.1:{closed_port}")
    assert (ended.status, saved(shell)["OWNER_CONTACT"]) == (1, "@anna")
    assert "The token is kept untried" in ended.out


async def test_a_terminal_does_not_show_the_token(shell):
    keyboard, terminal = pty.openpty()
    async with shell.started("setup", stdin=terminal) as process:
        for question, answer in ((b"Token", MESSAGE), (b"[none]", "@anna"), (b"[no]", "")):
            await process.stdout.readuntil(question)
            os.write(keyboard, f"{answer}\n".encode())
        assert (await ending(process)).status == 0
    echoed = os.read(keyboard, 10_000).decode()
    os.close(keyboard)
    os.close(terminal)
    assert "@anna" in echoed and SECRET not in echoed


async def test_a_second_copy_is_told_to_restart_the_first(shell, world):
    port, claim = claim_port()
    settings = {"TELEGRAM_BOT_TOKEN": TOKEN, "PORT": str(port)}
    await world.stop()
    with claim:
        async with shell.started(**settings) as first:
            await first.stderr.readuntil(b"Polling as")
            second = await shell(**settings, DATA_DIR="other")
    await world.start()
    assert second.status == 1
    assert "already running" in second.err and "systemctl restart sette-e-mezzo" in second.err
    assert not (shell.folder / "other").exists()


@pytest.mark.skipif(not shutil.which("systemd-analyze"), reason="systemd is not installed")
def test_systemd_accepts_the_service_wherever_it_lives(tmp_path, monkeypatch):
    folder, unit = tmp_path / "Anna's 100% $bot", tmp_path / "sette-e-mezzo.service"
    folder.mkdir()
    program = tmp_path / "my 100% venv/sette-e-mezzo"
    program.parent.mkdir()
    program.symlink_to(COMMAND)
    monkeypatch.setattr(sys, "argv", [str(program)])
    monkeypatch.setattr(installation, "UNIT", unit)
    lines = installation.service_lines(folder, "/opt/my redis/bin/redis-server")

    subprocess.run(["sh", "-ec", f'sudo() {{ "$@"; }}; systemctl() {{ :; }}\n{lines}'], check=True)

    verify = subprocess.run(["systemd-analyze", "verify", unit], capture_output=True, text=True)
    assert (verify.returncode, unit.name in verify.stderr) == (0, False), verify.stderr
    assert installation.installed_in() == folder
    folder.rmdir()
    assert installation.installed_in() is None
