"""The private card: a hidden card, the table when it matters, the moves, and the result."""

from bot.chat.messages import buttons, markup, seats
from bot.chat.messages.buttons import button
from bot.chat.messages.lobby import match_standings
from bot.chat.messages.markup import length
from bot.chat.messages.message import MAX_CAPTION, Keyboard, Message, lines, paragraphs
from bot.chat.messages.seats import trend
from bot.game.cards import Card
from bot.game.hand import Phase
from bot.game.record import Ending
from bot.game.rules import Rules
from bot.game.table.commands import Deal
from bot.game.table.table_view import TableView
from bot.game.view import HandView
from bot.views.answers import turn_ending
from bot.views.cards import points, spelt, summed, verdict
from bot.views.language import Words


def card_heading(say: Words, title: str, number: int, card: Card | None, rules: Rules) -> str:
    """`title` is the group's name."""
    heading = f"🃏 <b>{say('title-hand', hand=number)}</b> · {markup.text(title)}"
    return lines(
        heading, say("your-card", card=f"<b>{spelt(say, card, rules)}</b>") if card else ""
    )


def card_in_play(say: Words, heading: str, table: TableView, room_id: int) -> Message:
    """`table` is as the card's owner sees it."""
    hand = table.hand
    assert hand is not None and hand.me is not None
    me = hand.me
    cards = f"<b>{summed(me.cards, me.score, hand.rules)}</b>"
    own = lines(
        heading,
        say("your-hand", cards=cards) if me.cards[1:] else "",
        say("your-stake", chips=me.bet) if me.bet else "",
        say("title-pot", chips=hand.pot).capitalize() if hand.pot else "",
    )
    others = ""
    if me.user in hand.waiting_for and hand.phase is not Phase.BETS:
        others = lines(seats.seat_lines(say, table, hand), match_standings(say, table))
    text = paragraphs(own, others, _status(say, hand))
    if length(text) > MAX_CAPTION:
        text = paragraphs(own, _status(say, hand))
    return Message(text, buttons.moves(say, hand, table.version, room_id))


def card_ending(
    say: Words, heading: str, ending: Ending, deal: tuple[int, int] | None, link: str | None
) -> Message:
    """`deal` is the version and the group's id, for somebody who may deal."""
    result = "won" if ending.net > 0 else "lost" if ending.net < 0 else "even"
    scores = "ending-bank" if ending.outcome is None else "ending-scores"
    text = lines(
        f"{trend(ending.net)} <b>{say(f'ending-{result}', chips=abs(ending.net))}</b>",
        say(scores, total=_score(say, ending, mine=True), bank=_score(say, ending, mine=False)),
        say(f"why-{ending.outcome}") if ending.outcome in _EXPLAINED and ending.net else "",
        say("status-timed-out") if ending.timed_out else "",
        say("ending-stack" if ending.in_match else "ending-balance", chips=ending.chips),
    )
    next_hand = [button(say("button-next"), Deal(), *deal, style="success")] if deal else []
    return Message(paragraphs(heading, text), buttons.rows(next_hand, *back_to_group(say, link)))


def nudge(say: Words, title: str, betting: bool, link: str | None) -> Message:
    text = say("nudge-bet" if betting else "nudge-turn", group=markup.bold(title))
    return Message(text, back_to_group(say, link))


def invitation(say: Words, title: str, link: str | None) -> Message:
    return Message(say("invitation", group=markup.bold(title)), back_to_group(say, link))


def back_to_group(say: Words, link: str | None) -> Keyboard:
    return buttons.rows(buttons.link(say("button-group"), link))


_EXPLAINED = ("tie", "both-reale", "bank-reale")


def _score(say: Words, ending: Ending, mine: bool) -> str:
    score = ending.score if mine else ending.bank
    note = f" ({say(f'ending-{verdict(score)}')})" if score.bust or score.reale else ""
    return f"<b>{points(score)}</b>{note}"


def _status(say: Words, hand: HandView) -> str:
    me = hand.me
    assert me is not None
    late = say("status-timed-out") if me.timed_out else ""
    if me.done and me.score:
        return lines(late, turn_ending(say, me.score))
    if me is not hand.bank and not me.bet:
        key = "status-bet" if me.score else "status-blind"
        return say(key, least=hand.rules.min_bet, most=me.limit)
    if me.user in hand.waiting_for:
        return lines(late, say("status-turn"))
    if me.stands_ahead:
        return say("status-ahead")
    waiting = "status-wait" if me.score else "status-wait-blind"
    return lines(late, say("status-bank") if me is hand.bank else "", say(waiting))
