"""Finds the pages that have stopped answering, as a phone that loses its network closes nothing.

Silence is counted in beats and not in seconds, so a stall of the bot is not held against a page.
"""

import asyncio
from collections.abc import Iterable
from typing import NoReturn

from bot.web.viewer import Viewer

BEAT_SECONDS = 0.25
PING_BEATS = 24
LAST_BEATS = 36


async def keep_beating(people: Iterable[list[Viewer]]) -> NoReturn:
    """`people` is a live view of each person's pages."""
    while True:
        await asyncio.sleep(BEAT_SECONDS)
        for pages in people:
            for viewer in pages:
                # While a request of its own is served, nothing more is read from it.
                viewer.silent_beats += not viewer.being_served
                if viewer.silent_beats == PING_BEATS:
                    viewer.ping()
                elif viewer.silent_beats == LAST_BEATS:
                    viewer.drop()
