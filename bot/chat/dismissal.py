"""Ends play in a chat that is no longer served."""

from bot.chat.outbox import attach
from bot.chat.outbox.posts import Invitations, Lane
from bot.engine import Transaction
from bot.game.table.changes import Close


def dismiss(transaction: Transaction, leave: bool = False) -> None:
    """An open hand can be finished. The bot leaves only after its settlement."""
    chat, table = attach(transaction.room), transaction.club.table
    if leave and not transaction.club.friends:
        chat.leaving = chat.leaving or Lane()
    if table and not chat.dismissed:
        chat.dismissed, chat.invitations = True, Invitations()
        transaction.apply(Close())
