"""Sitting down and getting up."""

from dataclasses import replace

from bot.chat.handlers import notify
from bot.chat.handlers.context import Context, number
from bot.chat.messages import markup
from bot.chat.messages.buttons import button, in_pairs
from bot.chat.messages.message import Message, Toast
from bot.game.moves import Refusal, Refused
from bot.game.table import lineup
from bot.game.table.commands import (
    AddComputer,
    Gone,
    Join,
    Kick,
    Leave,
    Refill,
    RemoveComputer,
    SitOut,
)
from bot.game.table.table import Seat
from bot.views import names


async def join(context: Context) -> Toast:
    club, table, user = context.club, context.club.open_table, context.user
    # Any of this table's buttons will do: one tapped just as the cards are dealt still means it.
    context.fresh(since=table.opened)
    seat = table.find(user)
    resting = bool(seat and seat.sitting_out and not seat.leaving)
    if table.closing and not table.in_hand(user):
        return context.toast("joined-closing")
    context.apply(Join(user, context.request.name))
    await notify.has_come(context)
    if user in table.line:
        return Toast(context.say("joined-line", place=len(table.line)), alert=True)
    if seat:
        return context.toast("joined-again" if resting else "joined-back")
    if table.match:
        key = "joined-match"
    elif not lineup.can_bet(club, user):
        key = "joined-short"
    else:
        key = "joined-late" if table.hand and not table.pot else "joined"
    return replace(context.toast(key, chips=club.accounts[user].chips), offers_private=True)


async def leave(context: Context) -> Toast:
    table, user = context.club.open_table, context.user
    if context.request.tap:
        context.fresh()
    waiting = user in table.line
    context.apply(Leave(user))
    return context.toast(
        "left-line" if waiting else "left-later" if table.in_hand(user) else "left"
    )


async def sit_out(context: Context) -> Toast:
    context.fresh()
    context.apply(SitOut(context.user))
    return Toast(context.say("sitting-out"), alert=True)


async def gone(context: Context) -> None:
    """Somebody has left the group, or been removed from it."""
    context.apply(Gone(context.user))
    context.group.stop_notifying(context.user)


async def back(context: Context) -> None:
    """Being present, as any sender is, has put them back into the ranking."""


async def refill(context: Context) -> Toast:
    if context.request.tap:
        context.fresh()
    context.apply(Refill(context.user, context.request.name))
    return context.toast("refilled", chips=context.club.accounts[context.user].chips)


async def computer(context: Context) -> Toast:
    table = context.club.open_table
    change, _ = context.fresh(values=1)
    before = table.staying
    if change == "add":
        context.apply(AddComputer(context.user))
        return context.toast("computer-added", name=table.seats[-1].name)
    if change != "remove":
        raise Refused(Refusal.OLD_BUTTON)
    context.apply(RemoveComputer(context.user))
    return _removed(context, next(seat for seat in before if seat.leaving))


async def kick(context: Context) -> Toast | None:
    context.require_group()
    club, request = context.club, context.request
    seats = club.open_table.seats
    context.require_admin()
    typed = names.clean(" ".join(request.args), "", length=64).casefold()
    for seat in seats:
        called = seat.name, names.clean(f"@{seat.username or seat.name}", "", length=64)
        if typed in map(str.casefold, called):
            return _kick(context, seat)
    for seat in seats:
        if seat.user == request.about:
            return _kick(context, seat)
    keys = [button(seat.name, "kick", seat.user, club.version) for seat in club.open_table.staying]
    context.show_menu(Message(context.say("kick-whom"), in_pairs(keys)))
    return None


async def kick_button(context: Context) -> Toast:
    table = context.club.open_table
    user, _ = context.fresh(since=table.opened, values=1)
    if not (seat := table.find(number(user))):
        raise Refused(Refusal.OLD_BUTTON)
    context.require_admin()
    toast = _kick(context, seat)
    context.show_menu(Message(markup.text(toast.text)))
    return toast


def _kick(context: Context, seat: Seat) -> Toast:
    context.apply(Kick(seat.user))
    return _removed(context, seat)


def _removed(context: Context, seat: Seat) -> Toast:
    later = context.club.in_hand(seat.user)
    return context.toast("removed-later" if later else "removed", name=seat.name)
