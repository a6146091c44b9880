"""Tells the game which turns are on screen. No clock runs for one that is not."""

from bot.chat.outbox import Chat
from bot.engine import Transaction
from bot.game.ledger.accounts import is_person
from bot.game.table.changes import Shown
from bot.game.table.club import Club


def report(transaction: Transaction, chat: Chat, when: float) -> None:
    club = transaction.club
    for user, clock in club.table.clocks.items() if club.table else ():
        if clock.shown is None and _sees(club, chat, user, chat.board.shows(clock.version)):
            transaction.apply(Shown(clock.version, user if is_person(user) else None), at=when)


def _sees(club: Club, chat: Chat, user: int, on_table: bool) -> bool:
    card = chat.cards.in_play(club).get(user)
    if card is None or not card.gets_through:
        return on_table
    if user in chat.cards.played_from or club.cut_off:
        return card.shown == chat.cards.stage(card, club)
    return on_table and card.message is not None
