"""Asking to be told of the next table."""

from dataclasses import replace

from bot.chat.handlers.context import Context, Denied
from bot.chat.messages import buttons, links, markup
from bot.chat.messages.button_data import Notify
from bot.chat.messages.message import Message, Toast
from bot.game.moves import Refusal, Refused

MAX_WAITING = 1000


async def command(context: Context) -> None:
    say, word = context.chat_words, context.request.word
    on = word == "on" or (word != "off" and not await _waits_for_next(context))
    toast = await _choose(context, on)
    keyboard = buttons.rows(
        buttons.link(say("button-start"), links.to_bot(context.bot, links.NOTIFY_LINK)),
        [buttons.button(say("button-notify-off"), Notify(on=False))],
    )
    context.reply(Message(f"{markup.bold(context.name)}: {toast.text}", keyboard if on else []))


async def button(context: Context, on: bool) -> Toast:
    toast = await _choose(context, on)
    return replace(toast, alert=True, offers_private=on)


async def has_come(context: Context) -> None:
    """Whoever is at the table needs no invitation to it."""
    screen = context.chat.screens.get(context.user)
    invited = context.chat.inviting or (screen and screen.posts("invitation"))
    if invited and not await _waits_for_next(context):
        context.room.stop_notifying(context.user)


async def _waits_for_next(context: Context) -> bool:
    asked, table = (
        await context.store.notify.asked_at(context.room, context.user),
        context.club.table,
    )
    return asked is not None and (table is None or asked >= table.opened)


async def _choose(context: Context, on: bool) -> Toast:
    context.require_group()
    room, user, lists = context.room, context.user, context.store.notify
    if not on:
        room.stop_notifying(user)
        return context.toast("notify-off")
    if user in context.club.banned:
        raise Refused(Refusal.BANNED)
    if await lists.size(room) >= MAX_WAITING and await lists.asked_at(room, user) is None:
        raise Denied("notify-full")
    room.notify(user)
    context.transaction.draft.named.add(user)
    await context.store.people.note(user, language=context.phone)
    return context.toast("notify-on")
