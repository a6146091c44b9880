"""What one viewer may know of a hand. Every message, hint and computer player starts here."""

from collections.abc import Iterable
from typing import NamedTuple

from bot.game.cards import Card, fingerprint
from bot.game.hand import Hand, Phase, Player
from bot.game.moves import Action
from bot.game.rules import Rules
from bot.game.score import Score


class PlayerView(NamedTuple):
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


class HandView(NamedTuple):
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
    *players, bank = [_player_view(hand, player, own=False) for player in everyone]
    face_down = [player.cards[player.hidden] for player in everyone if player.hidden is not None]
    unseen = frozenset(hand.deck + face_down)
    offered = [move for player in waiting for move in hand.legal_moves(player, in_public=True)]
    public = HandView(
        number=hand.number,
        fingerprint=fingerprint(hand.seed),
        rules=hand.rules,
        phase=hand.phase,
        players=tuple(players),
        bank=bank,
        waiting_for=tuple([player.user for player in waiting]),
        me=None,
        unseen=unseen,
        drawable=_drawable(hand, unseen),
        actions=tuple(dict.fromkeys(offered)),
        pot=hand.pot,
    )
    return with_own_cards(hand, public, viewer) if viewer is not None else public


def with_own_cards(hand: Hand, public: HandView, viewer: int) -> HandView:
    """Turn the group's view of a hand into one viewer's."""
    if (player := hand.find(viewer)) is None:
        return public
    me = _player_view(hand, player, own=True)
    unseen = public.unseen - {me.own_card}
    return public._replace(
        players=tuple([me if one.user == viewer else one for one in public.players]),
        bank=me if player is hand.bank else public.bank,
        me=me,
        unseen=unseen,
        drawable=_drawable(hand, unseen),
        actions=hand.legal_moves(player),
    )


def _drawable(hand: Hand, unseen: frozenset[Card]) -> frozenset[Card]:
    if not hand.deck:
        return frozenset(hand.discards)
    return unseen.intersection(hand.reshuffles[-1]) if hand.reshuffles else unseen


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
