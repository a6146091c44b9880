"""What explains the game as it is played: a beginner's steps, each result, and the coach."""

from collections.abc import Iterable
from typing import Protocol

from bot.game.cards import Card
from bot.game.hand import Phase
from bot.game.ledger.slips import Slip
from bot.game.moves import Action
from bot.game.record import Ending
from bot.game.rules import Rules
from bot.game.score import Outcome, Score, score
from bot.game.view import HandView
from bot.views.answers import own_cards
from bot.views.cards import points, summed
from bot.views.language import Words
from bot.views.pictures import Guide
from bot.views.text import lines


class Advice(Protocol):
    """What the solver makes of a hand."""

    @property
    def bust(self) -> float: ...
    @property
    def sette_e_mezzo(self) -> float: ...
    @property
    def better(self) -> Action: ...
    @property
    def worth(self) -> float: ...
    @property
    def margin(self) -> float: ...


def lesson(say: Words, hand: HandView) -> list[str]:
    """The step that the viewer is at, and the card that needs a word."""
    me, rules = hand.me, hand.rules
    if me is None or me.away or (me.score and me.score.bust):
        return []
    if me is hand.bank:
        step = "bank-turn" if hand.phase is Phase.BANK else "bank"
    else:
        step = (
            "bank-last" if me.done else "turn" if me.user in hand.waiting_for and me.bet else "goal"
        )
    card = ""
    if any(map(rules.is_matta, me.known)):
        card = "matta-whole" if rules.matta == "whole" else "matta"
    elif me.known and not me.known[-1][0].isdigit():
        card = "figure"
    return [say(f"lesson-{key}") for key in (step, card) if key]


def new_words(
    say: Words, rules: Rules, cards: Iterable[Card], scores: Iterable[Score]
) -> list[str]:
    """Explain the reale and the matta's sign to a beginner, if a result has them."""
    reale, matta = any(one.reale for one in scores), any(map(rules.is_matta, cards))
    keys = f"rules-reale-is-{rules.reale_is}" * reale, "lesson-matta-sign" * matta
    return [say(key) for key in keys if key]


def reason(say: Words, ending: Ending, beginner: bool) -> str:
    """Why somebody won or lost what they did. After their first hands, only if it may surprise."""
    if ending.outcome is None:
        took, paid = ending.took, ending.took - ending.net
        key = "why-bank" if took and paid else "why-bank-lost" if paid else "why-bank-unbeaten"
        return say(key, took=took, paid=paid) if beginner else ""
    why: str = ending.outcome
    if ending.outcome is Outcome.BUST and ending.bank.bust:
        why = "bust-first"
    elif not ending.net:
        why = "returned"
    times = abs(ending.uncapped or ending.net) // ending.bet if ending.bet else 1
    multiple = say("why-multiple", times=times, bet=ending.bet) if times > 1 else ""
    level = ending.score.half_points == ending.bank.half_points
    told = beginner or multiple or level or why == "bust-first"
    return f"{say(f'why-{why}')} {multiple}".rstrip() if told else ""


def hinted(say: Words, hand: HandView, advice: Advice, close_call: float) -> str:
    """Where less than `close_call` stakes depend on it, any bet will do, or either move."""
    me, worth = hand.me, advice.worth
    assert me is not None and me.score is not None
    if Action.BET in hand.actions:
        bet = "any" if abs(worth) < close_call else "high" if worth > 0 else "low"
        key = "hint-burn" if Action.BURN in hand.actions else f"hint-bet-{bet}"
        return lines(own_cards(say, me, hand.rules)[0], say(key, chips=round(100 * abs(worth))))
    bust, exact = round(100 * advice.bust), round(100 * advice.sette_e_mezzo)
    return lines(
        say("hint", total=points(me.score), bust=bust, exact=exact),
        say("hint-either" if advice.margin < close_call else f"hint-{advice.better}"),
    )


def coaching(say: Words, slip: Slip, rules: Rules) -> str:
    held = summed(slip.cards, score(slip.cards, rules), rules)
    return say(f"coach-{slip.habit}", cards=held, chips=slip.chips)


def guide(say: Words, rules: Rules) -> Guide:
    pays = "single" if rules.largest_win == 1 else "triple" if rules.largest_win == 3 else "double"
    matta = "guide-matta-whole" if rules.matta == "whole" else "guide-matta"
    return Guide(
        title=say("podium-title"),
        goal=say("guide-goal"),
        numbers=say("guide-numbers"),
        figures=say("guide-figures"),
        matta=say(matta) if rules.matta else "",
        reale=f"{say(f'guide-reale-{rules.reale_is}')} {say(f'guide-pays-{pays}')}",
        you=say("guide-you"),
        bank=say("guide-bank"),
        higher=say("guide-higher"),
        bust=say("guide-bust"),
        tie=say(f"guide-ties-{rules.ties}"),
        tie_returned=rules.ties == "returned",
    )
