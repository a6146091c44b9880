"""Commands in the private chat, which has a game of its own, and also leads to its groups'."""

from collections.abc import Awaitable, Callable

from bot.chat.handlers.context import Context
from bot.chat.memberships import memberships
from bot.chat.messages import markup
from bot.chat.messages.buttons import button, rows
from bot.chat.messages.message import Message, Toast
from bot.chat.messages.private import back_to_group
from bot.chat.messages.toasts import toast_of
from bot.chat.outbox import chat_of
from bot.game.moves import Refused
from bot.game.table.answers import refusing
from bot.game.table.commands import Command, Refill

Handler = Callable[[Context], Awaitable[Toast | None]]


def minding_groups(handler: Handler, offer: Command | None = None) -> Handler:
    """In private, say which game a command has gone to, and `offer` it in each group as well."""

    async def handle(context: Context) -> Toast | None:
        club, say = context.club, context.say
        if not club.solo:
            return await handler(context)
        user, verb = context.user, context.request.verb.lstrip("/")
        seating = (await memberships(context.store, user)).seating(user)
        # Somebody who plays only in groups does not mean a game that they have never begun.
        if club.table or (offer == Refill() and club.accounts.find(user)) or not seating:
            try:
                toast = await handler(context)
            except Refused as refused:
                toast = toast_of(say, refusing(refused, club, user))
            if toast and toast.text:
                context.reply_on_game(markup.text(toast.text))
        for room in seating:
            keys = []
            if offer:
                label = say(f"button-{verb}-group", group=room.title)
                keys = [button(label, offer, room.club.version, room.id)]
            text = say("also-seated", group=markup.bold(room.title))
            context.reply(Message(text, rows(keys, *back_to_group(say, chat_of(room).link))))
        return None

    return handle
