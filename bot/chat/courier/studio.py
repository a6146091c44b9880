"""Draws pictures beside the event loop, and remembers the cards that Telegram already has."""

import asyncio
import logging
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

from telegram import Bot

from bot.store import Store
from bot.store.errors import Unavailable

DRAW_SECONDS = 3
"""Leaves the rest of a call's time for the upload."""

log = logging.getLogger(__name__)


class Studio:
    def __init__(self, store: Store, bot: Bot) -> None:
        self._store = store
        self._bot = bot
        self._thread = ThreadPoolExecutor(1, thread_name_prefix="pictures")
        self._file_ids: dict[str, str] = {}
        self.queued = 0

    async def open(self) -> None:
        self._file_ids = await self._store.shared.file_ids(self._bot.id)

    def close(self) -> None:
        self._thread.shutdown(wait=False, cancel_futures=True)

    async def draw(self, picture: Callable[[], bytes]) -> bytes | None:
        """`None` if it fails or takes too long, and text must do."""
        self.queued += 1
        try:
            async with asyncio.timeout(DRAW_SECONDS):
                return await asyncio.get_running_loop().run_in_executor(self._thread, picture)
        except TimeoutError:
            log.info("A picture took too long, and gives way to text")
        except Exception as error:
            # Its text could name a hidden card.
            log.error("A picture could not be drawn: %s", type(error).__name__)
        finally:
            self.queued -= 1
        return None

    def file_id(self, picture: str) -> str | None:
        return self._file_ids.get(picture)

    async def uploaded(self, picture: str, file_id: str) -> None:
        self._file_ids[picture] = file_id
        with suppress(Unavailable):  # it costs one more upload after a restart
            await self._store.shared.keep_file_id(self._bot.id, picture, file_id)
