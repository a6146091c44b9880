"""Every button of a table, declared once, and which of them a viewer is offered now."""

from collections.abc import Callable
from enum import IntEnum
from math import inf
from typing import NamedTuple

from bot.game.ledger.accounts import is_person
from bot.game.moves import Action, Refusal
from bot.game.table import commands as c
from bot.game.table.club import Club
from bot.game.table.match import MAX_ROUNDS
from bot.game.table.offers import allows
from bot.game.table.table import Leaving
from bot.game.table.table_view import SeatView, TableView
from bot.game.view import HandView, highest_bet
from bot.views.language import Words

LARGE_TABLE = 5
"""From so many seats, a lobby offers to play all at once."""
_NEWCOMER = 2**63
"""Stands for whoever in a group has not sat down. No person has this id."""


class Importance(IntEnum):
    """How much a control matters now. From it a front end chooses where to put the control."""

    MAIN = 1
    """What the table asks of the viewer."""
    EXTRA = 2
    """Another thing to do at this point of the game."""
    SEAT = 3
    """Resting or leaving."""
    SETUP = 4
    """Arranging the table."""


MAIN, EXTRA, SEAT, SETUP = Importance


class Control(NamedTuple):
    """A button as one viewer is offered it."""

    verb: str
    name: str
    """That of its label in the catalogs. One verb may have several."""
    label: str
    command: c.Command
    importance: Importance
    enabled: bool = True
    """If not, its time is still to come, and it may hold its place so that no other moves."""
    amounts: tuple[tuple[str, c.Play], ...] = ()
    """For a bet or a raise, the usual ones with their labels."""


class Declaration(NamedTuple):
    """A button. It is offered `when` it fits the table, if the game would accept its command."""

    verb: str
    """The page's name for the move. The chat's button data is `VERB:VERSION`."""
    command: c.Command | Callable[[TableView], c.Command]
    importance: Importance
    when: Callable[[TableView], object]
    name: str = ""
    """Its label is `button-NAME`, or without a name `button-VERB`."""
    awaited: bool = False
    """Until the game would accept it, it is offered disabled."""
    data: str = ""
    """Button data that was released in another form."""


# In a hand


def _may(action: Action) -> Callable[[TableView], object]:
    """Make the test for a move of the viewer's, now or on their turn, or of anybody's."""

    def may(table: TableView) -> object:
        hand = table.hand
        return hand and action in hand.actions and _deciding(table, hand)

    return may


def _deciding(table: TableView, hand: HandView) -> bool:
    if table.viewer:
        return hand.me is not None and not (hand.me.done or hand.me.away or hand.me.stands_ahead)
    # The group's bets stay while computers make theirs, or Hit would come up under My card.
    return any(is_person(one.user) and not one.done for one in hand.everyone)


_may_stand = _may(Action.STAND)


def _early(table: TableView) -> object:
    """Whether Stand would be kept for the viewer's turn."""
    hand = table.hand
    return hand and hand.me and hand.me.user not in hand.waiting_for


def _stands_ahead(table: TableView) -> object:
    me = table.hand and table.hand.me
    return me and me.stands_ahead and not (me.done or me.away)


def _hinted(table: TableView) -> object:
    """Whether a decision is near: the viewer's own, or the one that follows Go on."""
    hand = table.hand
    near = hand and (not table.viewer or table.viewer in hand.waiting_for or table.overdue)
    return near and hand and hand.rules.hints and _deciding(table, hand)


# Seats


def _seats(table: TableView) -> list[SeatView]:
    """The viewer's seat or, for the group, every person's."""
    if table.viewer:
        return [table.own_seat] if table.own_seat else []
    return [seat for user, seat in table.seats.items() if is_person(user)]


def _joining(table: TableView) -> str:
    """Which kind of Join the viewer needs. The group may always hold a newcomer."""
    seat = table.own_seat
    if seat is None:
        return "join"
    if not (seat.away or seat.sitting_out) or (table.match_waits and seat.chips is not None):
        return ""
    if seat.away:
        return "join" if seat.leaving else "come-back"
    return "stay" if table.hand and table.hand.me else "join"


def _resumes(table: TableView) -> object:
    return table.match_waits and any(seat.chips is not None for seat in _seats(table))


def _short(table: TableView) -> bool:
    return not table.progress and any(seat.short or not seat.can_bet for seat in _seats(table))


def _low(table: TableView) -> bool:
    """Whether a refill may be had, and is not needed. In a match the view has no balances."""
    if table.hand and (table.hand.me or not table.viewer):
        return False
    low = table.progress or any((seat.chips or 0) < table.rules.refill for seat in _seats(table))
    return bool(low and _seats(table)) and not _short(table)


def _may_rest(table: TableView) -> object:
    fits = table.hands and not table.solo and (table.viewer or not table.hand)
    return fits and any(not seat.sitting_out for seat in _seats(table))


def _may_leave(table: TableView) -> bool:
    if seat := table.own_seat:
        return seat.leaving not in (Leaving.LEFT, Leaving.REMOVED)
    return table.viewer in table.line if table.viewer else not table.hand


# Between hands


def _between(table: TableView) -> object:
    return not table.hand and (table.own_seat or not table.viewer)


def _dealing(table: TableView) -> str:
    """Which kind of deal comes next."""
    if not _between(table):
        return ""
    if table.progress or table.pot:
        return "now"
    if table.planned:
        return "start-match"
    return "one-hand" if table.podium else "next" if table.hands else "deal"


def _deal(name: str, importance: Importance = MAIN) -> Declaration:
    return Declaration(
        "deal", c.Deal(), importance, lambda table: _dealing(table) == name, name, awaited=True
    )


def _join(kind: str, importance: Importance, name: str = "") -> Declaration:
    return Declaration("join", c.Join(), importance, lambda table: _joining(table) == kind, name)


def _rematch(table: TableView) -> c.Command:
    assert table.podium
    return c.Rematch(table.podium.number, table.podium.rounds)


def _length(verb: str, change: int) -> Declaration:
    def rounds(table: TableView) -> int:
        return table.planned.rounds + change if table.planned and _between(table) else 0

    def fits(table: TableView) -> bool:
        return 1 <= rounds(table) <= MAX_ROUNDS

    return Declaration(verb, lambda table: c.PlanMatch(rounds(table)), SETUP, fits)


def _alone(table: TableView) -> bool:
    return table.why_no_deal is Refusal.TOO_FEW


def _slow(table: TableView) -> object:
    in_turn = table.rules.pace == "turns" and table.rules.bank == "table" and not table.progress
    return _between(table) and in_turn and len(table.seats) >= LARGE_TABLE


NEW_GAME = Declaration("new", c.Open(), EXTRA, lambda table: table.match_waits, data="new")
_ADD = "computer:add:{version:d}"

DECLARATIONS = (
    Declaration("skip", c.GoOn(), EXTRA, lambda t: t.overdue, "go-on"),
    _join("join", MAIN),
    _join("come-back", MAIN, "come-back"),
    _join("stay", SEAT),
    Declaration("join", c.Join(), MAIN, _resumes, "resume"),
    Declaration("refill", c.Refill(), MAIN, _short),
    Declaration("refill", c.Refill(), SETUP, _low),
    Declaration("rematch", _rematch, MAIN, lambda t: t.podium and not t.planned and _between(t)),
    *map(_deal, ("deal", "next", "start-match")),
    _deal("one-hand", EXTRA),
    _deal("now", EXTRA),
    _length("shorter", -1),
    _length("longer", 1),
    Declaration(
        "no-match",
        c.CancelMatch(),
        SETUP,
        lambda t: t.planned and _between(t),
        data="match:off:{version:d}",
    ),
    Declaration(
        "match",
        c.PlanMatch(),
        SETUP,
        lambda t: _between(t) and not (t.planned or t.pot),
        data="match:{rounds:d}:{version:d}",
    ),
    Declaration(
        "add-computer", c.AddComputer(), EXTRA, lambda t: _between(t) and _alone(t), data=_ADD
    ),
    Declaration(
        "add-computer", c.AddComputer(), SETUP, lambda t: _between(t) and not _alone(t), data=_ADD
    ),
    Declaration(
        "remove-computer", c.RemoveComputer(), SETUP, _between, data="computer:remove:{version:d}"
    ),
    Declaration("together", c.SetRules({"pace": "together"}), SETUP, _slow),
    Declaration("take", c.TakeBank(), EXTRA, lambda t: t.solo and _between(t)),
    Declaration("pass", c.PassBank(), EXTRA, _between),
    NEW_GAME,
    Declaration("sitout", c.SitOut(), SEAT, _may_rest),
    Declaration("leave", c.Leave(), SEAT, lambda t: not t.solo and _may_leave(t)),
    Declaration("leave", c.Leave(), SEAT, lambda t: t.solo and _may_leave(t), "finish"),
    Declaration("bet", c.Play(Action.BET), MAIN, _may(Action.BET), data="bet:max:{version:d}"),
    Declaration("hit", c.Play(Action.HIT), MAIN, _may(Action.HIT), awaited=True),
    Declaration("stand", c.Play(Action.STAND), MAIN, lambda t: _may_stand(t) and not _early(t)),
    Declaration(
        "stand",
        c.Play(Action.STAND),
        MAIN,
        lambda t: _may_stand(t) and _early(t),
        "stand-ahead",
        awaited=True,
    ),
    Declaration("take-back", c.Play(Action.HIT), MAIN, _stands_ahead, data="hit:{version:d}"),
    Declaration(
        "raise",
        c.Play(Action.RAISE),
        EXTRA,
        _may(Action.RAISE),
        "raise-to",
        awaited=True,
        data="raise:max:{version:d}",
    ),
    Declaration("burn", c.Play(Action.BURN), EXTRA, _may(Action.BURN)),
    Declaration("cover", c.Play(Action.COVER), EXTRA, _may(Action.COVER), awaited=True),
    Declaration("hint", c.Hint(), EXTRA, _hinted, awaited=True),
    Declaration("peek", c.Peek(), EXTRA, lambda t: t.hand and not t.viewer),
)


def controls(say: Words, club: Club, table: TableView, admin: bool, now: float) -> list[Control]:
    """What the table's viewer is offered. The group is offered what any of it could use."""
    offered, viewer = [], table.viewer and c.Actor(table.viewer, admin=admin)
    for one in DECLARATIONS:
        if not one.when(table):
            continue
        command = one.command(table) if callable(one.command) else one.command
        enabled = allows(club, viewer, command, now) if viewer else _somebody_may(club, command)
        if enabled or one.awaited:
            offered.append(_control(say, table, one, command, enabled))
    return offered


def new_game(say: Words) -> Control:
    """The one control of a table that is closed."""
    return Control(NEW_GAME.verb, NEW_GAME.verb, say("button-new"), c.Open(), MAIN)


def _somebody_may(club: Club, command: c.Command) -> bool:
    """Whether anybody in the group may, now or soon: its table is not redrawn as time passes."""
    if isinstance(command, c.Play):  # to ask would give away who holds a 4, or stands ahead
        return True
    users = [_NEWCOMER] * isinstance(command, c.Join) + club.open_table.people
    return any(allows(club, c.Actor(user, admin=True), command, inf) for user in users)


def _control(
    say: Words, table: TableView, one: Declaration, command: c.Command, enabled: bool
) -> Control:
    name, amounts = one.name or one.verb, []
    if isinstance(command, c.GoOn):
        late = [user for user in table.overdue if user != table.viewer]
        label = say("button-go-on", name=table.seats[late[0]].name, count=len(late))
    else:
        label = say(f"button-{name}")
    if table.hand and isinstance(command, c.Play) and command.action in (Action.BET, Action.RAISE):
        usual = _amounts(say, table.hand, command.action)
        amounts = [(text, c.Play(command.action, chips)) for text, chips in usual]
    return Control(one.verb, name, label, command, one.importance, enabled, tuple(amounts))


def _amounts(say: Words, hand: HandView, action: Action) -> list[tuple[str, int | None]]:
    """The usual bets or raises, ending with `None` for each player's own limit."""
    players = [hand.me] if hand.me else [p for p in hand.players if p.user in hand.waiting_for]
    if action is Action.BET and not hand.me:
        players = list(hand.players)  # so that the row stays as it is while the bets come in
    most, least = highest_bet(players), min(player.bet for player in players)
    same = all(player.limit == most for player in players)
    if action is Action.RAISE:
        usual = [chips for chips in hand.rules.usual_bets if least < chips < most]
        top = say("button-raise", chips=most) if same else say("button-raise-max")
        return [*((say("button-raise", chips=chips), chips) for chips in usual), (top, None)]
    top = say.number(most) if same else say("button-max")
    if most == hand.pot:
        top = say("button-pot", chips=str(most))
    return [*((str(chips), chips) for chips in hand.rules.usual_bets if chips < most), (top, None)]
