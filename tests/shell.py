"""The real command, in a process of its own."""

import asyncio
import os
import sys
from asyncio.subprocess import PIPE
from contextlib import asynccontextmanager
from pathlib import Path
from typing import NamedTuple

COMMAND = str(Path(sys.executable).with_name("sette-e-mezzo"))
PATIENCE = 90


class Ended(NamedTuple):
    status: int
    out: str
    err: str


class Shell:
    """An empty folder, and none of the developer's settings."""

    def __init__(self, folder, api_url):
        self.folder, self.command = folder, COMMAND
        others = (one for one in os.get_exec_path() if not Path(one, "sette-e-mezzo").exists())
        self.environment = {"PATH": os.pathsep.join(others), "TELEGRAM_API_URL": api_url}

    @asynccontextmanager
    async def started(self, *arguments, stdin=PIPE, **settings):
        process = await asyncio.create_subprocess_exec(
            *(self.command, *arguments),
            cwd=self.folder,
            env=self.environment | settings,
            stdin=stdin,
            stdout=PIPE,
            stderr=PIPE,
        )
        try:
            async with asyncio.timeout(PATIENCE):
                yield process
        finally:
            if process.returncode is None:
                process.terminate()
                await process.communicate()

    async def __call__(self, *arguments, typed="", **settings):
        async with self.started(*arguments, **settings) as process:
            return await ending(process, typed)


async def ending(process, typed=""):
    if process.stdin:
        process.stdin.write(typed.encode())
        process.stdin.close()
    out, err = await process.communicate()
    return Ended(process.returncode, out.decode(), err.decode())
