"""What one viewer may know of a table."""

from math import inf
from typing import NamedTuple

from bot.game.moves import Refusal
from bot.game.rules import Rules
from bot.game.table import lineup
from bot.game.table.club import Club
from bot.game.table.commands import Actor, Command, GoOn
from bot.game.table.match import Length
from bot.game.table.offers import allows, offers
from bot.game.table.table import Leaving, Table
from bot.game.view import HandView, view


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
    version: int
    rules: Rules
    seats: dict[int, SeatView]
    opener: int
    hands: int
    last_hand: bool
    closes_after_match: bool
    line: int
    """How many people wait for a seat."""
    planned: Length | None
    """That of the match which the next deal starts."""
    match_waits: bool
    progress: tuple[int, int] | None
    """In a match, the turn that is being played or comes next, and how many there are."""
    pot: PotView | None
    hand: HandView | None
    deadline: float
    seconds: int
    """Left until the deadline."""
    overdue: tuple[int, ...]
    """Those whose time is up. The deadline is then when the table goes on by itself."""
    may_go_on: bool
    """Whether the viewer, or with none somebody, may go on without them."""
    offers: frozenset[Command]
    """Between hands: what the viewer, or with none somebody, may ask. In a group, now or soon."""
    why_no_deal: Refusal | None
    dealer: int | None
    next_bank: int | None
    bank_by_lot: bool


def table_view(club: Club, now: float, viewer: int | None = None) -> TableView:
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
    pot = None
    if table.pot:
        waiting = (user for user in lineup.challengers(club, table.pot) if not table.in_hand(user))
        pot = PotView(table.pot.chips, next(waiting, None))
    deadline = _first_deadline(table, now, viewer)
    return TableView(
        version=club.version,
        rules=club.next_rules,
        seats=seats,
        opener=table.opener,
        hands=table.hands,
        last_hand=table.last_hand,
        closes_after_match=table.closing and not table.last_hand,
        line=len(table.line),
        planned=lineup.planned(club),
        match_waits=lineup.match_waits(club),
        progress=match.progress if match else None,
        pot=pot,
        hand=view(hand, viewer) if hand else None,
        deadline=deadline,
        seconds=max(0, round(deadline - now)),
        overdue=tuple(overdue := table.overdue()),
        may_go_on=bool(overdue)
        and any(
            allows(club, Actor(user), GoOn(), now)
            for user in table.people
            if viewer in (None, user)
        ),
        offers=frozenset(
            command
            for user in (() if hand else table.people)
            if viewer in (None, user)
            for command in offers(
                club, Actor(user, admin=not club.friends), now if club.friends else inf
            )
        ),
        why_no_deal=lineup.why_no_deal(club),
        dealer=None if hand else lineup.dealer(club),
        next_bank=None if hand else lineup.next_bank(club),
        bank_by_lot=not match and (table.match_rounds is not None or not lineup.holder(club)),
    )


def _first_deadline(table: Table, now: float, viewer: int | None) -> float:
    users = [user for user in table.clocks if user == viewer] or table.overdue() or table.clocks
    clocks = (table.clocks[user] for user in users)
    # A clock that has not started will start when this view is shown.
    return min((clock.deadline or now + clock.seconds for clock in clocks), default=now)
