"""What one viewer may know of a hand. Every message, hint and computer player starts here."""

from collections.abc import Iterable
from dataclasses import dataclass

from bot.game.cards import Card, fingerprint
from bot.game.hand import Hand, Phase, Player
from bot.game.moves import Action
from bot.game.rules import Rules
from bot.game.score import Score


@dataclass(frozen=True, slots=True)
class PlayerView:
    user: int
    cards: tuple[Card | None, ...]
    """In the order dealt, with `None` for a card that the viewer may not see."""
    score: Score | None
    """Known only when all the cards are."""
    hidden: int | None
    limit: int
    bet: int
    done: bool
    burned: Card | None
    played_for: bool = False
    stands_ahead: bool = False
    """Known to the player alone."""
    away: bool = False

    @property
    def known(self) -> tuple[Card, ...]:
        return tuple(card for card in self.cards if card)

    @property
    def own_card(self) -> Card | None:
        """The one that lies face down."""
        return None if self.hidden is None else self.cards[self.hidden]


@dataclass(frozen=True, slots=True)
class HandView:
    number: int
    fingerprint: str
    rules: Rules
    phase: Phase
    players: tuple[PlayerView, ...]
    bank: PlayerView
    waiting_for: tuple[int, ...]
    me: PlayerView | None
    unseen: frozenset[Card]
    """The deck and the cards hidden from the viewer, which the viewer cannot tell apart."""
    drawable: frozenset[Card]
    """What the next card can be: any unseen one, until the deck has run out."""
    actions: tuple[Action, ...] = ()
    """What the viewer can do next, now or on their turn. For the group: what somebody can."""
    pot: int | None = None

    @property
    def everyone(self) -> tuple[PlayerView, ...]:
        return self.bank, *self.players


def highest_bet(players: Iterable[PlayerView]) -> int:
    return max(player.limit for player in players)


def view(hand: Hand, viewer: int | None = None) -> HandView:
    """The hand as `viewer` sees it, or as the group does."""
    everyone, waiting = hand.everyone, hand.waiting_for
    me = next((player for player in everyone if player.user == viewer), None)
    seen = [_player_view(hand, player, player is me) for player in everyone]
    unseen = frozenset(hand.deck).union(
        card
        for player, shown in zip(everyone, seen, strict=True)
        for card in player.cards
        if card not in shown.cards
    )
    if not hand.deck:
        drawable = frozenset(hand.discards)
    else:
        drawable = unseen.intersection(hand.reshuffles[-1]) if hand.reshuffles else unseen
    if me:
        actions = hand.legal_moves(me)
    else:
        offered = (move for player in waiting for move in hand.legal_moves(player, in_public=True))
        actions = tuple(dict.fromkeys(offered))
    return HandView(
        number=hand.number,
        fingerprint=fingerprint(hand.seed),
        rules=hand.rules,
        phase=hand.phase,
        players=tuple(seen[:-1]),
        bank=seen[-1],
        waiting_for=tuple(player.user for player in waiting),
        me=next((player for player in seen if player.user == viewer), None),
        unseen=unseen,
        drawable=drawable,
        actions=actions,
        pot=hand.pot,
    )


def own_view(hand: Hand, user: int) -> PlayerView:
    """`view(hand, user).me`, without the rest."""
    return _player_view(hand, hand.player(user), own=True)


def _player_view(hand: Hand, player: Player, own: bool) -> PlayerView:
    cards: list[Card | None] = list(player.cards)
    own = own and not hand.blind
    if player.hidden is not None and not own:
        cards[player.hidden] = None
    return PlayerView(
        player.user,
        tuple(cards),
        None if None in cards else hand.score(player),
        player.hidden,
        player.limit,
        player.bet,
        player.done,
        player.burned,
        player.played_for,
        player.stands_ahead and own,
        player.away,
    )
