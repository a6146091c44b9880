"""What an opponent who knows the computer's habits wins from it, one against one.

Every position is put to the computer as a real view, and nothing is sampled. Cards whose order can
say nothing about a hidden card are put in one order only: the bank's own, those of a 7½, and those
that came before a covered card.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cache
from math import factorial, inf, prod
from typing import NamedTuple

import numpy as np

from benchmarks.duel.bank import BankTurn
from bot.game.cards import DECK, Card
from bot.game.hand import Hand, Player
from bot.game.moves import Action, Move
from bot.game.rules import Rules
from bot.game.view import HandView, view
from bot.odds.holdings import KINDS, Counts, Holding, holding_with, kind_of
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
    raised: int = 0
    """How many cards the player had at the last raise, if the hidden one was among them."""

    @property
    def shown(self) -> "Seat":
        """Without the hidden card."""
        if self.hidden is None:
            return self._replace(cards=tuple(sorted(self.cards)), raised=0)
        return self._replace(cards=self.cards[: self.hidden] + self.cards[self.hidden + 1 :])


def counted(cards: tuple[int, ...]) -> Counts:
    return tuple(map(cards.count, range(len(KINDS))))


class Duel:
    """Values are chips a hand, to the player."""

    def __init__(self, rules: Rules, limit: int | None = None, pot: int | None = None) -> None:
        self.rules, self.limit, self.pot = rules, limit or pot or rules.max_bet, pot
        self.bank = BankTurn(rules)
        self._plain = np.array([float(h.score.half_points < FIVE) for h in self.bank.holdings])
        self._plain_plan = self.bank.plan(self._plain)
        self._suits = [[c for c in DECK if kind_of(c, rules) == k] for k in range(len(KINDS))]

    def against_best_bank(self, player: Policy) -> float:
        """The value of this player against the bank's best reply."""
        busts = 0.0
        stood: defaultdict[Seat, np.ndarray] = defaultdict(float)
        playing = list(self._draws(Seat()))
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
        plan = cache(lambda shown: self._plan(bank, shown, rare))

        @cache
        def best(seat: Seat) -> float:
            score = self._holding(seat).score
            if score.bust:
                return -seat.bet
            values = [
                sum(
                    chance * best(after._replace(raised=0))
                    for chance, after in self._after(seat, move)
                )
                for move in (() if score.final else self._moves(seat, bets))
            ]
            if seat.bet:
                values.append(np.vdot(plan(seat.shown), self._payoffs(seat)))
            return max(values)

        # A blind bet is made before the card is seen.
        starts = [Seat(bet=bet) for bet in bets] if self.rules.betting == "blind" else [Seat()]
        return max(sum(chance * best(seat) for chance, seat in self._draws(s)) for s in starts)

    def standing(self, bank: Policy, seat: Seat) -> float:
        """The value of one hand on which the player has stood."""
        return np.vdot(self._plan(bank, seat.shown, 0), self._payoffs(seat))

    def _plan(self, bank: Policy, shown: Seat, rare: float) -> np.ndarray:
        """Asks the bank about each holding that it can come to."""
        unordered = shown.cards[: shown.hidden]
        orders = factorial(len(unordered)) / prod(map(factorial, Counter(unordered).values()))
        likely = orders * self._chance(shown.cards)
        if likely <= rare:
            return self._plain_plan
        hits, reach = self._plain.copy(), defaultdict(float, {self.bank.holdings[0]: likely})
        chances = self.bank.chances(self._gone(shown)).tolist()
        for column, holding in enumerate(self.bank.holdings):
            if column and reach[holding] * chances[column] > rare:
                moves = bank(self._view(shown, holding))
                hits[column] = moves.get(Move(BANK, Action.HIT), 0)
            if onward := reach[holding] * hits[column]:
                for after in holding.after:
                    reach[after] += onward
        return self.bank.plan(hits)

    def _moves(self, seat: Seat, bets: Sequence[int]) -> Iterator[Move]:
        """All but standing."""
        for action in self._view(seat).actions:
            if action in (Action.BET, Action.RAISE):
                yield from (Move(PLAYER, action, bet) for bet in bets if bet > seat.bet)
            elif action is not Action.STAND:
                yield Move(PLAYER, action)

    def _after(self, seat: Seat, move: Move) -> Iterator[tuple[float, Seat]]:
        match move.action:
            case Action.HIT:
                return self._draws(seat)
            case Action.COVER:
                cards = tuple(sorted(seat.cards))
                return self._draws(seat._replace(cards=cards, hidden=len(cards), raised=0))
            case Action.BURN:
                return self._draws(Seat(burned=True))
        return iter([(1.0, seat._replace(bet=move.chips or self.limit, raised=len(seat.cards)))])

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
        return holding_with(counted(seat.cards), self.rules)

    def _gone(self, seat: Seat) -> Counts:
        return counted(seat.cards + (FOUR,) * seat.burned)

    def _payoffs(self, seat: Seat) -> np.ndarray:
        most = self.pot / seat.bet if self.pot else inf
        return seat.bet * self.bank.payoffs(self._holding(seat), self._gone(seat), most)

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
        hand.pot = self.pot
        return view(hand, BANK if bank else PLAYER)
