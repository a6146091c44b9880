"""The frame that shows a table to one viewer. Every card in it comes from their view."""

from dataclasses import replace
from functools import partial
from typing import NamedTuple

from bot.game.cards import MATTA
from bot.game.hand import Phase
from bot.game.ledger.accounts import is_computer, is_person
from bot.game.record import Record
from bot.game.rules import MAX_SEATS
from bot.game.table.club import Club
from bot.game.table.commands import Actor
from bot.game.table.table_view import TableView, table_view
from bot.game.view import PlayerView
from bot.store.room import Room
from bot.views import names, results, seats
from bot.views.cards import points
from bot.views.controls import new_game
from bot.views.language import Words
from bot.views.news import news_lines
from bot.views.seats import ShownSeat
from bot.views.status import why_out
from bot.views.teaching import lesson
from bot.views.text import lines
from bot.views.view_model import ViewModel, view_model
from bot.web import frames, moves, sheets

TINTS = 7
RESULT_SECONDS = 15 * 60
"""How long the last hand lies on a table that has closed."""


class _Shared(NamedTuple):
    """What all who read one language are shown alike."""

    title: str
    news: list[str]
    seats: dict[int, frames.Seat]


class TableFrames:
    """Lays out a room, as it is at one moment, for each of its viewers."""

    def __init__(self, room: Room, last: Record | None, now: float) -> None:
        """`last` is the newest hand that has been settled."""
        club, self._room, self._now = room.club, room, now
        table = self._public = table_view(club, now) if club.table else None
        self._fresh = table.hands if table else last and now - last.time < RESULT_SECONDS
        settled = last and self._fresh and not club.hand and last.hand == club.hands
        self._record = last if settled else None
        self._shared: dict[Words, _Shared] = {}

    def of(self, say: Words, actor: Actor, beginner: bool) -> frames.Table:
        room, record, public = self._room, self._record, self._public
        club, user = room.club, actor.user
        model = public and view_model(say, club, self._now, user, actor.admin, public=public)
        table = model.table if model else None
        hand = table.hand if table else None
        rules = record.rules if record else club.rules_in_play
        controls = model.controls if model else [new_game(say)]
        shared = self._shared.get(say) or self._share(say)
        return frames.Table(
            version=club.version,
            language=say.language,
            suits=rules.suits,
            matta=MATTA if rules.matta else None,
            group=say("balance-solo") if club.solo else room.title,
            title=shared.title,
            hand=hand.number if hand else record.hand if record else None,
            betting=hand is not None and hand.phase is Phase.BETS,
            pot=table.pot.chips if table and table.pot else None,
            seats=_own_seats(shared.seats, user, hand.me if hand else None),
            status=model.status.late or model.status.table if model else say("live-closed"),
            tip=_tip(say, model, beginner) if model else "",
            news=shared.news,
            moves=[moves.move_of(one) for one in controls if one.enabled],
            buttons=moves.buttons(controls, table),
            stake=moves.stake(controls, table) if table else None,
            result=_result(say, club, record, user) if record else None,
            podium=sheets.final_ranking(say, club, user) if self._fresh else None,
        )

    def _share(self, say: Words) -> _Shared:
        room, record, table = self._room, self._record, self._public
        shown = seats.settled(say, record, {}) if record else []
        if table and table.hand:
            shown = seats.in_play(table, table.hand)
        news = (one for one in room.club.news if table and not (one.with_result and record))
        title, drawn = _title(say, table, record), _seats(say, room, table, shown)
        return self._shared.setdefault(say, _Shared(title, news_lines(say, news), drawn))


def _tip(say: Words, model: ViewModel, beginner: bool) -> str:
    """The status's notes, and a word for somebody who is new to the game or to the table."""
    table, hand, taught = model.table, model.table.hand, ""
    if hand and beginner and (steps := lesson(say, hand)):
        taught = steps[0 if table.viewer in hand.waiting_for else -1]
    elif not (table.hands or table.planned):
        taught = say("lobby-goal")
    return " ".join(filter(None, (*model.status.notes, taught)))


def _result(say: Words, club: Club, record: Record, viewer: int) -> frames.Result:
    news = (one for one in club.news if one.with_result)
    told = results.hand_result(say, record, viewer, news, slip=results.slip_in(club, record))
    own = told.ending
    headline, why = results.own_result(say, own) if own else (told.bank, told.winners)
    return frames.Result(
        hand=record.hand,
        title=say("title-hand", hand=record.hand),
        net=own.net if own else None,
        headline=headline,
        why=why,
        notes=lines(*told.notes),
    )


def _title(say: Words, table: TableView | None, record: Record | None) -> str:
    """The title names the pot too, which a result may cover on the felt."""
    pot = table.pot.chips if table and table.pot else None
    if table and table.hand:
        return results.hand_title(say, table.hand.number, table.progress, pot)
    if record is None:
        return say("podium-title")
    if record.match:
        return say("podium-match", match=record.match)
    return results.hand_title(say, record.hand, None, pot)


def _seats(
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
    return drawn


def _own_seats(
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
        initial=names.initial(name),
        computer=is_computer(user),
        tint=user % TINTS,
        chips=seat.chips if seat else None,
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
    )


def _countdown(room: Room, user: int) -> frames.Countdown | None:
    """A person's clock. Alone, one keeps nobody waiting, and sees none until time is up."""
    clock = room.club.table.clocks.get(user) if room.club.table and is_person(user) else None
    if clock is None or (room.club.solo and not clock.overdue):
        return None
    ends = clock.shown and clock.shown + clock.seconds
    return frames.Countdown(ends=ends, seconds=clock.seconds, overdue=clock.overdue)
