"""What a player can do in a hand, and every reason for saying no."""

from dataclasses import dataclass
from enum import StrEnum


class Action(StrEnum):
    BET = "bet"
    HIT = "hit"
    STAND = "stand"
    BURN = "burn"
    """Show a first-card 4 and take another."""
    COVER = "cover"
    """Turn up the hidden card and take the next one face down."""
    RAISE = "raise"


@dataclass(frozen=True, slots=True)
class Move:
    user: int
    action: Action
    chips: int | None = None
    """The bet, or what it is raised to. `None` is the player's own maximum."""


class Refusal(StrEnum):
    ANONYMOUS = "anonymous"
    ADMINS_ONLY = "admins-only"
    ADMINS_HOST = "admins-host"
    ADMINS_OR_OPENER = "admins-or-opener"
    ADMINS_OR_SEATED = "admins-or-seated"
    ADMINS_OR_REGULARS = "admins-or-regulars"
    NO_TABLE = "no-table"
    TABLE_CLOSING = "table-closing"
    ALREADY_DEALT = "already-dealt"
    BLIND = "blind"
    OLD_BUTTON = "old-button"
    TABLE_FULL = "table-full"
    ALREADY_SEATED = "already-seated"
    NOT_SEATED = "not-seated"
    TOO_FEW = "too-few"
    TOO_FEW_CHIPS = "too-few-chips"
    NOT_DEALER = "not-dealer"
    HAND_IN_PLAY = "hand-in-play"
    NO_HAND = "no-hand"
    NOT_IN_HAND = "not-in-hand"
    BANK_DOES_NOT_BET = "bank-does-not-bet"
    ALREADY_BET = "already-bet"
    BET_OUT_OF_RANGE = "bet-out-of-range"
    BETS_OPEN = "bets-open"
    NOT_YOUR_TURN = "not-your-turn"
    TURN_OVER = "turn-over"
    NOBODY_LATE = "nobody-late"
    OWN_TURN = "own-turn"
    CANNOT_BURN = "cannot-burn"
    NOT_HOUSE_RULE = "not-house-rule"
    ENOUGH_CHIPS = "enough-chips"
    REFILL_IN_HAND = "refill-in-hand"
    NO_COMPUTER = "no-computer"
    DOUBLE_TAP = "double-tap"
    CANNOT_RAISE = "cannot-raise"
    TABLE_OPEN = "table-open"
    TOO_FEW_PLAYING = "too-few-playing"
    IN_LINE = "in-line"
    LINE_FULL = "line-full"
    BARRED = "barred"
    BANNED = "banned"
    NOT_A_MEMBER = "not-a-member"
    NOT_INVITED = "not-invited"
    TOO_MANY_FRIENDS = "too-many-friends"
    STAKES_UNSEEN = "stakes-unseen"
    CLOSES_AFTER_MATCH = "closes-after-match"
    TOO_MANY_BANS = "too-many-bans"
    NOT_THE_BANK = "not-the-bank"
    NO_OTHER_BANK = "no-other-bank"
    MATCH_IN_PLAY = "match-in-play"
    POT_IN_PLAY = "pot-in-play"
    ROUNDS_OUT_OF_RANGE = "rounds-out-of-range"


class Refused(Exception):
    """The rules say no. Raised before anything has changed."""

    def __init__(self, reason: Refusal, **details: int | str) -> None:
        super().__init__(reason)
        self.reason = reason
        self.details = details
