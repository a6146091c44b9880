"""Who follows a table on its page, and so needs nothing from the chat.

The room lists them, for every process to see. Only the process that has a page can vouch for it,
and it may have died. So a page is doubted at each deal, turn, reminder and settlement, and when the
table has kept still. It leaves the list unless it is vouched for in time. It also leaves when half
of its player's time has passed, so that the chat calls them: nobody may be looking at it.
"""

from collections.abc import Iterable
from math import inf
from typing import Protocol

from bot.engine.transaction import Transaction
from bot.game.ledger.accounts import is_person
from bot.game.table.changes import Shown
from bot.game.table.events import Event, Reminded
from bot.game.table.table import Table
from bot.store.room import Room

DOUBT_SECONDS = 4
STILL_SECONDS = 10


class LeftPage(Event):
    """The chat takes over."""

    user: int


class Page(Protocol):
    """One that is open in this process, and visible."""

    @property
    def user(self) -> int: ...

    @property
    def shown(self) -> tuple[int, float]:
        """The newest version that it has painted, and when."""


def all_on_page(room: Room) -> bool:
    table = room.club.table
    return bool(table and room.on_page) and room.on_page.keys() >= {
        *(table.people if table else ())
    }


def unwatched(table: Table, user: int, now: float) -> bool:
    """Whether somebody has been silent for so long that their open page proves nothing."""
    clock, seat = table.clocks.get(user), table.find(user)
    late = clock is not None and (clock.overdue or now >= (clock.half_time or inf))
    return late or (seat is not None and seat.away)


def doubt(room: Room, user: int, until: float) -> None:
    if user in room.on_page:
        room.on_page[user] = min(room.on_page[user] or until, until)


def review(transaction: Transaction, pages: Iterable[Page], listening_since: float) -> float | None:
    """Update the list, and start the clocks that pages show. Returns when to do so next."""
    room, table, now = transaction.room, transaction.club.table, transaction.now
    here = {*table.people, *table.line} if table else set()
    latest = now + DOUBT_SECONDS  # the machine's clock may have been set back
    room.on_page = {user: min(end, latest) for user, end in room.on_page.items() if user in here}
    if table is None:
        return None
    reminded = {event.user for event in transaction.events if isinstance(event, Reminded)}
    for user in room.on_page:
        news = table.clocks[user].since if user in table.clocks else table.began_at
        if news >= now or user in reminded or now - room.touched >= STILL_SECONDS:
            doubt(room, user, latest)
    for page in pages:
        (version, when), clock = page.shown, table.clocks.get(page.user)
        painted = version >= (clock.version if clock else table.began)
        if page.user in here and painted and not unwatched(table, page.user, now):
            room.on_page[page.user] = 0
            if clock and clock.shown is None:
                transaction.apply(Shown(version, page.user), at=min(when, now))
    # After a restart, pages need a moment to come back.
    settled = listening_since + DOUBT_SECONDS
    ends = {user: max(until, settled) for user, until in room.on_page.items() if until}
    for user in [u for u in room.on_page if ends.get(u, inf) <= now or unwatched(table, u, now)]:
        del room.on_page[user]
        ends.pop(user, None)
        transaction.tell(LeftPage(user))
    unstarted = (user for user, clock in table.clocks.items() if clock.shown is None)
    if not all(map(is_person, unstarted)) and all_on_page(room):
        transaction.apply(Shown(transaction.club.version))
    if not room.on_page:
        return None
    half_times = (one.half_time for user, one in table.clocks.items() if user in room.on_page)
    return min(
        [*ends.values(), *filter(None, half_times), now + max(STILL_SECONDS, now - table.active_at)]
    )
