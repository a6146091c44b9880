"""What only one player is told: the hidden card, and the answer to a move."""

from bot.game.cards import Card
from bot.game.moves import Action, Refusal, Refused
from bot.game.rules import Rules
from bot.game.score import Score
from bot.game.view import HandView, PlayerView
from bot.views import buttons, names
from bot.views.cards import points, short, spelt
from bot.views.language import Words
from bot.views.message import Message, Toast, lines, paragraphs

# These tell what to do, which takes longer to read than a toast lasts.
_ALERTS = frozenset({Refusal.TOO_FEW, Refusal.TOO_FEW_CHIPS, Refusal.TABLE_FULL})


def card_message(
    say: Words, title: str, number: int, card: Card, rules: Rules, status: Message | None = None
) -> Message:
    """A hidden card. `title` is the group's name, and `status` what its owner can do."""
    heading = say("hand-title", hand=number) + (f" · {names.text(title)}" if title else "")
    text = lines(heading, say("your-card", card=f"<b>{spelt(say, card, rules)}</b>"))
    return Message(paragraphs(text, status.text), status.keyboard) if status else Message(text)


def card_status(say: Words, hand: HandView, version: int, chat: int) -> Message:
    """Where the hand stands for its viewer, with the viewer's own buttons."""
    me, score = _mine(hand)
    if me.done:
        call = _ending(say, score)
    elif me is not hand.bank and not me.bet:
        call = say("status-bet", least=hand.rules.min_bet, most=me.limit)
    elif me.user in hand.waiting_for:
        call = say("status-turn")
    else:
        call = say("status-bank" if me is hand.bank else "status-wait")
    cards = short(say, me.cards, hand.rules)
    text = lines(
        say("your-hand", cards=cards, total=f"<b>{points(score)}</b>") if me.cards[1:] else "",
        say("your-stake", chips=me.bet) if me.bet else "",
        call,
    )
    return Message(text, buttons.moves(say, hand, version, chat))


def peek(say: Words, hand: HandView, note: str = "") -> Toast:
    me, score = _mine(hand)
    card = spelt(say, me.known[me.hidden or 0], hand.rules)
    if me.cards[1:]:
        total = say("your-hand", cards=short(say, me.cards, hand.rules), total=points(score))
    else:
        total = say("your-total", total=points(score))
    return Toast(lines(note, say("your-card", card=card), total), alert=True)


def move_toast(say: Words, hand: HandView, action: Action) -> Toast:
    """The answer to a move, from the hand as it is afterwards."""
    me, score = _mine(hand)
    if action is Action.BET:
        return Toast(say("toast-bet", chips=me.bet, card=spelt(say, me.known[0], hand.rules)))
    if action is Action.STAND:
        return Toast(say("toast-stand", total=points(score)))
    drawn = say("toast-drawn", card=spelt(say, me.known[-1], hand.rules), total=points(score))
    return Toast(f"{drawn} {_ending(say, score)}" if score.final else drawn)


def hint_toast(
    say: Words, hand: HandView, bust: float, sette_e_mezzo: float, better: Action
) -> Toast:
    _, score = _mine(hand)
    odds = say(
        "hint",
        total=points(score),
        bust=round(100 * bust),
        exact=round(100 * sette_e_mezzo),
        move=say(f"hint-{better}"),
    )
    return Toast(odds, alert=True)


def refusal_toast(say: Words, refused: Refused) -> Toast:
    return Toast(say(f"refused-{refused.reason}", **refused.details), refused.reason in _ALERTS)


def _ending(say: Words, score: Score) -> str:
    if score.bust:
        return say("status-bust")
    if score.final:
        return say("status-reale" if score.reale else "status-sette-e-mezzo")
    return say("toast-stand", total=points(score))


def _mine(hand: HandView) -> tuple[PlayerView, Score]:
    if hand.me is None or hand.me.score is None:
        raise Refused(Refusal.NOT_IN_HAND)
    return hand.me, hand.me.score
