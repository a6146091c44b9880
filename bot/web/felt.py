"""The table as one viewer's page shows it. Every card in it comes from their view."""

from bot.game.cards import MATTA
from bot.game.hand import Phase
from bot.game.ledger.accounts import is_person
from bot.game.record import Record
from bot.game.rules import MAX_SEATS
from bot.game.table.commands import Actor
from bot.game.table.events import MatchOver
from bot.game.table.table_view import TableView, table_view
from bot.store.room import Room
from bot.views import commentary, seats
from bot.views.cards import points
from bot.views.language import Words
from bot.views.seats import ShownSeat
from bot.views.teaching import coaching, reason
from bot.views.text import lines
from bot.web import frames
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
        result=_result(say, room, record, user) if record else None,
        podium=_podium(say, club.podium, user, club.solo) if club.podium and fresh else None,
    )


def _title(say: Words, table: TableView | None, record: Record | None) -> str:
    if table and table.hand:
        return commentary.hand_title(say, table.hand.number, table.progress, None, solo=False)
    return say("title-hand", hand=record.hand) if record else say("podium-title")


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
    if held is None:
        assert table and seat
        note = commentary.why_out(say, table, seat)
        bank = table.next_bank == user and not (table.hands or table.bank_by_lot)
        return frames.Seat(
            name=seat.name,
            tint=user % TINTS,
            own=own,
            bank=bank,
            chips=seat.chips,
            out=bool(note),
            note=note,
        )
    me, status = table.hand.me if own and table and table.hand else None, held.status
    return frames.Seat(
        name=seat.name if seat else held.name,
        tint=user % TINTS,
        own=own,
        bank=held.bank,
        chips=seat.chips if seat else None,
        out=not seat or seat.away,
        note="" if status in (None, "bank") else say(f"note-{status}"),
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


def _result(say: Words, room: Room, record: Record, viewer: int) -> frames.Result:
    own = next((one for one in record.everyone if one.user == viewer), None)
    headline, why = commentary.how_the_bank_did(say, record), commentary.who_won(say, record)
    notes = commentary.moments(say, record)
    if own:
        won = "won" if own.net > 0 else "lost" if own.net < 0 else "even"
        headline, why = say(f"ending-{won}", chips=abs(own.net)), reason(say, record.ending(own, 0))
    review = room.club.review
    if review.worst and review.hand == record.hand and record.rules.hints:
        notes.append(coaching(say, review.worst, record.rules))
    return frames.Result(
        hand=record.hand,
        title=say("title-hand", hand=record.hand),
        net=own.net if own else None,
        headline=headline,
        why=why,
        notes=lines(*notes),
    )


def _podium(say: Words, match: MatchOver, viewer: int, solo: bool) -> frames.Section:
    heading, _, text = commentary.match_headline(say, match, solo).partition("\n")
    rows = [
        frames.Row(
            name=one.name or say("forgotten"),
            figure=say.number(one.chips),
            place=one.place if match.finished else None,
            own=one.user == viewer,
        )
        for one in match.standings
    ]
    return frames.Section(heading=heading, text=text, rows=rows)
