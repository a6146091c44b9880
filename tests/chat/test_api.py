"""What goes over the wire, and which of the library's errors comes back."""

import asyncio
import json

import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer
from telegram import error

from bot.chat import api
from bot.chat.api import GameBot

TOKEN = "1:hush"
ME = {"id": 1, "is_bot": True, "first_name": "Sette", "username": "sette_bot"}


@pytest.fixture
async def wire():
    async def answer(request):
        if request.match_info["method"] == "getMe":
            return web.json_response({"ok": True, "result": ME})
        return await server.answer(request)

    site = web.Application()
    site.router.add_post("/{token}/{method}", answer)
    async with TestServer(site) as server, GameBot(TOKEN, str(server.make_url(""))) as server.bot:
        yield server


async def test_parameters_go_as_json_without_the_nones(wire):
    async def echo(request):
        return web.json_response({"result": [request.content_type, await request.json()]})

    wire.answer = echo
    sent = await wire.bot.call("sendMessage", text="½", reply_markup=None, silent=False)
    assert sent == ["application/json", {"text": "½", "silent": False}]


async def test_bytes_are_uploaded_under_their_name(wire):
    async def echo(request):
        form = dict(await request.post())
        file = form.pop("picture")
        return web.json_response({"result": [file.content_type, file.file.read().hex(), form]})

    wire.answer = echo
    media = {"type": "photo", "media": "attach://picture"}
    kind, content, form = await wire.bot.call(
        "editMessageMedia", chat_id=-5, media=media, picture=b"\xff\xd8", caption="½", thread=None
    )
    assert (kind, content, json.loads(form.pop("media"))) == ("image/jpeg", "ffd8", media)
    assert form == {"chat_id": "-5", "caption": "½"}


@pytest.mark.parametrize(
    ("status", "body", "kind", "text"),
    [
        (400, {"description": "Bad Request: chat not found"}, error.BadRequest, "Chat not found"),
        (400, {"parameters": {"migrate_to_chat_id": -1007}}, error.ChatMigrated, "-1007"),
        (401, {"description": "Unauthorized"}, error.InvalidToken, "Unauthorized"),
        (403, {"description": "Forbidden: bot was kicked"}, error.Forbidden, "kicked"),
        (409, {"description": "Conflict: webhook is active"}, error.Conflict, "webhook"),
        (429, {"parameters": {"retry_after": 7}}, error.RetryAfter, "7"),
        (502, {"description": "Bad Gateway"}, error.NetworkError, "HTTP 502"),
        (403, "<html>Blocked by your proxy</html>", error.NetworkError, "HTTP 403"),
        (200, "<html>Sign in to the wifi</html>", error.NetworkError, "not a Bot API"),
    ],
)
@pytest.mark.filterwarnings("ignore:Deprecated since")
async def test_a_failure_is_the_same_error_by_either_path(wire, status, body, kind, text):
    async def fail(request):
        return web.Response(status=status, text=body if isinstance(body, str) else json.dumps(body))

    wire.answer = fail
    for call in (wire.bot.call("deleteMessage"), wire.bot.delete_message(1, 1)):
        with pytest.raises(kind, match=text) as caught:
            await call
        assert caught.type is kind


async def test_no_answer_and_no_server_do_not_tell_the_token(wire, monkeypatch):
    wire.answer = lambda request: asyncio.Future()
    monkeypatch.setattr(api, "CALL_SECONDS", 0.01)
    with pytest.raises(error.TimedOut):
        await wire.bot.call("sendMessage")
    monkeypatch.undo()
    await wire.close()
    with pytest.raises(error.NetworkError) as caught:
        await wire.bot.call("sendMessage")
    assert "hush" not in repr(caught.value)
    assert caught.value.__suppress_context__


async def test_half_a_surrogate_pair_does_not_fail_a_batch(wire):
    async def updates(request):
        return web.Response(body=b'{"result": [{"text": "\\ud83d \xff"}]}')

    wire.answer = updates
    assert await wire.bot.get_raw_updates(None, 0, []) == [{"text": "\ud83d \ufffd"}]
