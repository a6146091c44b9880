"""An address on loopback that leads to another, and can be cut."""

import asyncio
from contextlib import asynccontextmanager, suppress


class Forwarder:
    def __init__(self, port):
        self.address, self.is_cut = "", False
        self._port, self._writers = port, []

    def cut(self):
        self.is_cut = True
        for writer in self._writers:
            writer.close()

    async def forward(self, reader, writer):
        if self.is_cut:
            writer.close()
            return
        back, forth = await asyncio.open_connection("127.0.0.1", self._port())
        self._writers += writer, forth
        await asyncio.gather(pipe(reader, forth), pipe(back, writer))


async def pipe(reader, writer):
    with suppress(OSError):
        while data := await reader.read(65536):
            writer.write(data)
    writer.close()


@asynccontextmanager
async def forwarding(port):
    """Each new connection goes to `port()`. Those that are open stay where they are."""
    forwarder = Forwarder(port)
    async with await asyncio.start_server(forwarder.forward, "127.0.0.1", 0) as server:
        forwarder.address = f"127.0.0.1:{server.sockets[0].getsockname()[1]}"
        try:
            yield forwarder
        finally:
            forwarder.cut()
