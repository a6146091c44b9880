"""Forgets a person: their chips are retired, and their hands become anonymous."""

from collections.abc import Collection

from bot.engine.luck import Luck
from bot.engine.transaction import Note, Transaction
from bot.game.table.commands import Forget, Kick
from bot.store import Store
from bot.store.document import LONG_DUE, Draft, Group


async def forget(
    store: Store, user: int, now: float, note: Note, skip: Collection[int] = ()
) -> tuple[int, int]:
    """Returns in how many chats it is done, and in how many it waits for a hand to end.

    With chats to `skip`, the person's list of groups stays, for another try.
    """

    async def ask(draft: Draft) -> None:
        transaction, group = Transaction(draft, now, Luck(), note), draft.group
        if user not in group.forgetting:
            group.forgetting.append(user)
        if group.club.in_hand(user):
            transaction.apply(Kick(user))
        await erase_those_ready(store, transaction)
        if not draft.emptied:
            draft.due = LONG_DUE  # so that a running bot redraws the table

    done = waiting = 0
    for home in sorted({user, *await store.archive.groups_of(user)} - {*skip}):
        if (await store.groups.load(home)).stored.stamp:
            draft = await store.groups.change(home, ask, [user])
            done += user not in draft.group.forgetting
            waiting += user in draft.group.forgetting
    if not skip:
        await store.archive.forget_groups_of(user)
    return done, waiting


async def erase_those_ready(store: Store, transaction: Transaction) -> None:
    draft = transaction.draft
    for user in list(draft.group.forgetting):
        if draft.group.club.in_hand(user):
            continue
        if user == draft.group.home:
            draft.group, draft.emptied, draft.due = Group.new(user), True, None
            continue
        transaction.apply(Forget(user))
        draft.group.forgetting.remove(user)
        draft.forgotten.append(user)
        stored = {record.hand: record for record in await store.archive.hands(draft.group.home)}
        for number, record in (stored | draft.records).items():
            if any(result.user == user for result in record.everyone):
                draft.records[number] = record.without(user)
