"""Calls as they are recorded, and failures on demand."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

from bot.sandbox import limits
from bot.sandbox.errors import ApiError, Json, too_many_requests
from bot.sandbox.params import Params

# "hang" never replies and has no effect; "drop" has its effect and then cuts the connection;
# "hold" has its effect late, whether or not the caller still waits.
Fault = Literal[400, 429, 500, 502, 503, 504, "hang", "drop", "hold"]
Chaos = Callable[[str, int | None], Fault | None]


@dataclass(slots=True)
class Call:
    time: float
    method: str
    chat: int | None
    params: Params
    status: int | None = None  # None until there is a reply, and for good if it hung
    reply: Json | None = None
    fault: Fault | None = None


@dataclass(slots=True)
class PlannedFault:
    fault: Fault
    times: float  # calls still to fail: set it to 0 to end the fault early
    method: str | None = None
    chat_id: int | None = None
    retry_after: int = 1
    seconds: float = limits.LONGEST_HOLD
    description: str = ""
    when: Callable[[Call], object] | None = None

    def strikes(self, call: Call) -> bool:
        return (
            self.times > 0
            and self.method in (None, call.method)
            and self.chat_id in (None, call.chat)
            and (self.when is None or bool(self.when(call)))
        )

    def refuse(self) -> None:
        """Raise the fault, if it is an error."""
        if self.fault == 429:
            raise too_many_requests(self.retry_after)
        if isinstance(self.fault, int):
            raise ApiError(self.fault, self.description)
