"""The page's files, its words and its deck, each compressed once."""

import gzip
import json
import re
from functools import cache
from hashlib import sha256
from importlib.metadata import version
from importlib.resources import files
from typing import NamedTuple

from aiohttp import hdrs, web
from yarl import URL

from bot.game.cards import DECK, MATTA
from bot.game.rules import Rules
from bot.views.address import Address
from bot.views.cards import card_name
from bot.views.language import plain_words, supported
from bot.views.pictures.deck import BACK, HEIGHT, SUITS, WIDTH, card_svg
from bot.web.faces import EMOJI

TELEGRAM_ORIGINS = "https://web.telegram.org", "https://*.telegram.org"
_WORDS = (
    *("connecting", "offline", "outside", "history", "standings", "rules", "sound", "more"),
    *("close", "less", "add", "face-down", "bank", "chips", "stake", "total", "pot"),
    *("watching", "reale", "seats", "own-seat", "secret", "reopen"),
    *("unsent", "missed", "no-reminders", "settings", "showdown", "nudge", "reactions"),
    *("show-reactions", "large-type", "face", "leader"),
)
_MEDIA_TYPES = {
    "html": "text/html",
    "css": "text/css",
    "js": "text/javascript",
    "json": "application/json",
    "svg": "image/svg+xml",
}
_OURS = re.compile(r"[\w-]+\.(html|css|js|svg)")
"""A file manager or an editor may leave other files in the folder."""
_IMPORTED = re.compile(r'^import .*"\./(.+)";$', re.MULTILINE)


class File(NamedTuple):
    plain: bytes
    zipped: bytes
    media_type: str
    tag: str

    @classmethod
    def of(cls, name: str, body: bytes) -> "File":
        media_type = _MEDIA_TYPES[name.rpartition(".")[2]]
        return cls(body, gzip.compress(body), media_type, f'"{sha256(body).hexdigest()[:16]}"')


class Assets:
    def __init__(self, address: Address, framed_by: list[str]) -> None:
        static = sorted((files(__package__) / "static").iterdir(), key=lambda file: file.name)
        ours = (file for file in static if _OURS.fullmatch(file.name) and file.is_file())
        bodies = {file.name: file.read_bytes() for file in ours}
        self.release = sha256(repr((bodies, version("sette-e-mezzo"))).encode()).hexdigest()[:12]
        bodies["index.html"] = _index(bodies, self.release)
        self._files = {name: File.of(name, body) for name, body in bodies.items()}
        page = self._page = URL(address.page)
        socket = page.origin().with_scheme("wss" if page.scheme == "https" else "ws")
        policy = (
            "default-src 'none'",
            "script-src 'self'",
            "style-src 'self'",
            "img-src 'self' blob: data:",
            f"connect-src 'self' {socket}",  # Safari 15 takes no socket for 'self'
            "base-uri 'none'",
            "form-action 'none'",
            "require-trusted-types-for 'script'",
            " ".join(("frame-ancestors", *TELEGRAM_ORIGINS, *framed_by)),
        )
        self._headers = {
            "Content-Security-Policy": "; ".join(policy),
            "X-Content-Type-Options": "nosniff",
            "Referrer-Policy": "no-referrer",
            "Cache-Control": "no-cache",
            "Vary": "Accept-Encoding",
        }

    def add_to(self, site: web.Application) -> None:
        for path in "/", "/app":
            site.router.add_get(path, self._lead_to_page)
        site.router.add_get("/app/words/{language}.json", self._words)
        site.router.add_get(f"/app/deck/{{suits:{'|'.join(SUITS)}}}.json", self._deck)
        site.router.add_get("/app/{name:[^/]*}", self._static)
        site.router.add_get("/app/{release:[0-9a-f]+}/{name}", self._static)

    async def _lead_to_page(self, request: web.Request) -> web.Response:
        raise web.HTTPFound(self._page.with_query(request.query))

    async def _static(self, request: web.Request) -> web.Response:
        file = self._files.get(request.match_info["name"] or "index.html")
        if file is None:
            raise web.HTTPNotFound
        response = self._response(request, file)
        # During a deploy, another release's address may come here, and must not be kept.
        if request.match_info.get("release") == self.release:
            response.headers[hdrs.CACHE_CONTROL] = "max-age=31536000, immutable"
        return response

    async def _words(self, request: web.Request) -> web.Response:
        return self._response(request, _words(supported(request.match_info["language"])))

    async def _deck(self, request: web.Request) -> web.Response:
        return self._response(request, _deck(request.match_info["suits"]))

    def _response(self, request: web.Request, file: File) -> web.Response:
        headers = self._headers | {"ETag": file.tag}
        if file.tag in request.headers.get(hdrs.IF_NONE_MATCH, ""):
            return web.Response(status=web.HTTPNotModified.status_code, headers=headers)
        body = file.plain
        if "gzip" in request.headers.get(hdrs.ACCEPT_ENCODING, ""):
            body, headers["Content-Encoding"] = file.zipped, "gzip"
        return web.Response(
            body=body, content_type=file.media_type, charset="utf-8", headers=headers
        )


def _index(bodies: dict[str, bytes], release: str) -> bytes:
    """The page, naming every module, which a browser would otherwise find one import at a time."""
    page = bodies["index.html"].decode()
    modules = sorted(set(_IMPORTED.findall(b"\n".join(bodies.values()).decode())))
    links = "".join(f'<link rel="modulepreload" href="RELEASE/{name}">' for name in modules)
    return page.replace("<!-- MODULES -->", links).replace("RELEASE", release).encode()


@cache
def _words(language: str) -> File:
    say = plain_words(language)
    cards = {
        suits: {card: card_name(say, card, Rules(suits=suits)) for card in DECK}  # type: ignore[arg-type]
        for suits in SUITS
    }
    said = {key: say(f"live-{key}") for key in _WORDS}
    return _json_file({"language": language, "words": said, "cards": cards, "faces": EMOJI})


@cache
def _deck(suits: str) -> File:
    """All in one file: a request for a single card would tell a proxy's log what somebody holds."""

    def drawn(card: str, small: bool) -> str:
        body = card_svg(MATTA if card == "matta" else card, suits, card == "matta", small=small)
        return (
            f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {WIDTH} {HEIGHT}">{body}</svg>'
        )

    cards = *DECK, "matta", BACK
    return _json_file({card: [drawn(card, False), drawn(card, True)] for card in cards})


def _json_file(content: object) -> File:
    return File.of(".json", json.dumps(content).encode())
