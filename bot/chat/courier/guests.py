"""Which private chats a friends' table shows in."""

from bot.chat.messages import friends
from bot.chat.outbox import Chat
from bot.chat.outbox.posts import Reply
from bot.game.table.club import Club
from bot.game.table.table import Leaving


def tidy(main: Chat, club: Club, now: float) -> None:
    table = club.table
    present = {*table.people, *table.line} if table else set()
    # Whoever has been removed from a match is played for to its end, and need not watch.
    present -= {
        one.user
        for one in (table.seats if table else ())
        if one.away and one.leaving is Leaving.REMOVED
    }
    for user in sorted({*present, *main.guests}):
        chat = main.screen(user)
        if chat.watching and user not in present and table:
            _part(chat, club, user in club.members, now)
        chat.watching = user in present
        owed = chat.notices or chat.replies or chat.board.leftovers or chat.board.live
        busy = (owed and not chat.cut_off) or chat.taps.last or chat.lane.ready > now
        if not (chat.watching or busy):
            del main.guests[user]


def _part(chat: Chat, club: Club, may_return: bool, now: float) -> None:
    say = chat.words(club)
    chat.board.retire(now)
    chat.retire_menus(now, but=None)
    text = say("outlook-left" if may_return else "friends-removed")
    chat.reply(Reply("answer", text, friends.come(say) * may_return, chat.board.thread, now))
