"""Sitting down and getting up."""

from bot.chat.handlers import notify
from bot.chat.handlers.context import Context
from bot.chat.messages import markup
from bot.chat.messages.buttons import button, in_pairs
from bot.chat.messages.message import Message, Toast
from bot.game.table.changes import Gone
from bot.game.table.commands import Join, Kick
from bot.views import names


async def join(context: Context) -> Toast:
    toast = context.act(Join())
    await notify.has_come(context)
    return toast


async def gone(context: Context) -> None:
    """Somebody has left the group, or been removed from it."""
    context.transaction.apply(Gone(context.user))
    context.room.stop_notifying(context.user)


async def back(context: Context) -> None:
    """Being present, as any sender is, has put them back into the ranking."""


async def kick(context: Context) -> Toast | None:
    context.require_group()
    table, request = context.club.open_table, context.request
    context.require_admin()
    typed = names.clean(" ".join(request.args), "", length=64).casefold()
    for seat in table.seats:
        called = seat.name, names.clean(f"@{seat.username or seat.name}", "", length=64)
        if typed in map(str.casefold, called):
            return context.act(Kick(seat.user))
    if request.about and table.find(request.about):
        return context.act(Kick(request.about))
    keys = [button(seat.name, Kick(seat.user), context.club.version) for seat in table.staying]
    context.show_menu(Message(context.say("kick-whom"), in_pairs(keys)))
    return None


def kick_chosen(context: Context, command: Kick) -> Toast:
    toast = context.act(command)
    context.show_menu(Message(markup.text(toast.text)))
    return toast
