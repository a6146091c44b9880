"""The seats of a table's frame. Every card in them comes from a view or a finished hand."""

from dataclasses import replace
from functools import partial

from bot.game.cards import HALF_POINTS
from bot.game.ledger.accounts import is_computer, is_person
from bot.game.rules import MAX_SEATS
from bot.game.table.table_view import TableView
from bot.game.view import PlayerView
from bot.store.room import Room
from bot.views import names
from bot.views.cards import points
from bot.views.language import Words
from bot.views.seats import ShownSeat
from bot.views.status import why_out
from bot.web import frames
from bot.web.faces import face_of

MOST_CROWNS = 3
RISKY_HALF_POINTS = 6
"""With so much face up, a player's next card is likely to be their last."""


def public_seats(
    say: Words, room: Room, table: TableView | None, shown: list[ShownSeat]
) -> dict[int, frames.Seat]:
    """The seats in the order of play. Whoever has left stays while their cards lie there."""
    held, seated = {seat.user: seat for seat in shown}, table.seats if table else {}
    drawn = {user: _seat(say, room, table, user, held.get(user)) for user in seated | held}
    if len({seat.name for seat in drawn.values()}) < len(drawn):  # one has left, and one has come
        for user, name in names.told_apart({u: drawn[u].name for u in drawn}, seated).items():
            drawn[user].name = name
    if podium := room.club.podium:  # the last hand's gains are the stacks', and no balance's
        stacks = {one.user: one.chips for one in podium.standings}
        for user, seat in drawn.items():
            seat.chips = stacks.get(user)
    if (podium and podium.finished) or (table and table.progress):
        _crown(drawn)
    return drawn


def _crown(seats: dict[int, frames.Seat]) -> None:
    """Nobody leads while all are level, or many are."""
    stacks = [seat.chips for seat in seats.values() if seat.chips is not None]
    most = max(stacks, default=0)
    for seat in seats.values() if stacks.count(most) < min(len(stacks), MOST_CROWNS + 1) else ():
        seat.leads = seat.chips == most


def own_seats(
    public: dict[int, frames.Seat], viewer: int, me: PlayerView | None
) -> list[frames.Seat]:
    """The seats as one viewer sees them: with their own cards, and no more than a table holds."""
    drawn = dict(public)
    if viewer in drawn:
        own = drawn[viewer] = replace(drawn[viewer], own=True)
        if me and me.score:
            own.cards, own.hidden, own.total = me.cards, me.hidden, points(me.score)
    if (extra := len(drawn) - MAX_SEATS) > 0:
        for user in [user for user, seat in drawn.items() if not (seat.cards or seat.own)][-extra:]:
            del drawn[user]
    return [*drawn.values()]


def _seat(
    say: Words, room: Room, table: TableView | None, user: int, held: ShownSeat | None
) -> frames.Seat:
    seat = table.seats.get(user) if table else None
    name = seat.name if seat else held.name if held else ""
    absent = why_out(say, table, seat) if table and seat else ""
    drawn = partial(
        frames.Seat,
        name=name,
        computer=is_computer(user),
        chips=seat.chips if seat else None,
        **face_of(room.club, user, name),
    )
    if held is None:
        bank = table and table.next_bank == user and not (table.hands or table.bank_by_lot)
        return drawn(bank=bool(bank), out=bool(absent), note=absent)
    hand, status = table.hand if table else None, held.status
    out = not seat or seat.away or (seat.sitting_out and not hand)
    if out and absent and not hand:
        note = absent
    elif status in (None, "bank") or (status == "played-for" and not out):
        note = ""
    else:
        note = say(f"note-{status}")
    return drawn(
        bank=held.bank,
        out=out,
        note=note,
        cards=held.cards,
        total=points(held.score) if held.score else "",
        status=status,
        bet=held.bet,
        net=held.net,
        turn=held.turn,
        countdown=_countdown(room, user) if held.turn else None,
        decisive=held.turn and (held.bank or bool(hand and hand.pot) or _is_risky(held)),
    )


def _is_risky(seat: ShownSeat) -> bool:
    return sum(HALF_POINTS[card] for card in seat.cards if card) >= RISKY_HALF_POINTS


def _countdown(room: Room, user: int) -> frames.Countdown | None:
    """A person's clock. Alone, one keeps nobody waiting, and sees none until time is up."""
    clock = room.club.table.clocks.get(user) if room.club.table and is_person(user) else None
    if clock is None or (room.club.solo and not clock.overdue):
        return None
    return frames.Countdown(ends=clock.deadline, seconds=clock.seconds, overdue=clock.overdue)
