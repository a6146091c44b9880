"""Which handler serves which request, and what becomes of its answer."""

from collections.abc import Awaitable, Callable

from bot.chat import outbox, updates
from bot.chat.handlers import (
    forum,
    hands,
    house,
    matches,
    notify,
    private,
    questions,
    seats,
    tables,
)
from bot.chat.handlers.context import AdminUnknown, Context, Denied
from bot.chat.messages import buttons, markup
from bot.chat.messages.message import Message, Toast
from bot.chat.messages.toasts import refusal_toast
from bot.game.moves import Action, Refusal, Refused
from bot.game.record import NOBODY
from bot.game.table.commands import Present
from bot.store.outbox import AdminCheck, Request
from bot.views.language import words

MAX_ADMIN_CHECKS = 20
MAX_CHECKS_A_PERSON = 4
POINTER_SECONDS = 10 * 60
SOON_SECONDS = 30
"""Longer than any lease."""

Handler = Callable[[Context], Awaitable[Toast | None]]

COMMANDS: dict[str, Handler] = {
    "/newgame": tables.new_game,
    "/table": private.minding_groups(tables.show_table),
    "/stop": private.minding_groups(tables.stop),
    "/match": matches.match,
    "/leave": private.minding_groups(seats.leave),
    "/refill": private.minding_groups(seats.refill),
    "/kick": seats.kick,
    "/notify": notify.command,
    "/topic": forum.topic,
    "/rules": house.rules,
    "/settings": house.show_settings,
    "/newseason": house.ask_season,
    "/start": questions.start,
    "/help": questions.help_,
    "/privacy": questions.privacy,
    "/balance": questions.balance,
    "/stats": questions.stats,
    "/top": questions.top,
    "/history": questions.history,
    "/verify": questions.verify,
    updates.TYPED: hands.typed,
    updates.ADDED: questions.welcome,
    updates.GONE: seats.gone,
    updates.BACK: seats.back,
    updates.TOPIC_CLOSED: forum.topic_closed,
    updates.HEARD: tables.rights_changed,
}

BUTTONS: dict[str, Handler] = {
    "new": tables.new_game,
    "join": seats.join,
    "leave": seats.leave,
    "sitout": seats.sit_out,
    "refill": seats.refill,
    "computer": seats.computer,
    "kick": seats.kick_button,
    "match": matches.match_button,
    "rematch": matches.rematch,
    "deal": hands.deal,
    "pass": hands.pass_bank,
    **dict.fromkeys(Action, hands.move),
    "peek": hands.peek,
    "hint": hands.hint,
    "notify": notify.button,
    "menu": house.menu,
    "set": house.choose,
    "preset": house.preset,
    "lock": house.lock,
    "season": house.season,
    "top": questions.last_season,
}

_POSTING_BUTTONS = ("new", "rematch", "set", "preset", "lock", "top")
_DEALING_BUTTONS = ("deal", "match", "rematch")


def subject(request: Request) -> str | None:
    """What a request is about, if it can make the bot post a message."""
    if request.tap and request.verb == "set":
        return ":".join((request.verb, *request.args[:1]))
    if request.tap:
        return request.verb if request.verb in _POSTING_BUTTONS else None
    return request.verb if request.verb.startswith("/") or request.verb == updates.TYPED else None


async def serve(context: Context) -> str:
    """Handle a request. Returns the answer to a tap, unless that must wait for Telegram."""
    request, group, club = context.request, context.group, context.club
    if request.from_private and not club.seat(request.user):
        # Made-up data must not reveal so much as whether a group is playing.
        return Toast(words(request.language)(f"refused-{Refusal.OLD_BUTTON}")).dump()
    if request.user != NOBODY:
        context.apply(Present(request.user, request.name, request.username))
    _heard_from(context)

    version = club.version
    try:
        toast = await _handler(context)(context)
    except Refused as refused:
        toast = _refusal(context, refused)
    except Denied as denied:
        toast = context.toast(str(denied))
    except AdminUnknown:
        askers = [check.request.user for check in group.outbox.admin_checks]
        if len(askers) < MAX_ADMIN_CHECKS and askers.count(request.user) < MAX_CHECKS_A_PERSON:
            group.outbox.admin_checks.append(AdminCheck(group.outbox.next_id(), request))
            return ""
        toast = context.toast("checking")

    if club.version != version:
        _after_change(context)
    asked = request.verb == "new" if request.tap else request.verb.startswith("/")
    if asked and context.thread != request.thread:
        context.point_to(context.thread, POINTER_SECONDS)
    return respond(context, toast)


def respond(context: Context, toast: Toast | None) -> str:
    """A command has no toast, so its answer goes to the chat."""
    request = context.request
    if request.tap or request.from_private:
        return (toast or Toast("")).dump()
    if toast:
        text = markup.text(toast.text)
        if request.anonymous and not context.club.table:
            context.reply(Message(text, buttons.new_game(context.say)))
        elif request.anonymous or context.group.private:
            context.reply(text)
        else:
            context.reply(f"{markup.bold(context.name)}: {text}")
    return ""


def _refusal(context: Context, refused: Refused) -> Toast:
    """Who taps Deal twice, or just after a neighbour, has got what they asked for."""
    request = context.request
    late = refused.reason is Refusal.OLD_BUTTON and request.verb in _DEALING_BUTTONS
    if late and context.club.in_hand(request.user):
        return hands.dealt(context)
    return refusal_toast(context.say, refused)


def _after_change(context: Context) -> None:
    request, club = context.request, context.club
    if (seat := club.seat(request.user)) and seat.username != request.username:  # a new seat
        context.apply(Present(request.user, request.name, request.username))
    if request.tap:
        moves_next = not club.hand or request.user in club.open_table.clocks
        on_table = (moves_next or request.verb == "deal") and not request.from_private
        outbox.keep_still(context.group, request.user, context.now, table_too=on_table)


def _heard_from(context: Context) -> None:
    """A chat that speaks to the bot may let it speak again."""
    box = context.group.outbox
    if box.lane.given_up:
        box.lane.given_up, box.lane.failures = False, 0
    if box.shut_out and box.lane.ready > context.now + SOON_SECONDS:
        box.lane.ready = context.now


def _handler(context: Context) -> Handler:
    if not context.request.tap:
        return COMMANDS.get(context.request.verb, questions.help_)
    if context.request.verb not in BUTTONS:
        raise Refused(Refusal.OLD_BUTTON)
    return BUTTONS[context.request.verb]
