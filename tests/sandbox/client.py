"""The least that talks to the server."""

import asyncio
import io

from PIL import Image

TOKEN = "42:sandbox-test"


class Clock:
    def __init__(self):
        self.time = 1_800_000_000.0

    def __call__(self):
        return self.time


class Client:
    def __init__(self, session, tg):
        self.session = session
        self.base = f"{tg.url}/bot{tg.token}"

    async def reply(self, method, **params):
        async with self.session.post(f"{self.base}/{method}", json=params) as response:
            reply = await response.json()
            assert response.status == reply.get("error_code", 200)
            return reply

    async def __call__(self, method, **params):
        reply = await self.reply(method, **params)
        assert reply["ok"], reply
        return reply["result"]

    async def refusal(self, method, **params):
        reply = await self.reply(method, **params)
        assert not reply["ok"], reply
        return reply["description"]

    async def send(self, chat, text="Ciao", **params):
        sent = await self("sendMessage", chat_id=chat.id, text=text, **params)
        return chat.by_id[sent["message_id"]]

    async def send_refusal(self, chat, text="Ciao", **params):
        return await self.refusal("sendMessage", chat_id=chat.id, text=text, **params)


def picture(width=40, height=60):
    buffer = io.BytesIO()
    Image.new("RGB", (width, height), "green").save(buffer, "PNG")
    return buffer.getvalue()


def keyboard(*buttons):
    return {"inline_keyboard": [list(buttons)]}


async def until(condition):
    async with asyncio.timeout(10):
        while not condition():  # noqa: ASYNC110 - any state at all, so there is no event for it
            await asyncio.sleep(0.002)
