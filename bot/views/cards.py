"""Cards and scores in words."""

from collections.abc import Iterable
from functools import cache

from bot.game.cards import MATTA, Card
from bot.game.rules import Rules, Suits
from bot.game.score import Score
from bot.views.language import Words

FACE_DOWN = "🎴"
_SUIT_SIGNS = {
    "neapolitan": {"d": "🪙", "c": "🏆", "s": "🗡️", "b": "🪵"},
    "french": {"d": "♦️", "c": "♥️", "s": "♠️", "b": "♣️"},
}
_FRENCH_FIGURES = {"F": "J", "C": "Q", "R": "K"}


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


def short(say: Words, cards: Iterable[Card | None], rules: Rules) -> str:
    return " ".join(_sign(say, card, rules.suits, rules.matta) for card in cards)


def points(score: Score) -> str:
    whole, half = divmod(score.half_points, 2)
    return f"{whole or ''}{'½' * half}"


@cache
def _sign(say: Words, card: Card | None, suits: Suits, matta: bool) -> str:
    if card is None:
        return FACE_DOWN
    rank, suit = card[0], card[1]
    if not rank.isdigit():
        rank = _FRENCH_FIGURES[rank] if suits == "french" else say(f"initial-{rank}")
    return rank + _SUIT_SIGNS[suits][suit] + ("⭐" if matta and card == MATTA else "")
