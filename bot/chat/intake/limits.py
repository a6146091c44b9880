"""How much one person may ask of a chat. Each process counts for itself."""

from collections import Counter, OrderedDict, deque
from dataclasses import dataclass, field

from bot.chat.updates import TYPED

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
        self._shares: OrderedDict[tuple[int, int, bool], _Share] = OrderedDict()

    def take(self, chat: int, user: int, subject: str, update: int, now: float) -> bool:
        # Typed moves are seldom answered, and must not use up the share for questions.
        whose = chat, user, subject == TYPED
        share = self._shares.pop(whose, None) or _Share(SHARE, now)
        self._shares[whose] = share
        if len(self._shares) > MAX_PEOPLE:
            self._shares.popitem(last=False)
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
