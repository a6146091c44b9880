"""Checks that a group's balances add up to the chips granted in it, less those retired."""

from collections.abc import AsyncIterator
from dataclasses import dataclass

from bot.store import Store


@dataclass(frozen=True, slots=True)
class Books:
    chat: int
    held: int
    issued: int
    overdrawn: int
    """How many balances are below zero."""

    @property
    def balanced(self) -> bool:
        return self.held == self.issued and not self.overdrawn


async def audit(store: Store) -> AsyncIterator[Books]:
    """The books of every chat that has chips. It is safe while the bot runs."""
    for home in {home async for home in store.archive.chats()}:
        while True:
            draft = await store.groups.load_here(home)
            stamp, accounts = await store.archive.ledger(home)
            if (stamp or b"") == draft.stored.stamp:
                break
        club, chips = draft.group.club, [account.chips for account in accounts.values()]
        if club.granted or chips:
            overdrawn = sum(balance < 0 for balance in chips)
            yield Books(draft.group.chat, sum(chips), club.granted - club.retired, overdrawn)
