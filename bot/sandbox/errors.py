"""A refusal, as the Bot API words it."""

from http import HTTPStatus
from typing import Any

Json = dict[str, Any]


class ApiError(Exception):
    def __init__(self, status: int, reason: str = "", **parameters: int) -> None:
        phrase = HTTPStatus(status).phrase
        self.status = status
        self.description = f"{phrase}: {reason}" if reason else phrase
        self.parameters = parameters
        super().__init__(self.description)

    def to_json(self) -> Json:
        reply = {"ok": False, "error_code": self.status, "description": self.description}
        return reply | {"parameters": self.parameters} if self.parameters else reply


def too_many_requests(seconds: int) -> ApiError:
    return ApiError(429, f"retry after {seconds}", retry_after=seconds)
