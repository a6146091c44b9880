"""Sitting down and getting up, and leaving or rejoining the group."""

from bot.chat.handlers import notify
from bot.chat.handlers.context import Context
from bot.chat.messages.message import Toast
from bot.game.record import NOBODY
from bot.game.table.changes import Gone, Returned
from bot.game.table.commands import Command, Join


async def join(context: Context) -> Toast:
    toast = context.act(Join())
    await notify.has_come(context)
    return toast


async def gone(context: Context) -> None:
    """Somebody has left the group, or been removed from it."""
    context.transaction.apply(Gone(context.user, context.request.about or NOBODY))
    context.room.stop_notifying(context.user)
    if context.club.version:
        await context.store.people.note_gone(context.user, context.room.id)
        if context.address:
            context.chat.note_departure(context.user, context.now)


async def back(context: Context) -> None:
    users = list(map(int, context.request.args))
    await context.store.rooms.load_accounts(context.transaction.draft, users)
    for user in users:
        context.transaction.apply(Returned(user))
        context.chat.note_return(user)


async def obey(command: Command, context: Context) -> Toast:
    return context.act(command)
