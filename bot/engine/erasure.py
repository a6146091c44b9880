"""Forgets a person: their chips are retired, and their hands become anonymous."""

from collections.abc import Collection

from bot.engine.transaction import Note, Transaction
from bot.game.table.changes import Forget
from bot.store import Store
from bot.store.draft import LONG_DUE, Draft
from bot.store.room import Room


async def forget(
    store: Store, user: int, now: float, note: Note, skip: Collection[int] = ()
) -> tuple[int, int]:
    """Erase a person. Returns in how many chats that is done, and in how many it has to wait.

    With chats to `skip`, the person's list of groups stays, for another try.
    """

    async def ask(draft: Draft) -> None:
        transaction, room = Transaction(draft, now, [note]), draft.room
        if user not in room.forgetting:
            room.forgetting.append(user)
        if room.club.in_play(user):
            transaction.apply(Forget(user))
        await erase_those_ready(store, transaction)
        if not draft.emptied:
            draft.due = LONG_DUE  # so that a running bot redraws the table

    done = waiting = 0
    for room_id in sorted({user, *await store.people.rooms_of(user)} - {*skip}):
        if (await store.rooms.load(room_id)).stored.stamp:
            draft = await store.rooms.change(room_id, ask, [user])
            done += user not in draft.room.forgetting
            waiting += user in draft.room.forgetting
    if not skip:
        await store.people.forget(user)
    return done, waiting


async def erase_those_ready(store: Store, transaction: Transaction) -> None:
    draft = transaction.draft
    for user in list(draft.room.forgetting):
        if draft.room.club.in_play(user):
            continue
        if user == draft.room.id:
            draft.room, draft.emptied, draft.due = Room(user), True, None
            continue
        transaction.apply(Forget(user))
        draft.room.forgetting.remove(user)
        draft.room.stop_notifying(user)
        draft.room.on_page.pop(user, None)
        draft.forgotten.append(user)
        stored = {record.hand: record for record in await store.archive.hands(draft.room.id)}
        for number, record in (stored | draft.records).items():
            if any(result.user == user for result in record.everyone):
                draft.records[number] = record.without(user)
