"""Opening, showing and closing a table."""

from bot.chat.handlers.context import Context
from bot.chat.messages.message import Toast
from bot.game.table import hosts
from bot.game.table.commands import KeepOpen, Open, Stop
from bot.views.language import supported

REPOST_SECONDS = 30
"""After the first two, the time between tables that are posted again on request."""
POINTER_SECONDS = 60


async def new_game(context: Context) -> Toast | None:
    if context.club.table:
        await show_table(context)
        key = "reposted"
    else:
        open_table(context)
        key = "dealt" if context.group.private else "opened"
    return context.toast(key) if context.request.tap else None


def open_table(context: Context, match_rounds: int | None = None) -> None:
    group, request, user = context.group, context.request, context.user
    if not hosts.may_open(group.club):
        context.require_admin("admins-host")
    group.first_language = group.first_language or supported(request.language)
    context.apply(Open(user, request.name, match_rounds))
    group.outbox.thread = context.thread


async def show_table(context: Context) -> None:
    box, now = context.group.outbox, context.now
    context.apply(KeepOpen(context.request.user))
    if context.group.private:
        box.repost = now
    elif box.repost is None:
        box.repost = max(now, box.reposted)
        box.reposted = max(now - REPOST_SECONDS, box.reposted) + REPOST_SECONDS
    if context.thread != box.thread:
        context.point_to(box.thread, POINTER_SECONDS)


async def stop(context: Context) -> Toast | None:
    if not hosts.may_stop(context.club, context.request.user):
        context.require_host("admins-or-seated")
    context.apply(Stop())
    return context.toast("stopping") if context.club.table else None


async def rights_changed(context: Context) -> None:
    context.group.outbox.no_photos_until = 0
