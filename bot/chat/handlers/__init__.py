"""Which handler serves which command, button or event, and what becomes of its answer."""

from collections.abc import Awaitable, Callable

from bot.chat import updates
from bot.chat.handlers import hands, house, questions, seats
from bot.chat.handlers.visit import AdminUnknown, Denied, Visit
from bot.game.moves import Action, Refusal, Refused
from bot.store.outbox import Petition
from bot.views import buttons, names
from bot.views.message import Message, Toast
from bot.views.private import refusal_toast

MAX_PETITIONS = 20

Handler = Callable[[Visit], Awaitable[Toast | None]]


async def _heard(visit: Visit) -> None:
    """The bot's rights may have changed."""
    visit.group.outbox.no_photos_until = 0


COMMANDS: dict[str, Handler] = {
    "/newgame": seats.new_game,
    "/table": seats.show_table,
    "/leave": seats.leave,
    "/refill": seats.refill,
    "/stop": seats.stop,
    "/kick": seats.kick,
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
    updates.ADDED: questions.welcome,
    updates.GONE: seats.gone,
    updates.HEARD: _heard,
}

BUTTONS: dict[str, Handler] = {
    "new": seats.new_game,
    "join": seats.join,
    "leave": seats.leave_button,
    "refill": seats.refill_button,
    "computer": seats.computer,
    "kick": seats.kick_button,
    "deal": hands.deal,
    **dict.fromkeys(Action, hands.move),
    "peek": hands.peek,
    "hint": hands.hint,
    "menu": house.menu,
    "set": house.choose,
    "lock": house.lock,
    "season": house.season,
    "top": questions.last_season,
}


async def serve(visit: Visit) -> Toast | None:
    """Handle a request. Returns the answer to a tap, unless that must wait for Telegram."""
    request, outbox = visit.request, visit.group.outbox
    try:
        toast = await _handler(visit)(visit)
    except Refused as refused:
        toast = refusal_toast(visit.say, refused)
    except Denied as denied:
        toast = visit.toast(str(denied))
    except AdminUnknown:
        if len(outbox.petitions) < MAX_PETITIONS:
            outbox.petitions.append(Petition(outbox.next_id(), request))
            return None
        toast = visit.toast("checking")
    return answer(visit, toast)


def answer(visit: Visit, toast: Toast | None) -> Toast | None:
    """A command has no toast, so its answer goes to the chat."""
    request = visit.request
    if request.tap:
        return toast or Toast("")
    if toast:
        text = names.text(toast.text)
        if request.anonymous and not visit.club.table:
            visit.reply(Message(text, buttons.new_game(visit.say)))
        elif request.anonymous or visit.group.private:
            visit.reply(text)
        else:
            visit.reply(f"{names.bold(request.name)}: {text}", about=request.user)
    return None


def _handler(visit: Visit) -> Handler:
    if not visit.request.tap:
        return COMMANDS.get(visit.request.verb, questions.help_)
    if visit.request.verb not in BUTTONS:
        raise Refused(Refusal.OLD_BUTTON)
    return BUTTONS[visit.request.verb]
