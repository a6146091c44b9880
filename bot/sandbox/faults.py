"""Failures on demand."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

# "hang" never replies and has no effect; "drop" has its effect and then cuts the connection.
Fault = Literal[429, 500, 502, 503, 504, "hang", "drop"]
Chaos = Callable[[str, int | None], Fault | None]


@dataclass(slots=True)
class PlannedFault:
    fault: Fault
    times: int  # calls still to fail: set it to 0 to end the fault early
    method: str | None = None
    chat_id: int | None = None
    retry_after: int = 1

    def strikes(self, method: str, chat_id: int | None) -> bool:
        return self.times > 0 and self.method in (None, method) and self.chat_id in (None, chat_id)
