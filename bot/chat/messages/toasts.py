"""The answers to taps, which the one who tapped sees alone."""

from bot.chat.messages.message import Toast
from bot.game.moves import Action, Refusal
from bot.game.score import Score
from bot.game.table.answers import Answer, Done
from bot.views.answers import worded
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
    say: Words, score: Score, bust: float, sette_e_mezzo: float, better: Action
) -> Toast:
    odds = say(
        "hint",
        total=points(score),
        bust=round(100 * bust),
        exact=round(100 * sette_e_mezzo),
        move=say(f"hint-{better}"),
    )
    return Toast(odds, alert=True)
