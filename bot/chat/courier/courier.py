"""Makes the calls: messages, pictures and the answers to taps."""

import asyncio
import logging
import time
from typing import TYPE_CHECKING, Any

from telegram import InputFile
from telegram.error import BadRequest, TelegramError

from bot.chat import metrics
from bot.chat.api import CALL_SECONDS, GameBot
from bot.chat.courier.studio import Studio
from bot.chat.failures import Failure, classify, with_retries
from bot.engine.tasks import Tasks
from bot.store import Store
from bot.views.message import MAX_TOAST, Message, Toast

if TYPE_CHECKING:
    from bot.chat.courier.errand import Errand

MAX_ERRANDS = 400
"""With this many under way, the rest wait in Redis."""
MAX_ANSWERS = 2000
HURRY_SECONDS = 3

log = logging.getLogger(__name__)


class Courier:
    def __init__(self, bot: GameBot, store: Store, tasks: Tasks) -> None:
        self.bot = bot
        self.store = store
        self.studio = Studio(store, bot)
        self._tasks = tasks
        self._errands = 0
        self._answers = 0
        self._hurried_until = 0.0

    def hurry(self, now: float) -> None:
        self._hurried_until = now + HURRY_SECONDS

    def busy(self, now: float) -> bool:
        """Time to leave out what is only pleasant."""
        return self._errands >= MAX_ERRANDS // 2 or now < self._hurried_until

    @property
    def overloaded(self) -> bool:
        return self._errands >= MAX_ERRANDS

    async def run(self, errand: "Errand") -> None:
        """Ends before the errand's lease does. What went wrong is left on the errand."""
        self._errands += 1
        try:
            async with asyncio.timeout(CALL_SECONDS):
                await errand.run(self)
        except (TelegramError, TimeoutError) as error:
            errand.error = error
            serious = classify(error) in (Failure.PASSING, Failure.REJECTED)
            level = logging.WARNING if serious else logging.DEBUG
            log.log(level, "%s in chat %d: %r", type(errand).__name__, errand.chat, error)
        except Exception as error:
            errand.error = error
            log.exception("%s in chat %d failed", type(errand).__name__, errand.chat)
        finally:
            self._errands -= 1

    async def send(
        self, chat: int, message: Message, thread: int | None = None, silent: bool = False
    ) -> int:
        sent = await self.bot.call(
            "sendMessage", chat_id=chat, text=message.text, **_sending(message, thread, silent)
        )
        return int(sent["message_id"])

    async def send_photo(
        self,
        chat: int,
        photo: bytes | str,
        caption: Message,
        thread: int | None = None,
        silent: bool = False,
    ) -> tuple[int, str]:
        """Returns the message's id and the picture's."""
        sent = await self.bot.call(
            "sendPhoto",
            chat_id=chat,
            photo=photo if isinstance(photo, str) else InputFile(photo, "picture.jpg"),
            caption=caption.text,
            **_sending(caption, thread, silent),
        )
        return sent["message_id"], sent["photo"][-1]["file_id"]

    async def edit(self, chat: int, id_: int, message: Message, photo: bool = False) -> None:
        method, part = ("editMessageCaption", "caption") if photo else ("editMessageText", "text")
        content = _formatting(message) | {part: message.text}
        try:
            await self.bot.call(method, chat_id=chat, message_id=id_, **content)
        except BadRequest as error:
            if classify(error) is not Failure.NOT_MODIFIED:
                raise

    def answer(self, tap: str, toast: Toast, arrived: float | None = None) -> None:
        """In the background: intake never waits for Telegram."""
        if self._answers < MAX_ANSWERS:
            self._answers += 1
            self._tasks.start(self._answer(tap, toast, arrived))

    async def _answer(self, tap: str, toast: Toast, arrived: float | None) -> None:
        text = toast.text.encode("utf-16-le")[: 2 * MAX_TOAST].decode("utf-16-le", "ignore")
        try:
            await with_retries(
                lambda: self.bot.answer_callback_query(tap, text or None, toast.alert or None)
            )
            if arrived is not None:
                metrics.TAP_SECONDS.observe(time.perf_counter() - arrived)
        except TelegramError as error:
            log.debug("A tap went unanswered: %r", error)
        finally:
            self._answers -= 1


def _formatting(message: Message) -> dict[str, Any]:
    markup = {"inline_keyboard": message.keyboard} if message.keyboard else None
    return {"parse_mode": "HTML", "reply_markup": markup}


def _sending(message: Message, thread: int | None, silent: bool) -> dict[str, Any]:
    return _formatting(message) | {
        "message_thread_id": thread,
        "disable_notification": silent or None,
    }
