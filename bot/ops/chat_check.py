"""`check --chat`: makes every kind of call in a real chat, with the dispatcher's own `Sender`."""

import time
from asyncio import sleep
from collections.abc import Awaitable, Callable
from functools import partial
from typing import Any

from telegram.error import ChatMigrated, RetryAfter, TelegramError

from bot.chat.api import GameBot
from bot.chat.dispatcher.call import GROUP_GAP
from bot.chat.dispatcher.sender import Sender
from bot.chat.failures import QUICK_TRIES, Failure, back_off, classify
from bot.chat.ids import is_private
from bot.chat.messages import links
from bot.chat.messages.message import Message
from bot.chat.messages.plainer import BARE, SIMPLE, USUAL, Form, next_form
from bot.engine.clock import WallClock
from bot.ops.findings import Report, fail, ok, warn
from bot.ops.samples import Sample, samples
from bot.views.language import words

LONGEST_WAIT = 90

_PLAINLY = {
    USUAL: "",
    SIMPLE: "without countdowns, folded quotes or coloured buttons",
    BARE: "as plain text, with no formatting or links",
}

Attempt = Callable[[Message, bytes | None, int], Awaitable[Any]]


class _Halted(Exception):
    """The rest would fail in the same way."""


async def try_chat(bot: GameBot, chat: int, report: Report) -> None:
    sender = Sender(bot, WallClock())
    check = _ChatCheck(sender, chat, report)
    try:
        await check.run()
    except _Halted as why:
        report.add(fail("chat", str(why)))
    finally:
        sender.close()
        await check.clear_away()  # after Ctrl-C too


class _ChatCheck:
    def __init__(self, sender: Sender, chat: int, report: Report) -> None:
        self.sender, self.chat, self.report = sender, chat, report
        self.posted: list[int] = []
        self.wait = 0.0

    async def run(self) -> None:
        bot, sender = self.sender.bot, self.sender
        # The bot sits at the table itself, so that nobody is called.
        sample = samples(
            words(None), bot.username, bot.id, links.to_chat(self.chat, 1), time.time()
        )
        if lobby := await self.send("lobby", sample.lobby):
            await self.edit("table as text", lobby, lambda _: sample.table(False))
        if not is_private(self.chat):
            admins = "It will refuse what is for admins, unless one asks anonymously"
            await self.do("admins", lambda: sender.admins(self.chat), admins)
        else:
            typing = partial(bot.call, "sendChatAction", chat_id=self.chat, action="typing")
            await self.do("chat action", typing, "It will not offer the private chat in a toast")
        if table := await self.send("table", sample.table):
            await self.edit("new picture", table, sample.settlement)
        if card := await self.send("card", sample.card):
            if "photo" in card:
                by_id = partial(self._send_by_id, sample.card(True), card["photo"][-1]["file_id"])
                await self.do("card by file id", by_id, "It will upload each card anew")
            await self.edit("card's result", card, sample.ending)
        if settlement := await self.send("settlement", sample.settlement):
            strip = partial(sender.remove_buttons, self.chat, settlement["message_id"])
            await self.do("removing buttons", strip, "Old buttons will stay, and do nothing")
        await self.send("podium", sample.podium)
        await self.send("settings", sample.menu)
        await self.send("answers", sample.answers, reply_to=lobby and lobby["message_id"])
        await self.send("closing", sample.closing)

    async def clear_away(self) -> None:
        instead = "It will take the buttons off old tables, and leave them"
        try:
            if self.posted:
                await self.do("deleting one", partial(self._delete, self.posted[:1]), instead)
            if self.posted[1:]:
                await self.do("deleting several", partial(self._delete, self.posted[:]), instead)
            for message in self.posted[:]:
                await self._paced(partial(self._delete, [message]))
        except (TelegramError, _Halted):
            left = f"Messages that could not be deleted: {len(self.posted)}. Delete them by hand."
            self.report.add(warn("chat", left))

    async def send(self, what: str, sample: Sample, reply_to: int | None = None) -> Any:
        """Telegram's echo of the message, or `None`."""

        async def attempt(message: Message, photo: bytes | None, plainness: int) -> Any:
            echo = await self.sender.send(
                self.chat, message, photo, silent=True, reply_to=reply_to, plainness=plainness
            )
            self.posted.append(echo["message_id"])
            return echo

        try:
            return await self._plainer_until_taken(what, sample, attempt, pictures=True)
        except TelegramError as error:
            self.report.add(fail(what, f"Refused in every form ({error.message}): report this."))
            return None

    async def edit(self, what: str, echo: Any, sample: Sample) -> None:
        id_, pictured = echo["message_id"], "photo" in echo

        async def attempt(message: Message, photo: bytes | None, plainness: int) -> None:
            await self.sender.edit(
                self.chat, id_, message, photo, caption=pictured, plainness=plainness
            )

        try:
            await self._plainer_until_taken(f"{what}, by an edit", sample, attempt, pictured, True)
        except TelegramError as error:
            instead = "The bot will post a table anew, and leave a card as it is"
            self.report.add(warn(f"{what}, by an edit", f"Refused ({error.message}). {instead}."))

    async def do(self, what: str, call: Callable[[], Awaitable[object]], instead: str) -> None:
        try:
            await self._paced(call)
        except TelegramError as error:
            self.report.add(warn(what, f"Refused ({error.message}). {instead}."))
        else:
            self.report.add(ok(what, "Accepted."))

    async def _plainer_until_taken(
        self, what: str, sample: Sample, attempt: Attempt, pictures: bool, editing: bool = False
    ) -> Any:
        picture = sample(pictures).picture
        photo = await self.sender.painter.draw(picture) if picture else None
        if picture and not photo:
            self.report.add(
                warn(what, "Its picture was not drawn in time. The bot will send text.")
            )
            if editing:
                return None
        form, refusal = Form(picture=photo is not None), None
        while True:
            try:
                message, drawn = sample(form.picture), photo if form.picture else None
                result = await self._paced(partial(attempt, message, drawn, form.plainness))
                break
            except TelegramError as error:
                refusal, why = refusal or error, classify(error)
                plainer = next_form(form, why)
                if not plainer and why in (Failure.MUTED, Failure.UNREACHABLE, Failure.TOPIC_GONE):
                    raise _Halted(_shut_out(error, why)) from None
                # Nothing turns a photo into text.
                if not plainer or (editing and plainer.picture != form.picture):
                    raise
                form = plainer
        if refusal is None:
            self.report.add(ok(what, "Accepted, with its picture." if photo else "Accepted."))
        else:
            how = "as text" if photo and not form.picture else "", _PLAINLY[form.plainness]
            instead = f"The bot will send it {', '.join(filter(None, how))}"
            self.report.add(warn(what, f"Refused ({refusal.message}). {instead}."))
        return result

    async def _paced(self, call: Callable[[], Awaitable[Any]]) -> Any:
        """Make a call at the group's pace. A refusal is raised, and nothing unanswered repeated."""
        for _ in range(QUICK_TRIES):
            await sleep(self.wait)
            self.wait = GROUP_GAP
            try:
                return await call()
            except ChatMigrated as error:
                raise _Halted(f"It is now a supergroup: use --chat={error.new_chat_id}.") from None
            except RetryAfter as error:
                if (wait := back_off(error, 0, 0)) > LONGEST_WAIT:
                    break
                self.wait = wait
            except TelegramError as error:
                if classify(error) is not Failure.TRANSIENT:
                    raise
                raise _Halted(
                    f"Telegram did not answer ({error.message}), and may have left a message in "
                    "the chat: check the network, and try again."
                ) from None
        raise _Halted("Telegram keeps asking the bot to wait: try again when nobody is playing.")

    async def _send_by_id(self, caption: Message, file_id: str) -> None:
        echo = await self.sender.send(self.chat, caption, file_id, silent=True, plainness=BARE)
        self.posted.append(echo["message_id"])

    async def _delete(self, messages: list[int]) -> None:
        try:
            await self.sender.delete(self.chat, messages)
        except TelegramError as error:
            if classify(error) is not Failure.MESSAGE_GONE:  # somebody was quicker
                raise
        self.posted = [message for message in self.posted if message not in messages]


def _shut_out(error: TelegramError, kind: Failure) -> str:
    if kind is Failure.TOPIC_GONE:
        return f"The check writes to the General topic ({error.message}): open it for a minute."
    return (
        f"The bot cannot write there ({error.message}): check the id, add the bot to the group "
        "and let it send messages. In a private chat, press Start first."
    )
