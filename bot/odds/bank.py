"""The computer bank's reasoning: the stakes that each score would win, and whether to draw."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from functools import cache

from bot.game.score import Score, showdown
from bot.game.view import HandView, PlayerView
from bot.odds.book import Book
from bot.odds.deck import discards, first_deck, most_stakes
from bot.odds.holdings import KINDS, Holding, holding_of, tally
from bot.odds.reading import hidden_cards, likelihoods
from bot.odds.solver import FIVE, chances

Scores = dict[Score, float]


def hits_by_the_book(view: HandView) -> float | None:
    """The bank's chance of a hit, if it faces one player who has stood on a hidden card."""
    player, *others = view.players
    if others or not player.done or player.score is not None:
        return None
    return Book(view, player).bank_hits(player, holding_of(view.bank.known, view.rules))


def bank_values(view: HandView) -> tuple[float, float]:
    """The value to the bank of hitting and of standing, for each chip still at stake."""
    rules, most = view.rules, most_stakes(view)
    hiding = [player for player in view.players if player.score is None]
    # After a reshuffle, only a covered card can have come from the new deck.
    candidates = first_deck(view) if len(first_deck(view)) >= len(hiding) else view.unseen
    beliefs = hidden_cards([likelihoods(view, each) for each in hiding], tally(candidates, rules))
    stakes = _stakes(view, dict(zip(hiding, beliefs, strict=True)))

    @cache
    def stand(bank: Score) -> float:
        wins = (share * min(most, showdown(s, bank, rules)[1]) for s, share in stakes.items())
        return -sum(wins)

    deck: Sequence[float] = tally(view.drawable, rules)
    if view.drawable == view.unseen:
        deck = [count - sum(belief[kind] for belief in beliefs) for kind, count in enumerate(deck)]
    held = holding_of(view.bank.known, rules)
    return _hit(held, deck, tally(discards(view), rules), stand), stand(held.score)


def _stakes(view: HandView, beliefs: dict[PlayerView, list[float]]) -> Scores:
    """The share of the stakes in play that is expected to end on each score."""
    rules = view.rules
    unseen = tally(view.unseen, rules)

    @cache
    def played_out(holding: Holding) -> Scores:
        """For a hint ahead of the bank's turn: those still to play are taken to stand on 5."""
        draws = chances(holding, unseen)
        if holding.score.half_points >= FIVE or not draws:
            return {holding.score: 1.0}
        ends: Scores = defaultdict(float)
        for chance, after in draws:
            for score, later in played_out(after).items():
                ends[score] += chance * later
        return ends

    stakes: Scores = defaultdict(float)
    for player in view.players:
        if player.score is None:
            for card, chance in zip(KINDS, beliefs[player], strict=True):
                if chance:
                    holding = holding_of((*player.known, card), rules)
                    ends = {holding.score: 1.0} if player.done else played_out(holding)
                    for score, later in ends.items():
                        stakes[score] += (player.bet or rules.min_bet) * chance * later
        elif not player.score.bust:
            stakes[player.score] += player.bet
    total = sum(stakes.values())
    return {score: chips / total for score, chips in stakes.items()}


def _hit(
    held: Holding,
    deck: Sequence[float],
    next_deck: Sequence[float],
    stand: Callable[[Score], float],
) -> float:
    """The value of one more card and the best play after it. `deck` holds expected counts."""
    last = sum(held.counts) + round(sum(deck))
    with_held = [count + mine for count, mine in zip(deck, held.counts, strict=True)]

    def hit(holding: Holding) -> float:
        pool = next_deck
        if sum(holding.counts) < last:
            pool = [count - mine for count, mine in zip(with_held, holding.counts, strict=True)]
        draws = [draw for draw in zip(pool, holding.after, strict=False) if draw[0] > 0]
        if not draws:
            return stand(holding.score)
        return sum(count * best(after) for count, after in draws) / sum(n for n, _ in draws)

    @cache
    def best(holding: Holding) -> float:
        value = stand(holding.score)
        return value if holding.score.final else max(value, hit(holding))

    return hit(held)
