"""What came of a command, in plain words, for whoever gave it."""

from bot.game.moves import Refusal
from bot.game.rules import Rules
from bot.game.score import Score
from bot.game.table.answers import Answer, Done
from bot.game.view import PlayerView
from bot.views.cards import points, spelt, summed, verdict
from bot.views.language import Words


def worded(say: Words, answer: Answer) -> str:
    what = answer.what
    if what in (Done.SILENTLY, Done.HINT):
        return ""
    if answer.cards:
        return _of_cards(say, what, *answer.cards)
    return say(f"refused-{what}" if answer.refused else what, **answer.details)


def _of_cards(say: Words, what: Done | Refusal, me: PlayerView, rules: Rules) -> str:
    if what is Done.STAKED or me.score is None or me.own_card is None:  # as when bets are blind
        return say("your-stake", chips=me.bet)
    match what:
        case Done.BET:
            return say("toast-bet", chips=me.bet, card=spelt(say, me.own_card, rules))
        case Done.STOOD:
            return turn_ending(say, me.score)
        case Done.DREW:
            card = spelt(say, me.known[-1], rules)
            drawn = say("toast-drawn", card=card, total=points(me.score))
            return f"{drawn} {turn_ending(say, me.score)}" if me.score.final else drawn
    told = (
        say("refused-unseen-card") if what is Refusal.UNSEEN_CARD else "",
        say("your-card", card=spelt(say, me.own_card, rules)),
        say("your-hand", cards=summed(me.cards, me.score, rules)),
        say("toast-ahead") if me.stands_ahead else "",
    )
    return "\n".join(filter(None, told))


def turn_ending(say: Words, score: Score) -> str:
    return (
        say(f"status-{verdict(score)}") if score.final else say("toast-stand", total=points(score))
    )
