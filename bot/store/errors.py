"""What can go wrong in the store."""

from redis.exceptions import RedisClusterException, RedisError

# All that a Redis call can raise. The cluster client's own errors are not RedisErrors.
REDIS_ERRORS = (RedisError, RedisClusterException, OSError)


class StoreError(Exception):
    """One line for the operator, with the cause and the cure."""


class Unavailable(StoreError):
    """Nothing can be stored just now. Whatever was being done must be tried again later."""


class NewerFormat(Unavailable):
    """The data is a later release's, and is left for that release."""

    def __init__(self, chat: int, format_: int) -> None:
        super().__init__(
            f"Chat {chat} is stored in format {format_}, which this release cannot read: "
            "run the newer release."
        )
        self.chat = chat


class Damaged(StoreError):
    """One chat's data cannot be read, and trying again will not help."""

    def __init__(self, chat: int, what: str) -> None:
        super().__init__(
            f"Chat {chat} is damaged ({what}): mend it with `sette-e-mezzo reset --chat={chat}`."
        )
        self.chat = chat


class ChatFailed(StoreError):
    """Redis is well, yet this work cannot be stored. No other chat has to wait for it."""

    def __init__(self, chat: int, why: str) -> None:
        super().__init__(
            f"A change to chat {chat} cannot be stored ({why}): if that goes on, run "
            "`sette-e-mezzo audit`."
        )
