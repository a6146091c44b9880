"""A line of calls that go one at a time."""

from dataclasses import dataclass

from bot.game.times import Time


@dataclass(slots=True)
class Lane:
    ready: Time = 0
    """When the next call may be made: after the pacing, a back-off, or another's lease."""
    failures: int = 0
    given_up: bool = False
    """Until the chat is heard from again."""

    def try_again(self) -> None:
        if self.given_up:
            self.given_up, self.failures = False, 0
