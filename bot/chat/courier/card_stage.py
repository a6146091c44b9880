"""What a private card is to show, as a short text that is stored with it, and how soon."""

from bot.game.table import lineup
from bot.store.document import Group
from bot.store.outbox import PrivateCard

FINISHED = ""
"""The stage after which a card never changes."""
MAY_DEAL = "deal"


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
