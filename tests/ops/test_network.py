"""The way to Telegram: proxies, certificates, and a network that is not up yet."""

import asyncio
import base64
import ssl
from contextlib import asynccontextmanager

import pytest

from bot.chat import api
from bot.ops import registration
from bot.ops.environment import SettingsError
from bot.ops.registration import connected, introduce
from bot.ops.settings import Settings
from tests.certificates import self_signed
from tests.network import pipe
from tests.world import TOKEN


@pytest.fixture(autouse=True)
def no_waiting(monkeypatch):
    monkeypatch.setattr(registration, "LONGEST_BACK_OFF", 0)
    monkeypatch.setattr("bot.chat.failures.LONGEST_WAIT", 0)
    api.roots.cache_clear()


def settings(url, **more):
    return Settings(telegram_bot_token=TOKEN, telegram_api_url=url, **more)


@asynccontextmanager
async def relay(url, greet=None, tls=None):
    """A port that leads to `url` alone, after a proxy's handshake or out of TLS."""

    async def serve(reader, writer):
        if greet:
            await greet(reader, writer)
        far = await asyncio.open_connection("127.0.0.1", url.rpartition(":")[2])
        await asyncio.gather(pipe(reader, far[1]), pipe(far[0], writer))

    async with await asyncio.start_server(serve, "127.0.0.1", 0, ssl=tls) as server:
        yield f"127.0.0.1:{server.sockets[0].getsockname()[1]}"


@pytest.fixture
async def over_tls(world, tmp_path):
    certificate, key = self_signed(tmp_path)
    context = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    context.load_cert_chain(certificate, key)
    async with relay(world.tg.url, tls=context) as address:
        yield f"https://{address}", certificate


async def username(settings):
    async with connected(settings) as bot:
        return bot.username


async def test_the_roots_are_the_systems_and_certifis(over_tls, monkeypatch):
    url, certificate = over_tls
    with pytest.raises(SettingsError, match="SSL_CERT_FILE"):
        await username(settings(url))
    for trust in (
        lambda patch: patch.setenv("SSL_CERT_FILE", certificate),
        lambda patch: patch.setattr("certifi.where", lambda: certificate),
    ):
        with monkeypatch.context() as patch:
            trust(patch)
            api.roots.cache_clear()
            assert await username(settings(url)) == "SetteEMezzoBot"


@pytest.mark.parametrize("scheme", ["http", "socks5"])
async def test_through_a_proxy_with_a_password(over_tls, monkeypatch, scheme):
    url, certificate = over_tls
    monkeypatch.setenv("SSL_CERT_FILE", certificate)
    logins = []

    async def http(reader, writer):
        head = await reader.readuntil(b"\r\n\r\n")
        logins.append(base64.b64decode(head.partition(b"Basic ")[2].split()[0]))
        writer.write(b"HTTP/1.1 200 OK\r\n\r\n")

    async def socks(reader, writer):
        await reader.read(100)
        writer.write(b"\x05\x02")
        login = await reader.read(100)
        logins.append(login[2:4] + b":" + login[5:])
        writer.write(b"\x01\x00")
        await reader.read(100)
        writer.write(b"\x05\x00\x00\x01" + bytes(6))

    async with relay(url, http if scheme == "http" else socks) as address:
        proxied = settings(url, telegram_proxy=f"{scheme}://me:hu%2Fsh@{address}")
        assert await username(proxied) == "SetteEMezzoBot"
    assert logins == [b"me:hu/sh"]
    with pytest.raises(SettingsError, match="TELEGRAM_PROXY"):
        await username(proxied)


async def test_the_bot_keeps_trying_and_says_so_once(world, caplog):
    world.tg.fail(502, times=10, method="getMe")
    await world.restart()
    assert caplog.text.count("Trying again") == 1
    assert world.bot.health.failing == []


async def test_the_descriptions_are_registered_even_if_the_menus_are_refused(world, caplog):
    world.tg.descriptions.clear()
    world.tg.refuse("Bad Request: BOT_COMMANDS_TOO_MUCH", method="setMyCommands")
    async with connected(settings(world.tg.url)) as bot:
        await introduce(bot, None)
    assert "The command menus were not registered" in caplog.text
    for texts in (world.tg.descriptions, world.tg.short_descriptions):
        assert "card game" in texts[""]
        assert "Siete y media" in texts["es"]
