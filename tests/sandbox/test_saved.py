import contextlib
import json

import aiohttp
import telegram

from bot.sandbox import open_sandbox
from tests.sandbox.client import TOKEN, picture, until


@contextlib.asynccontextmanager
async def run(folder):
    async with (
        open_sandbox(TOKEN, folder=folder) as tg,
        aiohttp.ClientSession(f"{tg.url}/page/", raise_for_status=True) as page,
        telegram.Bot(TOKEN, base_url=f"{tg.url}/bot") as bot,
    ):
        yield tg, page, bot


async def state(page):
    return await (await page.get("state?language=it")).json()


async def test_players_and_open_hands_outlast_a_restart(tmp_path):
    async with run(tmp_path) as (tg, page, bot):
        group = (await state(page))["group"]["id"]
        await page.post("players")
        dino = tg.chats[group].members[3]
        await page.post("say", json={"user": dino.id, "chat": "private", "text": "/start"})
        hit = telegram.InlineKeyboardMarkup([[telegram.InlineKeyboardButton("Hit", None, "hit")]])
        table = await bot.send_photo(
            group, picture(), "<b>Anna</b>", reply_markup=hit, parse_mode="HTML"
        )
        await page.post("language", json={"language": "es"})
        await until((tmp_path / "chats.json").exists)  # before any orderly stop

    async with run(tmp_path) as (tg, page, bot):
        assert (await state(page))["language"] == "es"
        await page.post("language", json={"language": "it"})
        players = (await state(page))["players"]
        assert [player["started"] for player in players] == [True] * 5
        assert not await bot.get_updates()
        kept = tg.chats[group].by_id[table.id]
        assert (kept.text, kept.photo, kept.keyboard) == (
            "Anna",
            picture(),
            hit.to_dict()["inline_keyboard"],
        )
        await bot.delete_message(group, table.id)
    assert not list(tmp_path.glob("*.photo"))


async def test_own_languages_and_shared_links_outlast_a_restart(tmp_path):
    async with run(tmp_path) as (_, page, _):
        anna, bruno, *_ = (player["id"] for player in (await state(page))["players"])
        await page.post("own-language", json={"user": bruno, "language": "pt-br"})
        await page.post("share", json={"user": bruno, "to": anna, "text": "t.me/Bot?start=x"})

    async with run(tmp_path) as (_, page, _):
        kept = await state(page)
    assert [player["language"] for player in kept["players"]] == ["it", "pt-br", "it", "it"]
    [shared] = kept["private"]["messages"]
    assert (shared["from"]["id"], shared["text"]) == (bruno, "t.me/Bot?start=x")


async def test_a_file_without_own_languages_loads(tmp_path):
    family = {"language": "es", "started": [True] * 5, "chats": []}
    (tmp_path / "chats.json").write_text(json.dumps({"language": "es", "families": [family]}))
    async with run(tmp_path) as (_, page, _):
        assert [player["language"] for player in (await state(page))["players"]] == ["es"] * 5


async def test_damaged_chats_are_set_aside(tmp_path, caplog):
    (tmp_path / "chats.json").write_text('{"families": [')
    async with run(tmp_path) as (_, page, _):
        assert len((await state(page))["players"]) == 4
    assert "the chats start empty" in caplog.text
    assert (tmp_path / "chats.damaged").read_text() == '{"families": ['


async def test_a_folder_that_cannot_be_written_does_not_stop_play(tmp_path, caplog):
    (tmp_path / "file").touch()
    async with run(tmp_path / "file") as (_, page, _):
        assert (await state(page))["language"] == "it"
    assert "will not outlast" in caplog.text
