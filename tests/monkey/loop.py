"""An event loop in which nothing depends on how fast the machine is.

The order in which sockets, Redis and threads answer decides which jobs share a commit, and so which
cards are dealt. Here each answers in the order in which it was asked.
"""

import asyncio
import random
import selectors
import socket
from unittest.mock import patch

from bot.chat.intake import polling

MARK = b"that is all"
PONG = b"$%d\r\n%b\r\n" % (len(MARK), MARK)
SUBSCRIBERS_PONG = b"*2\r\n$4\r\npong\r\n" + PONG
LATE = 2**-20
"""Every timer is, so that chores on round periods never fall together with a test's next step."""


def run_repeatably(work):
    """Like `asyncio.run`. Only Redis may be outside this process."""
    time, tokens = _Time(), random.Random(75)
    with (
        patch("time.monotonic", lambda: time.now),
        patch("secrets.token_hex", lambda size: tokens.randbytes(size).hex()),
        patch.object(polling, "LEASE_SECONDS", 24 * 3600),  # Redis counts it in real time
        asyncio.Runner(loop_factory=lambda: _Loop(time)) as runner,
    ):
        return runner.run(work)


class _Time(selectors.DefaultSelector):
    """It stands still while there is work, and then jumps to the next timer."""

    now = 1000.0

    def select(self, timeout=None):
        assert timeout is not None, "every task waits for another"
        self.now += timeout
        return []


class _Loop(asyncio.SelectorEventLoop):
    def __init__(self, time):
        super().__init__(time)
        self._servers, self._addresses, self.subscribers = {}, {}, []

    def call_at(self, when, *arguments, **options):
        return super().call_at(when + LATE, *arguments, **options)

    def run_in_executor(self, executor, work, *arguments):
        async def here():
            return work(*arguments)

        return self.create_task(here())

    async def create_server(self, factory, *arguments, **options):
        server = await super().create_server(factory, *arguments, **options)
        self._servers[server.sockets[0].getsockname()[1]] = server, factory
        return server

    async def sock_connect(self, sock, address):
        """aiohttp connects a socket first, and then hands it to `create_connection`."""
        self._addresses[sock] = address

    async def create_connection(self, factory, host=None, port=None, *, sock=None, **_):
        if sock:
            host, port = self._addresses.pop(sock)
            sock.close()
        if port not in self._servers:
            near = _ToRedis(factory(), (host, port))
        else:
            server, accept = self._servers[port]
            if not server.is_serving():
                raise ConnectionRefusedError
            near, far = _Pipe(factory()), _Pipe(accept())
            near.peer, far.peer = far, near
            far.protocol.connection_made(far)
        near.protocol.connection_made(near)
        return near, near.protocol


class _Connection(asyncio.Transport):
    def __init__(self, protocol):
        super().__init__()
        self.protocol, self.loop, self._closed = protocol, asyncio.get_running_loop(), False

    def receive(self, data):
        if data and not self._closed:
            self.protocol.data_received(data)

    def is_closing(self):
        return self._closed

    def close(self):
        if not self._closed:
            self._closed = True
            self.loop.call_soon(self.protocol.connection_lost, None)
            self.hang_up()

    abort = close

    def get_write_buffer_size(self):
        return 0

    def pause_reading(self):
        """What is written is in memory already."""

    resume_reading = pause_reading


class _Pipe(_Connection):
    def write(self, data):
        if not self._closed:
            self.loop.call_soon(self.peer.receive, bytes(data))

    def hang_up(self):
        self.loop.call_soon(self.peer.close)


class _ToRedis(_Connection):
    """A write blocks until Redis has answered all of it, and sent what it published."""

    def __init__(self, protocol, address):
        super().__init__(protocol)
        self._socket = socket.create_connection(address, timeout=60)

    def write(self, data):
        self._exchange(data)
        for subscriber in self.loop.subscribers:
            subscriber._exchange(b"")
        if b"\r\nSUBSCRIBE\r\n" in data:
            self.loop.subscribers.append(self)

    def hang_up(self):
        self.loop.subscribers = [one for one in self.loop.subscribers if one is not self]
        self._socket.close()

    def _exchange(self, data):
        self._socket.sendall(data + b"*2\r\n$4\r\nPING\r\n" + PONG)
        reply = b""
        while not reply.endswith(PONG):
            reply += (more := self._socket.recv(2**16))
            assert more, "Redis has hung up"
        self.loop.call_soon(self.receive, reply.removesuffix(SUBSCRIBERS_PONG).removesuffix(PONG))
