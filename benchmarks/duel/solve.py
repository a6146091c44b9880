"""Writes the computer's book: `python -m benchmarks.duel.solve`.

Each side in turn shifts towards the moves that it regrets not having made (CFR+), and their average
play comes close to an equilibrium. Cards are counted exactly, but hands that share a line of the
book must be played alike.
"""

import json
from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator
from dataclasses import replace
from itertools import combinations, groupby
from math import inf
from typing import NamedTuple
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

import numpy as np

from benchmarks.duel.bank import BankTurn
from bot.game.cards import DECK
from bot.game.rules import CHOICES, PRESETS, Rules
from bot.odds.book import ACTIONS, CERTAIN, FILE, Edition, Page, bank_line, page_name
from bot.odds.holdings import KINDS, Counts, Holding, holding_with, with_one_more
from bot.odds.house_rules import PAYOUTS, payouts
from bot.odds.reading import HITS

ROUNDS = 300
STRAYS = 0.01
"""The weight of a player who bets at random and mostly stands from 5. Without one, the book would
have nothing sensible to say of hands that its own player never shows."""
NOISE = 0.005
"""Chances below this are what is left of the early rounds."""
LIMITS = (1, 1.4, 2, 3, 4, 5, 7, 10)
MORE_LIMITS = (1.1, 1.25, 1.6, 1.8, 2.25, 2.5, 2.75, 3.5, 4.5, 5.5, 6, 8, 9)
POTS = (1.4, 2, 3, 4, 5, 6, 8, 10, 12, 14, 17, 20, 24, 28, 34, 40, 50, 60, 80)
STAND, HIT, COVER, RAISE = range(len(ACTIONS))


class Spot(NamedTuple):
    """Where the player has a decision to make."""

    level: int
    face_up: Counts
    covered: bool
    hidden: int
    raised: int = 0
    """For a bank that watches: 1 if the bet went up on the first card, 2 if on the latest."""


class End(NamedTuple):
    """A bust or a 7½."""

    level: int
    holding: Holding


class PlayerTurn:
    """The player's turn as arrays, with a row for each spot."""

    def __init__(self, edition: Edition, bank: BankTurn, watched: bool) -> None:
        self.edition, self.deck, self._watched = edition, bank.deck, watched
        nothing = (0,) * len(KINDS)
        firsts = {Spot(0, nothing, False, k): n for k, n in enumerate(self.deck) if n}
        moves, queue = {}, list(firsts)
        for spot in queue:
            if spot not in moves:
                moves[spot] = list(self._moves(spot))
                queue += (after for *_, after in moves[spot] if isinstance(after, Spot))

        def depth(spot: Spot) -> tuple[int, int]:
            return sum(spot.face_up), spot.level

        self.spots = sorted(moves, key=depth)
        row: dict[Spot | End, int] = {spot: number for number, spot in enumerate(self.spots)}
        layers = ([row[spot] for spot in alike] for _, alike in groupby(self.spots, depth))
        self._layers = [slice(rows[0], rows[-1] + 1) for rows in layers]
        # For each spot, action and card: its chance, and the row that it leads to.
        self._chance = np.zeros((len(row), len(ACTIONS), len(KINDS)))
        self._next = np.zeros(self._chance.shape, int)
        for spot in self.spots:
            for action, kind, chance, after in moves[spot]:
                self._chance[row[spot], action, kind] = chance
                self._next[row[spot], action, kind] = row.setdefault(after, len(row))
        self.legal = self._chance.any(2)
        self.legal[:, STAND] = True
        self._dealt = np.array([firsts.get(each, 0) / sum(self.deck) for each in row])
        self._ends = np.array([self._end(e, bank) if isinstance(e, End) else 0 for e in row])

    def holding(self, spot: Spot) -> Holding:
        return holding_with(with_one_more(spot.face_up, spot.hidden), self.edition.payouts)

    def _moves(self, spot: Spot) -> Iterator[tuple[int, int, float, Spot | End]]:
        edition, held = self.edition, self.holding(spot)
        for kind, after in enumerate(held.after):
            if chance := (self.deck[kind] - held.counts[kind]) / (len(DECK) - sum(held.counts)):
                end = End(spot.level, after) if after.score.final else None
                hit = spot._replace(
                    face_up=with_one_more(spot.face_up, kind), raised=spot.raised % 2
                )
                yield HIT, kind, chance, end or hit
                if edition.cover:
                    yield COVER, kind, chance, end or Spot(spot.level, held.counts, True, kind)
        if spot.level + 1 < len(edition.levels) and (edition.raising or not any(spot.face_up)):
            raised = self._watched * (1 + any(spot.face_up))
            yield RAISE, 0, 1, spot._replace(level=spot.level + 1, raised=raised)

    def _end(self, end: End, bank: BankTurn) -> float:
        """With every card face up, the bank has nothing to guess."""
        stake, held = self.edition.levels[end.level], end.holding
        if held.score.bust:
            return -stake
        most = self.edition.limit / stake if self.edition.pot else inf
        return stake * bank.hitting(bank.payoffs(held, held.counts, most))[0]

    def reach(self, play: np.ndarray) -> np.ndarray:
        """The chance of coming to each spot."""
        reach = self._dealt.copy()
        for rows in self._layers:
            onward = (reach[rows, None] * play[rows])[..., None] * self._chance[rows]
            reach += np.bincount(self._next[rows].ravel(), onward.ravel(), len(reach))
        return reach[: len(self.spots)]

    def gains(self, play: np.ndarray, standing: np.ndarray) -> np.ndarray:
        """What each action at each spot is worth beyond `play`, given the value of standing."""
        values, gains = self._ends.copy(), np.zeros_like(play)
        for rows in reversed(self._layers):
            actions = (values[self._next[rows]] * self._chance[rows]).sum(2)
            actions[:, STAND] = standing[rows]
            values[rows] = (actions * play[rows]).sum(1)
            gains[rows] = actions - values[rows, None]
        return gains


class Learner:
    """One side's chances for each of its lines, and their average over the rounds."""

    def __init__(self, legal: np.ndarray) -> None:
        self._legal, self._rounds = legal, 0
        self._regrets, self._played = np.zeros(legal.shape), np.zeros(legal.shape)

    @property
    def play(self) -> np.ndarray:
        return shares((self._regrets + 1e-30) * self._legal)

    def learn(self, gains: np.ndarray, reach: np.ndarray) -> None:
        """`gains` are summed over the hands of a line, which its own moves `reach` so often."""
        self._rounds += 1
        self._played += self._rounds**2 * reach[..., None] * self.play
        self._regrets = np.maximum(0, self._regrets + gains / (reach[..., None] + 1e-300))

    def average(self) -> list:
        average = shares((self._played + 1e-30) * self._legal)
        return np.rint(CERTAIN * shares(average * (average > NOISE))).astype(int).tolist()


def shares(weights: np.ndarray) -> np.ndarray:
    return weights / weights.sum(-1, keepdims=True)


def numbered(keys: Iterable[Hashable]) -> tuple[np.ndarray, list]:
    """The number of each key, and the distinct keys."""
    numbers: dict[Hashable, int] = {}
    return np.array([numbers.setdefault(key, len(numbers)) for key in keys]), list(numbers)


def solve(edition: Edition) -> dict[str, Page]:
    players, banks = learn(edition, watched=False)
    if edition.raising:
        # The computer's view does not say when a bet was raised, but a person saw it happen.
        players, _ = learn(edition, watched=True)
    return {name: Page(players[name], bank) for name, bank in banks.items()}


def learn(edition: Edition, watched: bool) -> tuple[dict, dict]:
    """The player's lines and the bank's, by page."""
    bank = BankTurn(edition.payouts)
    turn = PlayerTurn(edition, bank, watched)
    page, pages = numbered((page_name(*spot[:3]), spot.raised) for spot in turn.spots)
    line, lines = numbered((page_name(*spot[:3]), spot.hidden) for spot in turn.spots)
    held, holdings = numbered(map(turn.holding, turn.spots))
    column, columns = numbered(map(bank_line, bank.holdings))
    to_columns = np.eye(len(columns))[column]
    stake = np.array([edition.levels[spot.level] for spot in turn.spots])
    # Only a reale can win more than a pot holds, and no player stands on one.
    payoffs = np.array([bank.payoffs(each, each.counts, inf).ravel() for each in holdings])

    hits = np.array([HITS[each.score.half_points] for each in holdings])[held]
    stray = shares(np.stack([1 - hits, hits, hits / 3, np.full_like(hits, 0.5)], 1) * turn.legal)
    strays = STRAYS * turn.reach(stray)
    legal = np.zeros((len(lines), len(ACTIONS)))
    legal[line] = turn.legal
    player, banker = Learner(legal), Learner(np.ones((len(pages), len(columns), 2)))
    fresh = bank.chances((0,) * len(KINDS))

    def bank_hits() -> np.ndarray:
        hits = banker.play[:, column, HIT]
        hits[:, 0] = 1
        return hits

    for _ in range(ROUNDS):
        play = player.play[line]
        reach = turn.reach(play)

        stood = np.zeros((len(pages), len(holdings)))
        np.add.at(stood, (page, held), stake * (reach * play[:, STAND] + strays * stray[:, STAND]))
        facing, hits = (stood @ payoffs).reshape(len(pages), 2, -1), bank_hits()
        # The bank also learns what to do where it would not have drawn.
        orders = bank.reach(0.999 * hits + 0.001)
        saved = ((facing[:, STAND] - bank.hitting(facing, hits)) * orders) @ to_columns
        gains = saved[..., None] * ([0, 1] - banker.play[..., HIT, None])
        banker.learn(gains, (orders * fresh) @ to_columns)

        standing = stake * (bank.plan(bank_hits()).reshape(len(pages), -1) @ payoffs.T)[page, held]
        gains = np.zeros(legal.shape)
        np.add.at(gains, line, (reach + strays)[:, None] * turn.gains(play, standing))
        player.learn(gains, np.bincount(line, reach + strays))

    players = defaultdict(dict)
    for (name, hidden), chances in zip(lines, player.average(), strict=True):
        players[name][str(hidden)] = chances
    return players, {
        name: {line: row[HIT] for line, row in zip(columns[1:], rows[1:], strict=True)}
        for (name, _), rows in zip(pages, banker.average(), strict=True)
    }


def wanted() -> list[Edition]:
    """The presets and each change of one rule at many limits, and each of two at the usual one."""

    def edition(rules: Rules, limit: float) -> Edition:
        raising = rules.betting == "raise" and limit > 1
        return Edition(payouts(rules), rules.cover, raising, limit)

    changes = [(rule, choice) for rule in PAYOUTS for choice in CHOICES[rule][1:]]
    changes += [("cover", True), ("betting", "raise")]
    plain = Rules()
    ones = [replace(plain, **dict([change])) for change in changes]
    twos = [replace(plain, **dict(pair)) for pair in combinations(changes, 2)]
    editions = [
        *(edition(rules, limit) for rules in PRESETS.values() for limit in LIMITS),
        *(edition(plain, limit) for limit in MORE_LIMITS),
        *(edition(rules, limit) for rules in ones for limit in (1, 2, 4, 10)),
        *(edition(rules, 10) for rules in twos if not rules.overruled),
        *(edition(plain, pot)._replace(pot=True) for pot in POTS),
    ]
    return list(dict.fromkeys(editions))


def main() -> None:
    editions = wanted()
    index = [({r: getattr(each.payouts, r) for r in PAYOUTS}, *each[1:]) for each in editions]
    files: dict[str, object] = {"editions.json": index}
    for number, edition in enumerate(editions):
        print(f"Edition {number + 1} of {len(editions)}", flush=True)
        files[f"{number}.json"] = solve(edition)
    with ZipFile(FILE, "w") as book:
        for name, content in files.items():
            # A ZipInfo carries no date, so the same book makes the same file.
            book.writestr(ZipInfo(name), json.dumps(content), ZIP_DEFLATED, 9)


if __name__ == "__main__":
    main()
