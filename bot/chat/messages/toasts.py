"""The answers to taps, which the one who tapped sees alone."""

from bot.chat.messages.message import Toast, lines
from bot.game.moves import Action, Refusal, Refused
from bot.game.score import Score
from bot.game.view import HandView, PlayerView
from bot.views.cards import points, spelt, summed
from bot.views.language import Words

# These tell what to do, which takes longer to read than a toast lasts.
_ALERTS = frozenset(
    {Refusal.TOO_FEW, Refusal.TOO_FEW_CHIPS, Refusal.TOO_FEW_PLAYING, Refusal.LINE_FULL}
)


def peek(say: Words, hand: HandView, note: str = "") -> Toast:
    me = _me(hand)
    if me.score is None:
        return Toast(say("toast-blind"), alert=True)
    card = spelt(say, me.known[me.hidden or 0], hand.rules)
    total = say("your-hand", cards=summed(me.cards, me.score, hand.rules))
    ahead = say("toast-ahead") if me.stands_ahead else ""
    return Toast(lines(note, say("your-card", card=card), total, ahead), alert=True)


def move_toast(say: Words, hand: HandView, action: Action, early: bool) -> Toast:
    """The answer to a move, from the hand as it is afterwards. An `early` one was out of turn."""
    me = _me(hand)
    if early:
        return Toast(say("toast-ahead" if me.stands_ahead else "toast-taken-back"), me.stands_ahead)
    if me.score is None or action is Action.RAISE:
        return Toast(say("your-stake", chips=me.bet))
    if action is Action.BET:
        return Toast(say("toast-bet", chips=me.bet, card=spelt(say, me.known[0], hand.rules)))
    if action is Action.STAND:
        return Toast(turn_ending(say, me.score))
    drawn = say("toast-drawn", card=spelt(say, me.known[-1], hand.rules), total=points(me.score))
    return Toast(f"{drawn} {turn_ending(say, me.score)}" if me.score.final else drawn)


def hint_toast(
    say: Words, hand: HandView, bust: float, sette_e_mezzo: float, better: Action
) -> Toast:
    odds = say(
        "hint",
        total=points(_me(hand).score or Score(0)),
        bust=round(100 * bust),
        exact=round(100 * sette_e_mezzo),
        move=say(f"hint-{better}"),
    )
    return Toast(odds, alert=True)


def refusal_toast(say: Words, refused: Refused) -> Toast:
    return Toast(say(f"refused-{refused.reason}", **refused.details), refused.reason in _ALERTS)


def turn_ending(say: Words, score: Score) -> str:
    if score.bust:
        return say("status-bust")
    if score.final:
        return say("status-reale" if score.reale else "status-sette-e-mezzo")
    return say("toast-stand", total=points(score))


def _me(hand: HandView) -> PlayerView:
    if hand.me is None:
        raise Refused(Refusal.NOT_IN_HAND)
    return hand.me
