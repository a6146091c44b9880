"""What the page's verbs ask of a club, and the buttons that one viewer gets for them."""

from collections.abc import Iterator
from typing import NamedTuple

from bot.game.moves import Action, Refusal, Refused
from bot.game.table import commands as c
from bot.game.table.club import Club
from bot.game.table.match import MAX_ROUNDS
from bot.game.table.offers import allows
from bot.game.table.table import Leaving
from bot.game.table.table_view import TableView
from bot.game.view import HandView
from bot.views.commentary import deal_label
from bot.views.language import Words
from bot.web.frames import Button, Move, Place, Stake

_COMMANDS: dict[str, c.Command] = {
    "new": c.Open(),
    "join": c.Join(),
    "leave": c.Leave(),
    "sitout": c.SitOut(),
    "refill": c.Refill(),
    "add-computer": c.AddComputer(),
    "remove-computer": c.RemoveComputer(),
    "match": c.PlanMatch(),
    "no-match": c.CancelMatch(),
    "deal": c.Deal(),
    "skip": c.GoOn(),
    "pass": c.PassBank(),
    "take": c.TakeBank(),
    "hint": c.Hint(),
    "take-back": c.Play(Action.HIT),
    **{action.value: c.Play(action) for action in Action},
}
_AWAITED = "hit", "deal"
"""Their buttons are greyed out until their time comes, so that no other moves under a finger."""


def command_of(move: Move) -> c.Command:
    """Raises `Refused`."""
    match move.move.split(":"):
        case ["bet" | "raise" as action]:
            return c.Play(Action(action), move.chips)
        case ["match", rounds] if _is_number(rounds):
            return c.PlanMatch(int(rounds))
        case ["rematch", after, rounds] if _is_number(after) and _is_number(rounds):
            return c.Rematch(int(after), int(rounds))
        case [verb] if verb in _COMMANDS:
            return _COMMANDS[verb]
    raise Refused(Refusal.OLD_BUTTON)


def _is_number(text: str) -> bool:
    return text.isdecimal() and len(text) < 10


class Controls(NamedTuple):
    moves: list[str]
    buttons: list[Button]
    stake: Stake | None


Wish = tuple[str, str, Place]
"""A verb, its label and its place, if the rules allow it."""


def controls(
    say: Words, club: Club, table: TableView | None, actor: c.Actor, now: float
) -> Controls:
    hand = table.hand if table and table.hand and table.hand.me else None
    playing = hand if hand and hand.me and not hand.me.away else None
    wishes = [*_at_table(say, club, table, actor.user)] if table else [_wish(say, "new", "main")]
    wishes += _in_hand(say, playing) if playing else ()  # last, so that Go on moves none of them
    seat = table.seats.get(actor.user) if table else None
    resting = seat and (seat.away or seat.sitting_out or seat.short)
    moves, buttons = [], []
    for verb, label, place in wishes:
        command = _COMMANDS.get(verb) or command_of(Move(id=verb, move=verb, version=0))
        allowed = allows(club, actor, command, now)
        moves += [verb] * allowed
        if allowed or (verb in _AWAITED and place == "main" and not resting):
            buttons.append(Button(move=verb, label=label, place=place))
    return Controls(moves, buttons, _stake(playing, moves) if playing else None)


def invite_button(say: Words, club: Club, link: str) -> Button:
    place: Place = "side" if club.table and not club.table.hands else "menu"
    return Button(move="invite", label=say("button-invite"), place=place, link=link)


def _wish(say: Words, verb: str, place: Place, label: str = "") -> Wish:
    return verb, say(f"button-{label or verb}"), place


def _in_hand(say: Words, hand: HandView) -> Iterator[Wish]:
    assert hand.me is not None
    if Action.BET in hand.actions:
        yield "bet", say("live-bet"), "main"
    elif hand.me.stands_ahead:
        yield _wish(say, "take-back", "main")
    elif Action.HIT in hand.actions and hand.me.score:
        yield _wish(say, "hit", "main")
        turn = hand.me.user in hand.waiting_for
        yield "stand", say("button-stand" if turn else "live-stand-ahead"), "main"
    if hand.me.user in hand.waiting_for:
        if Action.RAISE in hand.actions:
            yield "raise", say("live-raise"), "row"
        yield from (
            _wish(say, one, "side") for one in hand.actions if one in (Action.BURN, Action.COVER)
        )
        if hand.rules.hints:
            yield _wish(say, "hint", "side")


def _stake(hand: HandView, moves: list[str]) -> Stake | None:
    me, rules = hand.me, hand.rules
    if me is None or not {"bet", "raise"}.intersection(moves):
        return None
    if me.bet:
        return Stake(move="raise", least=me.bet + 1, most=me.limit, usual=[me.bet + rules.min_bet])
    usual = [*(chips for chips in rules.usual_bets if chips < me.limit), me.limit]
    return Stake(move="bet", least=rules.min_bet, most=me.limit, usual=usual)


def _at_table(say: Words, club: Club, table: TableView, user: int) -> Iterator[Wish]:
    seat = table.seats.get(user)
    if table.may_go_on:
        late = [table.seats[other].name for other in table.overdue if other != user]
        place: Place = "side" if table.hand and user in table.hand.waiting_for else "row"
        yield "skip", say("button-go-on", name=late[0], count=len(late)), place
    if seat is None:
        yield _wish(say, "join", "main")
        yield _wish(say, "leave", "menu")  # the line
    else:
        if seat.away or seat.sitting_out:
            yield _return(say, club, table, user)
        if not table.hand:
            yield from _between_hands(say, club, table, seat.short)
        if table.hands and not (club.solo or seat.sitting_out):
            yield _wish(say, "sitout", "menu")
        if seat.leaving not in (Leaving.LEFT, Leaving.REMOVED):
            yield _wish(say, "leave", "menu", "finish" if club.solo else "")
    if table.match_waits:
        yield _wish(say, "new", "row")


def _return(say: Words, club: Club, table: TableView, user: int) -> Wish:
    seat = table.seats[user]
    place: Place = "menu" if club.in_hand(user) and not seat.away else "main"
    if table.match_waits:
        return _wish(say, "join", place, "resume")
    return _wish(say, "join", place, "come-back" if seat.away and not seat.leaving else "")


def _between_hands(say: Words, club: Club, table: TableView, short: bool) -> Iterator[Wish]:
    if short:
        yield _wish(say, "refill", "main")
    if table.progress or table.pot:  # it follows by itself, and Bet will take the main place
        yield "deal", deal_label(say, table), "side"
        return
    if (podium := club.podium) and not table.planned:
        yield _wish(say, f"rematch:{podium.number}:{podium.rounds}", "main", "rematch")
        yield _wish(say, "deal", "row", "one-hand")
    else:
        yield "deal", deal_label(say, table), "main"
    # What a lobby is for goes out of the way once there is play.
    extra: Place = "menu" if table.hands or table.planned else "row"
    if table.planned:
        for label, rounds in ("shorter", -1), ("longer", 1):
            if 1 <= (rounds := table.planned.rounds + rounds) <= MAX_ROUNDS:
                yield _wish(say, f"match:{rounds}", "row", label)
        yield _wish(say, "no-match", "row")
    else:
        yield _wish(say, "match", extra)
    yield _wish(say, "add-computer", "row" if table.why_no_deal is Refusal.TOO_FEW else extra)
    yield _wish(say, "remove-computer", "menu")
    yield _wish(say, "take", "row")
    if table.hands and not table.bank_by_lot:
        yield _wish(say, "pass", "row")
