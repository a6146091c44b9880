"""Real Redis servers on loopback for tests. Each is a context manager that starts and stops it."""

import fcntl
import os
import random
import shutil
import socket
import subprocess
import tempfile
import time
from contextlib import ExitStack
from pathlib import Path

import redis
from redis.backoff import NoBackoff
from redis.retry import Retry

HOST = "127.0.0.1"
SLOTS = 16384
# Below the ports that the kernel hands out, so none is taken while its server is down.
PORTS = range(21000, 22000)
BUS_OFFSET = 10000  # the nodes of a cluster talk on their port plus this


def wait_until(condition, timeout=20):
    deadline = time.monotonic() + timeout
    while not condition():
        if time.monotonic() > deadline:
            raise TimeoutError(f"still false after {timeout} s: {condition}")
        time.sleep(0.01)


class RedisServer:
    """One redis-server, with its files in `folder`. It keeps its port across restarts."""

    def __init__(self, folder, *, durable=False, password=None, options=()):
        self.folder = Path(folder)
        self.password = password
        self.process = None
        self.port, self._claim = claim_port()
        self.url = f"redis://{f':{password}@' if password else ''}{HOST}:{self.port}"
        self.options = ["--bind", HOST, "--port", str(self.port), "--save", "", *options]
        if durable:
            self.options += ["--appendonly", "yes", "--appendfsync", "always"]
        if password:
            self.options += ["--requirepass", password]

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.kill()
        self._claim.close()

    def start(self):
        program = shutil.which("redis-server") or shutil.which("valkey-server")
        assert program, "install redis-server or valkey-server"
        self.folder.mkdir(parents=True, exist_ok=True)
        with (self.folder / "redis.log").open("ab") as log:
            self.process = subprocess.Popen(
                [program, *self.options], cwd=self.folder, stdout=log, stderr=log
            )
        try:
            wait_until(self._answers)
        except BaseException:
            self.kill()
            raise
        return self

    def kill(self):
        """kill -9."""
        if self.process:
            self.process.kill()
            self.process.wait()

    def stop(self):
        if self.process:
            self.process.terminate()
            self.process.wait(20)

    def restart(self):
        """kill -9, then start on the same port and files."""
        self.kill()
        self.start()

    def call(self, *command):
        with redis.Redis(
            HOST, self.port, password=self.password, protocol=2, retry=Retry(NoBackoff(), 0)
        ) as client:
            return client.execute_command(*command)

    def flush(self):
        self.call("FLUSHALL")

    def contents(self):
        """Every key, with its value."""
        read = {b"string": ["GET"], b"hash": ["HGETALL"], b"set": ["SMEMBERS"]}
        found = {}
        for key in self.call("KEYS", "*"):
            command, *rest = read.get(self.call("TYPE", key), ["ZRANGE", 0, -1, "WITHSCORES"])
            found[key] = self.call(command, key, *rest)
        return found

    def _answers(self):
        assert self.process.poll() is None, (self.folder / "redis.log").read_text()
        try:
            return self.call("PING")
        except redis.ConnectionError:
            return False


class RedisClusterServers:
    """Three primaries, in `nodes`. Redis makes a cluster wait 2 s at its start: share one."""

    def __init__(self, folder, *, durable=False):
        options = ["--cluster-enabled", "yes", "--cluster-node-timeout", "5000"]
        self.nodes = [
            RedisServer(Path(folder, f"node{n}"), durable=durable, options=options)
            for n in range(3)
        ]
        self.url = self.nodes[0].url

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.stop()

    def start(self):
        with ExitStack() as started:
            for n, node in enumerate(self.nodes):
                started.enter_context(node)
                node.call("CLUSTER ADDSLOTS", *range(SLOTS * n // 3, SLOTS * (n + 1) // 3))
                node.call("CLUSTER SET-CONFIG-EPOCH", n + 1)
                for earlier in self.nodes[:n]:
                    node.call("CLUSTER MEET", HOST, earlier.port)
            self.wait_until_whole()
            started.pop_all()
        return self

    def stop(self):
        for node in self.nodes:
            node.__exit__()

    def wait_until_whole(self):
        """Call it after restarting a node."""
        wait_until(lambda: all(n.call("CLUSTER INFO")["cluster_state"] == "ok" for n in self.nodes))

    def flush(self):
        for node in self.nodes:
            node.flush()


def claim_port():
    """A free port, and the open lock that keeps other test processes off it."""
    claims = Path(tempfile.gettempdir(), f"sette-e-mezzo-test-ports-{os.getuid()}")
    claims.mkdir(exist_ok=True)
    for port in random.SystemRandom().sample(PORTS, 200):
        claim = (claims / str(port)).open("w")
        try:
            fcntl.flock(claim, fcntl.LOCK_EX | fcntl.LOCK_NB)
            for wanted in (port, port + BUS_OFFSET):
                socket.create_server((HOST, wanted)).close()
        except OSError:
            claim.close()
        else:
            return port, claim
    raise OSError("no free port for Redis")
