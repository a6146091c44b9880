"""One token, one store: a process listens for another program before it serves anybody.

Telegram lets the newest long poll end the one that was waiting, with a 409. A running bot then
polls again at once, and so ends the newcomer's. Listening confirms no update.
"""

import asyncio
import time

from telegram.error import Conflict, TelegramError

from bot.chat.api import GameBot

LISTEN_SECONDS = (2, 5, 5)
"""One undisturbed round is enough. The later ones outlast the 3 s for which Telegram holds back a
repeated 409, and together they outlast a process of this store that has just lost its lease."""
FULL_BATCH = 100
UNSURE_SECONDS = 60
"""For how long a process that could not be sure takes a 409 for the voice of an earlier one."""


class CameSecond(Exception):
    """One line for the operator, with the cause and the cure."""

    def __init__(self, how: str, cure: str = "stop that one") -> None:
        super().__init__(
            f"Another program already {how} with this token, on other data, so this one serves "
            f"nobody: give it a bot of its own, or the same REDIS_URL, or {cure} and start "
            "this one again."
        )


async def make_sure_of_being_first(bot: GameBot) -> bool:
    """Listen for another poller. Returns whether it is sure: updates may wait for a stuck one."""
    ends = 0.0
    for seconds in LISTEN_SECONDS:
        await asyncio.sleep(ends - time.monotonic())
        ends = time.monotonic() + seconds
        try:
            if not (waiting := await bot.get_raw_updates(None, seconds)):
                return True
            # Updates that wait keep a poll from waiting. Anybody else would soon confirm them.
            await asyncio.sleep(ends - time.monotonic())
            left = await bot.get_raw_updates(None, 0)
            # In a backlog of taps, any one may be gone because it has run out.
            if (
                waiting[-1]["update_id"] in [one["update_id"] for one in left]
                or len(left) == FULL_BATCH
            ):
                return False
        except Conflict as error:
            if not is_another_poller(error):
                raise
    raise CameSecond("polls")


def is_another_poller(error: TelegramError) -> bool:
    return isinstance(error, Conflict) and "webhook" not in error.message.lower()
