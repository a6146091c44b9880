"""Sitting down and getting up, in a group or from the private chat."""

from functools import partial

from bot.chat.handlers import notify, tables
from bot.chat.handlers.context import Context
from bot.chat.memberships import seated_in
from bot.chat.messages import markup
from bot.chat.messages.buttons import button, rows
from bot.chat.messages.message import Message, Toast
from bot.chat.messages.private import back_to_group
from bot.chat.messages.toasts import toast_of
from bot.chat.outbox import attach
from bot.game.moves import Refused
from bot.game.record import NOBODY
from bot.game.table.answers import refusing
from bot.game.table.changes import Gone, Returned
from bot.game.table.commands import Command, Join, KeepOpen, Leave, Refill, Stop
from bot.game.table.offers import check


async def join(context: Context) -> Toast:
    toast = context.act(Join())
    await notify.has_come(context)
    return toast


async def gone(context: Context) -> None:
    """Somebody has left the group, or been removed from it."""
    context.transaction.apply(Gone(context.user, context.request.about or NOBODY))
    context.room.stop_notifying(context.user)


async def back(context: Context) -> None:
    users = list(map(int, context.request.args))
    await context.store.rooms.load_accounts(context.transaction.draft, users)
    for user in users:
        context.transaction.apply(Returned(user))


async def in_any_game(command: Command, context: Context) -> Toast | None:
    """In private, say which game it has gone to, and offer the groups' as well."""
    club, say = context.club, context.say
    act = tables.show_table if command == KeepOpen() else partial(Context.act, command=command)
    if not club.solo:
        return act(context)
    user, verb = context.user, context.request.verb.lstrip("/")
    seating = await seated_in(context.store, user)
    # Somebody who plays only in groups does not mean a game that they have never begun.
    if club.table or (command == Refill() and club.accounts.find(user)) or not seating:
        try:
            toast = act(context)
        except Refused as refused:
            toast = toast_of(say, refusing(refused, club, user))
        if toast and toast.text:
            context.reply_on_game(markup.text(toast.text))
    for room in seating:
        stops = command == Stop()
        key = "not-stopped" if stops and not room.club.friends else "also-seated"
        text, keys = say(key, group=markup.bold(room.title)), []
        if command in (Leave(), Refill()) or (stops and room.club.friends):
            try:
                check(room.club, context.request.actor, command, context.now)
                keys = [button(say(f"button-{verb}"), command, room.club.version, room.id)]
            except Refused as refused:
                text += f" {toast_of(say, refusing(refused, room.club, user)).text}"
        keyboard = rows(keys, *back_to_group(say, attach(room).link))
        context.reply(Message(text, keyboard), perishes=bool(keys))
    return None
