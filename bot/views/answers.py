"""What came of a command, in plain words, for whoever gave it."""

from bot.game.moves import Refusal
from bot.game.rules import Rules
from bot.game.score import Score
from bot.game.table.answers import Answer, Done
from bot.game.view import PlayerView
from bot.views.cards import points, spelt, summed, verdict
from bot.views.language import Words
from bot.views.text import lines


def worded(say: Words, answer: Answer) -> str:
    what = answer.what
    if what in (Done.SILENTLY, Done.HINT):
        return ""
    if answer.cards:
        return _of_cards(say, what, *answer.cards)
    return say(f"refused-{what}" if answer.refused else what, **answer.details)


def _of_cards(say: Words, what: Done | Refusal, me: PlayerView, rules: Rules) -> str:
    if what is Done.BACK_IN_HAND:
        return lines(done_for(say, me), say(what), *own_cards(say, me, rules))
    if what is Done.STAKED or me.score is None:  # as when bets are blind
        return say("your-stake", chips=me.bet)
    match what:
        case Done.BET:
            return say("toast-bet", chips=me.bet, card=spelt(say, me.known[0], rules))
        case Done.STOOD:
            return turn_ending(say, me.score)
        case Done.DREW:
            card = spelt(say, me.known[-1], rules)
            drawn = say("toast-drawn", card=card, total=points(me.score))
            return f"{drawn} {turn_ending(say, me.score)}" if me.score.final else drawn
    return lines(*own_cards(say, me, rules), say("toast-ahead") if me.stands_ahead else "")


def own_cards(say: Words, me: PlayerView, rules: Rules, form: str = "{}") -> tuple[str, str]:
    """A line for the card that lies face down, and one for the hand. Either may be empty."""
    alone = len(me.cards) == 1
    card = me.cards[0] if alone else me.own_card
    named = form.format(spelt(say, card, rules)) if card else ""
    return (
        named and say("your-card" if alone else "your-hidden-card", card=named),
        "" if alone else say("your-hand", cards=form.format(summed(me.cards, me.score, rules))),
    )


def done_for(say: Words, me: PlayerView) -> str:
    if not me.played_for:
        return ""
    return say("played-for-you") if me.done else say("bet-for-you", chips=me.bet)


def turn_ending(say: Words, score: Score) -> str:
    return (
        say(f"status-{verdict(score)}") if score.final else say("toast-stand", total=points(score))
    )
