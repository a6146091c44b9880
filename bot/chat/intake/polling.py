"""Long polling that confirms an update only after its commit. Pollers take turns under a lease."""

import asyncio
import logging
import secrets
import time
from collections.abc import Callable
from contextlib import suppress

from telegram.error import Conflict, InvalidToken, TelegramError, TimedOut

from bot.chat.api import POLL_SLACK_SECONDS, GameBot, RawUpdate
from bot.chat.failures import back_off
from bot.chat.intake.router import Router
from bot.chat.intake.second_poller import (
    UNSURE_SECONDS,
    is_another_poller,
    make_sure_of_being_first,
)
from bot.chat.updates import KINDS, without_tapped_text
from bot.engine.health import Health
from bot.engine.tasks import cancel
from bot.store import Store
from bot.store.errors import NewerFormat, Unavailable

POLL_SECONDS = 10
"""Short, because a poll that hangs looks like a quiet one until it times out."""
LEASE_SECONDS = 12
RENEW_SECONDS = 5
RETRY_SECONDS = 0.5
LONGEST_BACK_OFF = 10

log = logging.getLogger(__name__)


class Poller:
    def __init__(
        self, bot: GameBot, router: Router, store: Store, health: Health, serve: Callable[[], None]
    ) -> None:
        """`serve` is called whenever this process finds that the updates are its own."""
        self._bot, self._router, self._leases, self._health = bot, router, store.lease, health
        self._parked, self._serve = store.parked, serve
        self._name = secrets.token_hex(8)

    async def run(self, take_over: bool) -> None:
        """Poll whenever the lease is ours. `take_over` takes it from a dead predecessor."""
        try:
            while True:
                if await self._take_lease(force=take_over):
                    await self._take_turn()
                take_over = False
                await asyncio.sleep(RENEW_SECONDS)
        finally:
            await self._release()

    async def _take_lease(self, force: bool) -> bool:
        try:
            taken = await self._leases.take(self._name, LEASE_SECONDS, force)
        except Unavailable as error:
            self._health.fail("intake", str(error))
            return False
        if not taken:
            self._health.recover("intake")  # standing by is no fault
        return taken

    async def _take_turn(self) -> None:
        """Poll until the lease is lost."""
        polling = asyncio.create_task(self._poll())
        try:
            while not (await asyncio.wait([polling], timeout=RENEW_SECONDS))[0]:
                # With Redis away nobody else can take the lease, and nothing gets confirmed.
                with suppress(Unavailable):
                    if not await self._keep_lease():
                        return
            polling.result()
        finally:
            await cancel(polling)

    async def _keep_lease(self) -> bool:
        renewed = await self._leases.renew(self._name, LEASE_SECONDS)
        return renewed or await self._leases.take(self._name, LEASE_SECONDS)

    async def _release(self) -> None:
        with suppress(Unavailable, TimeoutError):
            async with asyncio.timeout(1):
                await self._leases.release(self._name)

    async def _poll(self) -> None:
        offset, failures, parked = None, 0, True
        heard: float | None = None
        unsure_until = 0.0
        while True:
            try:
                if heard is None:
                    sure = await make_sure_of_being_first(self._bot)
                    heard = time.time()
                    unsure_until = 0 if sure else heard + UNSURE_SECONDS
                    self._serve()
                    log.info("Polling as @%s", self._bot.username)
                parked = parked and not await self._serve_parked()
                # After a failure, an answer at once tells of the recovery sooner than a long poll.
                seconds = 0 if "intake" in self._health.failing else POLL_SECONDS
                updates = await self._bot.get_raw_updates(offset, seconds, KINDS)
            except TelegramError as error:
                if is_another_poller(error):
                    heard = None if time.time() < unsure_until else heard
                elif heard and time.time() - heard > POLL_SECONDS:
                    heard = None  # while this one was cut off, another may have found itself alone
                failures += 1
                unnoticed = POLL_SECONDS + POLL_SLACK_SECONDS if isinstance(error, TimedOut) else 0
                self._health.fail("intake", _explain(error), unnoticed)
                await asyncio.sleep(back_off(error, failures - 1, LONGEST_BACK_OFF))
                continue
            failures, heard = 0, time.time()
            self._health.recover("intake")
            if not updates:
                # After a quiet week ids start anew, perhaps lower. All before it is confirmed.
                offset = None
                continue
            results = await self._router.handle_all(updates)
            for update, failure in zip(updates, results, strict=True):
                if isinstance(failure, NewerFormat):
                    failure = await self._park(failure.chat, update)
                if failure:
                    # The rest come again too, and their marks turn them away.
                    await asyncio.sleep(RETRY_SECONDS)
                    break
                offset = update["update_id"] + 1

    async def _park(self, chat: int, update: RawUpdate) -> Unavailable | None:
        """All chats share one offset, so an update that waits at Telegram would stop them all."""
        try:
            await self._parked.add(chat, without_tapped_text(update))
        except Unavailable as error:
            return error
        return None

    async def _serve_parked(self) -> bool:
        """What an older release has kept for this one. Returns whether Redis let it finish."""
        try:
            for chat in await self._parked.chats():
                with suppress(NewerFormat):
                    for update in await self._parked.updates(chat):
                        await self._router.handle(update)
                    await self._parked.clear(chat)
        except Unavailable:
            return False
        return True


def _explain(error: TelegramError) -> str:
    if isinstance(error, InvalidToken):
        return "Telegram rejects the token: get a new one from @BotFather for TELEGRAM_BOT_TOKEN."
    if not isinstance(error, Conflict):
        return f"Telegram cannot be reached ({error.message}). Trying again."
    if not is_another_poller(error):
        return (
            "409: this bot has a webhook, so this process serves nobody. If the bot runs "
            "elsewhere, stop this one. If not, set WEBHOOK_URL, or run "
            "`sette-e-mezzo delete-webhook`."
        )
    return (
        "409: another program is polling with this token. Stop it, give it a bot of its own, "
        "or let both share one Redis through REDIS_URL."
    )
