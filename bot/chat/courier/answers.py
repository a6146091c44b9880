"""Answers taps, in the background: intake never waits for Telegram."""

import logging
import time
from contextlib import suppress
from functools import partial
from typing import Any

from telegram.error import BadRequest, TelegramError

from bot.chat import metrics
from bot.chat.api import GameBot
from bot.chat.failures import Failure, classify, with_retries
from bot.chat.messages import links
from bot.chat.messages.markup import cut
from bot.chat.messages.message import MAX_TOAST, Toast
from bot.chat.messages.toasts import hint_toast, refusal_toast
from bot.engine import Engine
from bot.engine.computers import hint
from bot.game.moves import Refused
from bot.store.errors import StoreError
from bot.store.outbox import Request
from bot.views.language import words

MAX_ANSWERS = 2000
METHOD = "answerCallbackQuery"

WebhookReply = dict[str, object]

log = logging.getLogger(__name__)


class Answers:
    def __init__(self, bot: GameBot, engine: Engine) -> None:
        self._bot, self._engine = bot, engine
        self._under_way = 0

    def give(self, chat: int, request: Request, toast: Toast, arrived: float | None = None) -> None:
        if self._under_way < MAX_ANSWERS:
            self._under_way += 1
            self._engine.tasks.start(self._give(chat, request, toast, arrived))

    def reply(
        self, chat: int, request: Request, toast: Toast, arrived: float
    ) -> WebhookReply | None:
        """For a webhook's reply, which saves a call, unless the answer takes more work."""
        if toast.hint or toast.offers_private:
            self.give(chat, request, toast, arrived)
            return None
        metrics.TAP_SECONDS.observe(time.perf_counter() - arrived)
        return {"method": METHOD, **_parameters(request, toast)}

    async def _give(self, chat: int, request: Request, toast: Toast, arrived: float | None) -> None:
        try:
            toast = await self._hint(chat, request) if toast.hint else toast
            answer = partial(self._bot.call, METHOD, **_parameters(request, toast))
            if not (toast.offers_private and await self._offer_private(request, answer)):
                await with_retries(answer)
            if arrived is not None:
                metrics.TAP_SECONDS.observe(time.perf_counter() - arrived)
        except (TelegramError, StoreError) as error:
            log.debug("A tap went unanswered: %r", error)
        finally:
            self._under_way -= 1

    async def _hint(self, chat: int, request: Request) -> Toast:
        group = (await self._engine.store.groups.load(chat)).group
        say = words(group.language)
        try:
            seen, advice = await hint(group.club, request.user)
        except Refused as refused:
            return refusal_toast(say, refused)
        return hint_toast(say, seen, advice.bust, advice.sette_e_mezzo, advice.better)

    async def _offer_private(self, request: Request, answer: partial[Any]) -> bool:
        """Only a call to the private chat tells whether somebody has started the bot."""
        try:
            await self._bot.call("sendChatAction", chat_id=request.user, action="typing")
        except TelegramError as error:
            if classify(error) is Failure.SHUT_OUT and "blocked" not in error.message:
                start = links.NOTIFY_LINK if request.verb == "notify" else links.CARD_LINK
                with suppress(BadRequest):
                    await with_retries(partial(answer, url=links.to_bot(self._bot.username, start)))
                    return True
        return False


def _parameters(request: Request, toast: Toast) -> WebhookReply:
    text = cut(toast.text, MAX_TOAST)
    parameters = {"callback_query_id": request.tap, "text": text, "show_alert": toast.alert}
    return {name: value for name, value in parameters.items() if value}
