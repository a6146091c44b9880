"""Reads a group, and commits a change to it unless somebody else changed it meanwhile."""

import asyncio
import secrets
from collections.abc import Awaitable, Callable, Iterable
from functools import partial
from typing import NamedTuple

from pydantic_core import to_json

from bot.game.accounts import is_computer
from bot.game.record import NOBODY
from bot.store import keys, scripts
from bot.store.errors import NewerFormat, Unavailable
from bot.store.group import ACCOUNT, FORMAT, Draft, Group
from bot.store.link import Link
from bot.store.writes import Key, ledger_writes, state_writes

MAX_ATTEMPTS = 50
MAX_KNOWN_MOVES = 10_000


class Mark(NamedTuple):
    """Remembers an update for as long as Telegram might deliver it again."""

    update: int
    seconds: int


class Groups:
    def __init__(self, link: Link) -> None:
        self._link = link
        # A pointer never changes, so knowing it saves an upgraded group a round trip.
        self._moves: dict[int, int] = {}

    def home(self, chat: int) -> int:
        """Where a chat is stored, as far as this process knows."""
        return self._moves.get(chat, chat)

    async def change(
        self,
        chat: int,
        edit: Callable[[Draft], Awaitable[None]],
        user: int = NOBODY,
        mark: Mark | None = None,
        follow: bool = True,
    ) -> Draft:
        """Read, edit and commit, again if need be. A repeated update is not edited for."""
        load = partial(self.load if follow else self.load_here, chat, user, mark)
        for _ in range(MAX_ATTEMPTS):
            draft = await load()
            if draft.answer is not None:
                return draft
            await edit(draft)
            draft.committed = await self._commit(draft, mark)
            if draft.committed:
                return draft
        raise Unavailable(f"Chat {chat} is changing too fast to commit to it.")

    async def load(self, chat: int, user: int = NOBODY, mark: Mark | None = None) -> Draft:
        """The group, with the accounts of its seated players and of `user`."""
        draft = await self.load_here(self.home(chat), user, mark)
        if draft.group.moved_to is None:
            return draft
        if len(self._moves) >= MAX_KNOWN_MOVES:
            self._moves.clear()
        self._moves[chat] = draft.group.moved_to
        return await self.load_here(draft.group.moved_to, user, mark)

    async def load_here(self, home: int, user: int = NOBODY, mark: Mark | None = None) -> Draft:
        """What is stored under this very id, even if it only points elsewhere."""
        names = keys.of_chat(home)
        done = keys.done(home, mark.update if mark else 0)
        reply = await self._link.run(scripts.LOAD, (names.state, names.accounts, done), user)
        (format_, stamp, stored, seated, due), accounts, answer = reply
        if stamp is None:
            group = Group.new(home)
            return Draft(group, stored=group.dump())
        if int(format_) > FORMAT:
            raise NewerFormat(
                f"Chat {home} is stored in format {int(format_)}, and this release reads up to "
                f"{FORMAT}: run the newer release."
            )
        group = Group.model_validate_json(stored)
        draft = Draft(
            group,
            stamp,
            stored,
            stored_season=group.club.season,
            stored_open=group.club.table is not None,
            stored_due=float(due) if due else None,
            stored_lasting=group.lasting,
            due=float(due) if due else None,
            answer=answer.decode() if mark and answer is not None else None,
        )
        _add_accounts(draft, [user, *map(int, seated.split())], accounts)
        return draft

    async def load_accounts(self, draft: Draft, users: Iterable[int]) -> None:
        """Add more accounts to a draft. Its commit fails if they change meanwhile."""
        if wanted := [user for user in users if user not in draft.group.club.accounts]:
            key = keys.of_chat(draft.group.home).accounts
            _add_accounts(draft, wanted, await self._link.call("HMGET", key, *wanted))

    async def _commit(self, draft: Draft, mark: Mark | None) -> bool:
        group, home = draft.group, draft.group.home
        value, writes = group.dump(), list(ledger_writes(draft))
        # A refusal is marked too, lest its repeat be accepted, but starts no record of a chat.
        # With no update, a chat that is not stored is due no more, which is worth a write.
        unchanged = value == draft.stored and not writes and draft.due == draft.stored_due
        if unchanged and bool(mark) != bool(draft.stamp):
            return True
        writes += state_writes(draft, secrets.token_hex(8))
        if mark:
            writes.append(("SET", Key.DONE, draft.answer or "", "EX", str(mark.seconds)))

        # Another partition cannot join the commit. Listed first, no account is ever unlisted.
        newcomers = group.club.accounts.keys() - draft.stored_accounts.keys()
        if people := [user for user in newcomers if not is_computer(user)]:
            await asyncio.gather(*(self._link.call("SADD", keys.person(u), home) for u in people))

        partition = keys.partition(home)
        names = (
            *keys.of_chat(home),
            keys.due(partition),
            keys.open_tables(partition),
            keys.done(home, mark.update if mark else 0),
        )
        return bool(
            await self._link.run(scripts.COMMIT, names, draft.stamp, value, to_json(writes))
        )


def _add_accounts(draft: Draft, users: list[int], values: list[bytes | None]) -> None:
    for user, value in zip(users, values, strict=True):
        if value is not None:
            draft.stored_accounts[user] = value
            draft.group.club.accounts[user] = ACCOUNT.validate_json(value)
