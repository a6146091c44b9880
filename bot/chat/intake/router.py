"""One update, from its arrival to its commit. Whoever calls may confirm it when that returns."""

import asyncio
import logging
import time
from collections import Counter
from functools import partial

from bot.chat import handlers, metrics, post, updates
from bot.chat.api import RawUpdate
from bot.chat.courier import Courier
from bot.chat.croupier import Croupier
from bot.chat.handlers.questions import MAX_GROUPS
from bot.chat.handlers.visit import Visit
from bot.chat.updates import Incoming
from bot.game import play
from bot.game.moves import Refusal
from bot.store.errors import Unavailable
from bot.store.group import Draft, Group, Mark
from bot.views.buttons import CARD_LINK
from bot.views.language import words
from bot.views.message import Message, Toast

ATTEMPTS = 3
FINISH_SECONDS = 1
# Telegram keeps an undelivered tap for 150 s, and anything else for 24 hours.
TAP_MARK_SECONDS = 5 * 60
MARK_SECONDS = 25 * 3600
FLOOD_SECONDS = 2
FLOOD_REQUESTS = 20
"""Taps, and apart from them commands, that one person may send a chat in FLOOD_SECONDS."""

log = logging.getLogger(__name__)


class Router:
    def __init__(self, croupier: Croupier, courier: Courier, allowed: frozenset[int] | None):
        self._croupier = croupier
        self._courier = courier
        self._store = croupier.store
        self._allowed = allowed
        self._window = 0
        self._requests: Counter[tuple[int, int, bool]] = Counter()

    async def handle_all(self, batch: list[RawUpdate]) -> list[BaseException | None]:
        """Chats go side by side, each in its own order. A batch that has begun is finished."""
        handling = [asyncio.create_task(self.handle(raw)) for raw in batch]
        try:
            await asyncio.wait(handling)
        except asyncio.CancelledError:
            await asyncio.wait(handling, timeout=FINISH_SECONDS)
            for task in handling:
                task.cancel()
            await asyncio.gather(*handling, return_exceptions=True)
            raise
        return [task.exception() for task in handling]

    async def handle(self, raw: RawUpdate) -> None:
        """Raises `Unavailable`, and nothing else, if the update must be delivered again."""
        arrived = time.perf_counter()
        try:
            incoming = updates.read(raw, self._courier.bot, self._croupier.clock.now())
        except Exception as error:
            # No traceback: it could quote what somebody wrote.
            metrics.PASSED_OVER.inc()
            log.warning("Passed over an unreadable update: %s", type(error).__name__)
            return
        if incoming is None or not _meant_for_us(incoming):
            return
        toast = await self._within_limits(incoming)
        if toast and incoming.request.tap:
            self._courier.answer(incoming.request.tap, toast, arrived)

    async def _within_limits(self, incoming: Incoming) -> Toast | None:
        request = incoming.request
        window = int(self._croupier.clock.now() / FLOOD_SECONDS)
        if window != self._window:
            self._window, self._requests = window, Counter()
        requests, sender = self._requests, (incoming.chat, request.user, bool(request.tap))
        if requests[sender] >= FLOOD_REQUESTS and (request.tap or request.verb.startswith("/")):
            return Toast(words(request.language)("too-fast"))
        requests[sender] += 1
        try:
            return await self._persistently(incoming)
        except Unavailable:
            requests[sender] -= 1  # it will come again, through no fault of its sender
            raise

    async def _persistently(self, incoming: Incoming) -> Toast | None:
        for attempt in range(1, ATTEMPTS + 1):
            try:
                return await self._route(incoming)
            except Unavailable:
                raise
            except Exception:
                if attempt == ATTEMPTS:
                    metrics.PASSED_OVER.inc()
                    log.exception("Passed over update %d, whose handler fails", incoming.update)
        return Toast(words(incoming.request.language)("failed"))

    async def _route(self, incoming: Incoming) -> Toast | None:
        request = incoming.request
        mark = Mark(incoming.update, TAP_MARK_SECONDS if request.tap else MARK_SECONDS)
        if request.verb == updates.UPGRADED and request.about:  # no tap is about anything
            await self._croupier.upgrade(incoming.chat, request.about)
            return None
        if request.verb == "/start" and incoming.chat > 0 and not request.tap:
            delivered = await self._deliver_cards(request.user, mark)
            if delivered and request.args == (CARD_LINK,):
                return None
        edit = partial(self._serve, incoming)
        answer = await self._croupier.act(incoming.chat, edit, request.user, mark)
        # The mark keeps the answer, so a tap that comes again after a crash still gets it.
        return Toast(answer[1:], answer[0] == "!") if answer else None

    async def _serve(self, incoming: Incoming, draft: Draft, now: float) -> str:
        request, group, club = incoming.request, draft.group, draft.group.club
        visit = Visit(request, draft, now, self._store, self._courier.bot.username)
        toast: Toast | None
        if incoming.from_card and not club.seat(request.user):
            # Made-up data must not reveal so much as whether a group is playing.
            toast = Toast(words(request.language)(f"refused-{Refusal.OLD_BUTTON}"))
        elif not await self._is_allowed(group):
            toast = _turn_away(visit)
        else:
            group.title = incoming.title or group.title
            post.heard_from(group.outbox)
            if seat := club.seat(request.user):
                seat.tapped = True
            club.rename(request.user, request.name)
            toast = await handlers.serve(visit)
            if seat := club.seat(request.user):
                seat.username = request.username
        return ("!" if toast.alert else ".") + toast.text if toast else ""

    async def _is_allowed(self, group: Group) -> bool:
        if self._allowed is None or not self._allowed.isdisjoint((group.home, group.chat)):
            return True
        if not group.private:
            return False
        for home in await self._groups_of(group.home):
            if await self._is_allowed((await self._store.groups.load(home)).group):
                return True
        return False

    async def _deliver_cards(self, user: int, mark: Mark) -> bool:
        """Somebody has opened the private chat, so the cards that could not go there now can."""

        async def send_again(draft: Draft, now: float) -> None:
            play.tell_hidden_card(draft.group.club, user)

        delivered = False
        for home in await self._groups_of(user):
            club = (await self._store.groups.load(home)).group.club
            if play.tell_hidden_card(club, user):
                await self._croupier.act(home, send_again, mark=mark)
                delivered = True
        return delivered

    async def _groups_of(self, user: int) -> list[int]:
        homes = await self._store.archive.groups_of(user)
        return [home for home in homes if home < 0][:MAX_GROUPS]


def _meant_for_us(incoming: Incoming) -> bool:
    """In a group, a command that we do not know is another bot's."""
    verb = incoming.request.verb
    known = verb in handlers.COMMANDS or verb == updates.UPGRADED
    return known or incoming.chat > 0 or incoming.request.tap is not None


def _turn_away(visit: Visit) -> Toast:
    key = "not-allowed-private" if visit.group.private else "not-allowed"
    toast = visit.toast(key, chat=str(visit.group.chat))
    if not visit.group.turned_away:
        visit.group.turned_away = True
        visit.reply(Message(toast.text))
    return toast
