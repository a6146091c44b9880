"""Finds the pages that have stopped answering, as a phone that loses its network closes nothing.

Silence is counted in beats and not in seconds, so a stall of the bot is not held against a page.
"""

import asyncio
from collections.abc import Iterable
from typing import NoReturn

from bot.web.frames import Busy
from bot.web.viewer import Viewer

BEAT_SECONDS = 0.25
BUSY_BEATS = 6
"""Well within the time after which a page gives up on its socket."""
PING_BEATS = 24
LAST_BEATS = 36


async def keep_beating(people: Iterable[list[Viewer]]) -> NoReturn:
    """`people` is a live view of each person's pages."""
    while True:
        await asyncio.sleep(BEAT_SECONDS)
        for pages in people:
            for viewer in pages:
                viewer.silent_beats += 1
                # While a request of its own is served, not even its pings are read.
                if viewer.being_served and viewer.silent_beats >= BUSY_BEATS:
                    viewer.silent_beats = 0
                    viewer.send(Busy())
                elif viewer.silent_beats == PING_BEATS:
                    viewer.ping()
                elif viewer.silent_beats == LAST_BEATS:
                    viewer.drop()
