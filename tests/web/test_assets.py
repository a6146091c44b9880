import gzip
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer

import bot.web
from bot.ops.check import check
from bot.views.address import Address
from bot.views.language import LANGUAGES, plain_words
from bot.web.assets import Assets

STATIC = Path(bot.web.__file__).with_name("static")


async def fetch(world, path, **options):
    async with world.session.get(
        f"{world.web_url}{path}", auto_decompress=False, **options
    ) as reply:
        return reply, await reply.read()


async def test_the_page_is_small(world):
    async def size(*names):
        return sum([len((await fetch(world, f"/app/{name}"))[1]) for name in names])

    code = await size(*(file.name for file in STATIC.iterdir() if file.suffix in (".js", ".css")))
    assert 10_000 < code <= 60_000
    assert code + await size("", "words/de.json", "deck/neapolitan.json") <= 300_000


async def test_the_page_runs_nothing_but_its_own_files(world):
    reply, body = await fetch(world, "/app/")
    policy = reply.headers["Content-Security-Policy"]
    assert "default-src 'none'; script-src 'self'; style-src 'self'" in policy
    assert "frame-ancestors https://web.telegram.org" in policy and "unsafe" not in policy
    assert not re.search(rb"https?:|RELEASE", gzip.decompress(body))
    again, _ = await fetch(world, "/app/", headers={"If-None-Match": reply.headers["ETag"]})
    assert again.status == 304
    for path in ("/app/..%2Fassets.py", "/app/deck/tarot.json", "/app/words/../../en.json"):
        assert (await fetch(world, path))[0].status == 404


@pytest.mark.parametrize("path", ["", "/", "/app"])
async def test_web_url_itself_leads_to_the_page(world, path):
    reply, _ = await fetch(world, f"{path}?table=a")
    assert (reply.status, reply.url.path_qs) == (200, "/app/?table=a")


async def test_the_page_names_all_its_files_and_a_phone_keeps_those_of_this_release(world):
    page = gzip.decompress((await fetch(world, "/app/"))[1]).decode()
    named = re.findall(r'(?:src|href)="(\w+/[\w.-]+)"', page)
    files = [file.name for file in STATIC.iterdir() if file.suffix in (".js", ".css")]
    assert sorted(path.partition("/")[2] for path in named) == sorted({*files} - {"frames.js"})
    for path, kept in ((named[0], True), ("0123456789ab/main.js", False), ("", False)):
        reply, _ = await fetch(world, f"/app/{path}")
        assert (reply.status, "immutable" in reply.headers["Cache-Control"]) == (200, kept)


@pytest.mark.parametrize("language", LANGUAGES)
async def test_every_word_that_the_page_asks_for_is_served(world, language):
    source = "".join(file.read_text() for file in STATIC.iterdir())
    asked = set(re.findall(r'(?:data-word=|data-label=|\bword\()"([\w-]+)"', source))
    async with world.session.get(f"{world.web_url}/app/words/{language.lower()}.json") as reply:
        served = await reply.json()
    assert (served["language"], served["words"].keys()) == (language, asked)


def test_plain_words_lose_their_markup_and_a_name_keeps_its_own():
    say = plain_words("en")
    said = say("moment-reale", names=say.name("<b>👑&amp;"))
    assert said == "Sette e mezzo reale for <b>👑&amp;!"


async def live_line(world, capsys, **settings):
    try:
        await check(world.settings(**settings))
    except SystemExit:
        assert "FAIL" in (out := capsys.readouterr().out)
    else:
        out = capsys.readouterr().out
    return next(line for line in out.splitlines() if "live table:" in line)


async def test_check_tries_the_page_and_its_socket(world, capsys):
    line = await live_line(world, capsys)
    assert re.match(f"ok .* {world.web_url}/app/ and its socket answer.* Compare them", line)
    world.tg.main_app = None
    assert "two taps" in await live_line(world, capsys)

    async def proxy(request):
        kind = request.match_info["kind"]
        if kind == "moved":
            raise web.HTTPFound(world.web_url)
        headers = {"X-Frame-Options": "DENY"} if kind == "framing" else {}
        return web.Response(
            text="It works!" if kind == "other" else "data-release", headers=headers
        )

    site = web.Application()
    site.router.add_get("/{kind}/app/", proxy)
    async with TestServer(site, host="127.0.0.1") as server:
        causes = {
            "moved": "redirects",
            "other": "not with",
            "framing": "X-Frame",
            "plain": "WebSockets",
        }
        for kind, cause in causes.items():
            line = await live_line(world, capsys, web_url=str(server.make_url(f"/{kind}")))
            assert line.startswith("FAIL") and cause in line
    await world.stop()
    assert re.match("warn .* No bot is running", await live_line(world, capsys))
    await world.start()


def test_stray_files_in_the_package_stop_nothing(tmp_path):
    package = shutil.copytree(STATIC.parents[1], tmp_path / "bot")
    strays = {
        "web/static": (".DS_Store", "._main.js", "main.js~", "Thumbs.db", "README"),
        "views/locales": ("._en.ftl", "en copy.ftl"),
        "views/pictures/art": ("._back.svg",),
    }
    for folder, names in strays.items():
        for name in names:
            (package / folder / name).write_bytes(b"\0\5\26\7\xff")
    script = """if True:
        from bot.views.address import Address
        from bot.views.language import LANGUAGES
        from bot.views.pictures.deck import BACK, card_svg
        from bot.web.assets import Assets, __file__
        card_svg(BACK, "neapolitan", False, small=False)
        print(__file__, Assets(Address("https://a.example", "1:a"), []).release, *LANGUAGES)
    """
    said = subprocess.check_output([sys.executable, "-c", script], cwd=tmp_path, text=True)
    release = Assets(Address("https://a.example", "1:a"), []).release
    assert said.split() == [str(package / "web/assets.py"), release, *LANGUAGES]
