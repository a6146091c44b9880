"""How well and how fast the computer plays: `python -m benchmarks.computer`.

Every hand is seeded and goes through the real engine. The two sides of a comparison get the same
decks, so an interval is that of the difference hand by hand.
"""

import argparse
import tracemalloc
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from itertools import count, islice, product
from math import sqrt
from operator import mul, sub
from random import Random
from statistics import fmean, quantiles, stdev
from time import thread_time

from bot.game.hand import Hand, Phase
from bot.game.moves import Action, Move
from bot.game.record import Record, settle
from bot.game.rules import CHOICES, MAX_SEATS, Rules
from bot.game.score import Score, showdown
from bot.game.view import HandView, view
from bot.odds import advise, decide
from bot.odds.deck import discards, first_deck
from bot.odds.holdings import KINDS, Counts, Holding, holding_of, tally
from bot.odds.reading import likelihoods
from bot.odds.solver import FIVE

Policy = Callable[[HandView, Random], Move]
RULES = Rules()
BANK = 1
LOW = 3


def stands_on(half_points: int, high_on: str = "") -> Policy:
    """Bets the minimum, or the limit on the given ranks, and draws up to a fixed score."""

    def policy(seen: HandView, _: Random) -> Move:
        me = seen.me
        assert me and me.score
        if seen.phase is Phase.BETS:
            chips = me.limit if me.known[0][0] in high_on else seen.rules.min_bet
            return Move(me.user, Action.BET, chips)
        return Move(me.user, Action.HIT if me.score.half_points < half_points else Action.STAND)

    return policy


BASELINE = stands_on(FIVE)


def deal(number: int, seats: int, rules: Rules = RULES) -> Hand:
    """Under the pot, a duel for a pot of any size."""
    pot = rules.min_bet + 7 * number if rules.bank == "pot" else None
    chips = dict.fromkeys(range(BANK, BANK + (2 if pot else seats)), 100_000)
    return Hand.deal(number, f"{number:064x}", rules, BANK, chips, pot)


def turns(hand: Hand, players: Policy, bank: Policy, luck: Random) -> Iterator[HandView]:
    """Plays the hand out, showing each decision before it is made."""
    while hand.waiting_for:
        seen = view(hand, hand.waiting_for[0].user)
        yield seen
        hand.play((bank if seen.phase is Phase.BANK else players)(seen, luck))


def match(hands: int, seats: int, players: Policy, bank: Policy) -> Iterator[Record]:
    luck = Random(0)
    for number in range(hands):
        hand = deal(number, seats)
        for _ in turns(hand, players, bank, luck):
            pass
        yield settle(hand, {}, 0)


def interval(samples: Sequence[float]) -> str:
    return f"{fmean(samples):+7.3f} ± {1.96 * stdev(samples) / sqrt(len(samples)):.3f}"


def compare(name: str, baseline: Sequence[float], computer: Sequence[float]) -> None:
    gain = list(map(sub, computer, baseline))
    print(f"  {name:<48}{interval(baseline)}  {interval(computer)}  {interval(gain)}")


def first_seat(policy: Policy) -> Policy:
    """The other players stand on 5."""
    return lambda seen, luck: (policy if seen.me is seen.players[0] else BASELINE)(seen, luck)


def as_player(hands: int) -> None:
    print("As one player, chips a hand: baseline, computer, gain (95% intervals)")
    for name, length, seats, bank in (
        ("2 seats, the bank stands on 5", hands, 2, BASELINE),
        ("6 seats, the rest stand on 5", hands // 5, 6, BASELINE),
        ("6 seats, a computer bank", hands // 5, 6, decide),
    ):
        plain, computer = (
            [each.players[0].net for each in match(length, seats, first_seat(player), bank)]
            for player in (BASELINE, decide)
        )
        compare(f"{name}, {length} hands", plain, computer)


def as_bank(hands: int) -> None:
    print("As the bank, chips a hand: baseline, computer, gain (95% intervals)")
    for name, length, seats, players in (
        ("stands on 5, flat 10", hands, 2, BASELINE),
        ("five stand on 5, flat 10", hands // 5, 6, BASELINE),
        ("computer", hands // 5, 2, decide),
        ("stands on 3, 100 on a 7 or figure", hands // 5, 2, stands_on(6, high_on="7FCR")),
        ("stands on 3, 100 on 3 to 5", hands // 5, 2, stands_on(6, high_on="345")),
    ):
        plain, computer = (
            [each.bank.net for each in match(length, seats, players, bank)]
            for bank in (BASELINE, decide)
        )
        compare(f"{name}, {length} hands", plain, computer)


def any_rules(luck: Random) -> Rules:
    return Rules(**{rule: luck.choice(among) for rule, among in CHOICES.items()})  # type: ignore[arg-type]


def memory(hands: int) -> None:
    luck = Random(0)
    tracemalloc.start()
    for number in range(hands):
        for _ in turns(deal(number, MAX_SEATS, any_rules(luck)), decide, decide, luck):
            pass
    print(f"Caches after {hands} full tables: {tracemalloc.get_traced_memory()[0] / 1e6:.1f} MB")
    tracemalloc.stop()


def latency(hands: int) -> None:
    print("Decisions, ms of processor time: median, 99th percentile, slowest")
    luck = Random(0)
    times: defaultdict[Phase, list[float]] = defaultdict(list)

    def timed(seen: HandView, luck: Random) -> Move:
        start = thread_time()
        move = decide(seen, luck)
        times[seen.phase].append(1000 * (thread_time() - start))
        return move

    for seats, mixed in product((2, MAX_SEATS), (False, True)):
        times.clear()
        for number in range(hands):
            rules = any_rules(luck) if mixed else RULES
            for _ in turns(deal(number, seats, rules), timed, timed, luck):
                pass
        for phase, took in times.items():
            name, cuts = (
                f"{seats} seats, {'random' if mixed else 'default'} rules, {phase}",
                quantiles(took, n=100),
            )
            print(f"  {name:<34}{cuts[49]:6.2f}{cuts[98]:7.2f}{max(took):7.2f}  of {len(took)}")


def without(counts: Counts, kind: int) -> Counts:
    return (*counts[:kind], counts[kind] - 1, *counts[kind + 1 :])


def cards_left(seen: HandView) -> int:
    """In the deck, or in the next one if it is empty. Without the rule on covered cards."""
    hidden = sum(seat.score is None for seat in (*seen.players, seen.bank))
    return len(seen.drawable) - (hidden if seen.drawable == seen.unseen else 0)


def exact_bank(seen: HandView) -> tuple[float, float]:
    """The bank's reading of the players, counted over every way to share out the hidden cards."""
    live = [each for each in seen.players if not (each.score and each.score.bust)]
    total = sum(each.bet for each in live)
    scores = [*map(Score, range(1, 17)), Score(15, reale=True)]

    def wins(player: Score, bet: int) -> list[float]:
        return [-bet / total * showdown(player, bank, RULES)[1] for bank in scores]

    # For the cards that nobody hides: their weight, then the weighted win of each bank score.
    shown = [wins(each.score, each.bet) for each in live if each.score]
    start = [1.0, *(sum(row[column] for row in shown) for column in range(len(scores)))]
    worlds = {tally(first_deck(seen), RULES): start}
    for player in (each for each in live if each.score is None):
        dealt: defaultdict[Counts, list[float]] = defaultdict(lambda: [0.0] * len(start))
        for kind, like in enumerate(likelihoods(seen, player)):
            if not like:
                continue
            won = [0, *wins(holding_of((*player.known, KINDS[kind]), RULES).score, player.bet)]
            for rest, row in worlds.items():
                if ways := like * rest[kind]:
                    sums = zip(dealt[without(rest, kind)], row, won, strict=True)
                    dealt[without(rest, kind)] = [a + ways * (b + row[0] * c) for a, b, c in sums]
        worlds = dict(dealt)
    weights, *columns = zip(*worlds.values(), strict=True)
    decks = list(worlds) if seen.drawable == seen.unseen else [tally(seen.drawable, RULES)]
    held, left = holding_of(seen.bank.known, RULES), cards_left(seen)
    spare = tally(discards(seen), RULES)
    known: dict[tuple[Holding, Holding], tuple[float, float]] = {}

    def values(now: Holding, before: Holding, chances: list[float]) -> tuple[float, float]:
        """`before` is the holding when the deck ran out, or `now`. Both values are unscaled."""
        column = scores.index(Score(min(now.score.half_points, 16), now.score.reale))
        hit, drawn = 0.0, sum(now.counts) - sum(held.counts)
        for kind, after in enumerate(now.after):
            if drawn < left:
                gone = now.counts[kind] - held.counts[kind]
                draws = [max(0, deck[kind] - gone) / (left - drawn) for deck in decks]
            else:
                gone = now.counts[kind] - before.counts[kind]
                draws = [(spare[kind] - gone) / (sum(spare) - drawn + left)]
            draws *= len(chances) // len(draws)
            if any(later := list(map(mul, chances, draws))):
                key = after, after if drawn < left else before
                if key not in known:
                    known[key] = values(*key, later)
                hit += known[key][1] if after.score.final else max(known[key])
        return hit, sum(map(mul, chances, columns[column]))

    hit, stand = values(held, held, [1 / sum(weights)] * len(weights))
    return hit, stand


def exact_player(seen: HandView) -> tuple[float, float]:
    """As the solver, but moving on to the discards at the very card where the deck runs out."""
    assert seen.me
    spare, nothing = tally(discards(seen), RULES), holding_of((), RULES)

    def draws(held: Holding, pool: Counts, left: int) -> list[tuple[float, Holding, Counts, int]]:
        if not left:
            pool, left = spare, sum(spare)
        kinds = (kind for kind, cards in enumerate(pool) if cards)
        return [(pool[k] / sum(pool), held.after[k], without(pool, k), left - 1) for k in kinds]

    @cache
    def bank(mine: Score, held: Holding, pool: Counts, left: int) -> float:
        if held.score.half_points >= FIVE:
            return showdown(mine, held.score, RULES)[1]
        return sum(chance * bank(mine, *rest) for chance, *rest in draws(held, pool, left))

    # The bank's card is one of `hidden`. While that is None, it is still one of the pool.
    def stand(held: Holding, pool: Counts, left: int, hidden: Counts | None) -> float:
        if held.score.bust:
            return -1
        return sum(
            chance * bank(held.score, card, pool if hidden else rest, left)
            for chance, card, rest, _ in draws(nothing, hidden or pool, 1)
        )

    def hit(held: Holding, pool: Counts, left: int, hidden: Counts | None) -> float:
        hidden = hidden if left else hidden or pool
        return sum(chance * best(*rest, hidden) for chance, *rest in draws(held, pool, left))

    @cache
    def best(held: Holding, pool: Counts, left: int, hidden: Counts | None) -> float:
        value = stand(held, pool, left, hidden)
        return value if held.score.final else max(value, hit(held, pool, left, hidden))

    held, pool = holding_of(seen.me.known, RULES), tally(seen.drawable, RULES)
    hidden = None if seen.drawable == seen.unseen else tally(first_deck(seen), RULES)
    return hit(held, pool, cards_left(seen), hidden), stand(held, pool, cards_left(seen), hidden)


def decisions(seats: int, phase: Phase, players: Policy) -> Iterator[HandView]:
    luck = Random(0)
    for number in count():
        yield from (
            v for v in turns(deal(number, seats), players, decide, luck) if v.phase is phase
        )


def errors(
    name: str, views: Sequence[HandView], exact: Callable[[HandView], tuple[float, float]]
) -> None:
    off, lost = [], []
    for seen in views:
        advice, (hit, stand) = advise(seen), exact(seen)
        off.append(max(abs(advice.hit - hit), abs(advice.stand - stand)))
        lost.append(max(hit, stand) - (hit if advice.hit > advice.stand else stand))
    wrong = sum(loss > 1e-9 for loss in lost)
    print(
        f"  {name:<34}{fmean(off):7.4f}{max(off):8.4f}{wrong:4} of {len(views)}{fmean(lost):9.5f}"
    )


def approximations(positions: int) -> None:
    print("Approximations, in stakes: mean and largest error, wrong moves, mean loss a decision")
    for seats in (3, 6, MAX_SEATS):
        views = list(islice(decisions(seats, Phase.BANK, decide), positions))
        errors(f"bank, {seats} seats", views, exact_bank)
    # The computer seldom takes the deck that low, so these players draw to the end.
    greedy = decisions(MAX_SEATS, Phase.PLAYERS, stands_on(15))
    low = list(islice((seen for seen in greedy if cards_left(seen) <= LOW), positions))
    errors(f"player, at most {LOW} cards left", low, exact_player)
    usual = islice(decisions(MAX_SEATS, Phase.PLAYERS, BASELINE), 100 * positions)
    met = sum(cards_left(seen) <= LOW for seen in usual)
    print(f"  At 12 seats that stand on 5, it is that low in {met} of {100 * positions} decisions.")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--hands", type=int, default=100_000, help="in the main matches")
    hands = parser.parse_args().hands
    if hands < 1000:
        parser.error("--hands must be at least 1000")
    memory(hands // 1000)
    latency(hands // 100)
    as_player(hands)
    as_bank(hands)
    approximations(hands // 400)


if __name__ == "__main__":
    main()
