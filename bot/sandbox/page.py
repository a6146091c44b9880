"""The web page's side of the server: what the players see, and what they do."""

import asyncio
import contextlib
import time
from collections.abc import AsyncIterator, Callable
from pathlib import Path

from aiohttp import web
from aiohttp.typedefs import Handler

from bot.sandbox import limits, saved
from bot.sandbox.chats import Chat, Message, User
from bot.sandbox.errors import ApiError, Json
from bot.sandbox.family import LANGUAGES, Family, shown
from bot.sandbox.markup import parse_plain, utf16_length
from bot.sandbox.params import Params, read_params
from bot.sandbox.server import Telegram
from bot.sandbox.webhook import is_loopback

_SAVE_AFTER = 1
_LONGEST_WAIT = 25
_STATIC = Path(__file__).with_name("static")
_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; frame-ancestors 'none'; "
        "frame-src http://127.0.0.1:* http://localhost:*"
    ),
    "X-Content-Type-Options": "nosniff",
}


@contextlib.asynccontextmanager
async def open_sandbox(
    token: str,
    port: int = 0,
    now: Callable[[], float] = time.time,
    *,
    record: bool = False,
    folder: Path | None = None,
) -> AsyncIterator[Telegram]:
    """Serve the Bot API and the page, with the bot just added to a group.

    With a `folder` the chats outlast the run. The welcome then stays for good, so the bot is
    added only once a browser has said which language it should be in.
    """
    # The bot remembers ids from earlier runs, and no run uses one up every millisecond.
    tg = Telegram(token, now, record=record, first_id=time.time_ns() // 10**6)
    page = Page(tg, folder)
    if folder is None:
        tg.add_bot(page.family.group)
    try:
        await tg.start(port)
        yield tg
    finally:
        try:
            await tg.close()
        finally:
            page.save()


class Page:
    def __init__(self, tg: Telegram, folder: Path | None) -> None:
        self._tg = tg
        self._folder = folder
        self._saving: asyncio.TimerHandle | None = None
        if kept := folder and saved.load(folder, tg):
            self._families, self.family = kept
        else:
            self.family = Family(tg)
            self._families = [self.family]
        self._revision = self.family.group.last_message_id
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
                web.post("/page/own-language", self._set_own_language),
                web.post("/page/share", self._share),
                web.post("/page/launch", self._launch),
                web.post("/page/allow-writing", self._allow_writing),
            ]
        )

    def save(self) -> None:
        """Write down what has changed, if anything has."""
        if self._folder and self._saving:
            self._saving.cancel()
            self._saving = None
            saved.save(self._folder, self._families, self.family)

    async def _index(self, request: web.Request) -> web.FileResponse:
        return web.FileResponse(_STATIC / "index.html")

    async def _state(self, request: web.Request) -> web.Response:
        """What one player sees, as soon as it differs from the revision that the page has."""
        params = Params(request.query)
        if self.family.language is None:
            asked = params.text("language")
            self._speak(asked if asked in LANGUAGES else LANGUAGES[0])
        if params.integer("revision") == self._revision:
            with contextlib.suppress(TimeoutError):
                await asyncio.wait_for(self._changed.wait(), _LONGEST_WAIT)
        family = self.family
        # After a change of language, the page asks for a player of another family.
        user = family.player(params.integer("user")) or family.players[0]
        return web.json_response(
            {
                "revision": self._revision,
                "now": self._tg.now(),
                "language": family.language,
                "bot": self._tg.bot.to_json(),
                "description": self._tg.descriptions.get(user.base_language)
                or self._tg.descriptions.get(""),
                "user": user.id,
                "players": [self._player_json(player) for player in family.players],
                "full": family.full,
                "group": self._chat_json(family.group, user),
                "private": self._chat_json(user.private, user),
            }
        )

    async def _photo(self, request: web.Request) -> web.Response:
        wanted = request.match_info["id"]
        # A message keeps its picture even when the bot can no longer send it by its id.
        files = (message.file for chat in self.family.chats for message in shown(chat))
        photo = next((f for f in files if f and f.id == wanted), None)
        photo = photo or self._tg.photos.find(wanted)
        headers = {"Cache-Control": "private, max-age=86400, immutable"}
        return web.Response(body=photo.content, content_type=photo.media_type, headers=headers)

    async def _say(self, request: web.Request) -> web.Response:
        params = await read_params(request)
        user, chat = self._who_and_where(params)
        reply_to = chat.by_id.get(params.integer("reply_to") or 0)
        message = self._tg.say(chat, user, _text(params), reply_to=reply_to)
        self._touch()
        return web.json_response({"heard": message.update is not None})

    async def _share(self, request: web.Request) -> web.Response:
        """Friends have no chat of their own here, so it goes where the other talks to the bot."""
        params = await read_params(request)
        sender, friend = self._player(params, "user"), self._player(params, "to")
        if friend is sender:
            raise ApiError(400, "a link is shared with another player")
        # Posted and not said, so that the bot is not told.
        self._tg.post(Message(friend.private, sender, self._tg.now(), *parse_plain(_text(params))))
        self._touch()
        return web.json_response({})

    async def _launch(self, request: web.Request) -> web.Response:
        """A button's Mini App, or with no `url` the main one."""
        params = await read_params(request)
        url = params.text("url") or self._tg.main_app
        signed = self._tg.init_data(self._player(params, "user"), params.text("start_param"))
        return web.json_response({"url": url, "init_data": signed})

    async def _allow_writing(self, request: web.Request) -> web.Response:
        self._tg.allow_writing(self._player(await read_params(request), "user"))
        self._touch()
        return web.json_response({})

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
        return web.json_response({"text": answer.text, "alert": answer.alert, "url": answer.opens})

    async def _add_player(self, request: web.Request) -> web.Response:
        player = self.family.add_player()
        self._touch()
        return web.json_response({"user": player.id})

    async def _set_language(self, request: web.Request) -> web.Response:
        self._speak(_language(await read_params(request)))
        return web.json_response({})

    async def _set_own_language(self, request: web.Request) -> web.Response:
        params = await read_params(request)
        self._player(params, "user").language = _language(params)
        self._touch()
        return web.json_response({})

    def _speak(self, language: str) -> None:
        """A chat keeps the language that it began in, so each language has its own family."""
        family = next((f for f in self._families if f.language in (language, None)), None)
        if family is None:
            family = Family(self._tg)
            self._families.append(family)
        if family.language is None:  # or coming back would undo the players' own languages
            family.speak(language)
        if family.group.bot_status == "left":
            self._tg.add_bot(family.group)
        self.family = family
        self._touch()

    def _player(self, params: Params, field: str) -> User:
        user = self.family.player(params.integer(field))
        if user is None:
            raise ApiError(400, "no such player")
        return user

    def _who_and_where(self, params: Params) -> tuple[User, Chat]:
        user = self._player(params, "user")
        return user, user.private if params.text("chat") == "private" else self.family.group

    def _touch(self) -> None:
        self._revision += 1
        self._changed.set()
        self._changed = asyncio.Event()
        if self._folder and not self._saving:
            self._saving = asyncio.get_running_loop().call_later(_SAVE_AFTER, self.save)

    def _player_json(self, player: User) -> Json:
        return {
            "id": player.id,
            "name": player.name,
            "admin": player in self.family.group.admins,
            "started": player.started,
            "language": player.language,
            "inbox": [m.id for m in shown(player.private) if m.sender is not player],
        }

    def _chat_json(self, chat: Chat, user: User) -> Json:
        return {
            "id": chat.id,
            "title": chat.title or self._tg.bot.name,
            "menu": self._tg.menu(chat, user),
            "menu_button": self._tg.menu_button if chat.user else {},
            "messages": [message.to_json() for message in shown(chat)],
        }


def _text(params: Params) -> str:
    text = params.text("text").strip()
    if not 0 < utf16_length(text) <= limits.TEXT:
        raise ApiError(400, f"a message has 1 to {limits.TEXT} characters")
    return text


def _language(params: Params) -> str:
    language = params.text("language")
    if language not in LANGUAGES:
        raise ApiError(400, f"the languages are {', '.join(LANGUAGES)}")
    return language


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
    response.headers.setdefault("Cache-Control", "no-cache")
    return response
