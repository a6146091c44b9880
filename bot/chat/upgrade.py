"""Follows a group that has become a supergroup, and so has a new id.

It stays stored under its first id, and the new id points there. Each step can be repeated.
"""

from bot.chat.handlers.notify import MAX_WAITING
from bot.chat.ids import is_supergroup
from bot.chat.memberships import memberships
from bot.chat.outbox import CHAT, attach, note
from bot.chat.outbox.chat import Query
from bot.chat.outbox.screen import Slot
from bot.engine import Engine, Transaction
from bot.game.table.changes import Merge, PlayOut
from bot.game.table.club import Kind
from bot.store import Store
from bot.store.draft import Draft
from bot.store.room import Room


async def follow(engine: Engine, old: int, new: int, even_if_new: bool = False) -> None:
    store = engine.store
    earlier = await store.rooms.load(old)
    room_id = earlier.room.id
    if not (earlier.stored.stamp or even_if_new) or room_id == new:
        return

    async def point_home(draft: Draft) -> None:
        # Updates under the new id can outrun the notice, and start a second game there.
        if draft.room.moved_to is None:
            Transaction(draft, engine.clock.now(), [note]).apply(PlayOut())
        draft.room.moved_to, draft.due = room_id, None

    async def move_in(transaction: Transaction) -> None:
        if attach(transaction.room).id != new:
            await _take_in(store, transaction, (await store.rooms.load_here(new)).room)

    async def clear_stray(draft: Draft) -> None:
        draft.room, draft.emptied = Room(new, moved_to=room_id), True

    await store.rooms.change(new, point_home, follow=False)
    await engine.run(room_id, move_in)
    await store.rooms.change(new, clear_stray, follow=False)


def look_for(room: Room) -> bool:
    """For a group whose notice of an upgrade may have been missed. Only a basic one can have."""
    chat = CHAT.find(room)
    if not (chat and room.lasting) or room.club.kind is not Kind.GROUP or is_supergroup(chat.id):
        return False
    chat.ask(Query("upgrade"))
    return True


async def look_among_groups_of(engine: Engine, user: int) -> None:
    """A supergroup with no game may be one of theirs: Telegram keeps a notice only for a day."""

    async def look(transaction: Transaction) -> None:
        look_for(transaction.room)

    rooms, _ = await memberships(engine.store, user)
    for room in rooms:
        if not is_supergroup(attach(room).id):
            engine.report(room.id, look)


async def _take_in(store: Store, transaction: Transaction, stray: Room) -> None:
    room, now = transaction.room, transaction.now
    _, accounts = await store.archive.ledger(stray.id)
    await store.rooms.load_accounts(transaction.draft, accounts)
    records = tuple(await store.archive.hands(stray.id))
    seated = tuple(stray.club.table.names if stray.club.table else ())
    transaction.apply(Merge(accounts, records, seated))

    room.keep_seconds = None
    for user in await store.notify.first(stray, MAX_WAITING, before=stray.club.version + 1):
        room.notify(user)
        transaction.draft.named.add(user)

    chat = attach(room)
    old, screen = chat.own, attach(stray).own
    del chat.screens[chat.id]
    chat.id, chat.upgraded, chat.screens[stray.id] = stray.id, now, screen
    # Message ids of the old chat mean nothing in the new one. The stray's are good.
    results = screen.posts("result")
    screen.retire(now)
    screen.queue, screen.serial, screen.menus = [p for p in old.queue if not p.edit], old.serial, {}
    for result in results:
        screen.post(result)
    screen.thread, screen.rang, screen.fallback = old.thread, old.rang, old.fallback
    screen.slot = Slot(max(old.slot.ready, screen.slot.ready))
