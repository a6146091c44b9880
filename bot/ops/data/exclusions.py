"""The blocks, bans and removals that have been made, kept in a file that a restore leaves alone."""

import sqlite3
import time
from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import NamedTuple, Self

from bot.game.table.club import Named
from bot.ops.data.erased import fingerprint
from bot.store.errors import StoreError

EVERYWHERE = 0
"""The room under which the owner's blocks are listed."""

_SCHEMA = """
PRAGMA secure_delete = ON;
CREATE TABLE IF NOT EXISTS exclusions (
  room INTEGER, fingerprint TEXT, id INTEGER, name TEXT, username TEXT, lifted REAL,
  PRIMARY KEY (room, fingerprint)
);
CREATE TABLE IF NOT EXISTS links (room INTEGER, old TEXT PRIMARY KEY, new TEXT);
"""


class Exclusion(NamedTuple):
    """The last decision about somebody in one room.

    It holds an id only while a block or a ban lasts, as `/privacy` promises. For the rest a
    fingerprint is enough, since only somebody who is in a backup can be unbanned or removed there.
    """

    room: int
    fingerprint: str
    id: int | None = None
    name: str | None = None
    username: str | None = None
    lifted: float | None = None
    """When it was undone."""

    @classmethod
    def block(cls, id_: int) -> Self:
        return cls(EVERYWHERE, fingerprint(id_), id_)

    @classmethod
    def ban(cls, room: int, user: int, named: Named) -> Self:
        return cls(room, fingerprint(user), user, named.name, named.username)

    @classmethod
    def removal(cls, room: int, user: int) -> Self:
        return cls(room, fingerprint(user))

    @classmethod
    def lifting(cls, room: int, id_: int) -> Self:
        return cls(room, fingerprint(id_), lifted=time.time())


class Renewal(NamedTuple):
    """A friends' table has replaced the secret of its link."""

    room: int
    old: str
    new: str


class Decisions(NamedTuple):
    """All that has been noted of one room."""

    exclusions: dict[str, Exclusion]
    """By fingerprint."""
    links: dict[str, str]
    """Each secret that was replaced, with the one that followed it."""


class Exclusions:
    def __init__(self, data_dir: Path) -> None:
        self.path = data_dir / "exclusions.sqlite"

    def read(self) -> dict[int, Decisions]:
        """Every decision that has been noted, by room."""
        found = defaultdict[int, Decisions](lambda: Decisions({}, {}))
        if self.path.exists():
            with self._opened() as database:
                for one in map(Exclusion._make, database.execute("SELECT * FROM exclusions")):
                    found[one.room].exclusions[one.fingerprint] = one
                for room, old, new in database.execute("SELECT * FROM links"):
                    found[room].links[old] = new
        return dict(found)

    def note(self, exclusions: Iterable[Exclusion], renewals: Iterable[Renewal] = ()) -> None:
        with self._opened() as database:
            database.executemany("REPLACE INTO exclusions VALUES (?, ?, ?, ?, ?, ?)", exclusions)
            database.executemany("REPLACE INTO links VALUES (?, ?, ?)", renewals)

    def drop_removals(self, room: int, users: Iterable[int]) -> None:
        """Forget the removals of friends who have been invited again."""
        self._delete("room = ? AND fingerprint = ?", [(room, fingerprint(one)) for one in users])

    def forget(self, user: int) -> None:
        """All about a person but their block, which outlasts their erasure."""
        self._delete("room != ? AND fingerprint = ?", [(EVERYWHERE, fingerprint(user))])

    def _delete(self, where: str, rows: list[tuple[int, str]]) -> None:
        if rows and self.path.exists():
            with self._opened() as database:
                database.executemany(f"DELETE FROM exclusions WHERE {where}", rows)

    @contextmanager
    def _opened(self) -> Iterator[sqlite3.Connection]:
        """Open the file for one transaction."""
        try:
            self.path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            if not self.path.exists():  # closing the file would drop another thread's lock on it
                self.path.touch(0o600)
            with closing(sqlite3.connect(self.path)) as database, database:
                database.executescript(_SCHEMA)
                yield database
        except (OSError, sqlite3.Error) as error:
            raise StoreError(
                f"The list of blocks, bans and removals, {self.path}, cannot be used "
                f"({getattr(error, 'strerror', error)}): let the bot's user write there or, if "
                "the file is damaged, move it aside."
            ) from None
