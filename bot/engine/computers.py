"""Computer players and hints. Both think after the commit, beside the event loop."""

import asyncio
from contextlib import suppress
from random import Random

from bot.engine.transaction import Transaction, Work
from bot.game.ledger.accounts import is_computer
from bot.game.moves import Action, Refusal, Refused
from bot.game.table.club import Club
from bot.game.table.commands import Grade, Play
from bot.game.table.events import Decided
from bot.game.view import HandView, view
from bot.odds import Advice, advise, decide

PAUSE_SECONDS = 1.5
"""After its turn is shown, so that people can follow the play."""
PLAYS_UNSEEN_SECONDS = 8
"""It plays on unseen after this long, or silencing the bot would stop it playing."""


def turns(club: Club) -> dict[int, float]:
    """The computers whom the hand is waiting for, and when each is to move."""
    clocks = club.table.clocks if club.table else {}
    return {
        user: clock.since + PLAYS_UNSEEN_SECONDS
        if clock.shown is None
        else clock.shown + PAUSE_SECONDS
        for user, clock in clocks.items()
        if is_computer(user)
    }


async def think(views: list[HandView], version: int, dice: Random) -> Work:
    moves = [await asyncio.to_thread(decide, seen, dice) for seen in views]

    async def play(transaction: Transaction) -> None:
        for move in moves:
            with suppress(Refused):  # another process has been quicker
                transaction.apply(Play(move, version))

    return play


async def hint(club: Club, user: int) -> tuple[HandView, Advice]:
    hand = club.hand_in_play
    if not hand.rules.hints:
        raise Refused(Refusal.NOT_HOUSE_RULE)
    if hand.player(user).done or hand.blind:
        raise Refused(Refusal.BETS_OPEN if hand.blind else Refusal.TURN_OVER)
    seen = view(hand, user)
    return seen, await asyncio.to_thread(advise, seen)


async def grade(decided: Decided) -> Work:
    """Whether the hint would have stood too. A card taken face down counts as a card."""
    better = (await asyncio.to_thread(advise, decided.facing)).better
    agreed = (better is Action.STAND) == (decided.action is Action.STAND)

    async def count(transaction: Transaction) -> None:
        transaction.apply(Grade(decided.user, agreed))

    return count
