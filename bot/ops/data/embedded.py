"""The system's own Redis, run as a child process on the files in DATA_DIR.

Two file locks keep order, and the kernel frees each when its holder dies:

- `lock` is held by one of our processes, the owner, which alone starts and stops Redis.
  The others are guests, and keep trying for it.
- `redis/running` is held by Redis itself. It tells the owner that Redis is alive, even a Redis
  left by a crash, with no command sent and no process id that could have been reused.
"""

import asyncio
import fcntl
import logging
import os
import re
import shutil
import subprocess
import time
from collections.abc import AsyncIterator, Iterator
from contextlib import ExitStack, asynccontextmanager, contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from bot.ops import disk
from bot.ops.disk import opened
from bot.store.errors import StoreError

PROGRAMS = ("redis-server", "valkey-server")
OLDEST_VERSION = (6, 2)
SOCKET = "redis.sock"
LONGEST_SOCKET_PATH = 100  # bytes: macOS allows 103 and Linux 107

# In seconds.
WATCH_EVERY = 0.25
LONGEST_PAUSE = 5.0
START_TIMEOUT = 15.0
STOP_TIMEOUT = 5.0

# Paths are relative to Redis's working directory, so no name of DATA_DIR is too long or odd.
CONFIG = {
    "port": "0",
    "unixsocket": SOCKET,
    "unixsocketperm": "600",
    "pidfile": "redis.pid",
    "appendonly": "yes",
    "appendfsync": "always",  # a move is on disk before it is answered
    "aof-load-truncated": "yes",  # a write cut short was never answered
    "auto-aof-rewrite-min-size": "16mb",  # a short file makes a quick restart
    "save": "",
    "maxmemory-policy": "noeviction",
    "databases": "1",
    "loglevel": "warning",
}

log = logging.getLogger(__name__)


class EmbeddedRedis:
    def __init__(self, folder: Path, held: int, lock: int, socket: str) -> None:
        self.socket = socket
        self.owner = False
        self.deleted = asyncio.Event()
        self._folder, self._held = folder, held
        self._lock = lock
        self._child: subprocess.Popen[bytes] | None = None

    async def start(self) -> None:
        """Return once Redis answers, whoever runs it."""
        deadline = time.monotonic() + START_TIMEOUT
        while time.monotonic() < deadline:
            self._tend()
            reply = await self._ask(b"PING")
            if reply.startswith(b"+PONG"):
                return
            if reply.startswith(b"-LOADING"):
                deadline = time.monotonic() + START_TIMEOUT
            await asyncio.sleep(0.01)
        raise StoreError(
            f"The Redis in {self._folder} does not answer: end the process named in redis.pid "
            "there and any other bot that uses this DATA_DIR, then start again."
        )

    def is_deleted(self) -> bool:
        """Redis would go on writing to files that nothing will ever read."""
        # Twice, as it may have been replacing its files.
        if not any(disk.is_whole(self._folder, self._held) for _ in range(2)):
            self.deleted.set()
        return self.deleted.is_set()

    async def watch(self) -> None:
        pause, told_full = WATCH_EVERY, False
        while True:
            await asyncio.sleep(pause)
            if self.is_deleted():
                return
            try:
                if self._take_lock() and not self._is_running():
                    if not (full := disk.if_full(self._folder)):
                        log.warning("The embedded Redis has stopped; starting it again")
                    elif not told_full:
                        log.error("%s", full)
                    self._child, told_full = None, bool(full)
                    await self.start()
                # On a full disk it serves reads, such as a backup's, and exits at each write.
                told_full = told_full and bool(disk.if_full(self._folder))
                pause = LONGEST_PAUSE if told_full else WATCH_EVERY
            except (StoreError, OSError) as error:
                if not told_full:
                    log.error("%s", error)
                pause = min(2 * pause, LONGEST_PAUSE)

    async def stop(self) -> None:
        # A guest tries once more, in case the owner has only just died.
        if not self._take_lock():
            return
        deadline = time.monotonic() + STOP_TIMEOUT
        while not self.deleted.is_set() and self._is_running() and time.monotonic() < deadline:
            await self._ask(b"SHUTDOWN")
            await asyncio.sleep(0.01)
        if self._child is not None:
            self._child.kill()  # if it is stuck: all that it answered is on disk
            await asyncio.to_thread(self._child.wait)
        self.owner = False

    def _tend(self) -> None:
        if not self._take_lock() or self._is_running():
            return
        if self._child is not None:
            status = self._child.returncode
            raise StoreError(disk.if_full(self._folder) or self._why_it_failed(status))
        try:
            disk.mend_tail(self._folder)
            disk.remove_unfinished(self._folder)
            self._child = self._spawn()
        except OSError as error:
            raise StoreError(
                disk.if_full(self._folder)
                or f"Redis cannot be run in {self._folder} ({error}): check the permissions there."
            ) from None

    def _take_lock(self) -> bool:
        self.owner = self.owner or disk.try_lock(self._lock)
        return self.owner

    def _is_running(self) -> bool:
        if self._child is not None and self._child.poll() is None:
            return True
        with opened(self._folder / "running") as running:
            return not disk.try_lock(running)

    def _spawn(self) -> subprocess.Popen[bytes]:
        options = [word for name, value in CONFIG.items() for word in (f"--{name}", value)]
        program = find_program(self._folder)
        with (
            opened(self._folder / "running") as running,
            opened(self._folder / "redis.log", os.O_RDWR | os.O_CREAT | os.O_TRUNC) as output,
        ):
            fcntl.flock(running, fcntl.LOCK_EX | fcntl.LOCK_NB)
            return subprocess.Popen(
                [program, *options],
                cwd=self._folder,
                env={"PATH": os.environ.get("PATH", os.defpath)},  # it has no use for the token
                stdin=subprocess.DEVNULL,
                stdout=output,
                stderr=output,
                pass_fds=[running],
                umask=0o077,
                start_new_session=True,  # Ctrl-C is for the bot, which needs Redis to drain
            )

    def _why_it_failed(self, status: int) -> str:
        path = self._folder / "redis.log"
        if status < 0:
            return (
                f"The embedded Redis was killed by signal {-status} as it started: "
                f"check that the machine has memory to spare, and see {path}."
            )
        lines = path.read_text(errors="replace").strip().splitlines() or ["it gave no reason"]
        cause = lines[-1].split(" # ", 1)[-1].rstrip(".")
        if disk.has_data(self._folder.parent):
            return (
                f"The embedded Redis did not start ({cause}): see {path}. If its data is damaged, "
                f"copy {self._folder} somewhere safe and run `redis-check-aof --fix` on the "
                "appendonly.aof.manifest in it (appendonly.aof before Redis 7), which keeps all "
                "that precedes the damage. Or move that folder aside, and restore a backup."
            )
        return (
            f"The embedded Redis did not start ({cause}): see {path}, "
            "or set DATA_DIR to another folder on a local disk."
        )

    async def _ask(self, command: bytes) -> bytes:
        """Redis's one-line reply, or nothing if it is not there."""
        try:
            async with asyncio.timeout(1):
                reader, writer = await asyncio.open_unix_connection(self.socket)
                try:
                    writer.write(command + b"\r\n")
                    return await reader.readline()
                finally:
                    writer.close()
        except (OSError, RuntimeError):  # the latter is uvloop's word for a closed socket
            return b""


@asynccontextmanager
async def embedded_redis(data_dir: Path) -> AsyncIterator[EmbeddedRedis]:
    """Keep a Redis running in `data_dir` for as long as the block lasts."""
    with ExitStack() as stack:
        try:
            folder = _private_folder(data_dir)
            lock = stack.enter_context(opened(data_dir / "lock"))
            held = stack.enter_context(opened(folder, os.O_RDONLY))
            server = EmbeddedRedis(folder, held, lock, stack.enter_context(_socket_path(folder)))
        except OSError as error:
            raise StoreError(
                disk.if_full(data_dir)
                or f"DATA_DIR ({data_dir}) cannot be used ({error.strerror}): "
                "set it to a folder that this user can write to."
            ) from None
        try:
            await server.start()
            watcher = asyncio.create_task(server.watch())
            try:
                yield server
            finally:
                watcher.cancel()
                await asyncio.wait([watcher])
        finally:
            with suppress(FileNotFoundError):  # DATA_DIR was deleted under us
                await server.stop()


def _private_folder(data_dir: Path) -> Path:
    data_dir.mkdir(mode=0o700, parents=True, exist_ok=True)
    folder = data_dir.absolute() / "redis"
    folder.mkdir(mode=0o700, exist_ok=True)
    if folder.stat().st_uid != os.geteuid():
        # Even root: the files that its Redis wrote would lock the bot out.
        raise StoreError(f"{folder} belongs to another user: run this command as that user.")
    folder.chmod(0o700)
    return folder


@contextmanager
def _socket_path(folder: Path) -> Iterator[str]:
    """The path to Redis's socket, through a private link if it is too long to connect to."""
    if len(os.fsencode(folder / SOCKET)) <= LONGEST_SOCKET_PATH:
        yield str(folder / SOCKET)
        return
    with TemporaryDirectory(prefix="sem-", dir="/tmp") as short, opened(short, os.O_RDONLY) as held:
        disk.try_lock(held)  # systemd's cleaning of /tmp spares a locked folder
        link = Path(short, SOCKET)
        link.symlink_to(folder / SOCKET)
        yield str(link)


def find_program(folder: Path) -> str:
    # Redis 6 would not see the files of a later one, and would start empty.
    oldest = (7, 0) if (folder / "appendonlydir").exists() else OLDEST_VERSION
    for program in filter(None, map(shutil.which, PROGRAMS)):
        answer = subprocess.run([program, "--version"], capture_output=True, check=False).stdout
        version = re.search(rb"v=(\d+)\.(\d+)", answer)
        if version and (int(version[1]), int(version[2])) >= oldest:
            return str(Path(program).absolute())
    raise StoreError(
        f"No redis-server or valkey-server {oldest[0]}.{oldest[1]} or later was found: install "
        "one (sudo apt install redis-server, sudo dnf install valkey, brew install redis), "
        "or set REDIS_URL."
    )
