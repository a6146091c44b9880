"""The answers to taps, which the one who tapped sees alone."""

from bot.chat.messages.message import Toast, lines
from bot.game.moves import Action, Refusal
from bot.game.table.answers import Answer, Done
from bot.game.view import HandView, PlayerView
from bot.views.answers import own_cards, worded
from bot.views.cards import points
from bot.views.language import Words

# These take longer to read than a toast lasts.
_ALERTS = frozenset(
    {Refusal.TOO_FEW, Refusal.TOO_FEW_CHIPS, Refusal.TOO_FEW_PLAYING, Refusal.LINE_FULL}
    | {Refusal.BLIND, Done.BACK_IN_HAND, Done.BACK_AFTER_HAND}
    | {Done.PEEKED, Done.STANDS_AHEAD, Done.JOINED_LINE, Done.SITTING_OUT, Done.LEFT_MATCH}
)
_NEW_SEAT = (Done.JOINED, Done.JOINED_LATE, Done.JOINED_SHORT, Done.JOINED_MATCH)


def toast_of(say: Words, answer: Answer) -> Toast:
    what = answer.what
    return Toast(worded(say, answer), what in _ALERTS, what in _NEW_SEAT, what is Done.HINT)


def hint_toast(
    say: Words, me: PlayerView, bust: float, sette_e_mezzo: float, better: Action
) -> Toast:
    assert me.score is not None
    odds = say(
        "hint",
        total=points(me.score),
        bust=round(100 * bust),
        exact=round(100 * sette_e_mezzo),
        move=say(f"hint-{better}"),
    )
    return Toast(odds, alert=True)


def bet_hint_toast(say: Words, hand: HandView, worth: float, close: bool) -> Toast:
    """`worth` is what the viewer's card wins, in stakes."""
    assert hand.me is not None
    key = "hint-bet-any" if close else "hint-bet-high" if worth > 0 else "hint-bet-low"
    advice = say("hint-burn" if Action.BURN in hand.actions else key, chips=round(100 * abs(worth)))
    return Toast(lines(own_cards(say, hand.me, hand.rules)[0], advice), alert=True)
