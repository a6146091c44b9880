"""Cards and scores in words."""

from collections.abc import Iterable, Sequence

from bot.game.cards import Card
from bot.game.rules import Rules
from bot.game.score import Score
from bot.views.language import Words

FACE_DOWN = "▮"
MATTA_SIGN = "⭐"


def card_name(say: Words, card: Card, rules: Rules) -> str:
    """Spelt out, as in `5 of Cups`."""
    rank, suit = card[0], card[1]
    if rank == "1":
        rank = say("ace")
    elif not rank.isdigit():
        rank = say(f"figure-{rules.suits}-{rank}")
    return say("card", rank=rank, suit=say(f"suit-{rules.suits}-{suit}"))


def spelt(say: Words, card: Card, rules: Rules) -> str:
    """The name, and what the card is worth where the name does not say."""
    name = card_name(say, card, rules)
    if rules.is_matta(card):
        return say("card-matta", card=name)
    return name if card[0].isdigit() else f"{name} (½)"


def values(cards: Iterable[Card | None], rules: Rules) -> str:
    """As in `▮+½+2`. The matta shows no value, which could give a hidden card away."""
    return "+".join(_value(card, rules) for card in cards)


def summed(cards: Sequence[Card | None], score: Score | None, rules: Rules) -> str:
    """As in `1+½+2 = 3½`, where the sum is known and says something more."""
    shown = values(cards, rules)
    return shown if score is None or points(score) == shown else f"{shown} = {points(score)}"


def apart(cards: str) -> str:
    """A lone value after a number of chips would read as a part of it."""
    return f"({cards})" if len(cards) == 1 and cards != FACE_DOWN else cards


def points(score: Score) -> str:
    whole, half = divmod(score.half_points, 2)
    return f"{whole or ''}{'½' * half}"


def _value(card: Card | None, rules: Rules) -> str:
    if card is None:
        return FACE_DOWN
    return MATTA_SIGN if rules.is_matta(card) else card[0] if card[0].isdigit() else "½"


def verdict(score: Score | None) -> str | None:
    """For a score that ends a turn."""
    if not (score and score.final):
        return None
    return "bust" if score.bust else "reale" if score.reale else "sette-e-mezzo"
