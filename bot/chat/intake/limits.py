"""How much one person may ask of a chat. Each process counts for itself."""

from collections import Counter, deque
from dataclasses import dataclass, field

from cachetools import LRUCache

from bot.chat.messages.button_data import (
    Choose,
    HowToPlay,
    LastSeason,
    ListFriends,
    Preset,
    ShowRanking,
    ShowSettings,
)
from bot.chat.request import TYPED, Request
from bot.game.table.commands import Leave, Lock, Open, Rematch

FLOOD_SECONDS = 2
FLOOD_REQUESTS = 20
"""Taps, and apart from them commands, that one person may send a chat in FLOOD_SECONDS."""

SHARE = 24
"""The messages that one person can make the bot send to a group in a burst."""
SECONDS_A_MESSAGE = 6
REPEAT_SECONDS = 300
REPEAT_COST = 4
"""So whoever keeps asking the same is answered five times in two minutes."""
MAX_PEOPLE = 5000

_POSTING = (
    Open,
    Leave,  # the last to leave closes the table
    Rematch,
    Preset,
    Lock,
    LastSeason,
    HowToPlay,
    ShowSettings,
    ShowRanking,
    ListFriends,
)


class Flood:
    def __init__(self) -> None:
        self._window = 0
        self._requests: Counter[tuple[int, int, bool]] = Counter()

    def admits(self, sender: tuple[int, int, bool], now: float) -> bool:
        if self._window != (window := int(now / FLOOD_SECONDS)):
            self._window, self._requests = window, Counter()
        self._requests[sender] += 1
        return self._requests[sender] <= FLOOD_REQUESTS

    def forgive(self, sender: tuple[int, int, bool]) -> None:
        self._requests[sender] -= 1


@dataclass(slots=True)
class _Share:
    left: float
    counted: float
    asked: dict[str, float] = field(default_factory=dict)
    paid: deque[int] = field(default_factory=lambda: deque(maxlen=SHARE))
    """An update comes again and again during an outage, and costs once."""


class Shares:
    """Keeps one member from filling a group with the bot's answers."""

    def __init__(self) -> None:
        self._shares = LRUCache[tuple[int, int, bool], _Share](MAX_PEOPLE)
        self._told = LRUCache[tuple[int, int], tuple[int, float]](MAX_PEOPLE)

    def tells(self, chat: int, user: int, update: int, now: float) -> bool:
        """Whether this is the one command, of those held back lately, whose sender is told so."""
        told = self._told.get((chat, user))
        if told is None or not 0 <= now - told[1] < REPEAT_SECONDS:
            told = self._told[chat, user] = update, now
        return told[0] == update

    def take(self, chat: int, request: Request, update: int, now: float) -> bool:
        if (subject := _subject(request)) is None:
            return True
        # Typed moves are seldom answered, and must not use up the share for questions.
        share = self._shares.setdefault((chat, request.user, subject == TYPED), _Share(SHARE, now))
        if update in share.paid:
            return True
        share.left = min(SHARE, share.left + max(0, now - share.counted) / SECONDS_A_MESSAGE)
        share.counted = now
        share.asked = {one: at for one, at in share.asked.items() if now - at < REPEAT_SECONDS}
        cost = REPEAT_COST if subject in share.asked else 1
        if share.left < cost:
            return False
        share.left -= cost
        share.asked[subject] = now
        share.paid.append(update)
        return True


def _subject(request: Request) -> str | None:
    """What a request is about, if it can make the bot post a message."""
    match request.meaning:
        case Choose(setting):
            return f"set {setting}"
        case meaning if isinstance(meaning, _POSTING):
            return type(meaning).__name__
    return request.verb if request.verb.startswith("/") or request.verb == TYPED else None
