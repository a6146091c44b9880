"""Asking to be told of the next table."""

from dataclasses import replace

from bot.chat.handlers.context import Context, Denied
from bot.game.moves import Refusal, Refused
from bot.views import buttons, links, names
from bot.views.message import Message, Toast

MAX_WAITING = 1000


async def command(context: Context) -> None:
    say, args = context.say, [word.casefold() for word in context.request.args]
    on = args == ["on"] or (args != ["off"] and context.user not in context.group.notify)
    toast = _choose(context, on)
    keyboard = buttons.rows(
        buttons.link(say("button-start"), links.to_bot(context.bot, links.NOTIFY_LINK)),
        [buttons.button(say("button-notify-off"), "notify", "off")],
    )
    context.reply(Message(f"{names.bold(context.name)}: {toast.text}", keyboard if on else []))


async def button(context: Context) -> Toast:
    (choice,) = context.arguments(1)
    if choice not in ("on", "off"):
        raise Refused(Refusal.OLD_BUTTON)
    return replace(_choose(context, choice == "on"), alert=True, offers_private=choice == "on")


def _choose(context: Context, on: bool) -> Toast:
    context.require_group()
    group, user = context.group, context.user
    group.stop_notifying(user)
    if on and len(group.notify) >= MAX_WAITING:
        raise Denied("notify-full")
    if on:
        group.notify.append(user)
        context.transaction.draft.named.add(user)
    return context.toast("notify-on" if on else "notify-off")
