"""A viewer's controls, laid out as the keyboard of a table or of a private card.

A layout lists rows of controls, by name or by verb. A chat grows upwards, so a row that comes or
goes moves none below it. That is also why a control that no row lists gets a row at the top.
"""

from collections.abc import Iterable
from functools import cache

from bot.chat.messages import links
from bot.chat.messages.button_data import CallFriends, ListFriends, ShowRanking, ShowSettings
from bot.chat.messages.buttons import button, how_to_play, in_pairs, link, rows
from bot.chat.messages.message import Button, Keyboard
from bot.chat.messages.venue import FriendsView, Venue
from bot.game.table.commands import KeepOpen
from bot.views.controls import Control, Importance
from bot.views.language import Words
from bot.views.view_model import ViewModel

Layout = tuple[str, ...]

_DEAL = "come-back", "rematch", "one-hand", "resume deal new pass take"
_SETUP = "refill", "add-computer", "shorter longer", "match no-match remove-computer", "together"
_SEATS = "join sitout leave"
_SOLO = *_DEAL, "join", "leave match no-match", *_SETUP[:3], "remove-computer", "together"
_MOVES = "refill", "skip", "raise", "burn cover hint", "bet"
_SIDE_BY_SIDE = *_MOVES, "hit stand take-back"
_STACKED = *_MOVES, "hit", "stand take-back", "join"
"""Stand, which can be tapped early, stays under the finger when the turn comes."""


_STYLES = {
    **dict.fromkeys(("deal", "rematch", "resume", "hit"), "success"),
    **dict.fromkeys(("join", "bet", "peek"), "primary"),
    "stand": "danger",
    "one-hand": "",
}
_WAYS_BACK = "resume", "come-back"
_NOT_ON_A_CARD = "now", "new"
"""Deal now would cost each card an edit in every hand, and a new game is for the group to see."""


def _lobby(say: Words, model: ViewModel, venue: Venue) -> Keyboard:
    """The keyboard between hands with nothing folded away."""
    controls = _enabled(model)
    if venue.solo:
        return _lay_out(model, controls, _SOLO)
    if venue.friends:
        seats, others = _split(controls, _SEATS)
        company = _friends_rows(say, venue.friends)
        return rows(*_lay_out(model, others, _DEAL + _SETUP), *company, _keys(model, seats))
    last = [_rules(say), *_in_private(say, venue)]
    return rows(*_lay_out(model, controls, (*_DEAL, _SEATS, *_SETUP)), last)


def result_keyboard(say: Words, model: ViewModel, venue: Venue) -> Keyboard:
    """The keyboard of a settlement or a podium. More, or `/table`, unfolds the lobby's."""
    if venue.solo:
        return _lobby(say, model, venue)
    seats, others = _split(_enabled(model, Importance.SEAT), _SEATS)
    below, above = _split(others, " ".join(_SETUP))
    more = [button(say("button-more"), KeepOpen(), model.table.version)] * bool(venue.friends)
    return rows(
        *_lay_out(model, above, _DEAL), _keys(model, seats) + more, *_lay_out(model, below, _SETUP)
    )


def table_keyboard(say: Words, model: ViewModel, venue: Venue) -> Keyboard:
    """The keyboard of a table, in play or between hands."""
    opens_page = [venue.opens_page] if venue.opens_page else []
    if not model.table.hand:
        return rows(*_lobby(say, model, venue), opens_page)
    if venue.solo:  # the turn comes within seconds, and Hit would take half of an early Stand
        due = [one for one in _enabled(model, Importance.EXTRA) if one.name != "stand-ahead"]
        return rows(*_lay_out(model, due, _SIDE_BY_SIDE), opens_page)
    if venue.friends:
        moves = _lay_out(model, _for_one_player(model), _STACKED)
        return rows(*moves, how_to_play(say), opens_page)
    return _group_hand(model, opens_page or _in_private(say, venue))


def _group_hand(model: ViewModel, way_out: list[Button]) -> Keyboard:
    """Three rows: My card, the moves, and Join. The first and last each hold one button more."""
    controls = _enabled(model, Importance.EXTRA)

    def keys(verbs: str) -> list[Button]:
        row = (one for verb in verbs.split() for one in controls if one.verb == verb)
        return _keys(model, row)

    extras = keys("burn") + keys("raise")[-1:] + keys("skip")
    first = keys("peek hint")
    if not first[1:] and extras[1:]:
        first.append(extras.pop())
    joining = (one for one in controls if one.verb == "join")
    last = extras + [button(one.label, one.command, model.table.version) for one in joining]
    for optional in keys("refill") + way_out:
        if len(last) < 2:
            last.append(optional)
        elif len(first) < 2:
            first.append(optional)
    # Hit and Stand keep their sides when the move between them goes.
    return rows(first, keys("bet hit cover stand"), *in_pairs(last))


def card_keyboard(model: ViewModel, room_id: int) -> Keyboard:
    """The keyboard of a private card, which leaves seats and setup to the group's table."""
    controls = [one for one in _for_one_player(model) if one.name not in _NOT_ON_A_CARD]
    if rests(model):
        controls = [one for one in controls if one.verb in ("join", "refill")]
    return _lay_out(model, controls, (*_DEAL, *_STACKED), room_id)


def rests(model: ViewModel) -> bool:
    """Whether the viewer gets no cards. Their last one keeps still, and only leads back."""
    seat, hand = model.table.own_seat, model.table.hand
    if hand and hand.me:
        return hand.me.away
    return not seat or seat.away or seat.sitting_out or not seat.can_bet


def _enabled(model: ViewModel, least: Importance = Importance.SETUP) -> list[Control]:
    return [one for one in model.controls if one.enabled and one.importance <= least]


def _for_one_player(model: ViewModel) -> list[Control]:
    """Under Go on, the moves hold their places early. Or Hit would take Go on's, under a finger."""
    early = any(one.verb == "skip" for one in model.controls)
    return [
        one
        for one in model.controls
        if one.importance <= Importance.EXTRA and (one.enabled or early)
    ]


def _split(controls: list[Control], row: str) -> tuple[list[Control], list[Control]]:
    """Those that belong in this row, and the others. Resume and I'm back go with Deal."""
    inside = [one for one in controls if one.verb in row.split() and one.name not in _WAYS_BACK]
    return inside, [one for one in controls if one not in inside]


def _lay_out(
    model: ViewModel, controls: list[Control], layout: Layout, room: int | None = None
) -> Keyboard:
    places = _places(layout)
    placed: dict[int, list[tuple[int, Control]]] = {}
    for number, one in enumerate(controls, 1):
        row, column = places.get(one.name) or places.get(one.verb) or (-number, 0)
        placed.setdefault(row, []).append((column, one))
    keyboard: Keyboard = []
    for row in sorted(placed):
        shared = [one for _, one in sorted(placed[row], key=lambda pair: pair[0])]
        keys = _keys(model, shared, room)
        keyboard += in_pairs(keys) if shared[0].verb == "raise" else [keys]
    return keyboard


@cache
def _places(layout: Layout) -> dict[str, tuple[int, int]]:
    return {
        word: (row, column)
        for row, words in enumerate(layout)
        for column, word in enumerate(words.split())
    }


def _keys(model: ViewModel, controls: Iterable[Control], room: int | None = None) -> list[Button]:
    version = model.table.version
    return [
        button(label, command, version, room, _style(one))
        for one in controls
        for label, command in one.amounts or [(one.label, one.command)]
    ]


def _style(control: Control) -> str:
    return _STYLES.get(control.name, _STYLES.get(control.verb, "")) if control.enabled else ""


def _rules(say: Words) -> Button:
    return button(say("button-rules"), ShowSettings())


def _in_private(say: Words, venue: Venue) -> list[Button]:
    return link(say("button-link"), links.to_bot(venue.bot))


def _friends_rows(say: Words, friends: FriendsView) -> Keyboard:
    call = [button(say("button-call"), CallFriends())] * friends.absent
    remove = [button(say("button-remove"), ListFriends())] * bool(friends.share and friends.others)
    top = button(say("button-top"), ShowRanking())
    return [[_rules(say), top], link(say("button-invite"), friends.share) + remove, call]
