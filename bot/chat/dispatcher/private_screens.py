"""The screens of private chats, each of which is kept only while it shows or is owed anything."""

from bot.chat.dispatcher.call import is_calling
from bot.chat.messages import friends
from bot.chat.outbox import Chat
from bot.chat.outbox.posts import Post
from bot.chat.outbox.screen import Screen
from bot.game.table.club import Club
from bot.game.table.table import Leaving


def open_for_friends(chat: Chat, club: Club, now: float) -> None:
    """Show a friends' table to those who are at it, and to nobody else."""
    table = club.table
    present = table.present if table else set()
    # Whoever has been removed from a match is played for to its end, and need not watch.
    present -= {
        one.user
        for one in (table.seats if table else ())
        if one.away and one.leaving is Leaving.REMOVED
    }
    for user in sorted({*present, *chat.screens}):
        screen = chat.private(user)
        if screen.shows_table and user not in present and table:
            _see_off(chat, screen, club, now)
        screen.shows_table = user in present


def _see_off(chat: Chat, screen: Screen, club: Club, now: float) -> None:
    say, may_return = chat.words(club, screen.id), screen.id in club.members
    screen.retire(now)
    screen.retire_menus(now, but=None)
    text = say("outlook-left" if may_return else "friends-removed")
    screen.post(Post("answer", now, text, friends.come(say) * may_return, thread=screen.thread))


def call_in_group_instead(chat: Chat, club: Club, now: float) -> None:
    """Ring the group for whoever has got a seat, and cannot be told in private."""
    for screen in list(chat.screens.values()):
        if not screen.reachable and (calls := screen.posts("seat")):
            screen.drop(calls)
            if seat := club.seat(screen.id):
                say = chat.words(club, chat.id)
                text = say("seated", name=say.mention(seat.user, seat.name))
                chat.call_to_seat(chat.own, seat.user, text, now, rings=True)


def close_idle(chat: Chat, club: Club, now: float) -> None:
    """Forget the screens that have nothing left to do, and how their people read."""
    for user, screen in list(chat.screens.items()):
        owed = screen.card or screen.live or screen.queue or screen.leftovers
        if not (screen.shows_table or is_calling(screen, now) or (owed and not screen.cut_off)):
            del chat.screens[user]
    table = club.table
    present = {*chat.screens, *(table.names if table else ()), *(table.line if table else ())}
    if chat.readers.keys() - present:
        chat.readers = {user: reader for user, reader in chat.readers.items() if user in present}
