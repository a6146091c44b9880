"""The subcommands that read, copy and mend the stored data."""

import sys
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path
from typing import Any

from bot.chat import outbox
from bot.engine import erasure
from bot.game.record import Record
from bot.ops.data import backup as backups
from bot.ops.data import reset as resets
from bot.ops.data.audit import audit as audit_books
from bot.ops.data.inspection import Inspection
from bot.ops.data.opening import Connection, open_redis
from bot.ops.data.persistence import rewrite_files
from bot.ops.settings import Settings
from bot.ops.upkeep import rewrite_after_erasure, wipe_traces
from bot.store import Store
from bot.store.codec import RECORD
from bot.store.errors import REDIS_ERRORS, NewerFormat, StoreError


async def history(settings: Settings, chat: int) -> None:
    async with _existing(settings) as connection:
        remains = await Inspection(Store(connection.redis).redis).follow(chat)
    for _, record in sorted(remains.records.items()):
        sys.stdout.buffer.write(
            RECORD.adapter.dump_json(record, exclude=_unprinted(record)) + b"\n"
        )
    if remains.damage:
        print(remains.damage, file=sys.stderr)
    elif not remains.records:
        print(f"Chat {chat} has no hands here. A group's id is negative.", file=sys.stderr)


async def audit(settings: Settings) -> None:
    async with _existing(settings) as connection:
        books = [one async for one in audit_books(Store(connection.redis))]
    wrong = [one for one in books if not one.balanced]
    for one in wrong:
        print(
            one.unreadable
            or f"Chat {one.chat}: balances hold {one.held} chips, {one.issued} were issued, "
            f"{one.overdrawn} are below zero."
        )
    if any(one.unreadable for one in wrong):
        raise StoreError(f"{len(wrong)} of {len(books)} chats cannot be read or do not add up.")
    if wrong:
        raise StoreError(f"The chips do not add up in {len(wrong)} of {len(books)} chats.")
    print(f"The chips add up. Chats: {len(books)}. Chips: {sum(one.held for one in books)}.")


async def reset(settings: Settings, chat: int) -> None:
    async with _existing(settings) as connection:
        done = await resets.reset(Store(connection.redis), chat, time.time())
    print(f"Chat {chat} is reset. What was wrong: {'; '.join(done.faults) or 'nothing'}.")
    if done.group.moved_to:
        print(f"It leads to chat {done.group.moved_to} again, where its game is stored.")
    else:
        chips = sum(account.chips for account in done.accounts.values())
        print(f"Any open hand is void. Balances kept: {len(done.accounts)}. Chips: {chips}.")
    for user in done.estimated:
        chips = done.accounts[user].chips
        print(f"The balance of user {user} was lost. It is now {chips}, going by their winnings.")
    print(f"What it replaced is kept for {resets.COPY_DAYS} days, as the keys {done.copy}")


async def backup(settings: Settings, file: Path) -> None:
    async with _existing(settings) as connection:
        print(f"Wrote {await backups.backup(connection.redis, file)} keys to {file}.")


async def restore(settings: Settings, file: Path) -> None:
    async with open_redis(settings.redis_url, settings.data_dir) as connection:
        print(f"Restored {await backups.restore(connection.redis, file)} keys from {file}.")


async def forget(settings: Settings, user: int) -> None:
    async with _existing(settings) as connection:
        redis, store = connection.redis, Store(connection.redis)
        homes = {user, *await store.archive.groups_of(user)}
        unreadable = {home: why for home in homes if (why := await _trouble(store, home))}
        done, waiting = await erasure.forget(store, user, time.time(), outbox.note, unreadable)
        if not (done or waiting or unreadable):
            print(f"Nothing is stored about user {user}.")
        if done:
            print(f"Erased user {user}. Chats: {done}.")
        if waiting:
            await rewrite_after_erasure(redis, store, homes - unreadable.keys())
            print(f"The bot erases user {user} when the open hand ends. Chats: {waiting}.")
        for home in homes - unreadable.keys():
            await wipe_traces(redis, home)
        for why in unreadable.values():
            print(why)
        try:
            # Even if nothing is stored: an earlier try may have got no further than this.
            await rewrite_files(redis)
        except StoreError as error:
            if connection.embedded:
                raise StoreError(f"{error}, so they may hold the name: run this again.") from None
            print(f"{error}, so they may hold the name: ask its host to run BGREWRITEAOF.")
    if unreadable:
        raise StoreError(
            f"User {user} is still in the chats named above: mend them, then run this again."
        )


@asynccontextmanager
async def _existing(settings: Settings) -> AsyncIterator[Connection]:
    async with open_redis(settings.redis_url, settings.data_dir, create=False) as connection:
        try:
            yield connection
        except BrokenPipeError:
            raise  # that of the output
        except REDIS_ERRORS as error:
            raise StoreError(f"Redis failed ({error}): run this again.") from None


async def _trouble(store: Store, home: int) -> StoreError | None:
    try:
        return (await Inspection(store.redis).follow(home)).damage
    except NewerFormat as error:
        return error


def _unprinted(record: Record) -> dict[str, Any]:
    stored_only = {"bank": {"timed_out"}, "players": {"__all__": {"timed_out"}}}
    return stored_only | {key: True for key in ("pot", "match") if getattr(record, key) is None}
