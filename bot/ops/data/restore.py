"""Loads a backup into an empty store, which no bot will serve until all of it is there."""

import logging
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import islice

from bot.chat import outbox
from bot.chat.admin_edits import amend
from bot.engine import Transaction
from bot.game.table.changes import Void
from bot.ops.data import forgetting, inspection, persistence
from bot.ops.data.backup_file import BackupReader, ErasureLine
from bot.ops.data.erased import Erased, fingerprint
from bot.ops.data.exclusions import Exclusions
from bot.ops.data.replay import Replayed, replay
from bot.ops.data.unpacking import Command, Unpacked
from bot.ops.progress import progress
from bot.store import Store, keys
from bot.store.connection import has_bot
from bot.store.errors import Damaged, NewerFormat, StoreError
from bot.store.migrations import FORMAT
from bot.store.store_migrations import migrate_store

AT_ONCE = 200
"""Commands that share a round trip, and a sync to disk."""

log = logging.getLogger(__name__)


@dataclass
class Contents:
    """What a sound backup holds."""

    file: BackupReader
    keys: int = 0
    tables: list[int] = field(default_factory=list)
    hands: int = 0
    damaged: set[int] = field(default_factory=set)
    erasures: dict[str, float] = field(default_factory=dict)


def examine(file: BackupReader) -> Contents:
    """Read it all, so that a file which cannot be restored is refused before any write."""
    contents = Contents(file)
    try:
        if file.header.version > FORMAT:
            raise NewerFormat(0, file.header.version)
        for line in progress("Checking", "keys", file):
            if isinstance(line, ErasureLine):
                contents.erasures[line.person] = line.time
                continue
            unpacked = Unpacked(line, keep_dedupe_keys=False)
            contents.keys += 1
            if unpacked.damaged:
                contents.damaged.add(unpacked.chat)
            elif unpacked.room and unpacked.room.club.table and not unpacked.room.moved_to:
                contents.tables.append(unpacked.chat)
                contents.hands += bool(unpacked.room.club.hand)
    except NewerFormat:
        raise StoreError(
            f"{file.path} was made by a newer release: upgrade, then restore it."
        ) from None
    return contents


async def restore(
    store: Store,
    contents: Contents,
    erased: Erased,
    exclusions: Exclusions,
    now: float,
    keep_hands: bool,
) -> tuple[int, Replayed]:
    """Load a backup, and return the erasures, blocks, bans and removals that it repeated."""
    await _refuse_unless_free(store)
    decisions = exclusions.read()
    erased.add(contents.erasures)
    file = contents.file
    # Not by the backup's date, which may come from a wrong clock.
    since = {who for who, time in erased.read().items() if time > contents.erasures.get(who, 0)}
    try:
        await store.identity.begin_restore()
        names = [name async for name in store.redis.scan(keys.EVERYTHING)]
        await _send(store, (("UNLINK", name) for name in names if name != keys.IDENTITY.of()))
        entries = progress("Restoring", "keys", file.entries(), contents.keys)
        unpacked = (Unpacked(entry, keep_dedupe_keys=keep_hands) for entry in entries)
        await _send(store, (command for one in unpacked for command in one.commands()))
        await migrate_store(store.redis, file.header.version)
        for room_id in () if keep_hands else contents.tables:
            await _void(store, room_id, now)
        people = await _erase_again(store, since, now) if since else 0
        replayed = await replay(store, decisions, file.header.time, now)
        await store.identity.end_restore(file.header.store, moved=keep_hands)
    except StoreError as error:
        raise StoreError(
            f"The restore stopped half-way ({str(error).rstrip('.')}), and no bot will serve this "
            "data: mend the cause, and run the same command again."
        ) from None
    for chat in sorted(contents.damaged):
        log.warning("%s", Damaged(chat, "it was so in the backup"))
    return people, replayed


async def _refuse_unless_free(store: Store) -> None:
    if await store.lease.is_held() or await has_bot(store.redis.client):
        raise StoreError(
            "A bot is running on this Redis, so nothing was restored: stop it, wait a few seconds, "
            "and restore into an empty Redis."
        )
    if not (await store.identity.read()).restoring and await store.identity.holds_data():
        raise StoreError(
            "This Redis already holds the bot's data, so nothing was restored: move the folder "
            "DATA_DIR/redis (usually data/redis) aside, or point REDIS_URL at an empty Redis."
        )
    if (await persistence.risks(store.redis.client)).get("maxmemory-policy"):
        raise StoreError(
            "This Redis drops keys when it is full, so nothing was restored: run "
            "`CONFIG SET maxmemory-policy noeviction` there."
        )


async def _send(store: Store, commands: Iterable[Command]) -> None:
    waiting = iter(commands)
    while batch := list(islice(waiting, AT_ONCE)):
        await store.redis.in_order(batch)


async def _void(store: Store, room_id: int, now: float) -> None:
    def void(transaction: Transaction) -> None:
        transaction.apply(Void())
        for screen in outbox.attach(transaction.room).table_screens:
            screen.retire(now)  # it may be long buried, or another bot's
        transaction.room.touched = now

    with suppress(Damaged):  # `reset` voids its hand
        await amend(store, room_id, now, void)


async def _erase_again(store: Store, people: set[str], now: float) -> int:
    users = [user for user in await inspection.room_ids(store) if fingerprint(user) in people]
    for user in users:
        for why in (await forgetting.forget(store, user, now)).unreadable:
            log.warning("%s Then run `sette-e-mezzo forget --user=%d`.", why, user)
    if users:
        try:
            await persistence.rewrite_files(store.redis.client)
        except StoreError as error:
            log.warning("%s", error)
    return len(users)
