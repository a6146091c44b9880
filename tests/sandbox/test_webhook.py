import asyncio

import pytest
from aiohttp import web
from aiohttp.test_utils import RawTestServer

from bot.sandbox.webhook import is_loopback
from tests.sandbox.client import until


@pytest.fixture
async def listen():
    servers = []

    async def start(handler):
        servers.append(RawTestServer(handler))
        await servers[-1].start_server()
        return str(servers[-1].make_url("/hook"))

    yield start
    for server in servers:
        await server.close()


async def test_a_failing_update_is_retried_and_holds_up_its_chat(tg, api, anna, listen):
    seen = []

    async def hook(request):
        secret = request.headers["X-Telegram-Bot-Api-Secret-Token"]
        seen.append(((await request.json())["message"]["text"], secret))
        return web.Response(status=503 if len(seen) == 1 else 204)

    tg.say(anna.private, anna, "before")
    await api("setWebhook", url=await listen(hook), secret_token="s3")
    tg.say(anna.private, anna, "after")
    await until(lambda: not tg.unconfirmed)
    assert seen == [("before", "s3"), ("before", "s3"), ("after", "s3")]
    assert "503" in (await api("getWebhookInfo"))["last_error_message"]
    assert "webhook is active" in await api.refusal("getUpdates")
    await api("deleteWebhook")
    said = tg.say(anna.private, anna, "polled")
    assert await api("getUpdates") == [said.update.body]


async def test_taps_are_ordered_by_user_and_the_reply_may_answer(tg, api, group, anna, listen):
    release, seen = asyncio.Event(), []

    async def hook(request):
        tap = (await request.json())["callback_query"]
        seen.append(tap["data"])
        if tap["data"] == "slow":
            await release.wait()
        return web.json_response({"method": "answerCallbackQuery", "callback_query_id": tap["id"]})

    await api("setWebhook", url=await listen(hook))
    table = await api.send(group)
    tg.tap(table, anna, "slow")
    behind = tg.tap(table, anna, "behind")
    await tg.tap(table, tg.add_user("Bruno"), "other").answered()
    assert "behind" not in seen
    release.set()
    await behind.answered()


async def test_every_update_twice_past_a_broken_machine(tg, api, anna, listen):
    seen, cut = [], []

    async def working(request):
        seen.append((await request.json())["message"]["text"])
        return web.Response()

    async def broken(request):
        cut.append(request)
        request.transport.abort()
        return web.Response()

    urls = [await listen(broken), await listen(working)]
    tg.spread(urls, twice=True)
    await api("setWebhook", url=urls[0])
    for text in "ab":
        tg.say(anna.private, anna, text)
    await until(lambda: not tg.unconfirmed)
    assert (seen, len(cut)) == (list("aabb"), 2)


async def test_a_redelivery_is_not_merged_with_the_first_delivery(tg, api, anna, listen):
    seen = []

    async def hook(request):
        seen.append(await request.json())
        return web.Response()

    await api("setWebhook", url=await listen(hook))
    update = tg.say(anna.private, anna, "Ciao").update
    tg.redeliver(update)
    await until(lambda: not tg.unconfirmed)
    assert seen == [update.body] * 2


async def test_only_http_on_loopback(tg, api):
    assert all(map(is_loopback, ["http://127.0.0.1:8/x", "http://localhost", "http://[::1]"]))
    others = ["http://a.test", "http://127.0.0.1.a.test", "http://localhost@a.test", "http://["]
    assert not any(map(is_loopback, others))
    not_http = tg.url.replace("http", "ftp")
    assert "loopback only" in await api.refusal("setWebhook", url=not_http)
    assert "IPv6-only" in await api.refusal("setWebhook", url="http://[::1]/x")
    with pytest.raises(ValueError, match="loopback only"):
        tg.spread([not_http])
    assert "secret token" in await api.refusal("setWebhook", url=tg.url, secret_token="a b")
