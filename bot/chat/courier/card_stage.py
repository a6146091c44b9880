"""What a private card is to show, as a short text that is stored with it, and how soon."""

from bot.game import lineup
from bot.store.document import Group
from bot.store.outbox import PrivateCard

FINISHED = ""
"""The stage after which a card never changes."""
MAY_DEAL = "deal"

NEAR_PLAYERS = 3
LULL_SECONDS = 5
"""News is near while at most NEAR_PLAYERS are left to play, and moves come faster than this."""
NEWS_SECONDS = 15
"""A card confirms a move after this long, however near the news."""


def stage(group: Group, card: PrivateCard) -> str:
    """A value that changes whenever the card's message must."""
    club, table = group.club, group.club.table
    if table and (hand := table.hand):
        player = hand.find(card.user) if card.hand == hand.number else None
        if not player or group.outbox.cards_of(card.user)[-1] is not card:
            return FINISHED
        flags = f"{card.user in table.clocks:d}{player.done:d}{player.stands_ahead:d}"
        return f"{len(player.cards)}:{player.bet}:{flags}{player.timed_out:d}"
    if table and card.ending and card.hand == club.hands and card.user in table.people:
        follows = table.match or table.pot
        return MAY_DEAL if not follows and lineup.dealer(club) in (None, card.user) else FINISHED
    return FINISHED


def held_until(group: Group, card: PrivateCard, next_stage: str) -> float:
    """A toast has confirmed the move. If a turn or the result is near, one edit brings both."""
    club, table = group.club, group.club.table
    confirms = _asks(card.shown) and not _asks(next_stage) and next_stage != FINISHED
    if not (confirms and table and table.hand):
        return 0
    slow = table.active_at - table.began_at > LULL_SECONDS * (club.version - table.began)
    if slow or sum(not player.done for player in table.hand.players) > NEAR_PLAYERS:
        return 0
    return min(table.active_at + LULL_SECONDS, table.seat_of(card.user).moved_at + NEWS_SECONDS)


def _asks(stage: str | None) -> bool:
    """Whether a stage asks for a decision, which is its first flag."""
    return stage is not None and stage.rpartition(":")[2].startswith("1")
