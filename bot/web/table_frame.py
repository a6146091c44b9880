"""The frame that shows a table to one viewer. Every card in it comes from their view."""

from functools import cache
from typing import NamedTuple

from bot.game.cards import MATTA
from bot.game.hand import Phase
from bot.game.record import Record
from bot.game.table.club import Club
from bot.game.table.commands import Actor
from bot.game.table.events import News, NewsKind
from bot.game.table.table_view import TableView, table_view
from bot.store.room import Room
from bot.views import reactions, results, seats
from bot.views.controls import new_game
from bot.views.language import Words
from bot.views.news import news_lines
from bot.views.reactions import REACTIONS
from bot.views.settings import rules_name
from bot.views.teaching import lesson
from bot.views.text import lines
from bot.views.view_model import ViewModel, view_model
from bot.web import frames, moves
from bot.web.podium import final_ranking
from bot.web.seats import own_seats, public_seats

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
        table = self.public = table_view(club, now) if club.table else None
        self._fresh = table.hands if table else last and now - last.time < RESULT_SECONDS
        settled = last and self._fresh and not club.hand and last.hand == club.hands
        self.record = last if settled else None
        """The hand that lies on the felt, if it is over."""
        self._shared: dict[Words, _Shared] = {}

    def of(self, say: Words, actor: Actor, beginner: bool) -> frames.Table:
        room, record, public = self._room, self.record, self.public
        club, user = room.club, actor.user
        model = public and view_model(say, club, self._now, user, actor.admin, public=public)
        table = model.table if model else None
        hand = table.hand if table else None
        rules = record.rules if record else club.rules_in_play
        controls = model.controls if model else [new_game(say)]
        shared = self._shared.get(say) or self._share(say)
        solo = room.id == user  # even before its first game
        status, news = _status(say, club, model, record, solo)
        return frames.Table(
            version=club.version,
            language=say.language,
            suits=rules.suits,
            matta=MATTA if rules.matta else None,
            group=say("balance-solo") if solo else room.title,
            title=shared.title,
            hand=hand.number if hand else record.hand if record else None,
            betting=hand is not None and hand.phase is Phase.BETS,
            pot=table.pot.chips if table and table.pot else None,
            seats=own_seats(shared.seats, user, hand.me if hand else None),
            status=status,
            tip=_tip(say, model, beginner) if model else "" if self._fresh else say("lobby-goal"),
            announcement=" ".join(model.status.announcements) if model else "",
            rules=rules_name(say, club.rules) if table and not (hand or record) else "",
            news=shared.news,
            moves=[moves.move_of(one) for one in controls if one.enabled],
            buttons=moves.buttons(controls, table),
            stake=moves.stake(controls, table) if table else None,
            result=_result(say, club, record, user, news, beginner) if record else None,
            podium=final_ranking(say, club, user) if self._fresh else None,
            reactions=_offered(say) if table and table.own_seat else (),
        )

    def _share(self, say: Words) -> _Shared:
        room, record, table = self._room, self.record, self.public
        shown = seats.settled(say, record, {}) if record else []
        if table and table.hand:
            shown = seats.in_play(table, table.hand)
        news = (one for one in room.club.news if table and not (one.with_result and record))
        title, drawn = _title(say, table, record), public_seats(say, room, table, shown)
        return self._shared.setdefault(say, _Shared(title, news_lines(say, news), drawn))


def _tip(say: Words, model: ViewModel, beginner: bool) -> str:
    """The status's notes, and a word for somebody who is new to the game or to the table."""
    table, hand, taught = model.table, model.table.hand, ""
    if hand and beginner and (steps := lesson(say, hand)):
        taught = steps[0 if table.viewer in hand.waiting_for else -1]
    elif not (table.hands or table.planned):
        taught = say("lobby-goal")
    notes = (one for one in model.status.notes if one not in model.status.announcements)
    return " ".join(filter(None, (*notes, taught)))


def _status(
    say: Words, club: Club, model: ViewModel | None, record: Record | None, solo: bool
) -> tuple[str, list[News]]:
    """The status line, and the news for the result. If both would name the new bank, one does."""
    news = [one for one in club.news if one.with_result] if record else []
    if model is None:
        return say("live-solo" if solo else "live-closed"), news
    line = model.status.late or model.status.table
    if record and not model.status.beside_result(line):
        passing = [one for one in news if one.kind is NewsKind.BANK_PASSES]
        return news_lines(say, passing)[-1], [one for one in news if one not in passing]
    return line, news


@cache
def _offered(say: Words) -> tuple[frames.Offered, ...]:
    return tuple(frames.Offered(id=one, text=reactions.worded(say, one)) for one in REACTIONS)


def _result(
    say: Words, club: Club, record: Record, viewer: int, news: list[News], beginner: bool
) -> frames.Result:
    slip = results.slip_in(club, record)
    told = results.hand_result(say, record, viewer, news, slip=slip, beginner=beginner)
    own = told.ending
    headline, why = results.own_result(say, own, beginner) if own else (told.bank, told.winners)
    return frames.Result(
        hand=record.hand,
        title=say("title-hand", hand=record.hand),
        net=own.net if own else None,
        headline=headline,
        why=why,
        notes=lines(*told.notes),
    )


def _title(say: Words, table: TableView | None, record: Record | None) -> str:
    """The title names the pot too, which a result may take the place of."""
    pot = table.pot.chips if table and table.pot else None
    if table and table.hand:
        return results.hand_title(say, table.hand.number, table.progress, pot)
    if record is None:
        return say("podium-title")
    if record.match:
        return say("podium-match", match=record.match)
    return results.hand_title(say, record.hand, None, pot)
