"""Which handler serves which request, and what becomes of its answer."""

from collections.abc import Awaitable, Callable
from functools import partial

from bot.chat import request as verbs
from bot.chat.handlers import (
    greetings,
    hands,
    house,
    notify,
    past,
    seats,
    standings,
    tables,
)
from bot.chat.handlers.context import Context, Denied
from bot.chat.handlers.seats import in_any_game
from bot.chat.messages import button_data as b
from bot.chat.messages import buttons, markup
from bot.chat.messages.message import Message, Toast
from bot.chat.messages.toasts import toast_of
from bot.game.moves import Refusal, Refused
from bot.game.table import commands as c
from bot.game.table.answers import refusing
from bot.game.table.changes import Present
from bot.game.table.hosts import FOR_ADMINS
from bot.views.language import words

POINTER_SECONDS = 10 * 60

COMMANDS: dict[str, Callable[[Context], Awaitable[Toast | None]]] = {
    "/newgame": tables.new_game,
    "/match": tables.match,
    "/table": partial(in_any_game, c.KeepOpen()),
    "/stop": partial(in_any_game, c.Stop()),
    "/leave": partial(in_any_game, c.Leave()),
    "/refill": partial(in_any_game, c.Refill()),
    "/kick": seats.kick,
    "/notify": notify.command,
    "/topic": tables.topic,
    "/rules": house.rules,
    "/settings": house.show_settings,
    "/newseason": house.ask_season,
    "/start": greetings.start,
    "/help": greetings.help_,
    "/privacy": greetings.privacy,
    "/balance": standings.balance,
    "/stats": standings.stats,
    "/top": standings.top,
    "/history": past.history,
    "/verify": past.verify,
    verbs.TYPED: hands.typed,
    verbs.ADDED: greetings.welcome,
    verbs.GONE: seats.gone,
    verbs.BACK: seats.back,
    verbs.TOPIC_CLOSED: tables.topic_closed,
    verbs.HEARD: tables.rights_changed,
}


async def serve(context: Context) -> str:
    """Handle a request. Returns the answer to a tap, unless that must wait for Telegram."""
    request, club = context.request, context.club
    if request.from_private and not club.seat(request.user):
        # Made-up data must not reveal so much as whether a group is playing.
        return Toast(words(request.language)("refused-old-button")).dump()
    context.transaction.apply(Present(request.actor))
    context.chat.heard_from(context.now, cut_off=club.cut_off is not None)

    version, table = club.version, club.table
    meaning = request.button.meaning if request.button else None
    try:
        handler = _tapped if request.tap else COMMANDS.get(request.verb, greetings.help_)
        toast = await handler(context)
    except Denied as denied:
        toast = context.toast(str(denied))
    except Refused as refused:
        if refused.reason not in FOR_ADMINS or request.admin is not None:
            toast = toast_of(context.say, refusing(refused, club, request.user))
        elif context.chat.ask_if_admin(request):
            return ""
        else:
            toast = context.toast("checking")

    if club.table and not table:
        context.chat.board.move_to(context.thread, context.now)
    if request.tap and club.version != version:
        moves_next = not club.hand or request.user in club.open_table.clocks
        on_table = (moves_next or meaning == c.Deal()) and not request.from_private
        context.chat.keep_still(request.user, context.now, table_too=on_table)
    if (meaning == c.Open() or request.verb.startswith("/")) and context.thread != request.thread:
        context.point_to(context.thread, POINTER_SECONDS)
    return respond(context, toast)


def respond(context: Context, toast: Toast | None) -> str:
    """A command has no toast, so its answer goes to the chat."""
    request = context.request
    if request.tap or request.from_private:
        return (toast or Toast("")).dump()
    if toast and toast.text:
        text = markup.text(toast.text)
        if request.anonymous and not context.club.table:
            context.reply(Message(text, buttons.new_game(context.say)))
        elif request.anonymous or context.club.solo:
            context.reply(text)
        else:
            context.reply(f"{markup.bold(context.name)}: {text}")
    return ""


async def _tapped(context: Context) -> Toast | None:
    button = context.request.button
    match button.meaning if button and bool(button.room) == context.request.from_private else None:
        case c.Play() | c.Peek() | c.Hint() as command:
            return hands.tapped(context, command)
        case c.Open():
            return await tables.new_game(context)
        case c.Join():
            return await seats.join(context)
        case c.Kick() as command:
            return seats.kick_chosen(context, command)
        case c.Lock() as command:
            return house.lock(context, command)
        case c.NewSeason() as command:
            return house.new_season(context, command)
        case c.Command() as command:
            return context.act(command)
        case b.MenuPage(page):
            return house.turn_to(context, page)
        case b.Choose(setting, choice):
            return house.choose(context, setting, choice)
        case b.Preset(name):
            return house.preset(context, name)
        case b.AskSeason():
            await house.ask_season(context)
        case b.LastSeason(season):
            await standings.last_season(context, season)
        case b.Notify(on):
            return await notify.button(context, on)
        case _:
            raise Refused(Refusal.OLD_BUTTON)
    return None
