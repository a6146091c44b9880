"""compose.yaml as Compose reads it, and its Caddy in front of the real bot."""

import asyncio
import json
import os
import shutil
import ssl
import subprocess
import sys
from pathlib import Path

import pytest

from bot.ops.environment import write_env_file
from bot.ops.settings import Settings, load_settings
from tests.redis_servers import claim_port
from tests.world import TOKEN

ROOT = Path(__file__).parents[2]
# All that differs from a server: loopback alone, and no change to this machine's trusted roots.
ON_LOOPBACK = """{
    admin off
    default_bind 127.0.0.1
    skip_install_trust
    local_certs
    auto_https disable_redirects
}
"""


def missing(program):
    (pytest.fail if os.environ.get("CI") else pytest.skip)(f"sh scripts/provide.sh {program}")


@pytest.fixture(scope="module")
def compose():
    provided = ROOT / ".tools/bin/docker-compose"
    for command in (["docker", "compose"], ["docker-compose"], [provided]):
        if shutil.which(command[0]):
            said = subprocess.run([*command, "version"], capture_output=True).stdout
            if said.startswith(b"Docker Compose version"):
                return command
    return missing("compose")


@pytest.fixture
def services(compose, tmp_path, monkeypatch):
    """What Compose makes of the file, beside a .env with these settings."""
    shutil.copy(ROOT / "compose.yaml", tmp_path)
    monkeypatch.chdir(tmp_path)
    for name in ("domain", *Settings.model_fields):
        monkeypatch.delenv(name.upper(), raising=False)

    def read(**settings):
        write_env_file({"telegram_bot_token": TOKEN} | settings)
        done = subprocess.run([*compose, "config", "--format=json"], capture_output=True)
        assert (done.returncode, done.stderr) == (0, b"")
        return json.loads(done.stdout.replace(b"$$", b"$"))["services"]

    return read


def settings_in(service):
    given = {name.lower(): value for name, value in service["environment"].items() if value}
    return Settings(**{name: given[name] for name in given.keys() & Settings.model_fields.keys()})


def test_a_domain_turns_on_caddy_and_the_live_table(services):
    without, tunnel = services(), services(web_url="https://pi.tail1234.ts.net")
    given = services(domain="bot.example.org")
    assert settings_in(tunnel["bot"]).web_url == "https://pi.tail1234.ts.net"
    assert (without["caddy"]["scale"], settings_in(without["bot"]).web_url) == (0, None)
    inside = settings_in(given["bot"])
    assert (given["caddy"]["scale"], inside.web_url) == (1, "https://bot.example.org")
    assert given["caddy"]["environment"] == {"DOMAIN": "bot.example.org"}
    assert f"reverse_proxy bot:{inside.port}" in (ROOT / "Caddyfile").read_text()
    assert [port["host_ip"] for port in given["bot"]["ports"]] == ["127.0.0.1"]


@pytest.mark.parametrize("data_dir", ["", "/srv/Anna's bot #1"])
def test_the_container_has_the_data_and_settings_of_the_bot_outside_it(services, data_dir):
    bot = services(data_dir=data_dir, owner_contact="Anna's #1 $HOME", domain="a.example")["bot"]
    inside, outside, (volume,) = settings_in(bot), load_settings(), bot["volumes"]
    assert (Path(volume["source"]), Path(volume["target"])) == (outside.data_dir, inside.data_dir)
    assert inside.owner_contact == outside.owner_contact == "Anna's #1 $HOME"


async def test_the_health_check_follows_the_bot(services, world):
    kind, _, *arguments = services()["bot"]["healthcheck"]["test"]
    arguments[-1] = arguments[-1].replace("8080", str(world.settings().port))

    async def is_healthy():
        process = await asyncio.create_subprocess_exec(sys.executable, *arguments)
        return await process.wait() == 0

    assert (kind, await is_healthy()) == ("CMD", True)
    await world.stop()
    assert not await is_healthy()
    await world.start()


async def wait_for_certificate(port, root):
    """Caddy serves it a moment after it has logged it."""
    trust = ssl.create_default_context(cafile=root)
    while True:
        try:
            _, writer = await asyncio.open_connection("localhost", port, ssl=trust)
            return writer.transport.abort()
        except OSError:
            await asyncio.sleep(0.05)


@pytest.fixture
async def caddy(world, shell, tmp_path):
    """Its https address, whose certificate `shell` trusts."""
    if not shutil.which("caddy"):
        missing("caddy")
    port, claim = claim_port()
    config = (ROOT / "Caddyfile").read_text().replace("bot:8080", world.web_url)
    (tmp_path / "Caddyfile").write_text(ON_LOOPBACK + config)
    process = await asyncio.create_subprocess_exec(
        *(shutil.which("caddy"), "run"),
        cwd=tmp_path,
        env={"DOMAIN": f"localhost:{port}", "HOME": tmp_path, "XDG_DATA_HOME": tmp_path},
        stderr=subprocess.PIPE,
    )
    try:
        async with asyncio.timeout(60):
            await process.stderr.readuntil(b"certificate obtained successfully")
            root = str(tmp_path / "caddy/pki/authorities/local/root.crt")
            await wait_for_certificate(port, root)
        shell.environment |= {"SSL_CERT_FILE": root, "TELEGRAM_API_URL": world.tg.url}
        yield f"https://localhost:{port}"
    finally:
        process.kill()
        await process.communicate()
        claim.close()


async def test_check_reaches_the_page_and_its_socket_through_caddy(world, caddy, shell):
    await world.restart(web_url=caddy)
    ended = await shell("check", TELEGRAM_BOT_TOKEN=TOKEN, WEB_URL=caddy)
    assert f"ok    live table: {caddy}/app/ and its socket answer" in ended.out
