"""The commands that run the bot, against Telegram or the sandbox."""

import asyncio
import gc
import resource
import signal
import socket
from contextlib import AsyncExitStack, suppress

from pydantic import Secret

from bot.app import running
from bot.ops.environment import SettingsError
from bot.ops.ports import refuse_second_copy
from bot.ops.settings import Settings

SANDBOX_TOKEN = "7500:sandbox"
OPEN_FILES = 10_240
"""Each open page is one, and the usual limit is 1,024."""


async def run(settings: Settings) -> None:
    """Until SIGTERM or Ctrl-C."""
    loop, task = asyncio.get_running_loop(), asyncio.current_task()
    assert task is not None
    stopping = False

    def stop() -> None:
        nonlocal stopping
        # A second signal must not cut the draining short, or leave Redis running.
        if not stopping:
            stopping = True
            task.cancel()

    for number in (signal.SIGTERM, signal.SIGINT, signal.SIGHUP):
        if number != signal.SIGHUP or signal.getsignal(number) != signal.SIG_IGN:  # nohup
            loop.add_signal_handler(number, stop)
    usual, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    if settings.web_url and 0 < usual < OPEN_FILES:
        resource.setrlimit(
            resource.RLIMIT_NOFILE, (OPEN_FILES if most < 0 else min(most, OPEN_FILES), most)
        )
    try:
        await refuse_second_copy(settings)
        async with running(settings) as bot:
            gc.freeze()  # or the collector walks every module, and taps wait for it
            bot.health.watch_for_stalls()
            await bot.until_fault()
    except asyncio.CancelledError:
        if not stopping:
            raise


async def sandbox(settings: Settings, port: int) -> None:
    from bot.sandbox import open_sandbox  # the real bot need not load it

    async with AsyncExitStack() as stack:
        try:
            telegram = await stack.enter_async_context(
                open_sandbox(SANDBOX_TOKEN, port, folder=settings.data_dir / "sandbox" / "chats")
            )
        except OSError as error:
            raise SettingsError(
                f"Cannot listen on port {port} ({error.strerror}): "
                "run `sette-e-mezzo sandbox --port=0` for a free one."
            ) from None
        web_port = _free_port(port and port + 1)  # the same each time, as old buttons hold it
        web_url = f"http://127.0.0.1:{web_port}"
        telegram.main_app = f"{web_url}/app/"
        print(f"Open {telegram.url} in a browser to play. Ctrl-C stops the sandbox.", flush=True)
        await run(
            Settings(
                telegram_bot_token=Secret(SANDBOX_TOKEN),
                telegram_api_url=telegram.url,
                data_dir=settings.data_dir / "sandbox",
                web_url=web_url,
                port=web_port,
            )
        )


def _free_port(wanted: int) -> int:
    with suppress(OSError, OverflowError), socket.create_server(("127.0.0.1", wanted)) as server:
        return int(server.getsockname()[1])
    with socket.create_server(("127.0.0.1", 0)) as server:
        return int(server.getsockname()[1])
