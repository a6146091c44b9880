"""Reads a group, and commits a change to it unless somebody else changed it meanwhile."""

import asyncio
import secrets
from collections.abc import Awaitable, Callable, Collection, Iterable
from dataclasses import replace

from bot.game.ledger.accounts import NotLoaded, is_computer
from bot.store import keys, scripts
from bot.store.caller import Caller
from bot.store.codec import ACCOUNT, GROUP
from bot.store.document import Draft, Group, Stored
from bot.store.errors import ChatFailed, Damaged, NewerFormat
from bot.store.identity import Identity
from bot.store.migrations import FORMAT, migrate_answer
from bot.store.recent import Recent
from bot.store.writes import for_lua, ledger_writes, mark_writes, state_writes

MAX_ATTEMPTS = 100
MAX_KNOWN_MOVES = 10_000


class Groups:
    def __init__(self, redis: Caller, identity: Identity) -> None:
        self._redis, self._identity = redis, identity
        self._recent = Recent()
        # A pointer never changes, so knowing it saves an upgraded group a round trip.
        self._moves: dict[int, int] = {}

    def home(self, chat: int) -> int:
        """Where a chat is stored, as far as this process knows."""
        return self._moves.get(chat, chat)

    def is_latest(self, home: int, stamp: bytes) -> bool:
        """Whether this process has reason to think that no commit has followed that one."""
        return self._recent.stamp(home) == stamp

    async def change(
        self,
        chat: int,
        edit: Callable[[Draft], Awaitable[None]],
        users: Collection[int] = (),
        updates: Collection[int] = (),
        follow: bool = True,
    ) -> Draft:
        """Read, edit and commit. It starts again after a conflict, or for one more account."""
        recent = self._recent.take(self.home(chat), users) if follow else None
        for _ in range(MAX_ATTEMPTS):
            draft = recent or await (self.load if follow else self.load_here)(chat, users, updates)
            try:
                await edit(draft)
                if await self._commit(draft, unread=draft is recent):
                    return draft
            except NotLoaded as missing:
                table = draft.group.club.table
                users = {*users, missing.user, *(table.line if table else ())}
            recent = None
        raise ChatFailed(chat, f"it was tried {MAX_ATTEMPTS} times")

    async def load(
        self, chat: int, users: Collection[int] = (), updates: Collection[int] = ()
    ) -> Draft:
        """With the accounts of the seated and of `users`, and the answers to `updates`."""
        draft = await self.load_here(self.home(chat), users, updates)
        if draft.group.moved_to is None:
            return draft
        if len(self._moves) >= MAX_KNOWN_MOVES:
            self._moves.clear()
        self._moves[chat] = draft.group.moved_to
        return await self.load_here(draft.group.moved_to, users, updates)

    async def load_here(
        self, home: int, users: Collection[int] = (), updates: Collection[int] = ()
    ) -> Draft:
        """What is stored under this very id, even if it only points elsewhere."""
        marks = (keys.DONE.of(home, update) for update in updates)
        names = keys.STATE.of(home), keys.ACCOUNTS.of(home), *marks
        state, accounts, answers, vacant = await self._redis.run(
            scripts.LOAD, names, *users, chat=home
        )
        done = {
            update: migrate_answer(answer.decode(errors="replace"))
            for update, answer in zip(updates, answers, strict=True)
            if answer is not None
        }
        if vacant:
            await self._identity.verify()
            group = Group.new(home)
            return Draft(group, Stored.of(group, b"", GROUP.dump(group), None), answers=done)
        try:
            format_, stamp, value, seated, due = state
            if int(format_) > FORMAT:
                raise NewerFormat(home, int(format_))
            group, due = GROUP.load(value or b"", home), float(due) if due else None
            draft = Draft(group, Stored.of(group, bytes(stamp), value, due), due, done)
            _add_accounts(draft, [*users, *map(int, seated.split())], accounts)
        except (ValueError, TypeError, AttributeError):
            raise Damaged(home, "a part of its state is missing") from None
        table = group.club.table
        if table and not all(group.club.accounts.loaded.get(seat.user) for seat in table.seats):
            raise Damaged(home, "a seated player has no account")
        return draft

    async def load_accounts(self, draft: Draft, users: Iterable[int]) -> None:
        """Add more accounts to a draft. Its commit fails if they change meanwhile."""
        accounts, home = draft.group.club.accounts, draft.group.home
        wanted = [user for user in set(users) if user not in accounts.loaded]
        if wanted and not accounts.complete:
            found = await self._redis.call("HMGET", keys.ACCOUNTS.of(home), *wanted, chat=home)
            _add_accounts(draft, wanted, found)

    async def _commit(self, draft: Draft, unread: bool) -> bool:
        """An `unread` draft came from memory, and only a write can show that it was current."""
        group, home, stored = draft.group, draft.group.home, draft.stored
        value, writes = GROUP.dump(group), [*ledger_writes(draft), *mark_writes(draft)]
        # That an update has passed is no reason to start a record of a chat.
        content = value if stored.stamp else GROUP.dump(replace(group, passed={}))
        changed = content != stored.value or writes or draft.due != stored.due or draft.forced
        if not changed and (stored.stamp or draft.answers):
            return not unread
        # What is left is a chat that was woken but is not stored. It only leaves the due set.
        draft.emptied |= not changed
        stamp = secrets.token_hex(8)
        writes += state_writes(draft, stamp)

        # Another partition cannot join the commit. Listed first, no account is ever unlisted.
        new = (
            u for u, one in group.club.accounts.loaded.items() if one and not stored.accounts.get(u)
        )
        if people := [user for user in draft.named.union(new) if not is_computer(user)]:
            await asyncio.gather(
                *(self._redis.call("SADD", keys.PERSON.of(u), home, chat=u) for u in people)
            )

        updates = *(mark.update for mark in draft.marks), *draft.passed
        names = *keys.of_commit(home), *(keys.DONE.of(home, update) for update in updates)
        outcome = await self._redis.run(
            scripts.COMMIT, names, stored.stamp, value, for_lua(writes), chat=home
        )
        if outcome == b"changed":
            self._recent.distrust()
        elif outcome == b"committed":
            draft.stored = Stored.of(group, stamp.encode(), value, draft.due)
            group.notify_changes = {}
            self._recent.keep(draft)
        return bool(outcome == b"committed")


def _add_accounts(draft: Draft, users: list[int], values: list[bytes | None]) -> None:
    for user, value in zip(users, values, strict=True):
        account = None if value is None else ACCOUNT.load(value, draft.group.home)
        draft.stored.accounts[user] = draft.group.club.accounts.loaded[user] = account
