"""What one viewer may know of a table."""

from dataclasses import dataclass

from bot.game.club import Club
from bot.game.rules import Rules
from bot.game.table import Leaving
from bot.game.view import HandView, view


@dataclass(frozen=True, slots=True)
class SeatView:
    name: str
    chips: int
    can_bet: bool
    short: bool
    leaving: Leaving | None


@dataclass(frozen=True, slots=True)
class TableView:
    version: int
    rules: Rules
    seats: dict[int, SeatView]
    hands: int
    closing: bool
    hand: HandView | None = None
    deadline: float = 0
    reminded: bool = False
    dealer: int | None = None
    next_bank: int | None = None
    bank_by_lot: bool = False


def table_view(club: Club, now: float, viewer: int | None = None) -> TableView:
    table = club.open_table
    seats = {
        seat.user: SeatView(
            seat.name,
            club.accounts[seat.user].chips,
            club.can_bet(seat.user),
            club.short(seat.user),
            seat.leaving,
        )
        for seat in table.seats
    }
    common = club.version, club.rules, seats, table.hands, table.closing
    if table.hand and (clock := table.clock):
        # A clock that has not started will start when this view is shown.
        deadline = now + clock.seconds if clock.shown is None else clock.deadline
        return TableView(*common, view(table.hand, viewer), deadline, clock.reminded)
    return TableView(
        *common, dealer=club.dealer, next_bank=club.next_bank, bank_by_lot=club.bank_by_lot
    )
