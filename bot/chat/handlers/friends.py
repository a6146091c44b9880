"""What only a friends' table needs: its link, coming to it, and calling the others."""

import asyncio
from dataclasses import replace
from math import ceil

from bot.chat.handlers import tables
from bot.chat.handlers.context import Context
from bot.chat.memberships import friends_tables_of
from bot.chat.messages import buttons, friends, links
from bot.chat.messages.message import Message, Toast
from bot.chat.outbox.friends_link import CALL_SECONDS, MAX_TABLES, FriendsLink, own_ids, title_of
from bot.chat.outbox.posts import Post
from bot.chat.outbox.readers import language_of
from bot.game.moves import Refusal, Refused
from bot.game.table import access
from bot.game.table.changes import Admit, Host
from bot.game.table.commands import Join, Open
from bot.game.table.offers import allows

MAX_LISTED = 6


async def invite(context: Context) -> None:
    """Intake has chosen the room: one of the sender's tables, or a place for a new one."""
    say, main = context.chat_words, context.chat
    if context.club.solo:
        context.reply(say("friends-too-many", most=MAX_TABLES))
    elif not context.club.friends:
        private = buttons.link(say("button-start"), links.to_bot(context.bot, links.INVITE_LINK))
        context.reply(Message(say("friends-in-private"), [private]))
    else:
        others = [
            one for one in await friends_tables_of(context.store, context.user) if one.id != main.id
        ]
        ids = own_ids(context.user)
        if context.club.host != context.user:
            if context.club.host or main.id not in ids:
                raise Refused(Refusal.ADMINS_ONLY)
            main.friends_link = main.friends_link or FriendsLink()
            context.room.title = title_of(context.request.name, ids.index(main.id))
            context.transaction.apply(Host(context.user))
        _admit(context)
        await come(context)
        taken = {main.id, *(one.id for one in others)}
        another = next((number for number, one in enumerate(ids) if one not in taken), None)
        send_link(context, {one.id: one.title for one in others[:MAX_LISTED]}, another)


def send_link(context: Context, others: dict[int, str], another: int | None = None) -> None:
    url = links.to_friends(context.bot, context.room.id, _link_of(context).secret)
    # The link may be renewed, and the lobby's Invite always has the right one.
    message = friends.link_message(context.chat_words, url, others, another)
    context.reply(message, "link", perishes=True)


async def follow_link(context: Context) -> None:
    """The link is checked in the commit, as a removal may just have renewed it."""
    _, secret = links.friends_table("".join(context.request.args)) or (0, "")
    if _link_of(context).has_secret(secret):
        _admit(context)
    await come(context)


def _admit(context: Context) -> None:
    context.transaction.apply(Admit(context.request.actor))
    context.transaction.draft.named.add(context.user)


async def new_game(context: Context) -> Toast | None:
    return await (come if context.club.friends else tables.new_game)(context)


async def come(context: Context) -> Toast | None:
    """Sit down, at a new table if none is open. Whoever sits there already is shown it."""
    club, friends_link, user, screen = context.club, _link_of(context), context.user, context.screen
    if club.table and (user in club.table.line or club.seat(user)):
        toast = (
            context.act(Join())
            if allows(club, context.request.actor, Join(), context.now)
            else None
        )
    else:
        screen.shows_table |= not club.table
        toast = context.act(Join() if club.table else Open())
        for other in context.chat.table_screens if len(club.open_table.people) == 2 else ():
            if other.id != user and not club.hand:  # they have waited for company
                other.rings = True
                other.post_again(context.now)
    friends_link.mute(user, muted=False)
    tables.place(context)
    screen.post_again(context.now)
    return toast and Toast(toast.text, toast.alert)


async def call(context: Context) -> Toast:
    friends_link, club, now = _link_of(context), context.club, context.now
    if why := access.why_outside(club, context.user):
        raise Refused(why)
    club.open_table.seat_of(context.user)
    if (wait := friends_link.called + CALL_SECONDS - now) > 0:
        return context.toast("friends-called-lately", minutes=ceil(wait / 60))
    users = friends_link.absent(club)
    people = await asyncio.gather(*map(context.store.people.get, users))
    for user, person in zip(users, people, strict=True):
        chat = context.chat
        chat.readers[user] = replace(chat.reader(user), language=language_of(person))
        message = friends.call(chat.words(club, user), context.name)
        post = Post("answer", now, message.text, message.keyboard, about=context.user, rings=True)
        chat.private(user).post(post)
    friends_link.called = now if users else friends_link.called
    return context.toast("friends-called", count=len(users))


def mute(context: Context, muted: bool) -> Toast:
    _link_of(context).mute(context.user, muted)
    return context.toast("friends-muted") if muted else Toast("")


def _link_of(context: Context) -> FriendsLink:
    if context.chat.friends_link is None:
        raise Refused(Refusal.OLD_BUTTON)
    return context.chat.friends_link
