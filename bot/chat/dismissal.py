"""Ends play in a chat that is no longer served."""

from bot.chat.outbox import attach
from bot.chat.outbox.chat import Query
from bot.engine import Transaction
from bot.game.table.changes import Close


def dismiss(transaction: Transaction, leave: bool = False) -> None:
    """An open hand can be finished. The bot leaves only after its settlement."""
    chat, table = attach(transaction.room), transaction.club.table
    if leave and not transaction.club.friends:
        chat.ask(Query("leave"))
    if table and not chat.dismissed:
        chat.dismissed = True
        chat.stop_inviting()
        transaction.apply(Close())
