"""The table as one viewer's page shows it. Every card in it comes from their view."""

from functools import partial

from bot.game.cards import MATTA
from bot.game.hand import Phase
from bot.game.ledger.accounts import is_computer, is_person
from bot.game.record import Record
from bot.game.rules import MAX_SEATS
from bot.game.table.commands import Actor
from bot.game.table.table_view import TableView, table_view
from bot.store.room import Room
from bot.views import commentary, names, seats
from bot.views.cards import points
from bot.views.language import Words
from bot.views.seats import ShownSeat
from bot.web import frames, outcomes
from bot.web.moves import controls
from bot.web.status import status, tip

TINTS = 7
PROMPT_SECONDS = 2
"""A clock that starts this soon is drawn from its turn, or each turn would take two frames."""
RESULT_SECONDS = 15 * 60
"""How long the last hand lies on a table that has closed."""


def table_frame(
    say: Words, room: Room, last: Record | None, actor: Actor, beginner: bool, now: float
) -> frames.Table:
    """`last` is the newest hand that has been settled."""
    club, user = room.club, actor.user
    table = table_view(club, now, user) if club.table else None
    hand = table.hand if table else None
    fresh = table.hands if table else last and now - last.time < RESULT_SECONDS
    record = last if last and fresh and not hand and last.hand == club.hands else None
    rules = record.rules if record else club.rules_in_play
    shown = seats.settled(say, record, {}) if record else []
    if table and hand:
        shown = seats.in_play(table, hand)
    moves, buttons, stake = controls(say, club, table, actor, now)
    return frames.Table(
        version=club.version,
        language=say.language,
        suits=rules.suits,
        matta=MATTA if rules.matta else None,
        group=say("balance-solo") if club.solo else room.title,
        title=_title(say, table, record),
        hand=hand.number if hand else record.hand if record else None,
        betting=hand is not None and hand.phase is Phase.BETS,
        pot=table.pot.chips if table and table.pot else None,
        seats=_seats(say, room, table, shown, user),
        status=status(say, club, table, user, moves),
        tip=tip(say, club, table, user, beginner, record),
        moves=moves,
        buttons=buttons,
        stake=stake,
        result=outcomes.result(say, club, record, user) if record else None,
        podium=outcomes.podium(say, club, user) if fresh else None,
    )


def _title(say: Words, table: TableView | None, record: Record | None) -> str:
    """It has the pot too, which a result may cover on the felt."""
    pot = table.pot.chips if table and table.pot else None
    if table and table.hand:
        return commentary.hand_title(say, table.hand.number, table.progress, pot, solo=False)
    if record is None:
        return say("podium-title")
    if record.match:
        return say("podium-match", match=record.match)
    return commentary.hand_title(say, record.hand, None, pot, solo=False)


def _seats(
    say: Words, room: Room, table: TableView | None, shown: list[ShownSeat], viewer: int
) -> list[frames.Seat]:
    """In the order of play. Whoever has just left stays for as long as their cards lie there."""
    held, seated = {seat.user: seat for seat in shown}, table.seats if table else {}
    users = [*seated, *(user for user in held if user not in seated)]
    spare = [user for user in users if user not in held and user != viewer]
    for user in spare[::-1][: max(0, len(users) - MAX_SEATS)]:
        users.remove(user)
    return [_seat(say, room, table, user, held.get(user), viewer) for user in users]


def _seat(
    say: Words, room: Room, table: TableView | None, user: int, held: ShownSeat | None, viewer: int
) -> frames.Seat:
    seat, own = table.seats.get(user) if table else None, user == viewer
    name = seat.name if seat else held.name if held else ""
    absent = commentary.why_out(say, table, seat) if table and seat else ""
    drawn = partial(
        frames.Seat,
        name=name,
        initial=names.initial(name),
        computer=is_computer(user),
        tint=user % TINTS,
        own=own,
        chips=seat.chips if seat else None,
    )
    if held is None:
        bank = table and table.next_bank == user and not (table.hands or table.bank_by_lot)
        return drawn(bank=bool(bank), out=bool(absent), note=absent)
    hand, status = table.hand if table else None, held.status
    me = hand.me if hand and own else None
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
        hidden=me.hidden if me and me.score else None,
        total=points(held.score) if held.score else "",
        status=status,
        bet=held.bet,
        net=held.net,
        turn=held.turn,
        countdown=_countdown(room, user) if held.turn else None,
    )


def _countdown(room: Room, user: int) -> frames.Countdown | None:
    """Alone, one keeps nobody waiting."""
    clock = room.club.table.clocks.get(user) if room.club.table and is_person(user) else None
    if clock is None or (room.club.solo and not clock.overdue):
        return None
    start = clock.shown or (clock.since if user in room.on_page else None)
    if start and start - clock.since < PROMPT_SECONDS:
        start = clock.since
    ends = start and start + clock.seconds
    return frames.Countdown(ends=ends, seconds=clock.seconds, overdue=clock.overdue)
