"""The backup's format, and the paths that it goes to and comes from.

It is JSON Lines: a header, a line for each key and each erasure, and the SHA-256 of all those.
"""

import errno
import hashlib
import io
import json
import os
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import IO, Annotated, Literal

from pydantic import BaseModel, Field, TypeAdapter, ValidationError

from bot.ops.drafts import replacing
from bot.ops.text_files import encoding_of
from bot.store.errors import StoreError

STANDARD = Path("-")
"""Standard output or input."""


class Header(BaseModel):
    format: Literal["sette-e-mezzo backup"]
    version: int
    """That of the stored data, so that an older release refuses the file before it writes."""
    time: float = 0
    store: str | None = None


class _Key(BaseModel):
    key: str = Field(pattern="^sem:")
    # Time left in milliseconds. It runs only in Redis, so an old backup loses nothing.
    ttl: int | None = Field(default=None, gt=0)


class String(_Key):
    type: Literal["string"]
    value: str


class Set(_Key):
    type: Literal["set"]
    value: list[str] = Field(min_length=1)


class Map(_Key):
    """Fields with their values, or members with their scores as Redis writes them."""

    type: Literal["hash", "zset"]
    value: dict[str, str] = Field(min_length=1)


class ErasureLine(BaseModel):
    type: Literal["erasure"] = "erasure"
    person: str
    time: float


Entry = String | Set | Map
Line = Entry | ErasureLine
LINE: TypeAdapter[Line] = TypeAdapter(Annotated[Line, Field(discriminator="type")])


class BackupWriter:
    def __init__(self, file: IO[bytes], format_: int, time: float, store: str | None) -> None:
        self._file, self._digest = file, hashlib.sha256()
        self.write(Header(format="sette-e-mezzo backup", version=format_, time=time, store=store))

    def write(self, line: Header | Line) -> None:
        text = line.model_dump_json(exclude_none=True).encode() + b"\n"
        self._digest.update(text)
        self._file.write(text)

    def seal(self) -> None:
        self._file.write(f"{_seal(self._digest.hexdigest())}\n".encode())


class BackupReader:
    """Reads a backup, in whichever encoding and line ends it has gained on its way."""

    def __init__(self, file: IO[bytes], path: Path) -> None:
        encoding = encoding_of(file.read(32))  # which is ASCII, and so never cut in a letter
        self.path, self._text = path, io.TextIOWrapper(file, encoding, errors="replace")
        try:
            self.header = Header.model_validate_json(next(self._lines(longest=1000), ""))
        except ValidationError:
            raise NoBackup(
                f"{path} is not a backup: name a file made by `sette-e-mezzo backup`, unpacked."
            ) from None

    def __iter__(self) -> Iterator[Line]:
        """The file is known to be sound only when the last has been taken."""
        lines = self._lines()
        digest = hashlib.sha256(f"{next(lines)}\n".encode())
        for text in lines:
            if text == _seal(digest.hexdigest()) and next(lines, None) is None:
                return
            digest.update(f"{text}\n".encode())
            try:
                line = LINE.validate_json(text)
            except ValidationError:
                break
            yield line
        raise NoBackup(
            f"{self.path} is damaged, edited or cut short: copy it again unchanged, "
            "or use another backup."
        )

    def entries(self) -> Iterator[Entry]:
        return (line for line in self if not isinstance(line, ErasureLine))

    def _lines(self, longest: int = -1) -> Iterator[str]:
        self._text.seek(0)
        while line := self._text.readline(longest):
            if line := line.strip(" \t\n\x1a\ufeff"):
                yield line


class NoBackup(StoreError):
    """The file is something else, or no longer whole."""


@contextmanager
def reading(path: Path) -> Iterator[BackupReader]:
    with ExitStack() as stack:
        try:
            file = stack.enter_context(_stream(0, "rb") if path == STANDARD else path.open("rb"))
            if not file.seekable():  # a pipe, and all of it must be checked before any is used
                pipe, file = file, stack.enter_context(tempfile.TemporaryFile())
                shutil.copyfileobj(pipe, file)
                file.seek(0)
            reader = BackupReader(file, path)
        except OSError as error:
            raise StoreError(f"{path} cannot be read ({error.strerror}): check the path.") from None
        yield reader


@contextmanager
def writing(path: Path) -> Iterator[IO[bytes]]:
    """A file is replaced only by a whole one. A link is followed, and a pipe written to."""
    try:
        with ExitStack() as stack:
            if is_output(path):
                yield stack.enter_context(_stream(1, "wb"))
            elif path.exists() and not path.is_file():
                yield stack.enter_context(path.open("wb"))
            else:
                yield stack.enter_context(replacing(Path(os.path.realpath(path))))
    except OSError as error:
        cures = dict.fromkeys((errno.ENOSPC, errno.EDQUOT), "the disk is full, so free some space")
        cures[errno.EPIPE] = "the program that reads it stopped early"
        cure = cures.get(error.errno or 0, "name a file in a writable folder")
        raise StoreError(f"{path} cannot be written ({error.strerror}): {cure}.") from None


def is_output(path: Path) -> bool:
    """Whether a path is standard output, also under a name such as /dev/stdout."""
    return path == STANDARD or (
        os.path.exists(path) and os.path.samestat(path.stat(), os.fstat(1))  # noqa: PTH110 (never raises)
    )


def _stream(descriptor: int, mode: str) -> IO[bytes]:
    return os.fdopen(descriptor, mode, closefd=False)


def _seal(checksum: str) -> str:
    return json.dumps({"sha256": checksum})
