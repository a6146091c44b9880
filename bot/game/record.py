"""A finished hand: who held what, and who won what."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Self

from bot.game.cards import Card
from bot.game.hand import Hand, Player
from bot.game.rules import Rules
from bot.game.score import Outcome, Score, score, showdown

NOBODY = 0
"""Stands for a person who has been forgotten."""


@dataclass(frozen=True, slots=True)
class Result:
    user: int
    name: str
    cards: tuple[Card, ...]
    bet: int
    net: int
    outcome: Outcome | None
    """`None` for the bank, which has one against each player."""
    burned: Card | None


@dataclass(frozen=True, slots=True)
class Record:
    hand: int
    seed: str
    time: int
    rules: Rules
    bank: Result
    players: tuple[Result, ...]
    reshuffles: tuple[tuple[Card, ...], ...]
    """The cards that went into each new deck."""

    @property
    def everyone(self) -> tuple[Result, ...]:
        return self.bank, *self.players

    def score(self, result: Result) -> Score:
        return score(result.cards, self.rules)

    def without(self, user: int) -> Self:
        def hide(result: Result) -> Result:
            return replace(result, user=NOBODY, name="") if result.user == user else result

        return replace(self, bank=hide(self.bank), players=tuple(map(hide, self.players)))


def settle(hand: Hand, names: Mapping[int, str], now: float) -> Record:
    def result(player: Player, net: int, outcome: Outcome | None) -> Result:
        user, cards = player.user, tuple(player.cards)
        return Result(user, names.get(user, ""), cards, player.bet, net, outcome, player.burned)

    players = []
    for player in hand.players:
        outcome, stakes = showdown(hand.score(player), hand.score(hand.bank), hand.rules)
        players.append(result(player, stakes * player.bet, outcome))
    bank = result(hand.bank, -sum(player.net for player in players), None)
    reshuffles = tuple(map(tuple, hand.reshuffles))
    return Record(hand.number, hand.seed, int(now), hand.rules, bank, tuple(players), reshuffles)
