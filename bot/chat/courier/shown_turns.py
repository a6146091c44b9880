"""No clock runs for a turn that its player cannot see yet."""

from bot.chat.courier.card_stage import stage
from bot.chat.courier.private_cards import CARD_FAILURES, current_cards
from bot.engine import Transaction
from bot.game.table.commands import Shown
from bot.store.document import Group
from bot.store.outbox import PrivateCard


def start_clocks(transaction: Transaction, when: float) -> None:
    group, table = transaction.group, transaction.club.table
    if table and (unshown := [user for user, clock in table.clocks.items() if clock.shown is None]):
        cards = current_cards(group)
        if seeing := tuple(user for user in unshown if _sees(group, user, cards.get(user))):
            since = max(table.clocks[user].since for user in seeing)
            transaction.apply(Shown(seeing), at=max(when, since))


def _sees(group: Group, user: int, card: PrivateCard | None) -> bool:
    box, table = group.outbox, group.club.open_table
    on_table = box.board is not None and box.board.version >= table.clocks[user].version
    if card is None:
        return on_table
    on_card = card.shown == stage(group, card)
    if card.lane.failures >= CARD_FAILURES:
        return on_table
    if user in box.card_players or table.cut_off:
        return on_card
    return on_table and card.message is not None
