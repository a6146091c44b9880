"""Changes a room from outside a running bot, which then does what follows from it."""

from collections.abc import Callable

from bot.chat.outbox import note
from bot.engine import Transaction
from bot.store import Store
from bot.store.draft import LONG_DUE, Draft


async def amend(
    store: Store, room_id: int, now: float, work: Callable[[Transaction], None]
) -> None:
    async def edit(draft: Draft) -> None:
        work(Transaction(draft, now, [note]))
        draft.due = LONG_DUE

    await store.rooms.change(room_id, edit)
