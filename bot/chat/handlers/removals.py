"""/kick, /ban and /unban, which all name a person in the same ways."""

from collections.abc import Callable

from bot.chat.handlers import friends
from bot.chat.handlers.context import Context
from bot.chat.messages import markup
from bot.chat.messages.button_data import Cancel
from bot.chat.messages.buttons import button, in_pairs
from bot.chat.messages.message import Message, Toast
from bot.chat.messages.toasts import toast_of
from bot.game.ledger.accounts import is_person
from bot.game.table.answers import Answer
from bot.game.table.club import Named
from bot.game.table.commands import Ban, Kick, Unban
from bot.game.table.table import Leaving
from bot.views import names
from bot.views.answers import worded
from bot.views.text import lines

MAX_LISTED = 50


async def kick(context: Context) -> Toast | None:
    context.require_group()
    if context.club.friends:  # seated or not
        context.require_admin()
        others = (one for one in reversed(context.club.members.items()) if one[0] != context.user)
        return _choose(context, Kick, {user: Named(name) for user, name in others})
    seats = context.club.open_table.seats
    context.require_admin()
    seated = (seat for seat in seats if seat.leaving is not Leaving.REMOVED)
    return _choose(context, Kick, {seat.user: Named(seat.name, seat.username) for seat in seated})


async def ban(context: Context) -> Toast | None:
    """Ban somebody of this table or evening by name, or anybody by a reply or a mention."""
    context.require_group()
    context.require_admin()
    club, request, table = context.club, context.request, context.club.table
    if request.about:
        return toast_of(context.answer_words, _act(context, Ban(request.about, request.about_name)))
    people = {seat.user: Named(seat.name, seat.username) for seat in table.seats} if table else {}
    others = [*([*reversed(table.barred), *table.line] if table else ()), *club.evening.totals]
    await context.store.rooms.load_accounts(context.transaction.draft, others)
    people |= {user: Named(club.name_of(user)) for user in others if user not in people}
    spared = {request.user, *club.banned}
    free = {user: one for user, one in people.items() if is_person(user) and user not in spared}
    return _choose(context, Ban, free)


async def unban(context: Context) -> Toast | None:
    context.require_group()
    context.require_admin()
    return _choose(context, Unban, dict(reversed(context.club.banned.items())))


def chosen(context: Context, choice: Kick | Ban | Unban | Cancel) -> Toast:
    context.require_admin()
    answer = None if isinstance(choice, Cancel) else _act(context, choice)
    shown, own = (
        worded(say, answer) if answer else say("cancelled")
        for say in (context.chat_words, context.own_words)
    )
    context.show_menu(Message(markup.text(shown)))
    return Toast(own)


def _choose(
    context: Context, command: Callable[[int], Kick | Ban | Unban], people: dict[int, Named]
) -> Toast | None:
    """Act on the one who is named, or else say why not, and list them."""
    say, request = context.chat_words, context.request
    verb = "kick" if request.tap else request.verb.lstrip("/")
    typed = "" if request.tap else names.clean(" ".join(request.args), "", length=64)
    named = [user for user, one in people.items() if _is_called(one, typed)]
    if request.about in people:
        named = [request.about]
    if len(named) == 1:
        return toast_of(context.answer_words, _act(context, command(named[0])))
    if not people:
        return context.toast(f"{verb}-nobody")
    reason = ""
    if wanted := request.about_name or typed:
        reason = say("name-shared" if named else f"{verb}-unknown", name=markup.bold(wanted))
    if request.anonymous:  # whose taps would be refused
        context.reply(lines(reason, say("name-them", command=request.verb)))
        return None
    called = names.told_apart({user: people[user].name for user in people})
    listed = (named or [*people])[:MAX_LISTED]
    keys = [button(called[user], command(user), context.club.version) for user in listed]
    whom = "friends-whom" if context.club.friends else f"{verb}-whom"
    keyboard = [*in_pairs(keys), [button(say("button-cancel"), Cancel())]]
    context.show_menu(Message(lines(reason, say(whom)), keyboard), perishes=True)
    return None


def _is_called(person: Named, typed: str) -> bool:
    handle = names.clean(f"@{person.username or person.name}", "", length=64)
    spellings = {typed.casefold(), typed.casefold().rstrip(".!"), names.clean(typed, "").casefold()}
    return bool(spellings & {person.name.casefold(), handle.casefold()})


def _act(context: Context, command: Kick | Ban | Unban) -> Answer:
    friends_link, user = context.chat.friends_link, command.user
    answer = context.obey(command)
    if isinstance(command, Ban):
        context.room.stop_notifying(user)
        context.transaction.draft.named.add(user)
    elif isinstance(command, Kick) and friends_link and is_person(user):
        friends_link.mute(user, muted=False)
        friends_link.renew()  # so the link that they have stops working
        friends.send_link(context, {})
        context.screen.post_again(context.now)
    return answer
