"""Follows a group that has become a supergroup, and so has a new id.

It stays stored under its first id, and the new id points there. Each step can be repeated.
"""

from dataclasses import replace

from bot.chat import outbox
from bot.chat.handlers.notify import MAX_WAITING
from bot.chat.memberships import memberships
from bot.chat.messages.links import is_supergroup
from bot.engine import Engine, Luck, Transaction
from bot.game.table.commands import Merge, PlayOut
from bot.store import Store
from bot.store.document import Draft, Group
from bot.store.outbox import Lane


async def follow(engine: Engine, old: int, new: int, even_if_new: bool = False) -> None:
    store = engine.store
    earlier = await store.groups.load(old)
    home = earlier.group.home
    if not (earlier.stored.stamp or even_if_new) or home == new:
        return

    async def point_home(draft: Draft) -> None:
        # Updates under the new id can outrun the notice, and start a second game there.
        if draft.group.moved_to is None:
            Transaction(draft, engine.clock.now(), Luck(), outbox.note).apply(PlayOut())
        draft.group.moved_to, draft.due = home, None

    async def move_in(transaction: Transaction) -> None:
        if transaction.group.chat != new:
            await _take_in(store, transaction, (await store.groups.load_here(new)).group)

    async def clear_stray(draft: Draft) -> None:
        draft.group, draft.emptied = Group(home=new, chat=new, moved_to=home), True

    await store.groups.change(new, point_home, follow=False)
    await engine.run(home, move_in)
    await store.groups.change(new, clear_stray, follow=False)


def look_for(group: Group) -> bool:
    """For a group whose notice of an upgrade may have been missed. Only a basic one can have."""
    if possible := group.lasting and not (group.private or is_supergroup(group.chat)):
        group.outbox.looking = group.outbox.looking or Lane()
    return possible


async def look_among_groups_of(engine: Engine, user: int) -> None:
    """A supergroup with no game may be one of theirs: Telegram keeps a notice only for a day."""

    async def look(transaction: Transaction) -> None:
        look_for(transaction.group)

    for group in (await memberships(engine.store, user)).groups:
        if not is_supergroup(group.chat):
            engine.report(group.home, look)


async def _take_in(store: Store, transaction: Transaction, stray: Group) -> None:
    group, box, now = transaction.group, transaction.group.outbox, transaction.now
    _, accounts = await store.archive.ledger(stray.home)
    await store.groups.load_accounts(transaction.draft, accounts)
    records = tuple(await store.archive.hands(stray.home))
    seated = tuple(stray.club.table.names if stray.club.table else ())
    transaction.apply(Merge(accounts, records, seated))

    group.chat, group.upgraded = stray.home, now
    for user in await store.notify.first(stray, MAX_WAITING, before=stray.club.version + 1):
        group.notify(user)
        transaction.draft.named.add(user)
    box.notices += [replace(notice, id=box.next_id()) for notice in stray.outbox.notices]
    # Message ids of the old chat mean nothing in the new one. The stray's are good.
    box.replies = [reply for reply in box.replies if reply.edit is None]
    box.board, box.leftovers, box.menus = stray.outbox.board, stray.outbox.leftovers, {}
    box.last_message = stray.outbox.last_message
    box.lane.ready = max(box.lane.ready, stray.outbox.lane.ready)
    box.lane.given_up, box.lane.failures = False, 0
    outbox.retire_board(box, now)
