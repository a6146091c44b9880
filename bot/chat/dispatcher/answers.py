"""Answers taps, in the background: intake never waits for Telegram."""

import logging
import time
from contextlib import suppress
from functools import partial

from telegram.error import BadRequest, TelegramError

from bot.chat import metrics
from bot.chat.api import GameBot
from bot.chat.failures import never_started, with_retries
from bot.chat.messages import links
from bot.chat.messages.button_data import Notify
from bot.chat.messages.markup import cut
from bot.chat.messages.message import MAX_TOAST, Toast
from bot.chat.messages.toasts import toast_of
from bot.chat.outbox import attach
from bot.chat.request import Request
from bot.engine import Engine
from bot.engine.computers import hint
from bot.game.moves import Refused
from bot.game.table.answers import refusing
from bot.odds.coach import CLOSE_CALL
from bot.store.errors import StoreError
from bot.views.teaching import hinted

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
        """Answer a tap in a webhook's reply, which saves a call, unless that takes more work."""
        if toast.hint or toast.offers_private:
            self.give(chat, request, toast, arrived)
            return None
        metrics.TAP_SECONDS.observe(time.perf_counter() - arrived)
        return {"method": METHOD, **_parameters(request, toast)}

    async def _give(self, chat: int, request: Request, toast: Toast, arrived: float | None) -> None:
        try:
            toast = await self._hint(chat, request) if toast.hint else toast
            if not (toast.offers_private and await self._offer_private(request)):
                await with_retries(partial(self._bot.call, METHOD, **_parameters(request, toast)))
            if arrived is not None:
                metrics.TAP_SECONDS.observe(time.perf_counter() - arrived)
        except (TelegramError, StoreError) as error:
            log.debug("A tap went unanswered: %r", error)
        finally:
            self._under_way -= 1

    async def _hint(self, chat: int, request: Request) -> Toast:
        room = (await self._engine.store.rooms.load(chat)).room
        club, user = room.club, request.user
        say = attach(room).words(club, user)
        try:
            hand, advice = await hint(club, user, self._engine.clock.now())
        except Refused as refused:
            return toast_of(say, refusing(refused, club, user))
        return Toast(hinted(say, hand, advice, CLOSE_CALL), alert=True)

    async def _offer_private(self, request: Request) -> bool:
        """Open the private chat for somebody who has not started the bot, as a call shows."""
        bot, people = self._bot, self._engine.store.people
        try:
            with suppress(StoreError):
                if (await people.get(request.user)).reached_by != str(bot.id):
                    await bot.call("sendChatAction", chat_id=request.user, action="typing")
                    await people.note_reached(request.user, bot.id)
        except TelegramError as error:
            if never_started(error):
                notify = isinstance(request.meaning, Notify)
                url = links.to_bot(bot.username, links.NOTIFY_LINK if notify else links.CARD_LINK)
                with suppress(BadRequest):  # the apps follow the link only if it comes with no text
                    await with_retries(
                        partial(bot.call, METHOD, callback_query_id=request.tap, url=url)
                    )
                    return True
        return False


def _parameters(request: Request, toast: Toast) -> WebhookReply:
    text = cut(toast.text, MAX_TOAST)
    parameters = {"callback_query_id": request.tap, "text": text, "show_alert": toast.alert}
    return {name: value for name, value in parameters.items() if value}
