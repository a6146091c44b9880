"""Which handler serves which request, and what becomes of its answer."""

from collections.abc import Awaitable, Callable
from functools import partial

from bot.chat import request as verbs
from bot.chat.handlers import (
    friends,
    greetings,
    hands,
    house,
    language,
    notify,
    past,
    removals,
    seats,
    standings,
    tables,
)
from bot.chat.handlers.context import Context, Denied
from bot.chat.messages import button_data as b
from bot.chat.messages import buttons, markup
from bot.chat.messages.friends import come, heading
from bot.chat.messages.message import Message, Toast
from bot.chat.messages.toasts import toast_of
from bot.chat.outbox.readers import PHONES
from bot.engine import presence
from bot.game.moves import Refusal, Refused
from bot.game.record import NOBODY
from bot.game.table import access
from bot.game.table import commands as c
from bot.game.table.answers import Answer, refusing
from bot.game.table.changes import Present, Returned
from bot.game.table.hosts import FOR_ADMINS
from bot.views.language import words
from bot.views.settings import OPENERS_LANGUAGE
from bot.views.text import lines, paragraphs

POINTER_SECONDS = 10 * 60

COMMANDS: dict[str, Callable[[Context], Awaitable[Toast | None]]] = {
    "/newgame": friends.new_game,
    "/match": tables.match,
    "/table": tables.table,
    "/stop": partial(seats.obey, c.Stop()),
    "/leave": partial(seats.obey, c.Leave()),
    "/refill": partial(seats.obey, c.Refill()),
    "/kick": removals.kick,
    "/ban": removals.ban,
    "/unban": removals.unban,
    "/notify": notify.command,
    "/topic": tables.topic,
    "/rules": house.rules,
    "/settings": house.show_settings,
    "/newseason": house.ask_season,
    "/invite": friends.invite,
    "/language": language.command,
    "/start": greetings.start,
    "/help": greetings.help_,
    "/privacy": greetings.privacy,
    "/balance": standings.balance,
    "/stats": standings.stats,
    "/top": standings.top,
    "/history": past.history,
    "/verify": past.verify,
    verbs.TYPED: hands.typed,
    verbs.UNCLEAR: greetings.unclear,
    verbs.HELD_BACK: greetings.held_back,
    verbs.ADDED: greetings.welcome,
    verbs.GONE: seats.gone,
    verbs.BACK: seats.back,
    verbs.TOPIC_CLOSED: tables.topic_closed,
    verbs.HEARD: tables.rights_changed,
}
FOR_GROUPS_IN_PRIVATE = (
    *(verbs.TYPED, "/leave", "/refill", "/table"),
    *("/rules", "/balance", "/stats", "/top", "/history", "/verify"),
)
"""What a group's player can type in private. The group should see who gives the other commands."""


async def serve(context: Context) -> str:
    """Handle a request. Returns the answer to a tap, unless that must wait for Telegram.

    For something that was typed in private for a group, it returns the reply.
    """
    request, club, chat = context.request, context.club, context.chat
    # With `admin` known, this is the first tap, come back from Telegram.
    if (
        request.tap
        and request.admin is None
        and (first := chat.taps.repeated(request, context.now))
    ):
        return first
    if request.overheard and not hands.is_lost_reply(context):
        return ""
    await context.meet()
    request = context.request
    if request.tap and request.from_private and not club.seat(request.user):
        # Made-up data must not reveal so much as whether a group is playing.
        return Toast(words(request.language)("refused-old-button")).dump()
    if request.tap or request.from_private:
        # Unlike a message in the group, neither shows that its sender is still a member.
        chat.ask_if_member(request.user)
    elif not (context.private or request.anonymous):
        context.transaction.apply(Returned(request.user))
        chat.note_return(request.user)
    if why := _why_not_served(context):
        toast: Toast | None = toast_of(context.own_words, Answer(why))
        return "" if club.friends and not request.tap else respond(context, toast)
    context.transaction.apply(Present(request.actor))
    context.screen.heard_from(context.now)
    if _asks_for_table(request) and chat.is_link_only(context.screen, context.room):
        presence.left(context.transaction, request.user)  # its process may have died
    version, table = club.version, club.table
    try:
        handler = _tapped if request.tap else COMMANDS.get(request.verb, greetings.unclear)
        toast = await handler(context)
    except Denied as denied:
        toast = context.toast(str(denied))
    except Refused as refused:
        if refused.reason not in FOR_ADMINS or request.admin is not None:
            chat.taps.withdraw(request)
            toast = _refusal(context, refused)
        elif chat.ask_if_admin(request):
            _note_tap(context, None)
            return ""
        else:
            toast = context.toast("checking")
    else:
        _note_tap(context, toast)
    if club.table and club.table is not table:
        tables.place(context)
    meaning = request.meaning
    if request.tap and (club.version != version or request.from_private):
        moves_next = not club.hand or request.user in club.open_table.clocks
        chat.keep_still(request, context.now, moves_next or meaning == c.Deal())
    elsewhere = context.thread != context.own_thread
    asked = meaning == c.Open() or request.verb.startswith("/")
    if elsewhere and asked and not request.from_private:
        context.point_to(context.thread, POINTER_SECONDS)
    return respond(context, toast)


def _why_not_served(context: Context) -> Refusal | None:
    """The game refuses an outsider's commands. This keeps its menus and rankings from them too."""
    request, club = context.request, context.club
    why = access.why_outside(club, request.user)
    if not club.friends:
        return why if why is Refusal.NOT_A_MEMBER else None
    enters = request.verb in ("/start", "/invite") or isinstance(request.meaning, b.Invite)
    return None if enters or club.seat(request.user) else why


def _asks_for_table(request: verbs.Request) -> bool:
    return request.verb in ("/table", "/newgame") or request.meaning == c.Join()


def _note_tap(context: Context, toast: Toast | None) -> None:
    if context.request.tap:
        context.chat.taps.note(context.request, context.now, (toast or Toast("")).dump())


def _refusal(context: Context, refused: Refused) -> Toast:
    request = context.request
    menu = context.screen.menus.get(request.message or 0)
    if refused.reason in FOR_ADMINS and menu and menu.owner == NOBODY:
        return Toast(context.own_words("anonymous-tap"), alert=True)
    if refused.reason is Refusal.NO_TABLE and context.club.friends:  # /newgame is the solo game's
        context.reply(Message(context.chat_words("outlook-closed"), come(context.chat_words)))
        return Toast("")
    if refused.reason is Refusal.ADMINS_ONLY and context.club.friends:
        return context.toast("friends-host-only")
    return toast_of(context.answer_words, refusing(refused, context.club, request.user))


def respond(context: Context, toast: Toast | None) -> str:
    """A command has no toast, so its answer goes to the chat."""
    request = context.request
    if request.tap:
        return (toast or Toast("")).dump()
    if request.from_private:
        return _for_private_chat(context, toast)
    if toast and toast.text:
        text = markup.text(toast.text)
        if request.anonymous and not context.club.table:
            context.reply(Message(text, buttons.new_game(context.chat_words)))
        elif request.anonymous:
            context.reply(text, "standing")
        elif context.private:
            context.reply_on_game(text, "standing")
        else:
            context.reply(f"{markup.bold(context.name)}: {text}", "standing")
    return ""


def _for_private_chat(context: Context, toast: Toast | None) -> str:
    """An answer that names its group, so that a reply to it goes there too."""
    title = context.room.title
    if context.private_replies:
        return lines(heading(title), paragraphs(*context.private_replies))
    return f"{markup.bold(title)}: {markup.text(toast.text)}" if toast and toast.text else ""


async def _tapped(context: Context) -> Toast | None:
    request, button = context.request, context.request.button
    afar = request.from_private or (
        context.club.friends and not isinstance(request.meaning, b.Invite)
    )
    if not button or bool(button.room) != afar:
        raise Refused(Refusal.OLD_BUTTON)
    if button.surface in ("menu", "people") and button.surface != request.under:
        raise Refused(Refusal.OLD_BUTTON)  # it would rewrite a message that never offered it
    match button.meaning:
        case c.Play() | c.Peek() | c.Hint() as command:
            return hands.tapped(context, command)
        case c.KeepOpen():
            tables.show_table(context)
        case c.Open():
            return await friends.new_game(context)
        case c.Join():
            return await seats.join(context)
        case c.Kick() | c.Ban() | c.Unban() | b.Cancel() as choice:
            return removals.chosen(context, choice)
        case c.Lock() as command:
            return house.lock(context, command)
        case c.SetRules() as command:
            return house.choose_in_lobby(context, command)
        case c.NewSeason() as command:
            return house.new_season(context, command)
        case c.Command() as command:
            return context.act(command)
        case b.MenuPage("language") if context.private:
            language.show(context)
        case b.MenuPage(page):
            return house.turn_to(context, page)
        case b.Choose("language", code) if context.private:
            return await language.choose(context, PHONES if code == OPENERS_LANGUAGE else code)
        case b.Choose(setting, code):
            return house.choose(context, setting, code)
        case b.Preset(name):
            return house.preset(context, name)
        case b.AskSeason():
            await house.ask_season(context)
        case b.LastSeason():
            await standings.last_season(context)
        case b.Language(code):
            return await language.choose(context, code)
        case b.HowToPlay():
            house.how_to_play(context)
        case b.ShowSettings():
            await house.show_settings(context)
        case b.ShowRanking():
            await standings.top(context)
        case b.Invite():
            await friends.invite(context)
        case b.CallFriends():
            return await friends.call(context)
        case b.ListFriends():
            return await removals.kick(context)
        case b.Notify(on) if context.club.friends:
            return friends.mute(context, not on)
        case b.Notify(on):
            return await notify.button(context, on)
    return None
