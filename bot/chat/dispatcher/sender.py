"""The calls that write to a chat."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from contextlib import nullcontext, suppress
from dataclasses import dataclass
from typing import Any

from telegram.error import BadRequest

from bot.chat.api import GameBot
from bot.chat.dispatcher.painter import Painter
from bot.chat.failures import Failure, classify
from bot.chat.messages.message import Message
from bot.chat.messages.plainer import BARE, USUAL, plainer
from bot.engine.clock import WallClock
from bot.game.cards import MATTA, Card
from bot.game.rules import Suits
from bot.store.errors import Unavailable
from bot.store.file_ids import FileIds
from bot.views.pictures import hand_picture

MAX_UPLOADS = 50
"""At about 100 at once, Telegram refuses all uploads for a minute."""


@dataclass(frozen=True, slots=True)
class HandPicture:
    """Draws one player's cards."""

    cards: tuple[Card | None, ...]
    suits: Suits
    matta: bool

    def __call__(self) -> bytes:
        return hand_picture(self.cards, self.suits, self.matta)

    @property
    def name(self) -> str:
        """The same for pictures that are the same."""
        wild = ":matta" if self.matta and MATTA in self.cards else ""
        return f"{self.suits}:{'+'.join(card or 'back' for card in self.cards)}{wild}"


class Sender:
    def __init__(self, bot: GameBot, clock: WallClock, file_ids: FileIds | None = None) -> None:
        self.bot, self.painter = bot, Painter(clock)
        # A deck is drawn once, a dozen cards at a time. That must keep no table waiting.
        self._card_painter, self._uploads = Painter(clock), asyncio.Semaphore(MAX_UPLOADS)
        self._stored, self._file_ids = file_ids, dict[str, str]()

    async def open(self) -> None:
        if self._stored:
            self._file_ids = await self._stored.all(self.bot.id)

    def close(self) -> None:
        self.painter.close()
        self._card_painter.close()

    async def send(
        self,
        chat: int,
        message: Message,
        photo: bytes | str | None = None,
        *,
        thread: int | None = None,
        silent: bool = False,
        reply_to: int | None = None,
        plainness: int = USUAL,
    ) -> Any:
        """Post a message, and return it as Telegram echoes it."""
        quote = {"message_id": reply_to, "allow_sending_without_reply": True}
        return await self._call(
            "sendPhoto" if photo else "sendMessage",
            chat_id=chat,
            photo=photo,
            message_thread_id=thread,
            disable_notification=silent or None,
            reply_parameters=quote if reply_to and plainness == USUAL else None,
            **_content(message, plainness, caption=bool(photo)),
        )

    async def with_picture(
        self, picture: Callable[[], bytes], call: Callable[[bytes | str], Awaitable[Any]]
    ) -> Any:
        """Make a call with a picture, or return `None`. A single card is uploaded only once."""
        if not isinstance(picture, HandPicture) or picture.cards[1:]:
            return (photo := await self.painter.draw(picture)) and await call(photo)
        name = picture.name
        if file_id := self._file_ids.get(name):
            try:
                return await call(file_id)
            except BadRequest as error:
                if "file" not in error.message.lower():
                    raise
        echo = (photo := await self._card_painter.draw(picture)) and await call(photo)
        if echo and "photo" in echo:
            self._file_ids[name] = echo["photo"][-1]["file_id"]
            with suppress(Unavailable):  # it costs one more upload after a restart
                if self._stored:
                    await self._stored.keep(self.bot.id, name, self._file_ids[name])
        return echo

    async def edit(
        self,
        chat: int,
        id_: int,
        message: Message,
        photo: bytes | str | None = None,
        *,
        caption: bool = False,
        plainness: int = USUAL,
    ) -> Any:
        """Edit a message. With `photo` its picture is replaced, and with `caption` it is kept."""
        content = _content(message, plainness, caption=caption or bool(photo))
        method = "editMessageCaption" if caption else "editMessageText"
        if photo:
            method, markup = "editMessageMedia", content.pop("reply_markup")
            media = {key: value for key, value in content.items() if value is not None}
            upload = photo if isinstance(photo, bytes) else None
            media |= {"type": "photo", "media": "attach://picture" if upload else photo}
            content = {"media": media, "picture": upload, "reply_markup": markup}
        return await self._change(method, chat_id=chat, message_id=id_, **content)

    async def remove_buttons(self, chat: int, id_: int) -> None:
        await self._change("editMessageReplyMarkup", chat_id=chat, message_id=id_)

    async def delete(self, chat: int, ids: Sequence[int]) -> None:
        if ids[1:]:
            await self.bot.call("deleteMessages", chat_id=chat, message_ids=ids)
        else:
            await self.bot.call("deleteMessage", chat_id=chat, message_id=ids[0])

    async def admins(self, chat: int) -> set[int]:
        """A group's admins. Unlike `getChatMember`, it works for a bot that is none itself."""
        members = await self.bot.call("getChatAdministrators", chat_id=chat)
        return {member["user"]["id"] for member in members}

    async def _change(self, method: str, **parameters: object) -> Any:
        try:
            return await self._call(method, **parameters)
        except BadRequest as error:
            if classify(error) is not Failure.NOT_MODIFIED:
                raise
            return {"message_id": parameters["message_id"]}

    async def _call(self, method: str, **parameters: object) -> Any:
        uploads = any(isinstance(value, bytes) for value in parameters.values())
        async with self._uploads if uploads else nullcontext():
            return await self.bot.call(method, **parameters)


def _content(message: Message, plainness: int, caption: bool) -> dict[str, Any]:
    message = plainer(message, plainness)
    content = {
        "caption" if caption else "text": message.text,
        "parse_mode": None if plainness == BARE else "HTML",
        "reply_markup": {"inline_keyboard": message.keyboard} if message.keyboard else None,
    }
    if caption:
        return content
    if plainness == BARE:
        return content | {"disable_web_page_preview": True}
    return content | {"link_preview_options": {"is_disabled": True}}
