"""Reads a room, and commits a change to it unless somebody else changed it meanwhile."""

import asyncio
import secrets
from collections.abc import Awaitable, Callable, Collection, Iterable

from cachetools import LRUCache

from bot.game.ledger.accounts import Account, NotLoaded, is_person
from bot.store import keys, scripts
from bot.store.caller import Caller
from bot.store.change_feed import ChangeFeed
from bot.store.codec import ACCOUNT, ROOM
from bot.store.draft import Draft, Stored
from bot.store.errors import ChatFailed, Damaged, NewerFormat
from bot.store.identity import Identity
from bot.store.migrations import FORMAT
from bot.store.people import People
from bot.store.recent import Recent
from bot.store.room import Room
from bot.store.writes import dedupe_writes, for_lua, ledger_writes, state_writes

MAX_ATTEMPTS = 100
MAX_KNOWN_MOVES = 10_000


class Rooms:
    def __init__(self, redis: Caller, identity: Identity, people: People, news: ChangeFeed) -> None:
        self._redis, self._identity, self._people, self._news = redis, identity, people, news
        self._recent = Recent()
        # A pointer never changes, so knowing it saves an upgraded group a round trip.
        self._moves = LRUCache[int, int](MAX_KNOWN_MOVES)

    def resolve(self, room_id: int) -> int:
        """Where a room is stored, as far as this process knows."""
        return self._moves.get(room_id, room_id)

    def is_latest(self, room_id: int, stamp: bytes) -> bool:
        """Whether this process has reason to think that no commit has followed that one."""
        return self._recent.stamp(room_id) == stamp

    async def change(
        self,
        room_id: int,
        edit: Callable[[Draft], Awaitable[None]],
        users: Collection[int] = (),
        requests: Collection[str] = (),
        follow: bool = True,
    ) -> Draft:
        """Read, edit and commit. It starts again after a conflict, or for one more account."""
        recent = self._recent.take(self.resolve(room_id), users) if follow else None
        for _ in range(MAX_ATTEMPTS):
            draft = recent or await (self.load if follow else self.load_here)(
                room_id, users, requests
            )
            try:
                await edit(draft)
                if await self._commit(draft, unread=draft is recent):
                    return draft
            except NotLoaded as missing:
                table = draft.room.club.table
                users = {*users, missing.user, *(table.line if table else ())}
            recent = None
        raise ChatFailed(room_id, f"it was tried {MAX_ATTEMPTS} times")

    async def load(
        self, room_id: int, users: Collection[int] = (), requests: Collection[str] = ()
    ) -> Draft:
        """Read a room, the accounts of the seated and of `users`, and answers to `requests`."""
        draft = await self.load_here(self.resolve(room_id), users, requests)
        if draft.room.moved_to is None:
            return draft
        self._moves[room_id] = draft.room.moved_to
        return await self.load_here(draft.room.moved_to, users, requests)

    async def load_here(
        self, room_id: int, users: Collection[int] = (), requests: Collection[str] = ()
    ) -> Draft:
        """What is stored under this very id, even if it only points elsewhere."""
        dedupe_keys = (keys.DONE.of(room_id, request) for request in requests)
        names = keys.STATE.of(room_id), keys.ACCOUNTS.of(room_id), *dedupe_keys
        state, accounts, answers, vacant = await self._redis.run(
            scripts.LOAD, names, *users, chat=room_id
        )
        done = {
            request: answer.decode(errors="replace")
            for request, answer in zip(requests, answers, strict=True)
            if answer is not None
        }
        if vacant:
            await self._identity.verify()
            room = Room(room_id)
            return Draft(room, Stored.of(room, b"", b"", None), answers=done)
        try:
            format_, stamp, value, seated, due = state
            if int(format_) > FORMAT:
                raise NewerFormat(room_id, int(format_))
            room, due = ROOM.load(value or b"", room_id), float(due) if due else None
            draft = Draft(room, Stored.of(room, bytes(stamp), value, due), due, done)
            _add_accounts(draft, [*users, *map(int, seated.split())], accounts)
        except (ValueError, TypeError, AttributeError):
            raise Damaged(room_id, "a part of its state is missing") from None
        table = room.club.table
        if table and not all(room.club.accounts.loaded.get(seat.user) for seat in table.seats):
            raise Damaged(room_id, "a seated player has no account")
        return draft

    async def champions(self, draft: Draft) -> dict[int, Account]:
        """Load the accounts of those with the most trophies, but for any who have left."""
        club = draft.room.club
        await self.load_accounts(draft, club.champions)
        found = {user: club.accounts.find(user) for user in club.champions}
        return {user: account for user, account in found.items() if account and not account.gone}

    async def load_accounts(self, draft: Draft, users: Iterable[int]) -> None:
        """Add more accounts to a draft. Its commit fails if they change meanwhile."""
        accounts, room_id = draft.room.club.accounts, draft.room.id
        wanted = [user for user in set(users) if user not in accounts.loaded]
        if wanted and not accounts.complete:
            found = await self._redis.call(
                "HMGET", keys.ACCOUNTS.of(room_id), *wanted, chat=room_id
            )
            _add_accounts(draft, wanted, found)

    async def _commit(self, draft: Draft, unread: bool) -> bool:
        """An `unread` draft came from memory, and only a write can show that it was current."""
        room, room_id, stored = draft.room, draft.room.id, draft.stored
        value, writes = ROOM.dump(room), [*ledger_writes(draft), *dedupe_writes(draft)]
        differs = value != stored.value if stored.stamp else room.lasting
        changed = differs or writes or draft.due != stored.due or draft.forced
        if not changed and (stored.stamp or draft.answers):
            return not unread
        # What is left is a room that was woken but is not stored. It only leaves the due set.
        draft.emptied |= not changed
        stamp = secrets.token_hex(8)
        writes += state_writes(draft, stamp)
        await self._note_people(draft)
        requests = *(dedupe_key.request for dedupe_key in draft.dedupe_keys), *draft.recent_requests
        names = *keys.of_commit(room_id), *(keys.DONE.of(room_id, request) for request in requests)
        arguments: tuple[str | bytes, ...] = stored.stamp, value, for_lua(writes)
        arguments += self._news.of(room_id)
        outcome = await self._redis.run(scripts.COMMIT, names, *arguments, chat=room_id)
        if outcome == b"changed":
            self._recent.distrust()
        elif outcome == b"committed":
            draft.stored = Stored.of(room, stamp.encode(), value, draft.due)
            room.notify_changes = {}
            self._recent.keep(draft)
        return bool(outcome == b"committed")

    async def _note_people(self, draft: Draft) -> None:
        """Another partition cannot join the commit. Listed first, no account is ever unlisted."""
        room, stored, people = draft.room, draft.stored, self._people
        new = [user for user in room.club.accounts.existing() if not stored.accounts.get(user)]
        named = draft.named.union(new)
        seated = set(room.club.table.people if room.club.table else ()) - {*(stored.seated or ())}
        if not (named or seated or draft.learnt):
            return
        await asyncio.gather(
            *(people.note_room(user, room.id) for user in named if is_person(user)),
            *(people.note_seat(u, room.id, room.touched, draft.languages.get(u)) for u in seated),
            *(people.note_hands(user, hands) for user, hands in draft.learnt.items()),
        )


def _add_accounts(draft: Draft, users: list[int], values: list[bytes | None]) -> None:
    for user, value in zip(users, values, strict=True):
        account = None if value is None else ACCOUNT.load(value, draft.room.id)
        draft.stored.accounts[user] = draft.room.club.accounts.loaded[user] = account
