"""Copies all the bot's data from Redis to a file, and back to any Redis.

The file is JSON Lines: a header with the format's version, a line for each key, and the
SHA-256 of all the lines before it.
"""

import asyncio
import codecs
import errno
import hashlib
import io
import json
import logging
import os
import re
import tempfile
import time
from collections.abc import AsyncIterator, Iterable, Iterator
from contextlib import contextmanager, suppress
from itertools import islice
from pathlib import Path
from typing import IO, Annotated, Any, Literal

from pydantic import BaseModel, Field, TypeAdapter, ValidationError

from bot.game.accounts import is_computer
from bot.ops.data.inspection import READ
from bot.store import migrations
from bot.store.codec import ACCOUNT, GROUP, RECORD, Codec
from bot.store.connection import Client
from bot.store.errors import REDIS_ERRORS, Damaged, NewerFormat, StoreError
from bot.store.keys import POLLER, of_chat, person

FORMAT = "sette-e-mezzo backup"
VERSION = migrations.FORMAT
"""That of the stored data, so that an older release refuses the file before it writes."""

# The keys of a chat that change together, each `sem:{partition}:<chat id>:<name>`.
CHAT_KEYS = tuple(key.rpartition(":")[2] for key in of_chat(0))
CHAT_KEY = re.compile(
    rf"(?P<partition>sem:\{{[^}}]+\}}):(?P<chat>-?\d+):(?P<name>{'|'.join(CHAT_KEYS)})"
)

IN_FLIGHT = 16

_CODECS: dict[str, Codec[Any]] = {"accounts": ACCOUNT, "last-accounts": ACCOUNT, "hands": RECORD}

log = logging.getLogger(__name__)


class _Key(BaseModel):
    key: str = Field(pattern="^sem:")
    # Time left in milliseconds. It runs only in Redis, so an old backup loses nothing.
    ttl: int | None = Field(default=None, gt=0)


class _String(_Key):
    type: Literal["string"]
    value: str


class _Set(_Key):
    type: Literal["set"]
    value: list[str] = Field(min_length=1)


class _Map(_Key):
    """Fields with their values, or members with their scores as Redis writes them."""

    type: Literal["hash", "zset"]
    value: dict[str, str] = Field(min_length=1)


_Record = _String | _Set | _Map
_RECORD: TypeAdapter[_Record] = TypeAdapter(Annotated[_Record, Field(discriminator="type")])


async def backup(redis: Client, path: Path) -> int:
    """Write every key to `path`, each chat as it was at one instant. Returns how many."""
    count = 0
    digest = hashlib.sha256()
    with _replacing(path) as file:

        def write(text: str) -> None:
            line = text.encode() + b"\n"
            digest.update(line)
            file.write(line)

        write(json.dumps({"format": FORMAT, "version": VERSION, "time": int(time.time())}))
        async for records in _read_all(redis):
            for record in records:
                write(record.model_dump_json(exclude_none=True))
            count += len(records)
        if not count and _holds_keys(path):
            raise StoreError(
                f"This Redis holds none of the bot's data, so {path} was left as it is: "
                "set DATA_DIR or REDIS_URL as the bot has it."
            )
        write(_last_line(digest.hexdigest()))
    return count


async def restore(redis: Client, path: Path) -> int:
    """Load a backup into a Redis that holds none of our data. Returns how many keys it had."""
    try:
        with _opened(path) as file:
            count = sum(1 for _ in _records(file, path))
            damaged = {chat for record in _records(file, path) for chat in _migrate(record)}
            await _refuse_unless_empty(redis)
            await _write_all(redis, file, path)
    except NewerFormat:
        raise _too_new(path) from None
    except OSError as error:
        raise StoreError(f"{path} cannot be read ({error.strerror}): check the path.") from None
    for chat in sorted(damaged):
        log.warning("%s", Damaged(chat, "it was so in the backup"))
    return count


def _migrate(record: _Record) -> list[int]:
    """Bring a key up to today's format. Returns its chat if a value is damaged, and so is left."""
    if record.type == "string" and ":done:" in record.key:
        record.value = migrations.migrate_answer(record.value)
    key = CHAT_KEY.fullmatch(record.key)
    if not key or record.type != "hash":
        return []
    chat, values, damaged = int(key["chat"]), record.value, []
    readers = dict.fromkeys(values, _CODECS[key["name"]]) if key["name"] in _CODECS else {}
    if key["name"] == "state" and "group" in values:
        readers = {"group": GROUP}
        if (format_ := values.get("format", "")).isdecimal() and int(format_) > VERSION:
            raise NewerFormat(chat, int(format_))
    for name, codec in readers.items():
        try:
            values[name] = codec.dump(codec.load(values[name].encode(), chat)).decode()
        except Damaged:
            damaged = [chat]
    if "group" in readers and not damaged:
        values["format"] = str(VERSION)
    return damaged


def _too_new(path: Path) -> StoreError:
    return StoreError(f"{path} was made by a newer release: upgrade, then restore it.")


async def _read_all(redis: Client) -> AsyncIterator[list[_Record]]:
    # A scan meets a chat once for each of its keys, and may repeat any key. Only names are kept.
    seen = {POLLER}  # a lease, which means nothing anywhere else
    batch: list[list[str]] = []
    try:
        async for name in redis.scan_iter("sem:*", count=1000):
            together = _changes_with(name.decode())
            if together[0] not in seen:
                seen.add(together[0])
                batch.append(together)
            if len(batch) == IN_FLIGHT:
                yield await _read(redis, batch)
                batch = []
        yield await _read(redis, batch)
    except REDIS_ERRORS as error:
        raise StoreError(f"Redis failed ({error}) and no backup was made: try again.") from None
    except ValueError:
        raise StoreError(
            "A key that starts with sem: holds data that is not the bot's, and no backup was "
            "made: remove it, or give the bot a Redis of its own."
        ) from None


def _changes_with(key: str) -> list[str]:
    if chat := CHAT_KEY.fullmatch(key):
        return [f"{chat['partition']}:{chat['chat']}:{name}" for name in CHAT_KEYS]
    return [key]


async def _read(redis: Client, batch: list[list[str]]) -> list[_Record]:
    replies = await asyncio.gather(*(redis.eval(READ.source, len(keys), *keys) for keys in batch))
    return [_record(*found) for reply in replies for found in reply if _can_be_copied(*found[:2])]


def _can_be_copied(key: bytes, type_: bytes) -> bool:
    """One damaged chat must not cost the others their backup."""
    ours = CHAT_KEY.match(key.decode()) or key.startswith(b"sem:person:")
    if ours and type_ not in (b"string", b"hash", b"set", b"zset"):
        log.warning("Left out %s, which holds a %s: run `audit`.", key.decode(), type_.decode())
        return False
    return True


def _record(key: bytes, type_: bytes, ttl: int, items: list[bytes]) -> _Record:
    words = [item.decode(errors="replace") for item in items]
    value: object = words
    if type_ == b"string":
        value = words[0]
    elif type_ in (b"hash", b"zset"):
        value = dict(zip(words[::2], words[1::2], strict=True))
    left = None if ttl < 0 else max(ttl, 1)
    return _RECORD.validate_python(
        {"key": key, "type": type_.decode(), "ttl": left, "value": value}
    )


@contextmanager
def _replacing(path: Path) -> Iterator[IO[bytes]]:
    """A private file that takes the place of `path` only once it is whole and on disk."""
    try:
        if path.exists() and not path.is_file():
            raise StoreError(f"{path} is a folder or a device: name a file for the backup.")
        descriptor, draft = tempfile.mkstemp(prefix=".backup-", dir=path.parent)
        try:
            with os.fdopen(descriptor, "wb") as file:
                yield file
                file.flush()
                os.fsync(file.fileno())
            Path(draft).replace(path)
        finally:
            Path(draft).unlink(missing_ok=True)
        folder = os.open(path.parent, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)
    except OSError as error:
        full = error.errno in (errno.ENOSPC, errno.EDQUOT)
        cure = (
            "the disk is full, so free some space" if full else "name a file in a writable folder"
        )
        raise StoreError(f"{path} cannot be written ({error.strerror}): {cure}.") from None


def _holds_keys(path: Path) -> bool:
    if not path.exists():
        return False
    with _opened(path) as file:
        return len(list(islice(_lines(file), 3))) == 3


def _last_line(checksum: str) -> str:
    return json.dumps({"sha256": checksum})


def _opened(path: Path) -> IO[str]:
    """As text, in whichever encoding and with whichever line ends it has gained on its way."""
    file = path.open("rb")
    wide = file.peek().startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    return io.TextIOWrapper(file, "utf-16" if wide else "utf-8-sig", errors="replace")


def _lines(file: IO[str]) -> Iterator[str]:
    return filter(None, (line.strip(" \t\n\x1a") for line in file))


def _records(file: IO[str], path: Path) -> Iterator[_Record]:
    """The file's keys. It is known to be sound only when the last has been taken."""
    file.seek(0)
    header = file.read(1000).lstrip().partition("\n")[0]  # any other file may be one huge line
    _check_header(header, path)
    file.seek(0)
    lines = _lines(file)
    digest = hashlib.sha256(f"{next(lines)}\n".encode())
    for line in lines:
        if line == _last_line(digest.hexdigest()) and next(lines, None) is None:
            return
        digest.update(f"{line}\n".encode())
        try:
            record = _RECORD.validate_json(line)
        except ValidationError:
            break
        yield record
    raise StoreError(
        f"{path} is damaged, edited or cut short: copy it again unchanged, or use another backup."
    )


def _check_header(line: str, path: Path) -> None:
    try:
        header = json.loads(line)
    except (ValueError, RecursionError):
        header = None
    match header:
        case {"format": name, "version": int(version)} if name == FORMAT:
            if version > VERSION:
                raise _too_new(path)
        case _:
            raise StoreError(
                f"{path} is not a backup: name a file made by `sette-e-mezzo backup`, unpacked."
            )


async def _refuse_unless_empty(redis: Client) -> None:
    try:
        async for name in redis.scan_iter("sem:*", count=1000):
            if name != POLLER.encode():
                raise StoreError(
                    "This Redis already holds the bot's data, so nothing was restored: "
                    "point DATA_DIR at a new folder, or REDIS_URL at an empty Redis."
                )
    except REDIS_ERRORS as error:
        raise StoreError(f"Redis failed ({error}) and nothing was restored: try again.") from None


async def _write_all(redis: Client, file: IO[str], path: Path) -> None:
    try:
        records = (one for one in _records(file, path) if not _is_broken_index(one))
        await _send(redis, map(_commands, records))
        # Last, to overrule the indexes, which a live backup read at other moments.
        await _send(redis, (list(_index(record)) for record in _records(file, path)))
    except (*REDIS_ERRORS, StoreError) as error:
        # A pipeline's error quotes the command, which may hold hidden cards.
        cause = str(error).rpartition("caused error: ")[2].rstrip(".")
        raise StoreError(
            f"The restore stopped half-way ({cause}): do not start the bot on this data. Mend the "
            "cause, delete the keys sem:* (or DATA_DIR/redis if Redis is embedded), restore again."
        ) from None


async def _send(redis: Client, work: Iterator[list[tuple[Any, ...]]]) -> None:
    # A pipeline, so that a Redis that syncs every write syncs once for many.
    while batch := list(islice(work, 100)):
        async with redis.pipeline(transaction=False) as pipeline:
            for commands in batch:
                for command in commands:
                    pipeline.execute_command(*command)
            await pipeline.execute()


def _commands(record: _Record) -> list[tuple[Any, ...]]:
    _migrate(record)
    command: tuple[Any, ...]
    match record:
        case _String():
            command = ("SET", record.key, record.value)
        case _Set():
            command = ("SADD", record.key, *record.value)
        case _Map(type="hash"):
            command = ("HSET", record.key, *(x for pair in record.value.items() for x in pair))
        case _Map():
            scored = (x for member, score in record.value.items() for x in (score, member))
            command = ("ZADD", record.key, *scored)
    return [command, ("PEXPIRE", record.key, record.ttl)] if record.ttl else [command]


def _is_broken_index(record: _Record) -> bool:
    return record.key.startswith("sem:person:") and record.type != "set"


def _index(record: _Record) -> Iterator[tuple[Any, ...]]:
    """Enters a chat in the due set, among the open tables, and in its people's lists of groups."""
    chat = CHAT_KEY.fullmatch(record.key)
    if not chat or record.type != "hash":
        return
    people: Iterable[object] = ()
    if chat["name"] == "state":
        if re.fullmatch(r"\d+(\.\d+)?", due := record.value.get("due", "")):
            yield "ZADD", f"{chat['partition']}:due", due, chat["chat"]
        with suppress(ValueError, LookupError, TypeError):  # `audit` names a damaged chat
            group = json.loads(record.value["group"])
            command = "SADD" if group["club"]["table"] else "SREM"
            yield command, f"{chat['partition']}:open", chat["chat"]
            people = list(group.get("notify", ()))
    elif chat["name"] in ("accounts", "last-accounts"):
        people = record.value
    for user in map(str, people):
        if user.isdecimal() and not is_computer(int(user)):
            yield "SADD", person(int(user)), chat["chat"]
