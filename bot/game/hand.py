"""One hand, from the deal to the last card."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Self

from bot.game.cards import Card, Seed, shuffled
from bot.game.moves import Action, Move, Refusal, Refused
from bot.game.rules import Rules
from bot.game.score import Score, score

AWAY_STANDS = 10
"""In half points: whoever is away draws below 5."""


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
    played_for: bool = False
    """Whether their last decision was made for them."""
    stands_ahead: bool = False
    """They will stand when their turn comes. Nobody else may know."""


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
    pot: int | None = None
    """In a duel for the pot, the most that can be bet or won."""

    @classmethod
    def deal(
        cls,
        number: int,
        seed: str,
        rules: Rules,
        bank: int,
        chips: Mapping[int, int],
        pot: int | None = None,
    ) -> Self:
        """Deal to everybody in `chips`, which lists the players in turn order and the bank."""
        deck = seed.deck() if isinstance(seed, Seed) else shuffled(seed)
        limit = rules.bank_limit(chips[bank], len(chips) - 1) if pot is None else pot
        players = [
            Player(user, [deck.pop(0)], limit=min(limit, rules.player_limit(balance, pot)))
            for user, balance in chips.items()
            if user != bank
        ]
        banker = Player(bank, [deck.pop(0)], limit=limit)
        return cls(number, str(seed), rules, players, banker, deck, pot=pot)

    @property
    def everyone(self) -> list[Player]:
        return [*self.players, self.bank]

    @property
    def phase(self) -> Phase:
        if self.bank.done:
            return Phase.OVER
        playing = False
        for player in self.players:  # one plain loop, as every check and view asks several times
            if not player.bet:
                return Phase.BETS
            playing = playing or not player.done
        return Phase.PLAYERS if playing else Phase.BANK

    @property
    def waiting_for(self) -> list[Player]:
        """Whoever has a decision to make now."""
        if self.bank.done:
            return []
        if betting := [player for player in self.players if not player.bet]:
            return betting
        playing = [player for player in self.players if not player.done] or [self.bank]
        return playing[:1] if self.rules.pace == "turns" else playing

    @property
    def blind(self) -> bool:
        """Whether nobody may look at their card yet."""
        return self.rules.betting == "blind" and self.phase is Phase.BETS

    def find(self, user: int) -> Player | None:
        for player in self.players:
            if player.user == user:
                return player
        return self.bank if self.bank.user == user else None

    def player(self, user: int) -> Player:
        if player := self.find(user):
            return player
        raise Refused(Refusal.NOT_IN_HAND)

    def score(self, player: Player) -> Score:
        return score(player.cards, self.rules)

    def legal_moves(self, player: Player, in_public: bool = False) -> tuple[Action, ...]:
        """What a player may do when the hand next waits for them. Checks and buttons follow it.

        What is offered `in_public` does not depend on the hidden card.
        """
        rules = self.rules
        if player.done or self.bank.done:
            return ()
        if player is self.bank:
            return Action.HIT, Action.STAND
        if not player.bet:
            four = in_public or player.cards[0][0] == "4"
            burns = rules.burn and not self.blind and four and not player.burned
            return (Action.BET, Action.BURN) if burns else (Action.BET,)
        raises = rules.betting == "raise" and player.bet < player.limit
        return Action.HIT, Action.STAND, *[Action.COVER] * rules.cover, *[Action.RAISE] * raises

    def is_ahead(self, move: Move) -> bool:
        """Stand can be tapped before one's turn, and Hit then takes it back."""
        player, action = self.player(move.user), move.action
        early = player not in self.waiting_for and action in self.legal_moves(player)
        meant = action is Action.STAND or (action is Action.HIT and player.stands_ahead)
        return early and meant and not self.blind

    def check(self, move: Move) -> Player:
        """The player who makes this move, if the rules allow it."""
        player = self.player(move.user)
        if player not in self.waiting_for or move.action not in self.legal_moves(player):
            raise self._why_not(player, move.action)
        least = player.bet + 1 if move.action is Action.RAISE else self.rules.min_bet
        staked = move.action in (Action.BET, Action.RAISE)
        if staked and move.chips is not None and not least <= move.chips <= player.limit:
            raise Refused(Refusal.BET_OUT_OF_RANGE, least=least, most=player.limit)
        return player

    def play(self, move: Move) -> None:
        player = self.check(move)
        player.played_for = False
        self._apply(player, move.action, move.chips)
        self._move_on()

    def walk_away(self, *users: int) -> None:
        """Play the rest of the hand for these people, with no wait."""
        for player in self.everyone:
            player.away |= player.user in users
        self._move_on()

    def _why_not(self, player: Player, action: Action) -> Refused:
        """Only puts a refusal into words."""
        rules, banking = self.rules, player is self.bank
        played_here = {
            Action.BURN: rules.burn and "burn" not in rules.overruled,
            Action.COVER: rules.cover and not banking,
            Action.RAISE: rules.betting == "raise",
        }
        if not played_here.get(action, True):
            return Refused(Refusal.NOT_HOUSE_RULE)
        if banking and action not in (Action.HIT, Action.STAND):
            return Refused(Refusal.BANK_DOES_NOT_BET)
        if action in (Action.BET, Action.BURN):
            if player.bet:
                return Refused(Refusal.ALREADY_BET, chips=player.bet)
            return Refused(Refusal.CANNOT_BURN)
        if player.done:
            return Refused(Refusal.TURN_OVER)
        if self.phase is Phase.BETS:
            return Refused(Refusal.BETS_OPEN)
        if player not in self.waiting_for:
            return Refused(Refusal.NOT_YOUR_TURN)
        return Refused(Refusal.CANNOT_RAISE, chips=player.bet)

    def _apply(self, player: Player, action: Action, chips: int | None = None) -> None:
        match action:
            case Action.BET | Action.RAISE:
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
        player.played_for = not player.stands_ahead
        if player is not self.bank and not player.bet:
            self._apply(player, Action.BET, self.rules.min_bet)
            return
        while not player.stands_ahead and self.score(player).half_points < AWAY_STANDS:
            self._apply(player, Action.HIT)
        player.done = True

    def _move_on(self) -> None:
        """Do all that needs nobody's decision."""
        while True:
            if self.phase is Phase.BANK:
                self.bank.hidden = None
                self.bank.done = all(self.score(player).bust for player in self.players)
            decided = next((p for p in self.waiting_for if p.away or p.stands_ahead), None)
            if decided is None:
                break
            self._decide_for(decided)
        if self.phase is Phase.OVER:
            for player in self.players:
                player.hidden = None
