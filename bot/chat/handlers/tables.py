"""Opening and showing a table, and keeping it in one topic of a forum."""

from bot.chat.handlers.context import Context, Denied
from bot.chat.memberships import seated_in
from bot.chat.messages import markup
from bot.chat.messages.message import Message, Toast
from bot.chat.messages.private import back_to_group
from bot.chat.outbox import attach
from bot.chat.outbox.chat import GENERAL
from bot.game.table import lineup
from bot.game.table.commands import KeepOpen, Open, PlanMatch
from bot.store.room import UNPLAYED_SECONDS

POINTER_SECONDS = 60


async def new_game(context: Context) -> Toast | None:
    club, request = context.club, context.request
    # A player who comes back with /newgame is first shown the match that they would give up.
    gives_up = lineup.may_give_up(club) and (request.tap or not club.in_play(request.user))
    if club.table and not gives_up:
        show_table(context)
        toast = context.toast("reposted")
    else:
        toast = context.act(Open())
    return toast if context.request.tap else None


async def match(context: Context) -> Toast | None:
    typed, was_open = context.request.word, context.club.table
    rounds = int(typed) if typed.isdecimal() and int(typed) else -1 if typed else 0
    toast = context.act(PlanMatch(rounds))
    # A table that has just been posted says so itself.
    return toast if was_open and not was_open.match else None


def place(context: Context) -> None:
    """A table lives where it was asked for."""
    request, screen = context.request, context.screen
    screen.move_to(context.thread, context.now)
    if context.thread == context.own_thread:
        screen.quote = request.quote
        if not screen.has_message(request.origin):
            screen.anchor = max(screen.anchor or 0, request.origin or 0) or None


async def table(context: Context) -> None:
    """Post the table again. In private, also lead to every other at which the sender sits."""
    club, say = context.club, context.chat_words
    seating = await seated_in(context.store, context.user) if club.solo else []
    if context.request.from_private:
        seating = [context.room]
    elif club.table or not seating:
        show_table(context)
    for room in seating:
        text = say("also-seated", group=markup.bold(room.title))
        context.reply(Message(text, back_to_group(say, attach(room).link)))


def show_table(context: Context) -> None:
    screen = context.screen
    context.act(KeepOpen())
    if context.private:
        place(context)
    screen.post_again(context.now, rationed=not context.private)
    if context.thread != screen.thread:
        context.point_to(screen.thread, POINTER_SECONDS)


async def rights_changed(context: Context) -> None:
    context.screen.try_photos_again()


async def topic(context: Context) -> None:
    request = context.request
    context.require_group()
    context.require_admin()
    off = request.word == "off"
    if not (off or request.forum):
        raise Denied("topic-forums-only")
    context.chat.confine_to(None if off else request.thread or GENERAL, context.now)
    chosen = context.chat.topic or context.chat.upgraded
    context.room.keep_seconds = None if chosen else UNPLAYED_SECONDS[context.club.kind]
    context.announce("topic", "topic-off" if off else "topic-set")


async def topic_closed(context: Context) -> None:
    chat, thread = context.chat, context.request.thread
    if thread and chat.topic == thread:
        chat.leave_topic(context.screen, thread, None, context.now)
        context.screen.announce(context.chat_words("topic-off"), context.now)
    elif not thread and chat.topic == GENERAL:
        chat.confine_to(None, context.now)
