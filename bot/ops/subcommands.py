"""What each subcommand does."""

import asyncio
import gc
import signal
import sys
import time
from collections.abc import AsyncIterator
from contextlib import AbstractAsyncContextManager, AsyncExitStack, asynccontextmanager
from pathlib import Path

from pydantic import SecretStr
from telegram.error import TelegramError

from bot.app import running
from bot.chat import outbox
from bot.engine import erasure
from bot.game.record import Record
from bot.ops.registration import connected
from bot.ops.settings import Settings, SettingsError
from bot.ops.upkeep import rewrite_after_erasure
from bot.store import Store
from bot.store import backup as backups
from bot.store.audit import audit as audit_books
from bot.store.codec import RECORD
from bot.store.connection import Connection, open_redis
from bot.store.errors import StoreError
from bot.store.persistence import rewrite_files

SANDBOX_TOKEN = "7500:sandbox"
YOUNG_OBJECTS = 20_000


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
    try:
        async with running(settings) as bot:
            # By default the collector walks every module and table often, and taps wait for it.
            gc.freeze()
            gc.set_threshold(YOUNG_OBJECTS)
            await bot.intake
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
        print(f"Open {telegram.url} in a browser to play. Ctrl-C stops the sandbox.", flush=True)
        await run(
            Settings(
                telegram_bot_token=SecretStr(SANDBOX_TOKEN),
                telegram_api_url=telegram.url,
                data_dir=settings.data_dir / "sandbox",
            )
        )


async def history(settings: Settings, chat: int) -> None:
    async with _store(settings) as store:
        group = (await store.groups.load(chat)).group
        records = await store.archive.hands(group.home)
    for record in records:
        sys.stdout.buffer.write(RECORD.adapter.dump_json(record, exclude=_absent(record)) + b"\n")
    if not records:
        print(f"Chat {chat} has no hands here. A group's id is negative.", file=sys.stderr)


def _absent(record: Record) -> set[str]:
    return {key for key in ("pot", "match") if getattr(record, key) is None}


async def audit(settings: Settings) -> None:
    async with _store(settings) as store:
        books = [one async for one in audit_books(store)]
    wrong = [one for one in books if not one.balanced]
    for one in wrong:
        print(
            f"Chat {one.chat}: balances hold {one.held} chips, {one.issued} were issued, "
            f"{one.overdrawn} are below zero."
        )
    if wrong:
        raise StoreError(f"The chips do not add up in {len(wrong)} of {len(books)} chats.")
    print(f"The chips add up. Chats: {len(books)}. Chips: {sum(one.held for one in books)}.")


async def backup(settings: Settings, file: Path) -> None:
    async with _existing(settings) as connection:
        print(f"Wrote {await backups.backup(connection.redis, file)} keys to {file}.")


async def restore(settings: Settings, file: Path) -> None:
    async with open_redis(settings.redis_url, settings.data_dir) as connection:
        print(f"Restored {await backups.restore(connection.redis, file)} keys from {file}.")


async def forget(settings: Settings, user: int) -> None:
    async with _existing(settings) as connection:
        store = Store(connection.redis)
        homes = {user, *await store.archive.groups_of(user)}
        done, waiting = await erasure.forget(store, user, time.time(), outbox.note)
        if not done + waiting:
            print(f"Nothing is stored about user {user}.")
        if done:
            print(f"Erased user {user}. Chats: {done}.")
        if waiting:
            await rewrite_after_erasure(connection.redis, store, homes)
            print(f"The bot erases user {user} when the open hand ends. Chats: {waiting}.")
        try:
            # Even if nothing is stored: an earlier try may have got no further than this.
            await rewrite_files(connection.redis)
        except StoreError as error:
            if connection.embedded:
                raise StoreError(f"{error}, so they may hold the name: run this again.") from None
            print(f"{error}, so they may hold the name: ask its host to run BGREWRITEAOF.")


async def delete_webhook(settings: Settings) -> None:
    async with connected(settings) as bot:
        try:
            await bot.delete_webhook()
        except TelegramError as error:
            raise SettingsError(
                f"The webhook is still there ({error.message}): try again."
            ) from None
    print("The webhook is removed. Waiting updates are kept for polling.")


def _existing(settings: Settings) -> AbstractAsyncContextManager[Connection]:
    return open_redis(settings.redis_url, settings.data_dir, create=False)


@asynccontextmanager
async def _store(settings: Settings) -> AsyncIterator[Store]:
    async with _existing(settings) as connection:
        yield Store(connection.redis)
