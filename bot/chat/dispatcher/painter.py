"""Draws pictures beside the event loop."""

import asyncio
import logging
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor

from bot.engine.clock import WallClock

DRAW_SECONDS = 3
MAX_QUEUED = 8

log = logging.getLogger(__name__)


class Painter:
    def __init__(self, clock: WallClock) -> None:
        self._clock = clock
        self._thread = ThreadPoolExecutor(1, thread_name_prefix="pictures")
        self._queued = 0

    @property
    def busy(self) -> bool:
        return self._queued >= MAX_QUEUED

    def close(self) -> None:
        self._thread.shutdown(wait=False, cancel_futures=True)

    async def draw(self, picture: Callable[[], bytes]) -> bytes | None:
        """Draw a picture, or return `None` if that fails or takes too long."""
        self._queued += 1
        limit = asyncio.timeout(None)
        timer = self._clock.call_later(DRAW_SECONDS, lambda: limit.reschedule(0))
        try:
            async with limit:
                return await asyncio.get_running_loop().run_in_executor(self._thread, picture)
        except TimeoutError:
            log.info("A picture took too long, and gives way to text")
        except Exception as error:
            # Its text could name a hidden card.
            log.error("A picture could not be drawn: %s", type(error).__name__)
        finally:
            timer.cancel()
            self._queued -= 1
        return None
