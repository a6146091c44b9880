"""What one viewer may know of a table."""

from typing import NamedTuple

from bot.game.moves import Refusal
from bot.game.rules import Rules
from bot.game.table import lineup
from bot.game.table.club import Club
from bot.game.table.events import MatchOver
from bot.game.table.match import Length
from bot.game.table.table import Leaving, Table
from bot.game.view import HandView, view, with_own_cards


class SeatView(NamedTuple):
    name: str
    chips: int | None
    """The balance or, in a match, the stack. `None` for somebody who waits for its end."""
    can_bet: bool
    short: bool
    """Whether they need a refill, which is asked between hands."""
    leaving: Leaving | None
    sitting_out: bool
    away: bool


class PotView(NamedTuple):
    chips: int
    next: int | None
    """Whose duel comes next."""


class TableView(NamedTuple):
    viewer: int | None
    """`None` is the group."""
    solo: bool
    version: int
    rules: Rules
    seats: dict[int, SeatView]
    opener: int
    hands: int
    last_hand: bool
    closes_after_match: bool
    line: tuple[int, ...]
    """The people who wait for a seat."""
    planned: Length | None
    """That of the match which the next deal starts."""
    match_waits: bool
    progress: tuple[int, int] | None
    """In a match, the turn that is being played or comes next, and how many there are."""
    podium: MatchOver | None
    pot: PotView | None
    hand: HandView | None
    deadline: float
    seconds: int
    """Left until the deadline."""
    overdue: tuple[int, ...]
    """Those whose time is up. The deadline is then when the table goes on by itself."""
    why_no_deal: Refusal | None
    dealer: int | None
    """The person whose deal it is, while the viewer has to leave it to them."""
    next_bank: int | None
    bank_by_lot: bool

    @property
    def own_seat(self) -> SeatView | None:
        return self.seats.get(self.viewer) if self.viewer else None


def table_view(
    club: Club, now: float, viewer: int | None = None, public: TableView | None = None
) -> TableView:
    """The open table as `viewer` sees it, or as the group does.

    A viewer's is made from the group's. With many viewers, pass that as `public`.
    """
    public = public or _public_view(club, now)
    if viewer is None:
        return public
    table = club.open_table
    deadline, dealer = _first_deadline(table, now, viewer), public.dealer
    if not (dealer or table.hand) and lineup.dealer(club) == viewer:
        dealer = viewer
    return public._replace(
        viewer=viewer,
        hand=public.hand and with_own_cards(club.hand_in_play, public.hand, viewer),
        deadline=deadline,
        seconds=max(0, round(deadline - now)),
        dealer=dealer,
    )


def _public_view(club: Club, now: float) -> TableView:
    table = club.open_table
    hand, match = table.hand, table.match
    seats = {
        seat.user: SeatView(
            seat.name,
            match.stacks.get(seat.user) if match else club.accounts[seat.user].chips,
            lineup.can_bet(club, seat.user),
            not (hand or match) and lineup.short(club, seat.user),
            seat.leaving,
            table.sits_out(seat),
            seat.away,
        )
        for seat in table.seats
    }
    pot = PotView(table.pot.chips, lineup.next_challenger(club)) if table.pot else None
    deadline = _first_deadline(table, now, None)
    return TableView(
        viewer=None,
        solo=club.solo,
        version=club.version,
        rules=club.next_rules,
        seats=seats,
        opener=table.opener,
        hands=table.hands,
        last_hand=table.last_hand,
        closes_after_match=table.closing and not table.last_hand,
        line=tuple(table.line),
        planned=lineup.planned(club),
        match_waits=lineup.match_waits(club),
        progress=match.progress if match else None,
        podium=club.podium,
        pot=pot,
        hand=view(hand) if hand else None,
        deadline=deadline,
        seconds=max(0, round(deadline - now)),
        overdue=tuple(table.overdue()),
        why_no_deal=lineup.why_no_deal(club),
        dealer=None if hand or now >= table.deal_reserved_until else lineup.dealer(club),
        next_bank=None if hand else lineup.next_bank(club),
        bank_by_lot=not match and (table.match_rounds is not None or not lineup.holder(club)),
    )


def _first_deadline(table: Table, now: float, viewer: int | None) -> float:
    users = [viewer] if viewer and viewer in table.clocks else table.overdue() or table.clocks
    clocks = [table.clocks[user] for user in users]
    # A clock that has not started will start when this view is shown.
    return min([clock.deadline or now + clock.seconds for clock in clocks], default=now)
