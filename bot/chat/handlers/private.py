"""Commands in the private chat, which has a game of its own, and also leads to its groups'."""

from functools import partial

from bot.chat.handlers import tables
from bot.chat.handlers.context import Context
from bot.chat.memberships import seated_in
from bot.chat.messages import markup
from bot.chat.messages.buttons import button, rows
from bot.chat.messages.message import Message, Toast
from bot.chat.messages.private import back_to_group
from bot.chat.messages.toasts import toast_of
from bot.chat.outbox import chat_of
from bot.game.moves import Refused
from bot.game.table.answers import refusing
from bot.game.table.commands import Command, KeepOpen, Leave, Refill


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
        keys = []
        if command in (Leave(), Refill()):
            label = say(f"button-{verb}-group", group=room.title)
            keys = [button(label, command, room.club.version, room.id)]
        text = say("also-seated", group=markup.bold(room.title))
        context.reply(Message(text, rows(keys, *back_to_group(say, chat_of(room).link))))
    return None
