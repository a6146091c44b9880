"""What came of a command, for whoever gave it. A front end puts it into words."""

from dataclasses import field
from enum import StrEnum

from bot.game.moves import Refusal, Refused
from bot.game.rules import Rules
from bot.game.table.club import Club
from bot.game.table.events import Event
from bot.game.view import PlayerView, own_view


class Done(StrEnum):
    SILENTLY = ""
    """The table shows it."""
    OPENED = "opened"
    STOPPING = "stopping"
    STOPPING_LATER = "stopping-after-match"
    JOINED = "joined"
    JOINED_LATE = "joined-late"
    JOINED_SHORT = "joined-short"
    JOINED_MATCH = "joined-match"
    JOINED_LINE = "joined-line"
    BACK_IN_HAND = "joined-back"
    BACK_FROM_REST = "joined-again"
    BACK_AFTER_HAND = "back-after-hand"
    WENT_ON = "went-on"
    LEFT = "left"
    LEFT_LATER = "left-later"
    LEFT_MATCH = "left-match"
    LEFT_MATCH_LAST = "left-match-last"
    LEFT_LINE = "left-line"
    SITTING_OUT = "sitting-out"
    SITTING_OUT_LATER = "sitting-out-later"
    REMOVED = "removed"
    REMOVED_LATER = "removed-later"
    REMOVED_MATCH = "removed-match"
    BANNED = "banned"
    UNBANNED = "unbanned"
    COMPUTER_ADDED = "computer-added"
    MATCH_PLANNED = "match-planned"
    MATCH_CANCELLED = "match-unplanned"
    BANK_PASSED = "bank-passed"
    DEALT = "dealt"
    DEALT_BANK = "dealt-bank"
    REFILLED = "refilled"
    SAVED = "settings-saved"
    NEW_SEASON = "season-toast"
    STAKED = "your-stake"
    BET = "toast-bet"
    DREW = "toast-drawn"
    STOOD = "toast-stand"
    STANDS_AHEAD = "toast-ahead"
    TAKEN_BACK = "toast-taken-back"
    PEEKED = "your-card"
    HINT = "hint"
    """It is worked out after the commit."""


class Answer(Event):
    what: Done | Refusal
    details: dict[str, int | str] = field(default_factory=dict)
    cards: tuple[PlayerView, Rules] | None = field(default=None, repr=False)
    """Their own, where the answer is about them."""

    @property
    def refused(self) -> bool:
        return isinstance(self.what, Refusal)


def dealt(club: Club, user: int) -> Answer:
    return Answer(Done.DEALT_BANK if club.hand and club.hand.bank.user == user else Done.DEALT)


def with_cards(what: Done, club: Club, user: int) -> Answer:
    hand = club.hand_in_play
    return Answer(what, cards=(own_view(hand, user), hand.rules))


def refusing(refused: Refused, club: Club, user: int) -> Answer:
    if refused.reason is Refusal.ALREADY_DEALT:  # they have got what they asked for
        return dealt(club, user)
    return Answer(refused.reason, refused.details)
