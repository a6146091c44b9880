"""The floor for the live table: a socket server that passes each move on, and stores nothing."""

import json
import os
from collections import Counter, defaultdict

import uvloop
from aiohttp import web

FILLING = "x" * 1500
"""Makes a frame as long as the bot's."""
tables = defaultdict[str, list[web.WebSocketResponse]](list)
versions = Counter[str]()


def frame(key: str) -> str:
    version = versions[key]
    table = {"type": "table", "revision": version, "version": version, "moves": ["stand"]}
    return json.dumps(
        table | {"seats": [{"own": True, "turn": True}], "result": None, "tip": FILLING}
    )


async def relay(request: web.Request) -> web.WebSocketResponse:
    socket = web.WebSocketResponse(compress=False)
    await socket.prepare(request)
    key = (await socket.receive_json())["table"]
    tables[key].append(socket)
    await socket.send_str(frame(key))
    async for message in socket:
        if "move" in (said := message.json()):
            versions[key] += 1
            text = frame(key)
            for seat in tables[key]:
                await seat.send_str(text)
            await socket.send_json({"type": "answer", "id": said["id"], "refused": None})
    return socket


if __name__ == "__main__":
    site = web.Application()
    site.router.add_get("/app/ws", relay)
    port = int(os.environ["PORT"])
    web.run_app(site, host="127.0.0.1", port=port, loop=uvloop.new_event_loop(), shutdown_timeout=1)
