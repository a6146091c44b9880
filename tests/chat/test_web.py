"""The webhook, /healthz and /metrics."""

import asyncio
import gzip
import socket

import aiohttp
import pytest

from bot.chat.intake import webhook
from tests.stand_ins import eventually
from tests.world import TOKEN

SECRET = {"X-Telegram-Bot-Api-Secret-Token": "s3cret"}


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as server:
        return server.getsockname()[1]


@pytest.fixture
async def http():
    async with aiohttp.ClientSession() as session:
        yield session


@pytest.fixture
async def sites(world):
    port, metrics_port = free_port(), free_port()
    public = f"http://127.0.0.1:{port}"
    await world.restart(
        webhook_url=f"{public}/telegram",
        webhook_secret="s3cret",
        port=port,
        metrics_port=metrics_port,
    )
    return public, f"http://127.0.0.1:{metrics_port}"


async def test_a_hand_by_webhook_shows_in_the_private_metrics(world, family, sites, http):
    public, private = sites
    await family.deal()
    await family.play_out()
    assert len(family.settlements) == 1
    assert (await http.get(f"{public}/metrics")).status == 404
    text = await (await http.get(f"{private}/metrics")).text()
    values = dict(line.rsplit(" ", 1) for line in text.splitlines() if line.startswith("sem_"))
    assert (values["sem_open_tables"], values["sem_players"]) == ("1.0", "3.0")
    assert float(values["sem_hands_total"]) >= 1
    assert float(values["sem_tap_seconds_count"]) >= 5
    assert float(values["sem_table_lag_seconds_count"]) >= 5
    assert {"sem_rate_limited_total", "sem_backlog"} <= values.keys()
    assert TOKEN not in text


@pytest.mark.parametrize(
    ("headers", "body", "status"),
    [
        ({}, b"{}", 403),
        ({"X-Telegram-Bot-Api-Secret-Token": "sécret"}, b"{}", 403),
        (SECRET, b" " * 1_000_001, 413),
        ({"Content-Encoding": "gzip"}, b"\x1f\x8b would be a 400 if it were inflated", 403),
        (SECRET | {"Content-Encoding": "gzip"}, gzip.compress(b"{}"), 415),
        (SECRET, b"not JSON \xff", 200),
        (SECRET, b"[]", 200),
        (SECRET, b"[" * 100_000, 200),
    ],
    ids=[
        "no secret",
        "wrong secret",
        "too large",
        "gzip",
        "our gzip",
        "not JSON",
        "no update",
        "too deep",
    ],
)
async def test_the_webhook_refuses_or_passes_over(sites, http, headers, body, status):
    assert (await http.post(f"{sites[0]}/telegram", data=body, headers=headers)).status == status


async def test_a_large_body_of_no_stated_size_is_refused_too(sites, http):
    async def chunks():
        for _ in range(11):
            yield b" " * 100_000

    assert (await http.post(f"{sites[0]}/telegram", data=chunks(), headers=SECRET)).status == 413


async def test_bodies_share_one_allowance_and_give_it_back(sites, http):
    url, finish = f"{sites[0]}/telegram", asyncio.Event()

    async def slowly():
        yield b" " * 900_000
        await finish.wait()
        yield b"{}"

    count = webhook.MAX_BYTES // 900_000 + 1
    posts = [
        asyncio.create_task(http.post(url, data=slowly(), headers=SECRET)) for _ in range(count)
    ]
    await asyncio.wait(posts, return_when=asyncio.FIRST_COMPLETED)
    finish.set()
    statuses = sorted(reply.status for reply in await asyncio.gather(*posts))
    assert statuses == [200] * (count - 1) + [503]
    for _ in range(count):
        assert (await http.post(url, data=slowly(), headers=SECRET)).status == 200


@pytest.mark.parametrize("path", ["", "/hook"])
async def test_behind_a_proxy_that_strips_the_prefix(world, family, path):
    port = free_port()
    await world.restart(webhook_url=f"http://127.0.0.1:{port}/bots/sette/hook", port=port)
    world.tg.spread([f"http://127.0.0.1:{port}{path}"])
    assert "/newgame" in (await family.say(family.people[0], "/help")).text


async def test_healthz_reflects_intake(world, http):
    port = free_port()
    await world.restart(port=port)
    url = f"http://127.0.0.1:{port}/healthz"
    assert await (await http.get(url)).json() == {"redis": "ok", "intake": "ok"}
    world.expected_errors.append("cannot be reached")
    outage = world.tg.fail(502, times=999, method="getUpdates")
    world.tg.push({})
    await eventually(lambda: world.bot.health.failing)
    reply = await http.get(url)
    assert (reply.status, await reply.json()) == (503, {"redis": "ok", "intake": "failing"})
    outage.times = 0
    await eventually(lambda: not world.bot.health.failing)
    assert (await http.get(url)).status == 200
