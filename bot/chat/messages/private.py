"""The private card: a hidden card, the table when it matters, the moves, and the result."""

import re
from collections.abc import Mapping
from typing import Literal

from bot.chat.messages import buttons, clock, markup, seats
from bot.chat.messages.button_data import NO_WORD, PickGame
from bot.chat.messages.buttons import button
from bot.chat.messages.lobby import match_standings
from bot.chat.messages.markup import length
from bot.chat.messages.message import MAX_CAPTION, Button, Keyboard, Message, folded
from bot.chat.messages.seats import trend
from bot.game.hand import Phase
from bot.game.record import Ending
from bot.game.rules import Rules
from bot.game.table.commands import Deal, Join, Refill
from bot.game.table.table import Leaving
from bot.game.table.table_view import TableView
from bot.game.view import HandView
from bot.views import names
from bot.views.answers import done_for, own_cards, question, turn_ending
from bot.views.cards import points, spelt, summed, verdict
from bot.views.commentary import deal_label, what_next
from bot.views.language import Words
from bot.views.teaching import lesson, reason
from bot.views.text import lines, paragraphs

OPEN_SEATS = 5
"""With more, their lines are folded, or they would push the picture off a phone's screen."""

Outlook = Literal[
    "deals",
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
    "past",
]
"""What comes next for somebody whose hand is over. After `past`, a later card says."""


def card_heading(say: Words, title: str, number: int) -> str:
    """`title` is the group's name."""
    return f"🃏 <b>{say('title-hand', hand=number)}</b> · {markup.text(title)}"


def card_in_play(
    say: Words,
    heading: str,
    table: TableView,
    room_id: int,
    cut_off: bool = False,
    beginner: bool = False,
) -> Message:
    """`table` is as the card's owner sees it. With `cut_off`, the group does not show it."""
    hand = table.hand
    assert hand is not None and hand.me is not None
    me, seat = hand.me, table.seats[hand.me.user]
    own = lines(
        heading,
        *own_cards(say, me, hand.rules, "<b>{}</b>"),
        say("your-stake", chips=me.bet) if me.bet else "",
        say("title-pot", chips=hand.pot).capitalize() if hand.pot else "",
    )
    others = ""
    # Only while nobody else can move, or the lines would be out of date.
    alone = hand.phase is Phase.BANK or (hand.phase is Phase.PLAYERS and hand.rules.pace == "turns")
    if alone and me.user in hand.waiting_for:
        others = lines(seats.seat_lines(say, table, hand), match_standings(say, table))
        others = folded(others) if len(hand.everyone) > OPEN_SEATS else others
    status = lines(done_for(say, me), _status(say, table, hand), _time(say, table, hand))
    status = paragraphs(tips(say, hand) if beginner else "", status)
    text = paragraphs(own, others, status)
    if length(text) > MAX_CAPTION:
        text = paragraphs(own, status)
    if me.away:
        back = [] if seat.leaving is Leaving.REMOVED else _back(say, table, room_id)
        return Message(text, buttons.rows(back))
    moves = buttons.moves(say, hand, table.version, room_id)
    # Otherwise it is left to the table: here Hit would take its place, under a finger on its way.
    go_on = buttons.go_on(say, table, me.user, room_id) if me.done or cut_off else []
    return Message(text, [*go_on, *moves])


def tips(say: Words, hand: HandView) -> str:
    return lines(*(f"💡 <i>{markup.text(tip)}</i>" for tip in lesson(say, hand)))


def won_or_lost(say: Words, ending: Ending) -> str:
    won = "won" if ending.net > 0 else "lost" if ending.net < 0 else "even"
    return f"{trend(ending.net)} <b>{say(f'ending-{won}', chips=abs(ending.net))}</b>"


def result(say: Words, heading: str, ending: Ending, rules: Rules) -> str:
    scores = "ending-bank" if ending.outcome is None else "ending-scores"
    held = ""
    if ending.cards[1:]:
        held = say("your-hand", cards=f"<b>{summed(ending.cards, ending.score, rules)}</b>")
    elif ending.cards:
        held = say("your-card", card=f"<b>{spelt(say, ending.cards[0], rules)}</b>")
    text = lines(
        won_or_lost(say, ending),
        say(scores, total=_score(say, ending, mine=True), bank=_score(say, ending, mine=False)),
        reason(say, ending),
        say("pot-capped", win=ending.uncapped, pot=ending.net) if ending.uncapped else "",
        say("played-for-you") if ending.played_for else "",
        say("ending-stack" if ending.in_match else "ending-balance", chips=ending.chips),
    )
    return paragraphs(lines(heading, held), text)


def card_ending(
    say: Words,
    text: str,
    outlook: Outlook,
    table: TableView | None,
    user: int,
    room_id: int,
    link: str | None,
) -> Message:
    """The `result`, and what happens next."""
    keys: list[Button] = []
    if table and outlook in ("deals", "waits"):
        coming = what_next(say, table, briefly=True, viewer=user)
        if outlook == "deals":
            keys = [button(deal_label(say, table), Deal(), table.version, room_id, "success")]
    else:
        coming = "" if outlook == "past" else say(f"outlook-{outlook}")
        if table and outlook in ("sits-out", "away", "played-for"):
            keys = _back(say, table, room_id)
        elif table and outlook == "match-waits":
            keys = [button(say("button-resume"), Join(), table.version, room_id, "success")]
        elif table and outlook == "short":
            keys = [button(say("button-refill"), Refill(), table.version, room_id, "primary")]
    return Message(paragraphs(text, coming), buttons.rows(keys, *back_to_group(say, link)))


def invitation(say: Words, title: str, link: str | None) -> Message:
    return Message(say("invitation", group=markup.bold(title)), back_to_group(say, link))


def seat_is_free(say: Words, title: str, link: str | None) -> Message:
    return Message(say("seated-private", group=markup.bold(title)), back_to_group(say, link))


def which_game(
    say: Words, verb: str, word: str, titles: Mapping[int, str], versions: Mapping[int, int]
) -> Message:
    """Each button carries the request. A name does not fit, and /kick then shows its list."""
    word = word if re.fullmatch("[a-z0-9]{1,9}", word) else NO_WORD
    called = names.told_apart(titles)
    keys = [button(called[game], PickGame(game, verb, word), versions[game]) for game in titles]
    return Message(say("which-game"), buttons.in_pairs(keys))


def back_to_group(say: Words, link: str | None) -> Keyboard:
    return buttons.rows(buttons.link(say("button-group"), link))


def _score(say: Words, ending: Ending, mine: bool) -> str:
    score = ending.score if mine else ending.bank
    note = f" ({say(f'ending-{verdict(score)}')})" if score.bust or score.reale else ""
    return f"<b>{points(score)}</b>{note}"


def _back(say: Words, table: TableView, room_id: int) -> list[Button]:
    return [button(say("button-come-back"), Join(), table.version, room_id, "primary")]


def _status(say: Words, table: TableView, hand: HandView) -> str:
    me = hand.me
    assert me is not None
    if me.away:
        leaving = table.seats[me.user].leaving
        if table.progress and leaving is not Leaving.REMOVED:
            return say("outlook-played-for")
        gone = leaving in (Leaving.LEFT, Leaving.REMOVED)
        return say(f"status-{leaving}" if gone else "status-away")
    if me.done and me.score:
        return turn_ending(say, me.score)
    if me.user in hand.waiting_for:
        return question(say, hand)
    if me.stands_ahead:
        return say("status-ahead")
    waiting = "status-wait" if me.score else "status-wait-blind"
    return lines(say("status-bank") if me is hand.bank else "", say(waiting))


def _time(say: Words, table: TableView, hand: HandView) -> str:
    assert hand.me is not None
    if hand.me.user in table.overdue:
        return say("status-overdue", when=clock.countdown(say, table))
    own = f"⏱\xa0{clock.countdown(say, table)}" if hand.me.user in hand.waiting_for else ""
    return lines(own, clock.time_is_up(say, table))
