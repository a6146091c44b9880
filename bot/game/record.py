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
    played_for: bool = False


@dataclass(frozen=True, slots=True)
class Ending:
    """How a hand ended for one person. It names nobody."""

    score: Score
    bank: Score
    outcome: Outcome | None
    net: int
    chips: int
    in_match: bool
    played_for: bool
    cards: tuple[Card, ...] = ()
    uncapped: int = 0
    """What they would have won, if that is more than the pot held."""
    bet: int = 0
    took: int = 0
    """For the bank, what it won from some players before it paid the others."""
    progress: tuple[int, int] | None = None
    """In a match, which turn this was, of how many."""
    pot: int | None = None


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
    pot: int | None = None
    """What it held before the hand."""
    match: int | None = None

    @property
    def everyone(self) -> tuple[Result, ...]:
        return self.bank, *self.players

    def score(self, result: Result) -> Score:
        return score(result.cards, self.rules)

    def uncapped(self, result: Result) -> int:
        """What a player would have won, if that is more than the pot held."""
        if result is self.bank:
            return 0
        win = showdown(self.score(result), self.score(self.bank), self.rules)[1] * result.bet
        return win if win > result.net else 0

    def ending(self, result: Result, chips: int, progress: tuple[int, int] | None = None) -> Ending:
        scores, in_match = (self.score(result), self.score(self.bank)), self.match is not None
        return Ending(
            *scores,
            result.outcome,
            result.net,
            chips,
            in_match,
            result.played_for,
            result.cards,
            self.uncapped(result),
            result.bet,
            -sum(min(0, player.net) for player in self.players) if result is self.bank else 0,
            progress,
            self.pot,
        )

    def without(self, user: int) -> Self:
        def hide(result: Result) -> Result:
            return replace(result, user=NOBODY, name="") if result.user == user else result

        return replace(self, bank=hide(self.bank), players=tuple(map(hide, self.players)))


def settle(hand: Hand, names: Mapping[int, str], now: float, match: int | None = None) -> Record:
    def result(p: Player, net: int, outcome: Outcome | None) -> Result:
        name = names.get(p.user, "")
        return Result(p.user, name, tuple(p.cards), p.bet, net, outcome, p.burned, p.played_for)

    players = []
    for player in hand.players:
        outcome, stakes = showdown(hand.score(player), hand.score(hand.bank), hand.rules)
        net = stakes * player.bet
        players.append(result(player, net if hand.pot is None else min(net, hand.pot), outcome))
    return Record(
        hand=hand.number,
        seed=hand.seed,
        time=int(now),
        rules=hand.rules,
        bank=result(hand.bank, -sum(player.net for player in players), None),
        players=tuple(players),
        reshuffles=tuple(map(tuple, hand.reshuffles)),
        pot=hand.pot,
        match=match,
    )
