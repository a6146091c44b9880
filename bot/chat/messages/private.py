"""The private card: a hidden card, the table when it matters, the moves, and the result."""

import re
from collections.abc import Mapping

from bot.chat.messages import buttons, clock, markup, seats
from bot.chat.messages.button_data import NO_WORD, PickGame
from bot.chat.messages.buttons import button
from bot.chat.messages.keyboards import card_keyboard, rests
from bot.chat.messages.markup import fits
from bot.chat.messages.message import MAX_CAPTION, Keyboard, Message, folded
from bot.game.hand import Phase
from bot.game.record import Ending
from bot.game.rules import Rules
from bot.game.view import HandView
from bot.views import names
from bot.views.answers import own_cards
from bot.views.cards import points, spelt, summed, verdict
from bot.views.language import Words
from bot.views.news import news_lines
from bot.views.results import hand_title, own_result
from bot.views.teaching import lesson, new_words
from bot.views.text import lines, paragraphs
from bot.views.view_model import ViewModel

OPEN_SEATS = 5
"""With more, their lines are folded, or they would push the picture off a phone's screen."""


def card_heading(
    say: Words,
    group: str,
    hand: int,
    progress: tuple[int, int] | None = None,
    pot: int | None = None,
) -> str:
    return f"🃏 <b>{hand_title(say, hand, progress, pot)}</b> · {markup.text(group)}"


def card_in_play(
    say: Words, group: str, model: ViewModel, room_id: int, beginner: bool = False
) -> Message:
    """The card of the viewer's hand in play. It is not edited for the others' turns."""
    table, hand, status = model.table, model.table.hand, model.status
    assert hand is not None and hand.me is not None
    me, awaited = hand.me, hand.me.user in hand.waiting_for
    own = lines(
        card_heading(say, group, hand.number, table.progress, hand.pot),
        *own_cards(say, me, hand.rules, "<b>{}</b>"),
        say("your-stake", chips=me.bet) if me.bet else "",
    )
    others = ""
    # Only while nobody else can move, or the lines would be out of date.
    alone = hand.phase is Phase.BANK or (hand.phase is Phase.PLAYERS and hand.rules.pace == "turns")
    if alone and awaited:
        others = lines(seats.seat_lines(say, table, hand), seats.match_standings(say, table))
        others = folded(others) if len(hand.everyone) > OPEN_SEATS else others
    time = clock.overdue(say, model) if me.user in table.overdue else status.late
    if awaited and me.user not in table.overdue:
        time = lines(f"⏱\xa0{clock.countdown(say, model)}", time)
    notes = (note for note in status.notes if note != status.own)
    now = paragraphs(tips(say, hand) if beginner else "", lines(*notes, status.own, time))
    # News of this hand waits for the next card, which saves an edit of them all.
    news = news_lines(say, (one for one in model.news if one.hand < hand.number))
    if fits(paragraphs(own, others, now), MAX_CAPTION):
        own = paragraphs(own, others)
    return Message(_with_news(own, news, now), card_keyboard(model, room_id))


def card_ending(
    say: Words,
    group: str,
    hand: int,
    ending: Ending,
    rules: Rules,
    coming: ViewModel | str,
    room_id: int,
    link: str | None,
    beginner: bool = False,
) -> Message:
    """The card of a hand that is over. `coming` is the owner's table, or what became of it."""
    heading = card_heading(say, group, hand, ending.progress, ending.pot)
    result, keyboard = _result(say, heading, ending, rules, beginner), back_to_group(say, link)
    if isinstance(coming, str):
        return Message(paragraphs(result, coming), keyboard)
    news, late = (
        news_lines(say, (one for one in coming.news if one.with_result)),
        coming.status.late,
    )
    if rests(coming):
        news, late = [], ""
    text = _with_news(result, news, lines(coming.status.beside_result(coming.status.own), late))
    return Message(text, [*card_keyboard(coming, room_id), *keyboard])


def tips(say: Words, hand: HandView) -> str:
    return lines(*(f"💡 <i>{markup.text(tip)}</i>" for tip in lesson(say, hand)))


def won_or_lost(say: Words, ending: Ending, beginner: bool) -> tuple[str, str]:
    headline, why = own_result(say, ending, beginner)
    return f"{seats.trend(ending.net)} <b>{headline}</b>", why


def _with_news(above: str, news: list[str], below: str) -> str:
    """Put between two paragraphs as much of the latest news as a caption holds."""
    text = paragraphs(above, lines(*news), below)
    return text if fits(text, MAX_CAPTION) or not news else _with_news(above, news[1:], below)


def _result(say: Words, heading: str, ending: Ending, rules: Rules, beginner: bool) -> str:
    scores = "ending-bank" if ending.outcome is None else "ending-scores"
    held = ""
    if ending.cards[1:]:
        held = say("your-hand", cards=f"<b>{summed(ending.cards, ending.score, rules)}</b>")
    elif ending.cards:
        held = say("your-card", card=f"<b>{spelt(say, ending.cards[0], rules)}</b>")
    headline, why = won_or_lost(say, ending, beginner)
    text = lines(
        headline,
        say(scores, total=_score(say, ending, mine=True), bank=_score(say, ending, mine=False)),
        why,
        *(new_words(say, rules, ending.cards, (ending.score, ending.bank)) if beginner else ()),
        say("pot-capped", win=ending.uncapped, pot=ending.net) if ending.uncapped else "",
        say("played-for-you") if ending.played_for else "",
        say("ending-stack" if ending.in_match else "ending-balance", chips=ending.chips),
    )
    return paragraphs(lines(heading, held), text)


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
