"""What the bets and the face-up cards say about each hidden card."""

from collections.abc import Sequence

from bot.game.rules import Rules
from bot.game.view import HandView, PlayerView
from bot.odds.betting import bet_chances
from bot.odds.book import Book
from bot.odds.holdings import KINDS, WILD, Counts, holding_of, kind_of, tally, with_one_more

BY_THE_BOOK = 0.3
"""The share of players taken to play as the computer does. The rates below are for the rest."""
HITS = (1, 0.99, 0.98, 0.98, 0.97, 0.96, 0.92, 0.88, 0.75, 0.65, 0.15, 0.1, 0.03, 0.02, 0.01)
"""How often a player is taken to hit, by half points. Nothing is ruled out: people bluff."""
SIZES_BETS = 0.5
"""The share of players taken to bet by their card."""
KEEPS_A_FOUR = 0.3
"""How often a player is taken to keep a 4 that could be burned."""

_ROUNDS = 12
_TINY = 1e-12


def likelihoods(view: HandView, player: PlayerView) -> list[float]:
    """For each kind of hidden card, how likely this player was to act as they did with it."""
    rules, book = view.rules, Book(view, player)
    likely = [0.0] * len(KINDS)
    for kind in range(len(KINDS) if rules.matta else WILD):
        if playing := _playing(player, kind, rules):
            likely[kind] = (1 - BY_THE_BOOK) * playing * _betting(player, kind, rules)
            likely[kind] += BY_THE_BOOK * _by_the_book(player, kind, rules, book)
    return likely


def hidden_cards(evidence: Sequence[Sequence[float]], cards: Counts) -> list[list[float]]:
    """Each player's chance of hiding each kind, given their likelihoods and the candidates.

    Two players cannot hide the same card. Counting every way to share the cards out is too slow,
    so this is belief propagation: each player sees a card as less free the more the others
    claim it. It is exact for one player.
    """
    claims = [[0.0] * len(cards) for _ in evidence]
    beliefs = [[0.0] * len(cards) for _ in evidence]
    claimed = [0.0] * len(cards)
    for _ in range(_ROUNDS):
        for likelihood, claim, belief in zip(evidence, claims, beliefs, strict=True):
            others = [max(0.0, total - own) for total, own in zip(claimed, claim, strict=True)]
            weights = [like / (1 + other) for like, other in zip(likelihood, others, strict=True)]
            total = sum(weight * count for weight, count in zip(weights, cards, strict=True))
            for kind, count in enumerate(cards):
                if count:
                    belief[kind] = count * weights[kind] / total
                    claim[kind] = likelihood[kind] / max(total - weights[kind], _TINY * total)
                    claimed[kind] = others[kind] + claim[kind]
    return beliefs


def _playing(player: PlayerView, hidden: int, rules: Rules) -> float:
    holding, chance = holding_of((), rules), 1.0
    for card in player.cards:
        chance *= HITS[holding.score.half_points]
        kind = kind_of(card, rules) if card else hidden
        # There is one matta, and a bust or a 7½ would have been declared.
        if kind >= len(holding.after) or holding.after[kind].score.final:
            return 0.0
        holding = holding.after[kind]
    return chance * (1 - HITS[holding.score.half_points] if player.done else 1)


def _betting(player: PlayerView, hidden: int, rules: Rules) -> float:
    card = hidden
    if rules.betting == "raise" and player.bet:
        # A stake that can be raised goes by the whole hand, as if that were one card.
        card = holding_of((*player.known, KINDS[hidden]), rules).score.half_points // 2
    elif player.hidden != 0 or not player.bet or rules.betting == "blind":
        return 1.0  # No bet was made on the card that is hidden now.
    sized = bet_chances(card, player.limit, rules)
    nearest = min(sized, key=lambda amount: abs(amount - player.bet))
    chance = SIZES_BETS * sized[nearest] + (1 - SIZES_BETS) / len(sized)
    kept_four = rules.burn and not (player.burned or player.hidden) and KINDS[hidden][0] == "4"
    return chance * KEEPS_A_FOUR if kept_four else chance


def _by_the_book(player: PlayerView, hidden: int, rules: Rules, book: Book) -> float:
    """The chance that the book bets so, and does what the player has since taking that card."""
    if not player.bet:
        return 1.0
    first = player.hidden or 0
    face_up = tally(player.known[:first], rules)
    # At each level of the stake. The view does not say when a bet was raised.
    chances = [float(bool(first) or not level) for level in range(len(book.stakes))]
    for card in (*player.known[first:], None):
        raised = 0.0
        for level, chance in enumerate(chances):
            stand, hit, _, higher = book.player(level, face_up, bool(first), hidden)
            did = hit if card else stand if player.done else 1 - higher
            chances[level], raised = (chance + raised) * did, (chance + raised) * higher
        if card:
            face_up = with_one_more(face_up, kind_of(card, rules))
    # It bets no other amounts.
    bet = book.stakes[0] if rules.betting == "blind" else player.bet
    return sum(chance for chance, chips in zip(chances, book.stakes, strict=True) if chips == bet)
