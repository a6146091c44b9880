"""The web page's side of the server: one group, its players, and what they do."""

import asyncio
import contextlib
import time
from collections.abc import AsyncIterator, Callable
from pathlib import Path

from aiohttp import web
from aiohttp.typedefs import Handler

from bot.sandbox import limits
from bot.sandbox.chats import Chat, Message, User
from bot.sandbox.errors import ApiError, Json
from bot.sandbox.markup import utf16_length
from bot.sandbox.params import Params, read_params
from bot.sandbox.server import Telegram
from bot.sandbox.webhook import is_loopback

# One more than a table seats, so that somebody can find it full.
_NAMES = (
    *("Anna", "Bruno", "Carla", "Dino", "Elena", "Franco", "Gina"),
    *("Ivo", "Lucia", "Marco", "Nina", "Oreste", "Pia"),
)
_FIRST_PLAYERS = 4
_STRANGER = "Dino"  # has never started the bot
_LANGUAGES = ("en", "it", "es")
_MESSAGES_SHOWN = 100
_LONGEST_WAIT = 25
_STATIC = Path(__file__).with_name("static")
_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-cache",
}


@contextlib.asynccontextmanager
async def open_sandbox(
    token: str, port: int = 0, now: Callable[[], float] = time.time, *, record: bool = False
) -> AsyncIterator[Telegram]:
    """Serve the Bot API and the page, with the bot just added to a group."""
    # The bot remembers ids from earlier runs, and no run uses one up every millisecond.
    tg = Telegram(token, now, record=record, first_id=time.time_ns() // 10**6)
    page = Page(tg)
    tg.add_bot(page.group)
    try:
        await tg.start(port)
        yield tg
    finally:
        await tg.close()


class Page:
    def __init__(self, tg: Telegram) -> None:
        self._tg = tg
        self._language: str | None = None  # until a browser says
        players = [self._new_player(name) for name in _NAMES[:_FIRST_PLAYERS]]
        self.group = tg.add_group("Natale", players, players[:1], supergroup=True, with_bot=False)
        self._revision = self.group.last_message_id
        self._changed = asyncio.Event()
        tg.listeners.append(lambda *_: self._touch())
        tg.app.middlewares.append(_guard)
        tg.app.add_routes(
            [
                web.get("/", self._index),
                web.static("/static", _STATIC),
                web.get("/page/state", self._state),
                web.get("/page/photo/{id}", self._photo),
                web.post("/page/say", self._say),
                web.post("/page/tap", self._tap),
                web.post("/page/players", self._add_player),
                web.post("/page/language", self._set_language),
            ]
        )

    async def _index(self, request: web.Request) -> web.FileResponse:
        return web.FileResponse(_STATIC / "index.html")

    async def _state(self, request: web.Request) -> web.Response:
        """What one player sees, as soon as it differs from the revision that the page has."""
        params = Params(request.query)
        if params.integer("revision") == self._revision:
            with contextlib.suppress(TimeoutError):
                await asyncio.wait_for(self._changed.wait(), _LONGEST_WAIT)
        # A page left open across a restart may ask for a player who is gone.
        user = self._tg.users.get(params.integer("user") or 0, self.group.members[0])
        return web.json_response(
            {
                "revision": self._revision,
                "now": self._tg.now(),
                "language": self._language,
                "bot": self._tg.bot.to_json(),
                "user": user.id,
                "players": [self._player_json(player) for player in self.group.members],
                "full": len(self.group.members) == len(_NAMES),
                "group": self._chat_json(self.group, user),
                "private": self._chat_json(user.private, user),
            }
        )

    async def _photo(self, request: web.Request) -> web.Response:
        photo = self._tg.photos.find(request.match_info["id"])
        return web.Response(body=photo.content, content_type=photo.media_type)

    async def _say(self, request: web.Request) -> web.Response:
        params = await read_params(request)
        user, chat = self._who_and_where(params)
        text = params.text("text").strip()
        if not 0 < utf16_length(text) <= limits.TEXT:
            raise ApiError(400, f"a message has 1 to {limits.TEXT} characters")
        message = self._tg.say(chat, user, text)
        self._touch()
        return web.json_response({"heard": message.update is not None})

    async def _tap(self, request: web.Request) -> web.Response:
        params = await read_params(request)
        user, chat = self._who_and_where(params)
        message = chat.by_id.get(params.integer("message") or 0)
        if message is None:
            raise ApiError(400, "that message is gone")
        tap = self._tg.tap(message, user, params.text("data"))
        try:
            answer = await asyncio.wait_for(tap.answered(), limits.ANSWER_WITHIN)
        except TimeoutError:
            raise ApiError(504, "the bot did not answer") from None
        return web.json_response({"text": answer.text, "alert": answer.alert, "url": answer.url})

    async def _add_player(self, request: web.Request) -> web.Response:
        if len(self.group.members) == len(_NAMES):
            raise ApiError(400, f"the group has its {len(_NAMES)} players")
        player = self._new_player(_NAMES[len(self.group.members)])
        self.group.members.append(player)  # with no notice, which would bury the table
        self._touch()
        return web.json_response({"user": player.id})

    async def _set_language(self, request: web.Request) -> web.Response:
        language = (await read_params(request)).text("language")
        if language not in _LANGUAGES:
            raise ApiError(400, f"the languages are {', '.join(_LANGUAGES)}")
        self._language = language
        for player in self.group.members:
            player.language = language
        self._touch()
        return web.json_response({})

    def _new_player(self, name: str) -> User:
        return self._tg.add_user(name, self._language or "en", started=name != _STRANGER)

    def _who_and_where(self, params: Params) -> tuple[User, Chat]:
        user = self._tg.users.get(params.integer("user") or 0)
        if user is None:
            raise ApiError(400, "no such player")
        return user, user.private if params.text("chat") == "private" else self.group

    def _touch(self) -> None:
        self._revision += 1
        self._changed.set()
        self._changed = asyncio.Event()

    def _player_json(self, player: User) -> Json:
        return {
            "id": player.id,
            "name": player.name,
            "admin": player in self.group.admins,
            "started": player.started,
            "inbox": [m.id for m in _shown(player.private) if m.sender is self._tg.bot],
        }

    def _chat_json(self, chat: Chat, user: User) -> Json:
        return {
            "id": chat.id,
            "title": chat.title or self._tg.bot.name,
            "menu": self._tg.menu(chat, user),
            "messages": [message.to_json() for message in _shown(chat)],
        }


def _shown(chat: Chat) -> list[Message]:
    return chat.messages[-_MESSAGES_SHOWN:]


@web.middleware
async def _guard(request: web.Request, handler: Handler) -> web.StreamResponse:
    """Keep other sites in the same browser away from the table, and word every refusal."""
    origin = f"http://{request.host}"
    foreign = request.headers.get("Origin", origin) != origin or (
        request.path != "/" and request.headers.get("Sec-Fetch-Site") in ("cross-site", "same-site")
    )
    try:
        if foreign or not is_loopback(origin):
            raise ApiError(403, "the sandbox answers only its own page, on localhost")
        response = await handler(request)
    except ApiError as error:
        response = web.json_response(error.to_json(), status=error.status)
    response.headers.update(_HEADERS)
    return response
