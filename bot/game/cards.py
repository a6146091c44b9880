"""The 40 cards, and the shuffle that anyone can check."""

from collections.abc import Iterable
from hashlib import sha256

Card = str
"""A rank (1–7, F, C, R) and a suit (d, c, s, b), such as `7c`."""

RANKS = "1234567FCR"
SUITS = "dcsb"
DECK: tuple[Card, ...] = tuple(rank + suit for suit in SUITS for rank in RANKS)
MATTA: Card = "Rd"

# Half points keep every score an integer.
HALF_POINTS = {card: 1 if card[0] in "FCR" else 2 * int(card[0]) for card in DECK}


def shuffled(seed: str, cards: Iterable[Card] = DECK, reshuffle: int = 0) -> list[Card]:
    """The cards in the order in which they are dealt."""
    prefix = f"{seed}:{reshuffle}:" if reshuffle else f"{seed}:"
    return sorted(cards, key=lambda card: sha256((prefix + card).encode()).digest())


def fingerprint(seed: str) -> str:
    """Published with the deal, it commits to the deck without showing it."""
    return sha256(seed.encode()).hexdigest()


class Seed(str):
    """A hand's secret, and all that chance decides by it."""

    def deck(self) -> list[Card]:
        return shuffled(self)

    def lot(self, candidates: int) -> int:
        """Which of several candidates takes the first bank. It says nothing about the deck."""
        return int.from_bytes(sha256(f"{self}:bank".encode()).digest()) % candidates
