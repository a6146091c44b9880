"""What can be said at the table: a fixed set of reactions, and when a computer makes one."""

from collections.abc import Iterator
from typing import NamedTuple
from zlib import crc32

from bot.game.hand import Phase
from bot.game.ledger.accounts import is_computer
from bot.game.record import Record
from bot.game.view import HandView
from bot.views.language import Words

REACTIONS = {
    "clap": "👏",
    "laugh": "😂",
    "bust": "",
    "lucky": "",
    "shock": "😱",
    "cool": "😎",
    "dare": "",
    "cry": "😭",
    "unlucky": "",
    "pray": "🙏",
    "bluff": "",
    "bravo": "",
}
"""In the order offered. One with no emoji is the phrase `reaction-ID`."""
NUDGE = "nudge"
ONE_IN = 3
"""How seldom a computer reacts when it has cause."""


class Occasion(NamedTuple):
    """Something that everybody has seen, and what one of some computers might say to it."""

    name: str
    """It happens at most once in a hand."""
    speakers: list[int]
    reactions: tuple[str, ...]


def worded(say: Words, reaction: str) -> str:
    return REACTIONS[reaction] or say(f"reaction-{reaction}")


def in_hand(hand: HandView) -> Iterator[Occasion]:
    """`hand` is the group's view, so that no reaction can depend on a hidden card."""
    computers = [one.user for one in hand.everyone if is_computer(one.user)]
    for one in hand.players if computers else ():
        others, own = [user for user in computers if user != one.user], one.user in computers
        if one.score and one.score.bust:
            said = ("cry", "shock") if own else ("laugh", "unlucky")
            yield Occasion(f"bust {one.cards}", [one.user] if own else others, said)
        elif one.score and one.score.final:
            yield Occasion(f"7½ {one.cards}", others, ("lucky", "clap"))
        elif one.bet >= (hand.pot or hand.rules.max_bet):
            yield Occasion(f"bet {hand.players.index(one)}", others, ("shock", "bluff"))
    if computers and hand.phase is Phase.BANK:
        still_in = [one.user for one in hand.players if not (one.score and one.score.bust)]
        speakers = [user for user in still_in if user in computers]
        yield Occasion(f"bank {hand.bank.cards[0]}", speakers, ("bust", "bust", "pray"))


def after_hand(record: Record) -> Iterator[Occasion]:
    computers = [one for one in record.everyone if is_computer(one.user)]
    winners = [one.user for one in computers if one.net > 0]
    yield Occasion(f"won {record.bank.cards}", winners, ("cool", "laugh"))
    losers = [one.user for one in computers if one.net < 0]
    yield Occasion(f"lost {record.bank.cards}", losers, ("cry", "unlucky", "bravo"))


def reaction_to(hand: int, occasion: Occasion) -> tuple[int, str] | None:
    """Who says what, if anybody does. It needs no dice, so every process hears the same."""
    roll, silent = divmod(crc32(f"{hand} {occasion.name}".encode()), ONE_IN)
    if silent or not occasion.speakers:
        return None
    roll, speaker = divmod(roll, len(occasion.speakers))
    return occasion.speakers[speaker], occasion.reactions[roll % len(occasion.reactions)]
