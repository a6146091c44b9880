"""The two lines above the buttons: what the table waits for, and a word of help."""

from bot.game.hand import Phase
from bot.game.moves import Refusal
from bot.game.record import Record
from bot.game.table.club import Club
from bot.game.table.table_view import TableView
from bot.game.view import HandView
from bot.views.answers import done_for, question
from bot.views.commentary import match_headline, waiting_line, what_next
from bot.views.language import Words
from bot.views.teaching import lesson

NAMED = 3


def status(say: Words, club: Club, table: TableView | None, user: int, moves: list[str]) -> str:
    if table is None:
        return say("live-closed")
    if table.hand:
        return _awaited(say, table, table.hand, user)
    if table.why_no_deal is Refusal.TOO_FEW and "add-computer" in moves:
        return say("live-too-few")
    short = [say.name(seat.name) for seat in table.seats.values() if not seat.can_bet]
    if table.why_no_deal is Refusal.TOO_FEW_CHIPS and short:
        return say("short", names=", ".join(short), count=len(short))
    if club.podium and not table.planned:
        return match_headline(say, club.podium, club.solo).partition("\n")[0]
    return what_next(say, table._replace(dealer=user) if club.solo else table, True, user)


def _awaited(say: Words, table: TableView, hand: HandView, user: int) -> str:
    if user in hand.waiting_for:
        return say("live-overdue") if user in table.overdue else question(say, hand)
    late = [say.name(table.seats[other].name) for other in table.overdue or hand.waiting_for]
    names = ", ".join(late[:NAMED]) + "…" * (len(late) > NAMED)
    if table.overdue:
        return say("time-is-up", names=names)
    if len(late) > NAMED and hand.phase is Phase.BETS:
        return say("live-betting", count=len(late))
    return say(f"computer-{hand.phase}", names=names, count=len(late))


def tip(
    say: Words, club: Club, table: TableView | None, user: int, beginner: bool, last: Record | None
) -> str:
    if table is None:
        return ""
    hand, line = table.hand, club.open_table.line
    me = hand.me if hand else None
    if user in line:
        return say("refused-in-line", place=line.index(user) + 1)
    if table.last_hand:
        return say("hand-last")
    if hand and me:
        own = done_for(say, me) or (say("status-ahead") if me.stands_ahead else "")
        taught = lesson(say, hand) if beginner else []
        if own or taught:
            return own or taught[0 if user in hand.waiting_for or not taught[1:] else -1]
    if not (hand or table.hands or table.planned):
        return say("lobby-goal")
    if club.podium:
        return ""
    if last and table.next_bank and table.next_bank != last.bank.user and not table.bank_by_lot:
        name = say.name(table.seats[table.next_bank].name)
        return say("dealt-bank") if table.next_bank == user else say("bank-passes", name=name)
    return say("match-last") if table.closes_after_match else waiting_line(say, table)
