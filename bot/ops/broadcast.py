"""`sette-e-mezzo announce`. The running bot sends it, as it alone knows each chat's pace."""

import asyncio
import secrets
import time
from contextlib import suppress
from dataclasses import replace

from bot.chat.admin_edits import amend
from bot.chat.dispatcher.schedule import REPLY_SECONDS
from bot.chat.messages import markup
from bot.chat.outbox import Chat, attach
from bot.engine import Transaction
from bot.ops.data.access import changing, is_running
from bot.ops.progress import counter, progress
from bot.ops.settings import Settings
from bot.store import Store
from bot.store.errors import Damaged, NewerFormat, StoreError
from bot.views.text import lines

MAX_LENGTH = 4000
"""With its heading, that fits into one message."""
LOOK_SECONDS = 1.0


async def announce(settings: Settings, text: str) -> None:
    subject = f"broadcast {secrets.token_hex(4)}"

    def post(transaction: Transaction) -> None:
        chat = attach(transaction.room)
        for screen in chat.table_screens:
            body = lines(chat.words(transaction.club, screen.id)("broadcast"), markup.text(text))
            post = screen.beside_table("broadcast", transaction.now, body)
            screen.post(replace(post, subject=subject))

    async with changing(settings) as store:
        if await is_running(store) is False:
            raise StoreError("No bot is running on this data, so nothing was sent: start it first.")
        tables = await store.schedule.open_rooms()
        for room_id in progress("Handing over", "tables", tables):
            with suppress(Damaged, NewerFormat):
                await amend(store, room_id, time.time(), post)
        missed = await _follow(store, tables, subject)
    print(f"Reached {len(tables) - len(missed)} of {len(tables)} open tables.")
    if missed:
        print(f"Not reached: {', '.join(map(str, sorted(missed)))}.")


async def _follow(store: Store, tables: list[int], subject: str) -> set[int]:
    """Wait until each announcement has arrived or expired, and list the chats that it missed."""
    deadline, waiting, missed = time.monotonic() + REPLY_SECONDS, set(tables), set[int]()
    with counter("Sending", "tables", total=len(tables)) as bar:
        while waiting:
            await asyncio.sleep(LOOK_SECONDS)
            late = time.monotonic() > deadline
            for room_id in list(waiting):
                try:
                    chat = attach((await store.rooms.load(room_id)).room)
                except (Damaged, NewerFormat):
                    chat = Chat(room_id)
                screens = [one for one in chat.screens.values() if not one.cut_off]
                if late or all(post.subject != subject for one in screens for post in one.queue):
                    reached = chat.last_broadcast == subject
                    waiting.remove(room_id)
                    missed |= set() if reached else {chat.id}
                    bar.update()
    return missed
