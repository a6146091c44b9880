"""What runs in a bot's process: the real command, under the shared clock."""

import asyncio
import json
import multiprocessing
import os
import signal
from contextlib import asynccontextmanager, suppress
from dataclasses import asdict, replace

from bot import app, cli
from bot import launch as launching
from bot.chat import api, failures, handlers
from bot.chat.dispatcher import bulk_limit, card, dispatcher, sender
from bot.chat.dispatcher.call import SendContext
from bot.chat.dispatcher.pacer import Pacer
from bot.chat.dispatcher.painter import Painter
from bot.chat.intake import polling, second_poller
from bot.chat.intake.router import Router
from bot.chat.messages import private, table
from bot.chat.outbox import Chat, news
from bot.chat.outbox.screen import Screen
from bot.chat.outbox.taps import Taps
from bot.game.ledger.accounts import Account
from bot.game.table.events import Settled
from bot.store import rooms
from bot.store.errors import Unavailable
from bot.store.rooms import Rooms
from tests.faults.clock import TICK, SharedClock
from tests.headings import numbered_heading

LABEL = b"What this picture shows:"
SERVED = "taps-served.txt"


def launch(arguments, environment, folder, log, time, seen, planted):
    os.chdir(folder)
    os.environ.clear()
    os.environ.update(environment)
    output = os.open(log, os.O_WRONLY | os.O_CREAT | os.O_APPEND)
    os.dup2(output, 1)
    os.dup2(output, 2)
    _use(SharedClock(time), seen)
    _label_pictures()
    _note_taps()
    if planted:
        BUGS[planted]()
    cli.main(arguments)


def _label_pictures():
    """A picture carries what it was drawn from after its last byte, for the checks to read."""

    def labelled(draw, label):
        return lambda *given: draw(*given) + LABEL + json.dumps(label(*given)).encode()

    def seats(title, places, suits, matta):
        return [asdict(place) | {"matta": matta} for place in places]

    private.card_heading = numbered_heading
    table.live_picture = labelled(table.live_picture, seats)
    sender.hand_picture = labelled(sender.hand_picture, lambda cards, *rest: cards)


def _note_taps():
    """Telegram does not date a tap, so only when it was served says whether it was a double."""
    serve, file = handlers.serve, os.open(SERVED, os.O_WRONLY | os.O_CREAT | os.O_APPEND)

    def noted(context):
        if context.request.tap:
            os.write(file, f"{context.request.tap} {context.now}\n".encode())
        return serve(context)

    handlers.serve = noted


def _use(clock, seen):
    class Asyncio:
        sleep, timeout = clock.sleep, clock.timeout

        def __getattr__(self, name):
            return getattr(asyncio, name)

    for module in (dispatcher, polling):
        module.asyncio = Asyncio()
    # These stay in real seconds: Redis, the sandbox and aiohttp count them.
    polling.POLL_SECONDS, polling.LEASE_SECONDS, polling.RENEW_SECONDS = 1, 3, 0.3
    api.CALL_SECONDS, second_poller.LISTEN_SECONDS = 2.0, (0, 0, 0)
    # This clock moves in steps of up to a second on a busy machine. With the usual burst only three
    # calls would go in each, whatever the rate, and the bot would stay throttled for minutes.
    bulk_limit.BURST = 100

    arrivals = []

    def holding_time(work):
        async def held(*arguments, **options):
            arrivals.append(arrived := clock.now())
            try:
                return await work(*arguments, **options)
            finally:
                arrivals.remove(arrived)

        return held

    Router.handle, Painter.draw = holding_time(Router.handle), holding_time(Painter.draw)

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

    launching.running = running


def _no_done_mark():
    rooms.dedupe_writes = lambda draft: ()


def _chips_move_twice():
    booked = Account.booked

    def twice(self, record, one):
        # Only in the first hand: a second with the opposite results would put the books right.
        return booked(self, record, one).plus(chips=one.net * (record.hand == 1))

    Account.booked = twice


def _answer_without_commit():
    commit = Rooms._commit

    async def skip_bets(self, draft, unread):
        if any("You bet" in answer for answer in draft.answers.values()):
            return True
        return await commit(self, draft, unread)

    Rooms._commit = skip_bets


def _card_to_the_neighbour():
    message = card._message

    def neighbours(context, own, stage):
        if stage.outlook is None:
            context = replace(context, screen=Screen(_neighbour(context).user))
        return message(context, own, stage)

    card._message = neighbours


def _picture_to_the_neighbour():
    message = card._message

    def misdrawn(context, own, stage):
        shown = message(context, own, stage)
        if stage.outlook is None:
            cards = tuple(_neighbour(context).cards)
            return replace(shown, picture=replace(shown.picture, cards=cards))
        return shown

    card._message = misdrawn


def _table_to_the_neighbour():
    view = SendContext.view

    def neighbours(context):
        if context.screen.viewer and context.club.hand:
            context = replace(context, screen=Screen(_neighbour(context).user, shows_table=True))
        return view(context)

    SendContext.view = neighbours


def _neighbour(context):
    return next(one for one in context.club.hand.everyone if one.user != context.screen.id)


def _card_without_result():
    tell = news._tell_in_private

    def all_but_results(transaction, chat, event):
        if not isinstance(event, Settled):
            tell(transaction, chat, event)

    news._tell_in_private = all_but_results


def _no_card_for_the_bank():
    send = Chat.send_card

    def to_players(self, club, user, now):
        if club.hand and user != club.hand.bank.user:
            send(self, club, user, now)

    Chat.send_card = to_players


def _double_tap_counts():
    Taps.repeated = lambda self, request, now: None


def _throttled_for_nothing():
    Pacer.throttled = True


BUGS = {
    "throttled-for-nothing": _throttled_for_nothing,
    "no-done-mark": _no_done_mark,
    "chips-move-twice": _chips_move_twice,
    "answer-without-commit": _answer_without_commit,
    "card-to-the-neighbour": _card_to_the_neighbour,
    "picture-to-the-neighbour": _picture_to_the_neighbour,
    "table-to-the-neighbour": _table_to_the_neighbour,
    "card-without-result": _card_without_result,
    "no-card-for-the-bank": _no_card_for_the_bank,
    "double-tap-counts": _double_tap_counts,
}
"""Planted on request, to show that the checks can fail."""
