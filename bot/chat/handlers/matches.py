"""Starting a match."""

from contextlib import suppress

from bot.chat.handlers import hands, tables
from bot.chat.handlers.context import Context, number
from bot.chat.messages.message import Toast
from bot.game.moves import Refusal, Refused
from bot.game.steps.dealing import check_rounds
from bot.game.table import hosts
from bot.game.table.commands import Deal, Join, PlanMatch


async def match(context: Context) -> Toast | None:
    typed = "".join(context.request.args[:1])
    rounds = int(typed) if typed.isdecimal() and int(typed) else -1 if typed else 0
    check_rounds(rounds)
    was_open = context.club.table is not None
    toast = _plan(context, rounds, deal=context.group.private)
    # A table that has just been posted says so itself.
    return toast if was_open and not context.club.open_table.match else None


async def match_button(context: Context) -> Toast:
    choice, _ = context.fresh(values=1)
    rounds = None if choice == "off" else number(choice)
    if rounds is None:
        _require_rights(context)
        context.apply(PlanMatch(context.user, None))
        return context.toast("match-unplanned")
    return _plan(context, rounds, deal=context.group.private)


async def rematch(context: Context) -> Toast:
    played, rounds = map(number, context.arguments(2))
    if played != context.club.matches:
        raise Refused(Refusal.OLD_BUTTON)
    return _plan(context, rounds, deal=True)


def _plan(context: Context, rounds: int, deal: bool) -> Toast:
    club, user = context.club, context.user
    check_rounds(rounds)
    if club.table is None:
        tables.open_table(context, rounds)
    elif club.table.match:
        raise Refused(Refusal.MATCH_IN_PLAY)
    else:
        _require_rights(context)
        if not club.seat(user):
            context.apply(Join(user, context.request.name))
        if user in club.table.line:
            return context.toast("joined-line", place=len(club.table.line))
        context.apply(PlanMatch(user, rounds))
        if deal:
            with suppress(Refused):  # the table says what is missing
                context.apply(Deal(user))
    return hands.dealt(context) if club.open_table.match else context.toast("match-planned")


def _require_rights(context: Context) -> None:
    if not hosts.may_plan_match(context.club, context.user):
        context.require_host("admins-or-regulars")
