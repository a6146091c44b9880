"""Who follows a table on its page, and so needs nothing from the chat.

The room records that a page has opened, closed or been hidden, and nothing checks that afterwards.
The record is wrong if a process has died or nobody is looking. So it stops counting when half of
its player's time has passed, and the chat then calls them.
"""

from math import inf

from bot.engine.health import BLIP_SECONDS
from bot.engine.transaction import Transaction
from bot.game.ledger.accounts import is_person
from bot.game.table.changes import Shown
from bot.game.table.clock import Clock
from bot.game.table.events import Event
from bot.game.table.table import Table
from bot.store.room import Room


class LeftPage(Event):
    """The chat takes over from somebody's page."""

    user: int


def all_on_page(room: Room) -> bool:
    table = room.club.table
    return table is not None and bool(room.on_page) and room.on_page.keys() >= {*table.people}


def opened(transaction: Transaction, user: int) -> None:
    """Record that somebody is on the page. It is kept only if they are at the table."""
    transaction.room.on_page[user] = transaction.now


def left(transaction: Transaction, user: int, at: float = inf) -> None:
    """Record that somebody has left the page, unless they have opened another one since."""
    on_page = transaction.room.on_page
    if user in on_page and on_page[user] <= at:
        del on_page[user]
        transaction.tell(LeftPage(user))


def review(transaction: Transaction, listening_since: float) -> float | None:
    """Start the clocks that pages show, and drop the unwatched. Returns when to do so next."""
    room, table, now = transaction.room, transaction.club.table, transaction.now
    if not (table and room.on_page):
        room.on_page = {}
        return None
    here = table.present
    # The machine's clock may have been set back.
    room.on_page = {user: min(at, now) for user, at in room.on_page.items() if user in here}
    for user in [user for user in room.on_page if _is_unwatched(table, user, now, listening_since)]:
        left(transaction, user)
    for user, clock in table.clocks.items():
        if clock.shown is None and (user in room.on_page if is_person(user) else all_on_page(room)):
            transaction.apply(Shown(clock.version, user if is_person(user) else None))
    clocks = [clock for user, clock in table.clocks.items() if user in room.on_page]
    # A blip is forgotten once it is over, so a call that it has put off is looked at again soon.
    times = [
        max(clock.half_time, min(_call_at(clock, listening_since), now + BLIP_SECONDS))
        for clock in clocks
        if clock.half_time
    ]
    return min(times, default=None)


def _call_at(clock: Clock, listening_since: float) -> float:
    """When the bot will have listened for half of a player's time."""
    return max(clock.shown or inf, listening_since) + clock.seconds / 2


def _is_unwatched(table: Table, user: int, now: float, listening_since: float) -> bool:
    """Whether somebody has been silent for so long that their open page proves nothing."""
    clock, seat = table.clocks.get(user), table.find(user)
    late = clock is not None and (clock.overdue or now >= _call_at(clock, listening_since))
    return late or (seat is not None and seat.away)
