"""Changes that the bot's owner makes to a room."""

from collections.abc import Callable

from bot.chat.outbox import attach, note
from bot.chat.outbox.chat import Query
from bot.engine import Transaction
from bot.game.table.changes import Close
from bot.store import Store
from bot.store.draft import LONG_DUE, Draft


async def amend(
    store: Store, room_id: int, now: float, work: Callable[[Transaction], None]
) -> None:
    """Change a room from outside a running bot, which then does what follows from it."""

    async def edit(draft: Draft) -> None:
        work(Transaction(draft, now, [note]))
        draft.due = LONG_DUE

    await store.rooms.change(room_id, edit)


def dismiss(transaction: Transaction, leave: bool = False) -> None:
    """End play in a chat that is no longer served, once its open hand has been settled."""
    chat, table = attach(transaction.room), transaction.club.table
    if leave and not transaction.club.friends:
        chat.ask(Query("leave"))
    if table and not chat.dismissed:
        chat.dismissed = True
        chat.stop_inviting()
        transaction.apply(Close())
