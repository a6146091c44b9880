"""The subcommands that read, copy and mend the stored data."""

import os
import sys
import time
from pathlib import Path
from typing import Any

from bot.game.record import Record
from bot.ops import disk, drafts
from bot.ops.data import backup as backups
from bot.ops.data import backup_file, forgetting, inspection
from bot.ops.data import reset as resets
from bot.ops.data import restore as restores
from bot.ops.data.access import changing, reading
from bot.ops.data.audit import audit as audit_books
from bot.ops.data.daily_backups import DailyBackups
from bot.ops.data.erased import Erased
from bot.ops.data.exclusions import Exclusions
from bot.ops.data.opening import open_redis
from bot.ops.data.persistence import NoRewrite, rewrite_files
from bot.ops.data.rescue import RESCUED
from bot.ops.settings import Settings
from bot.store import Store
from bot.store.codec import RECORD
from bot.store.errors import StoreError


async def history(settings: Settings, chat: int) -> None:
    async with reading(settings) as store:
        remains = await inspection.follow(store, chat)
    for _, record in sorted(remains.records.items()):
        sys.stdout.buffer.write(
            RECORD.adapter.dump_json(record, exclude=_unprinted(record)) + b"\n"
        )
    if remains.damage:
        print(remains.damage, file=sys.stderr)
    elif not remains.stored:
        print(inspection.unknown(chat), file=sys.stderr)
    elif not remains.records:
        played = remains.room and remains.room.club.hands
        print(f"Chat {chat} has no hands {'left on record' if played else 'yet'}.", file=sys.stderr)


async def audit(settings: Settings) -> None:
    async with reading(settings) as store:
        books = [one async for one in audit_books(store)]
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
    async with changing(settings) as store:
        done = await resets.reset(store, chat, time.time())
    print(f"Chat {chat} is reset. What was wrong: {'; '.join(done.faults) or 'nothing'}.")
    if done.room.moved_to:
        print(f"It leads to chat {done.room.moved_to} again, where its game is stored.")
    else:
        chips = sum(account.chips for account in done.accounts.values())
        print(f"Any open hand is void. Balances kept: {len(done.accounts)}. Chips: {chips}.")
    for user in done.estimated:
        chips = done.accounts[user].chips
        print(f"The balance of user {user} was lost. It is now {chips}, going by their winnings.")
    print(f"What it replaced is kept for {resets.COPY_DAYS} days, as the keys {done.copy}")


async def backup(settings: Settings, file: Path) -> None:
    async with reading(settings) as store:
        piped = backup_file.is_output(file)
        folder = settings.data_dir
        beside_game = not (piped or settings.redis_url) and _shares_disk(file, folder)
        spare = disk.needed_for_play(folder) if beside_game else 0
        count = await backups.backup(store, file, Erased(folder), spare, shown=True)
    print(f"Wrote {count} keys to {file}.", file=sys.stderr if piped else sys.stdout)


async def restore(settings: Settings, file: Path, keep_hands: bool = False) -> None:
    erased, exclusions = Erased(settings.data_dir), Exclusions(settings.data_dir)
    with backup_file.reading(file) as reader:
        contents = restores.examine(reader)  # a file that is refused starts no store
        async with open_redis(settings.redis_url, settings.data_dir) as connection:
            store = Store(connection.redis)
            people, replayed = await restores.restore(
                store, contents, erased, exclusions, time.time(), keep_hands
            )
    print(f"Restored {contents.keys} keys from {file}. Any play since that backup is not in it.")
    if keep_hands:
        print(f"Open hands go on with the same cards: {contents.hands}.")
    else:
        print(
            f"Open hands that are void, as their cards may have been seen: {contents.hands}. "
            "They move no chip, and seats and matches are kept."
        )
    print(f"People erased since the backup, and now again: {people}, going by {erased.path}.")
    print(
        f"Blocks, bans and removals made again: {replayed.shut_out}, and lifted again: "
        f"{replayed.let_in}, going by {exclusions.path}."
    )
    if os.path.realpath(file) == os.path.realpath(settings.data_dir / RESCUED):  # noqa: ASYNC240
        file.unlink()  # noqa: ASYNC240 (a local disk)
        print(f"Removed {file}, which a later loss must not be mended from.")
    if settings.webhook_url and not keep_hands:
        print("Once the bot that it came from has stopped, run `sette-e-mezzo delete-webhook`.")


async def forget(settings: Settings, user: int) -> None:
    async with changing(settings) as store:
        # First, and even for a stranger: an earlier backup may hold them.
        Erased(settings.data_dir).note(user, time.time())
        Exclusions(settings.data_dir).forget(user)
        for folder in (settings.data_dir, DailyBackups(store, settings.data_dir).folder):
            drafts.remove_abandoned(folder)
        done, waiting, unreadable = await forgetting.forget(store, user, time.time())
        if not (done or waiting or unreadable):
            print(f"Nothing is stored about user {user}.")
        if done:
            print(f"Erased user {user}. Chats: {done}.")
        if waiting:
            print(f"The bot erases user {user} when the open hand or match ends. Chats: {waiting}.")
        if await store.blocks.among(user):
            print(f"They stay blocked, so their id is kept until `unblock --user={user}`.")
        for why in unreadable:
            print(why)
        try:
            # Even if nothing is stored: an earlier try may have got no further than this.
            await rewrite_files(store.redis.client)
        except NoRewrite as error:
            print(error)
    if unreadable:
        raise StoreError(
            f"User {user} is still in the chats named above: mend them, then run this again."
        )


def _shares_disk(file: Path, folder: Path) -> bool:
    return (os.path.isfile(file) or not os.path.exists(file)) and disk.is_same(file, folder)  # noqa: PTH110, PTH113 (never raise)


def _unprinted(record: Record) -> dict[str, Any]:
    stored_only = {"bank": {"played_for"}, "players": {"__all__": {"played_for"}}}
    return stored_only | {key: True for key in ("pot", "match") if getattr(record, key) is None}
