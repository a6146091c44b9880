"""A table's status in words: what it waits for, where the viewer stands, and what to know."""

from collections.abc import Collection
from typing import Literal, NamedTuple

from bot.game.hand import Phase
from bot.game.ledger.accounts import is_computer, is_person
from bot.game.moves import Refusal
from bot.game.table import lineup
from bot.game.table.club import Club
from bot.game.table.events import NewsKind
from bot.game.table.table import Leaving
from bot.game.table.table_view import SeatView, TableView
from bot.game.view import HandView, PlayerView, highest_bet
from bot.views.answers import done_for, turn_ending
from bot.views.language import Words
from bot.views.results import match_headline
from bot.views.text import lines

NAMED = 3
"""Of those whom one viewer waits for. The group's table calls them all."""

Outlook = Literal[
    "plays",
    "waits",
    "follows",
    "sits-out",
    "away",
    "played-for",
    "match-waits",
    "short",
    "broke",
    "line",
    "left",
    "closed",
]
_NOT_PLAYING = "sits-out", "away", "played-for", "short", "broke"


class Status(NamedTuple):
    table: str
    """What the table is waiting for."""
    own: str
    """The same for a screen that does not follow the others' turns: where its viewer stands."""
    late: str
    """Whose time is up."""
    notes: tuple[str, ...]
    """What else holds for now, the viewer's own first."""
    announcements: tuple[str, ...] = ()
    """Those of the notes that raise the stakes, which a screen may show large."""
    in_the_news: str = ""
    """A line of the status that the last result's news already tells."""

    def beside_result(self, line: str) -> str:
        return "" if line == self.in_the_news else line


def outlook(club: Club, user: int) -> Outlook:
    """What comes next for one person. With `waits`, the table waits for a deal."""
    table, seat = club.table, club.seat(user)
    if table is None:
        return "closed"
    if seat is None or seat.leaving is Leaving.REMOVED:
        return "line" if user in table.line else "left"
    if table.in_match(user) and lineup.match_waits(club):
        return "match-waits"
    if seat.sitting_out:
        return "sits-out"
    if seat.away:
        return "played-for" if table.in_match(user) else "away"
    if table.in_hand(user):
        return "plays"
    waits_for_match = table.match and not table.in_match(user)
    if not (waits_for_match or lineup.can_bet(club, user)):
        return "broke" if table.in_match(user) else "short"
    return "follows" if table.hand or table.series() else "waits"


def status(
    say: Words, club: Club, table: TableView, verbs: Collection[str], called: Collection[int] = ()
) -> Status:
    """The status for the table's viewer, who is offered `verbs`.

    In the group, those who have been `called` in private are named last.
    """
    hand, viewer = table.hand, table.viewer
    line = _awaited(say, table, hand, called) if hand else _what_next(say, table, verbs)
    own, notes = line, list[str]()
    if hand and hand.me:
        own = _own_turn(say, table, hand, hand.me)
        notes += done_for(say, hand.me), own if hand.me.away or _ahead(hand.me) else ""
    elif viewer and (coming := outlook(club, viewer)) != "waits":
        own = say(f"outlook-{coming}")
        notes.append(own if coming in _NOT_PLAYING else "")
    if viewer and viewer in table.line:
        notes.append(say("refused-in-line", place=table.line.index(viewer) + 1))
    announcements = _announcements(say, table, hand) if hand else ()
    notes += [*announcements, *_hand_notes(say, table, hand)] if hand else [_short(say, table)]
    notes += (
        say("hand-last") if table.last_hand else "",
        say("match-last") if table.closes_after_match else "",
        say("line", count=len(table.line)) if table.line and viewer not in table.line else "",
    )
    known = "" if hand else _new_dealer(say, club, table)
    return Status(line, own, _late(say, table), (*filter(None, notes),), announcements, known)


def why_out(say: Words, table: TableView, seat: SeatView) -> str:
    """Why a seat gets no cards, in a few words."""
    if seat.chips is None:
        return say("seat-after-match")
    if seat.leaving in (Leaving.LEFT, Leaving.REMOVED):
        return say("seat-left")
    if seat.away:
        return say("seat-away")
    if seat.sitting_out:
        return say("seat-sitting-out")
    return "" if seat.can_bet else say("seat-broke" if table.progress else "seat-short")


def _ahead(me: PlayerView) -> bool:
    return me.stands_ahead and not me.done


def _question(say: Words, hand: HandView, me: PlayerView) -> str:
    if me is hand.bank or me.bet:
        return say("status-turn")
    key = "status-bet" if me.score else "status-blind"
    return say(key, least=hand.rules.min_bet, most=me.limit)


def _awaited(say: Words, table: TableView, hand: HandView, called: Collection[int]) -> str:
    users = hand.waiting_for
    if hand.me and hand.me.user in users:
        return _question(say, hand, hand.me)
    if not table.viewer and (people := list(filter(is_person, users))):
        # Telegram notifies only the first few who are mentioned.
        people.sort(key=lambda user: user in called)
        names = say.listed(say.mention(user, table.seats[user].name) for user in people)
        key = "call-bank" if hand.phase is Phase.BANK else "call-turn"
        if hand.phase is Phase.BETS:
            key = "call-blind" if hand.rules.betting == "blind" else "call-bets"
        least, most = hand.rules.min_bet, highest_bet(hand.players)
        return say(key, names=names, count=len(people), least=least, most=most)
    if len(users) > NAMED and hand.phase is Phase.BETS:
        return say("many-bet", count=len(users))
    return say(f"computer-{hand.phase}", names=_named(say, table, users), count=len(users))


def _named(say: Words, table: TableView, users: tuple[int, ...]) -> str:
    names = [say.name(table.seats[user].name) for user in users]
    return ", ".join(names[:NAMED]) + "…" if table.viewer and names[NAMED:] else say.listed(names)


def _late(say: Words, table: TableView) -> str:
    if table.viewer in table.overdue:
        return say("status-overdue")
    return say("time-is-up", names=_named(say, table, table.overdue)) if table.overdue else ""


def _own_turn(say: Words, table: TableView, hand: HandView, me: PlayerView) -> str:
    if me.away:
        leaving = table.seats[me.user].leaving
        if table.progress and leaving is not Leaving.REMOVED:
            return say("outlook-played-for")
        gone = leaving in (Leaving.LEFT, Leaving.REMOVED)
        return say(f"status-{leaving}" if gone else "status-away")
    if me.done and me.score:
        return turn_ending(say, me.score)
    if me.user in hand.waiting_for:
        return _question(say, hand, me)
    if me.stands_ahead:
        return say("status-ahead")
    waiting = "status-wait" if me.score else "status-wait-blind"
    return lines(say("status-bank") if me is hand.bank else "", say(waiting))


def _announcements(say: Words, table: TableView, hand: HandView) -> tuple[str, ...]:
    told, player = [], hand.players[0]
    if (turn := table.progress) and turn[0] == turn[1] and not (table.pot and table.pot.next):
        told.append(say("match-last-hand"))
    if player.bet == hand.pot:
        told.append(say("whole-pot", name=say.name(table.seats[player.user].name)))
    return tuple(told)


def _new_dealer(say: Words, club: Club, table: TableView) -> str:
    """That somebody deals, if the bank has just passed to them."""
    passed = (news for news in club.news if news.kind is NewsKind.BANK_PASSES)
    if table.dealer and any(table.dealer in news.names for news in passed):
        return say("next-dealer-briefly", name=say.name(table.seats[table.dealer].name))
    return ""


def _hand_notes(say: Words, table: TableView, hand: HandView) -> list[str]:
    notes = []
    if table.pot and table.pot.next:
        notes.append(say("pot-next", name=say.name(table.seats[table.pot.next].name)))
    betting = hand.phase is Phase.BETS and table.viewer in (None, *hand.waiting_for)
    if betting and not table.pot and hand.bank.limit < hand.rules.max_bet:
        notes.append(say("hand-limit", most=hand.bank.limit))
    if away := tuple(one.user for one in hand.everyone if one.away and one is not hand.me):
        notes.append(say("playing-for", names=_named(say, table, away)))
    return notes


def _short(say: Words, table: TableView) -> str:
    names = [
        say.name(seat.name) if table.viewer else say.mention(user, seat.name)
        for user, seat in table.seats.items()
        if not (seat.can_bet or table.progress or is_computer(user) or user == table.viewer)
    ]
    return say("short", names=say.listed(names), count=len(names)) if names else ""


def _what_next(say: Words, table: TableView, verbs: Collection[str]) -> str:
    """What it takes to play the next hand."""
    if table.match_waits:
        return lines(say("match-waits"), say("match-lapsed") if "new" in verbs else "")
    if table.pot and table.why_no_deal:
        return say("next-waits")
    if table.pot and table.pot.next:
        name = say.name(table.seats[table.pot.next].name)
        return say("next-duel", name=name, chips=table.pot.chips)
    if table.progress:
        return say("next-follows")
    if length := table.planned:
        key = "next-match-pot" if table.rules.bank == "pot" else "next-match"
        return lines(say(key, hands=length.hands, minutes=length.minutes), _deal(say, table, verbs))
    if table.podium and table.viewer and not table.why_no_deal:
        return match_headline(say, table.podium)
    return _deal(say, table, verbs)


def _deal(say: Words, table: TableView, verbs: Collection[str]) -> str:
    if table.why_no_deal is Refusal.TOO_FEW:
        computer = "add-computer" in verbs
        if table.own_seat:
            return say("next-too-few-seated" if computer else "refused-too-few")
        return say("next-too-few" if computer else "next-too-few-people")
    if table.why_no_deal:
        return say(f"refused-{table.why_no_deal}")
    if table.solo:
        return say("next-solo")
    if table.dealer is None:
        return say("next-anybody")
    if table.dealer == table.viewer:
        return say("next-you")
    key = "next-dealer-briefly" if table.hands else "next-dealer"
    return say(key, name=say.name(table.seats[table.dealer].name))
