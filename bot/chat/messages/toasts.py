"""The answers to taps, which the one who tapped sees alone."""

from bot.chat.messages.message import Toast
from bot.game.moves import Refusal
from bot.game.table.answers import Answer, Done
from bot.views.answers import worded
from bot.views.language import Words

# These take longer to read than a toast lasts.
_ALERTS = frozenset(
    {Refusal.TOO_FEW, Refusal.TOO_FEW_CHIPS, Refusal.TOO_FEW_PLAYING, Refusal.LINE_FULL}
    | {Refusal.NOT_A_MEMBER, Refusal.NOT_INVITED, Refusal.STAKES_UNSEEN, Done.STOPPING_LATER}
    | {Refusal.BLIND, Done.BACK_IN_HAND, Done.BACK_AFTER_HAND}
    | {Done.PEEKED, Done.STANDS_AHEAD, Done.JOINED_LINE, Done.SITTING_OUT, Done.LEFT_MATCH}
    | {Done.SITTING_OUT_LATER, Done.LEFT_MATCH_LAST}
)
_NEW_SEAT = (Done.JOINED, Done.JOINED_LATE, Done.JOINED_SHORT, Done.JOINED_MATCH)


def toast_of(say: Words, answer: Answer) -> Toast:
    what = answer.what
    return Toast(worded(say, answer), what in _ALERTS, what in _NEW_SEAT, what is Done.HINT)
