"""One hand, from the deal to the last card."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Self

from bot.game.cards import Card, shuffled
from bot.game.moves import Action, Move, Refusal, Refused
from bot.game.rules import Rules
from bot.game.score import Score, score

ABSENT_BANK_STANDS = 10
"""An absent bank draws below 5."""


class Phase(StrEnum):
    BETS = "bets"
    PLAYERS = "players"
    BANK = "bank"
    OVER = "over"


@dataclass(slots=True)
class Player:
    """Somebody dealt into a hand, the bank included."""

    user: int
    cards: list[Card]
    hidden: int | None = 0
    """Which of the cards lies face down."""
    limit: int = 0
    """The highest bet: the player's own or, for the bank, the one that it can pay."""
    bet: int = 0
    done: bool = False
    away: bool = False
    burned: Card | None = None


@dataclass(slots=True)
class Hand:
    number: int
    seed: str = field(repr=False)
    rules: Rules
    players: list[Player] = field(repr=False)
    bank: Player = field(repr=False)
    deck: list[Card] = field(repr=False)
    discards: list[Card] = field(default_factory=list)
    """Busted and burned cards, which make the next deck if this one runs out."""
    reshuffles: list[list[Card]] = field(default_factory=list)

    @classmethod
    def deal(
        cls, number: int, seed: str, rules: Rules, bank: int, chips: Mapping[int, int]
    ) -> Self:
        """Deal to everybody in `chips`, which lists the players in turn order and the bank."""
        deck = shuffled(seed)
        limit = rules.bank_limit(chips[bank], len(chips) - 1)
        players = [
            Player(user, [deck.pop(0)], limit=min(limit, rules.player_limit(balance)))
            for user, balance in chips.items()
            if user != bank
        ]
        return cls(number, seed, rules, players, Player(bank, [deck.pop(0)], limit=limit), deck)

    @property
    def everyone(self) -> list[Player]:
        return [*self.players, self.bank]

    @property
    def phase(self) -> Phase:
        if self.bank.done:
            return Phase.OVER
        if not all(player.bet for player in self.players):
            return Phase.BETS
        return Phase.BANK if all(player.done for player in self.players) else Phase.PLAYERS

    @property
    def waiting_for(self) -> list[Player]:
        """Whoever has a decision to make now."""
        match self.phase:
            case Phase.BETS:
                return [player for player in self.players if not player.bet]
            case Phase.PLAYERS:
                playing = [player for player in self.players if not player.done]
                return playing[:1] if self.rules.pace == "turns" else playing
            case Phase.BANK:
                return [self.bank]
            case Phase.OVER:
                return []

    def find(self, user: int) -> Player | None:
        return next((player for player in self.everyone if player.user == user), None)

    def score(self, player: Player) -> Score:
        return score(player.cards, self.rules)

    def check(self, move: Move) -> Player:
        """The player who makes this move, if the rules allow it."""
        player = self.find(move.user)
        if player is None:
            raise Refused(Refusal.NOT_IN_HAND)
        if move.action in (Action.BET, Action.BURN):
            self._check_before_bet(player, move)
        elif player.done:
            raise Refused(Refusal.TURN_OVER)
        elif self.phase is Phase.BETS:
            raise Refused(Refusal.BETS_OPEN)
        elif player not in self.waiting_for:
            raise Refused(Refusal.NOT_YOUR_TURN)
        elif move.action is Action.COVER and (not self.rules.cover or player is self.bank):
            raise Refused(Refusal.NOT_HOUSE_RULE)
        return player

    def play(self, move: Move) -> None:
        self._apply(self.check(move), move.action, move.chips)
        self._move_on()

    def time_out(self) -> None:
        """Decide for everybody whom the hand is waiting for."""
        self.bank.away |= self.phase is Phase.BANK
        for player in self.waiting_for:
            self._decide_for(player)
        self._move_on()

    def walk_away(self, *users: int) -> None:
        """Play the rest of the hand for these people by the rules for absent players."""
        for player in self.everyone:
            player.away |= player.user in users
        self._move_on()

    def _check_before_bet(self, player: Player, move: Move) -> None:
        if move.action is Action.BURN and not self.rules.burn:
            raise Refused(Refusal.NOT_HOUSE_RULE)
        if player is self.bank:
            raise Refused(Refusal.BANK_DOES_NOT_BET)
        if player.bet:
            raise Refused(Refusal.ALREADY_BET, chips=player.bet)
        if move.action is Action.BURN and (player.burned or player.cards[0][0] != "4"):
            raise Refused(Refusal.CANNOT_BURN)
        if move.chips is not None and not self.rules.min_bet <= move.chips <= player.limit:
            raise Refused(Refusal.BET_OUT_OF_RANGE, least=self.rules.min_bet, most=player.limit)

    def _apply(self, player: Player, action: Action, chips: int | None = None) -> None:
        match action:
            case Action.BET:
                player.bet = player.limit if chips is None else chips
            case Action.STAND:
                player.done = True
            case Action.BURN:
                player.burned, player.cards = player.cards[0], [self._draw()]
                self.discards.append(player.burned)
            case Action.HIT | Action.COVER:
                player.cards.append(self._draw())
                if action is Action.COVER:
                    player.hidden = len(player.cards) - 1
                total = self.score(player)
                if total.final:
                    player.hidden, player.done = None, True
                if total.bust:
                    self.discards += player.cards

    def _draw(self) -> Card:
        if not self.deck:
            # Twelve live hands hold at most 90 of the deck's 118 points, so there are discards.
            self.reshuffles.append(self.discards)
            self.deck = shuffled(self.seed, self.discards, len(self.reshuffles))
            self.discards = []
        return self.deck.pop(0)

    def _decide_for(self, player: Player) -> None:
        if player is self.bank:
            low = self.score(player).half_points < ABSENT_BANK_STANDS
            self._apply(player, Action.HIT if low else Action.STAND)
        elif player.bet:
            self._apply(player, Action.STAND)
        else:
            self._apply(player, Action.BET, self.rules.min_bet)

    def _move_on(self) -> None:
        """Do all that needs nobody's decision."""
        while True:
            if self.phase is Phase.BANK:
                self.bank.hidden = None
                self.bank.done = all(self.score(player).bust for player in self.players)
            absent = next((player for player in self.waiting_for if player.away), None)
            if absent is None:
                break
            self._decide_for(absent)
        if self.phase is Phase.OVER:
            for player in self.players:
                player.hidden = None
