"""Tells those who asked that a table has opened, a few at a time."""

import asyncio

from bot.chat.failures import never_started
from bot.chat.outbox import Chat
from bot.chat.outbox.posts import Post
from bot.chat.outbox.readers import Reader, language_of
from bot.engine import Transaction
from bot.store import Store
from bot.store.room import Room

AT_ONCE = 10
MAX_STUCK = 100
"""With this many failing, Telegram is away, and the rest wait."""
ROUND_SECONDS = 1
"""Between two rounds of AT_ONCE, which leaves most of the bot's limit to the tables."""


async def invite_next(store: Store, room: Room, chat: Chat, now: float) -> None:
    """Begin a round, if the last has been tried and there is a table to come to, and to link to."""
    for user in room.notify_changes.keys() & chat.screens.keys():
        chat.screens[user].drop(chat.screens[user].posts("invitation"))
    if not (chat.inviting and chat.own.live):
        return
    invited = [screen for screen in chat.screens.values() if screen.posts("invitation")]
    stuck = {screen.id for screen in invited if screen.slot.failures}
    if len(invited) == len(stuck) < MAX_STUCK:
        opened = room.club.open_table.opened
        waiting = await store.notify.first(room, AT_ONCE + len(stuck), before=opened)
        users = [user for user in waiting if user not in stuck][:AT_ONCE]
        people = await asyncio.gather(*map(store.people.get, users))
        chat.inviting, chat.invited = bool(users), max(now, chat.invited + ROUND_SECONDS)
        for user, person in zip(users, people, strict=True):
            chat.readers.setdefault(user, Reader(language_of(person)))
            chat.private(user).post(Post("invitation", chat.invited, rings=True))


def note_invitation(
    transaction: Transaction, user: int, error: Exception | None, still_owed: bool
) -> None:
    """Take somebody off the list once they have been told, or can never be."""
    if still_owed and never_started(error):
        transaction.room.notify(user)  # for the next table: they may have started the bot by then
    elif still_owed or not error:
        transaction.room.stop_notifying(user)
