"""Sitting down and getting up, in a group or from the private chat."""

from functools import partial

from bot.chat.handlers import notify, tables
from bot.chat.handlers.context import Context
from bot.chat.memberships import seated_in
from bot.chat.messages import markup
from bot.chat.messages.buttons import button, in_pairs, rows
from bot.chat.messages.message import Message, Toast
from bot.chat.messages.private import back_to_group
from bot.chat.messages.toasts import toast_of
from bot.chat.outbox import attach
from bot.game.moves import Refused
from bot.game.table.answers import refusing
from bot.game.table.changes import Gone
from bot.game.table.commands import Command, Join, KeepOpen, Kick, Leave, Refill, Stop
from bot.game.table.offers import check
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
        if {typed, typed.rstrip(".!")} & {*map(str.casefold, called)}:
            return context.act(Kick(seat.user))
    if request.about and table.find(request.about):
        return context.act(Kick(request.about))
    keys = [button(seat.name, Kick(seat.user), context.club.version) for seat in table.staying]
    if request.anonymous:  # whose taps would be refused
        return context.toast("kick-by-name")
    context.show_menu(Message(context.say("kick-whom"), in_pairs(keys)), perishes=True)
    return None


def kick_chosen(context: Context, command: Kick) -> Toast:
    toast = context.act(command)
    context.show_menu(Message(markup.text(toast.text)))
    return toast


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
        key = "not-stopped" if command == Stop() else "also-seated"
        text, keys = say(key, group=markup.bold(room.title)), []
        if command in (Leave(), Refill()):
            try:
                check(room.club, context.request.actor, command, context.now)
                keys = [button(say(f"button-{verb}"), command, room.club.version, room.id)]
            except Refused as refused:
                text += f" {toast_of(say, refusing(refused, room.club, user)).text}"
        keyboard = rows(keys, *back_to_group(say, attach(room).link))
        context.reply(Message(text, keyboard), perishes=bool(keys))
    return None
