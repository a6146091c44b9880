"""Tells the second half of a double tap from a tap that is meant."""

from dataclasses import dataclass, field
from zlib import crc32

from bot.chat.request import Request
from bot.game.times import Time

REPEAT_SECONDS = 1.0
HOLD_SECONDS = 0.6
"""How long the buttons under a finger keep still, which leaves time to show the move within 1 s."""
MAX_TAPS = 100


@dataclass(slots=True)
class Tap:
    meaning: str
    layout: int | None
    from_private: bool
    at: Time
    answer: str


@dataclass(slots=True)
class Taps:
    """The taps of the last second. They are stored, as any process may get the next."""

    last: dict[int, Tap] = field(default_factory=dict)
    """By the checksum of the person's id."""

    def repeated(self, request: Request, now: float) -> str | None:
        """The first tap's answer, if this one repeats it."""
        self.expire(now)
        first = self.last.get(checksum(request.user))
        if first and first.meaning == _meaning(request):
            first.at = now
            return first.answer
        # The buttons have changed under the finger.
        slipped = (
            first and first.from_private == request.from_private and first.layout != request.layout
        )
        return first.answer if first and slipped else None

    def note(self, request: Request, now: float, answer: str) -> None:
        if len(self.last) < MAX_TAPS:
            tap = Tap(_meaning(request), request.layout, request.from_private, now, answer)
            self.last[checksum(request.user)] = tap

    def withdraw(self, request: Request) -> None:
        """A tap that was refused has changed nothing, and the next one is judged for itself."""
        self.last.pop(checksum(request.user), None)

    def expire(self, now: float) -> None:
        self.last = {key: tap for key, tap in self.last.items() if now - tap.at < REPEAT_SECONDS}


def checksum(user: int) -> int:
    """Stands for a person's id where `forget` would not look for it."""
    return crc32(str(user).encode())


def _meaning(request: Request) -> str:
    """Whichever version of the table the button was drawn from."""
    return repr(request.button and request.button.meaning)
