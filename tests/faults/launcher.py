"""What runs in a bot's process: the real command, under the shared clock."""

import asyncio
import multiprocessing
import os
import signal
from contextlib import asynccontextmanager, suppress
from dataclasses import replace

from bot import app, cli
from bot.chat import api, failures, post
from bot.chat.courier import courier, studio
from bot.chat.intake import polling
from bot.chat.intake.router import Router
from bot.game.accounts import Account
from bot.ops import subcommands
from bot.store import groups
from bot.store.errors import Unavailable
from bot.store.groups import Groups
from tests.faults.clock import TICK, SharedClock


def launch(arguments, environment, folder, log, time, seen, planted):
    os.chdir(folder)
    os.environ.clear()
    os.environ.update(environment)
    output = os.open(log, os.O_WRONLY | os.O_CREAT | os.O_APPEND)
    os.dup2(output, 1)
    os.dup2(output, 2)
    _use(SharedClock(time), seen)
    if planted:
        BUGS[planted]()
    cli.main(arguments)


def _use(clock, seen):
    class Asyncio:
        sleep, timeout = clock.sleep, clock.timeout

        def __getattr__(self, name):
            return getattr(asyncio, name)

    for module in (courier, studio, polling):
        module.asyncio = Asyncio()
    # These stay in real seconds: Redis, the sandbox and aiohttp count them.
    polling.POLL_SECONDS, polling.LEASE_SECONDS, polling.RENEW_SECONDS = 1, 3, 0.3
    api.CALL_SECONDS = 2.0

    handle, arrivals = Router.handle, []

    async def timed_handle(router, update):
        arrivals.append(arrived := clock.now())
        try:
            await handle(router, update)
        finally:
            arrivals.remove(arrived)

    Router.handle = timed_handle

    async def keep_up(store):
        """Time waits for a busy bot or Redis, so a loaded machine is no fault of its own."""
        while multiprocessing.parent_process().is_alive():
            now = clock.now()
            with suppress(Unavailable):
                await store.ping()
            seen.value = min([now, *arrivals])
            await asyncio.sleep(TICK)
        signal.raise_signal(signal.SIGTERM)  # a test that was killed leaves no bot behind

    @asynccontextmanager
    async def running(settings):
        tasks = [asyncio.create_task(clock.keep_firing())]
        try:
            async with app.running(settings, clock) as bot:
                failures.asyncio = Asyncio()  # not sooner: time stands still while a bot starts
                tasks.append(asyncio.create_task(keep_up(bot.store)))
                try:
                    yield bot
                finally:
                    tasks.pop().cancel()
        finally:
            tasks.pop().cancel()

    subcommands.running = running


def _no_done_mark():
    groups.mark_writes = lambda draft: ()


def _chips_move_twice():
    book = Account.book

    def twice(self, record, result):
        book(self, record, result)
        self.chips += result.net

    Account.book = twice


def _answer_without_commit():
    commit = Groups._commit

    async def skip_bets(self, draft, unread):
        if any(answer.startswith(".You bet") for answer in draft.answers.values()):
            return True
        return await commit(self, draft, unread)

    Groups._commit = skip_bets


def _card_to_the_neighbour():
    collect = post.collect_news

    def misdeliver(draft, now):
        news = draft.group.club.news
        if len(news) > 1 and all(hasattr(one, "card") for one in news):
            news[0] = replace(news[0], card=news[1].card)
        collect(draft, now)

    post.collect_news = misdeliver


BUGS = {
    "no-done-mark": _no_done_mark,
    "chips-move-twice": _chips_move_twice,
    "answer-without-commit": _answer_without_commit,
    "card-to-the-neighbour": _card_to_the_neighbour,
}
"""Planted on request, to show that the checks can fail."""
