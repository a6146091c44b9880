"""What an opponent who knows the computer's habits wins from it, one against one.

Every position is put to the computer as a real view. Nothing is sampled.
"""

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cache
from math import inf, prod
from typing import NamedTuple

import numpy as np

from benchmarks.duel.bank import BankTurn
from bot.game.cards import DECK, Card
from bot.game.hand import Hand, Player
from bot.game.moves import Action, Move
from bot.game.rules import Rules
from bot.game.view import HandView, view
from bot.odds.holdings import KINDS, Holding, holding_of, kind_of, tally
from bot.odds.solver import FIVE

Policy = Callable[[HandView], Mapping[Move, float]]
BANK, PLAYER = 1, 2
FOUR = KINDS.index("4d")


class Seat(NamedTuple):
    """The player's side of the table. Cards are given by kind, in the order dealt."""

    cards: tuple[int, ...] = ()
    hidden: int | None = 0
    bet: int = 0
    burned: bool = False

    @property
    def shown(self) -> "Seat":
        """Without the hidden card. With none hidden, the order says nothing any more."""
        if self.hidden is None:
            return self._replace(cards=tuple(sorted(self.cards)))
        return self._replace(cards=self.cards[: self.hidden] + self.cards[self.hidden + 1 :])


class Duel:
    """Values are chips a hand, to the player."""

    def __init__(self, rules: Rules, limit: int | None = None) -> None:
        self.rules, self.limit = rules, limit or rules.max_bet
        self.bank = BankTurn(rules)
        self._suits = [[c for c in DECK if kind_of(c, rules) == k] for k in range(len(KINDS))]

    def against_best_bank(self, player: Policy) -> float:
        """The value of this player against the bank's best reply."""
        busts = 0.0
        stood: defaultdict[Seat, np.ndarray] = defaultdict(float)  # type: ignore[arg-type]
        playing = [(chance, seat) for chance, seat in self._draws(Seat())]
        while playing:
            later: defaultdict[Seat, float] = defaultdict(float)
            for so_far, seat in playing:
                score = self._holding(seat).score
                if score.bust:
                    busts -= so_far * seat.bet
                elif score.final:
                    stood[seat.shown] += so_far * self._payoffs(seat)
                else:
                    for move, often in player(self._view(seat)).items():
                        if move.action is Action.STAND:
                            stood[seat.shown] += so_far * often * self._payoffs(seat)
                        elif often:
                            for chance, after in self._after(seat, move):
                                later[after] += so_far * often * chance
            playing = [(chance, seat) for seat, chance in later.items()]
        return busts + self.bank.hitting(np.array(list(stood.values())))[:, 0].sum()

    def against_best_player(self, bank: Policy, bets: Sequence[int], rare: float = 0) -> float:
        """The value of the best reply to this bank, for a player who chooses among `bets`.

        To save time, the bank is taken to stand on 5 in positions less likely than `rare`.
        """
        plain = np.array([float(each.score.half_points < FIVE) for each in self.bank.holdings])
        plain_plan = self.bank.plan(plain)

        @cache
        def plan(shown: Seat) -> np.ndarray:
            likely = 1.0 if shown.hidden is None else self._chance(shown.cards)
            if likely < rare:
                return plain_plan
            return self.bank.plan(self._ask(bank, shown, plain, rare / likely))

        @cache
        def best(seat: Seat) -> float:
            score = self._holding(seat).score
            if score.bust:
                return -seat.bet
            values = [
                sum(chance * best(after) for chance, after in self._after(seat, move))
                for move in (() if score.final else self._moves(seat, bets))
            ]
            if seat.bet:
                values.append(np.vdot(plan(seat.shown), self._payoffs(seat)))
            return max(values)

        return sum(chance * best(seat) for chance, seat in self._draws(Seat()))

    def _ask(self, bank: Policy, shown: Seat, plain: np.ndarray, rare: float) -> np.ndarray:
        """The bank's chance of hitting on each holding that it can come to."""
        hits, reach = plain.copy(), defaultdict(float, {self.bank.holdings[0]: 1.0})
        chances = self.bank.chances(self._gone(shown)).tolist()
        for column, holding in enumerate(self.bank.holdings):
            if column and reach[holding] * chances[column] > rare:
                moves = bank(self._view(shown, holding))
                hits[column] = moves.get(Move(BANK, Action.HIT), 0)
            if onward := reach[holding] * hits[column]:
                for after in holding.after:
                    reach[after] += onward
        return hits

    def _moves(self, seat: Seat, bets: Sequence[int]) -> Iterator[Move]:
        """All but standing."""
        for action in self._view(seat).actions:
            if action is Action.BET:
                yield from (Move(PLAYER, action, bet) for bet in bets)
            elif action is not Action.STAND:
                yield Move(PLAYER, action)

    def _after(self, seat: Seat, move: Move) -> Iterator[tuple[float, Seat]]:
        match move.action:
            case Action.HIT:
                return self._draws(seat)
            case Action.COVER:
                return self._draws(seat._replace(hidden=len(seat.cards)))
            case Action.BURN:
                return self._draws(Seat(burned=True))
        return iter([(1.0, seat._replace(bet=move.chips or self.limit))])

    def _draws(self, seat: Seat) -> Iterator[tuple[float, Seat]]:
        left = [total - gone for total, gone in zip(self.bank.deck, self._gone(seat), strict=True)]
        for kind, after in enumerate(self._holding(seat).after):
            if left[kind]:
                hidden = None if after.score.final else seat.hidden
                yield left[kind] / sum(left), Seat((*seat.cards, kind), hidden, *seat[2:])

    def _chance(self, cards: Sequence[int]) -> float:
        deck = self.bank.deck
        return prod((deck[k] - cards[:n].count(k)) / (len(DECK) - n) for n, k in enumerate(cards))

    def _holding(self, seat: Seat) -> Holding:
        return holding_of((KINDS[kind] for kind in seat.cards), self.rules)

    def _gone(self, seat: Seat) -> tuple[int, ...]:
        return tally((KINDS[kind] for kind in (*seat.cards, *[FOUR] * seat.burned)), self.rules)

    def _payoffs(self, seat: Seat) -> np.ndarray:
        return seat.bet * self.bank.payoffs(self._holding(seat), self._gone(seat), inf)

    def _view(self, seat: Seat, bank: Holding | None = None) -> HandView:
        """The player's view or, given its holding and what the player shows, the bank's."""
        suits = [list(cards) for cards in self._suits]
        burned = suits[FOUR].pop() if seat.burned else None
        cards: list[Card] = [suits[kind].pop() for kind in seat.cards]
        counts = enumerate(bank.counts if bank else ())
        held = [suits[kind].pop() for kind, count in counts for _ in range(count)]
        deck = [card for left in suits for card in left]
        # Any card will do for one that the viewer cannot see.
        if bank and seat.hidden is not None:
            cards.insert(seat.hidden, deck.pop())
        player = Player(PLAYER, cards, seat.hidden, self.limit, seat.bet, bool(bank), burned=burned)
        banker = Player(BANK, held or [deck.pop()], None if bank else 0, self.limit)
        hand = Hand(1, "", self.rules, [player], banker, deck, [burned] if burned else [])
        return view(hand, BANK if bank else PLAYER)
