from urllib.parse import urlencode

import aiohttp
import pytest
from playwright.async_api import expect
from telegram import InputMediaPhoto

from bot.sandbox import open_sandbox
from tests.sandbox.browser import (
    DESKTOP,
    open_chat,
    open_page,
    play_as,
    say,
    set_language,
    share_with,
)
from tests.sandbox.client import TOKEN, keyboard, picture, until

SMALL_PHONE = {"width": 390, "height": 720}
NARROW_PHONE = {"width": 360, "height": 720}
QUOTE = "<blockquote expandable>" + "\n".join("123456") + "</blockquote>"


@pytest.fixture
async def tg(clock):
    async with open_sandbox(TOKEN, now=clock, record=True) as server:
        yield server


@pytest.fixture
def group(tg):
    [group] = groups(tg)
    return group


def groups(tg):
    return [chat for chat in tg.chats.values() if not chat.user]


def buttons(*data):
    return keyboard(*({"text": each.partition(":")[0], "callback_data": each} for each in data))


def share_button(link, text):
    url = f"https://t.me/share/url?{urlencode({'url': link, 'text': text})}"
    return keyboard({"text": "Invite", "url": url})


async def answer(tg, api, **params):
    await until(lambda: tg.open_taps)
    await api("answerCallbackQuery", callback_query_id=next(iter(tg.open_taps)), **params)


async def test_a_second_run_has_the_same_group_and_new_ids(api, group):
    added, notice = await api("getUpdates")
    assert added["my_chat_member"]["new_chat_member"]["status"] == "member"
    async with open_sandbox(TOKEN, record=True) as later:
        added_again, notice_again = (update.body for update in later.updates.log)
    assert added_again["my_chat_member"]["chat"]["id"] == group.id
    assert added_again["update_id"] > notice["update_id"]
    assert notice_again["message"]["message_id"] > notice["message"]["message_id"]


@pytest.mark.parametrize(
    "headers",
    [{"Host": "other.test"}, {"Origin": "http://other.test"}, {"Sec-Fetch-Site": "cross-site"}],
)
async def test_other_sites_are_refused(tg, api, group, headers):
    async with api.session.post(f"{tg.url}/page/players", headers=headers) as response:
        assert response.status == 403
    assert len(group.members) == 4


async def test_bad_requests_are_told_why(tg, group):
    anna = group.members[0].id
    async with aiohttp.ClientSession(f"{tg.url}/page/") as session:

        async def refusal(action, **fields):
            async with session.post(action, json=fields) as response:
                return (await response.json()).get("description")

        assert "no such player" in await refusal("say", user="x", text="Ciao")
        assert "1 to 4096" in await refusal("say", user=anna, text=" ")
        assert "gone" in await refusal("tap", user=anna, message=1, data="hit")
        assert "de, fr, pt-br" in await refusal("language", language="nl")
        assert "de, fr, pt-br" in await refusal("own-language", user=anna, language="pt")
        assert "no such player" in await refusal("own-language", language="de")
        assert "no such player" in await refusal("share", user=anna, to=1, text="t.me")
        assert "another player" in await refusal("share", user=anna, to=anna, text="t.me")
        assert "1 to 4096" in await refusal("share", user=anna, to=anna + 1, text="x" * 4097)
        added = [await refusal("players") for _ in range(10)]
    assert added == [None] * 9 + ["Bad Request: the group has its 13 players"]


async def test_a_newcomer_finds_their_way_round(tg, api, clock, group):
    anna, bruno, _, dino = group.members
    await api("setMyCommands", commands=[{"command": "newgame", "description": "Apri"}])
    async with open_page(tg.url, locale="it-IT") as page:
        assert anna.language == "it"
        chat = await open_chat(page, "group")
        await chat.locator("[data-menu]").click()
        await chat.locator('[data-command="/newgame"]').click()
        await expect(chat.locator('[data-from="Anna"]')).to_contain_text("/newgame@SetteEMezzoBot")

        deadline = f'<tg-time unix="{int(clock.time) + 150}" format="r">soon</tg-time>'
        link = {"text": "Card", "url": f"https://t.me/{tg.bot.username}?start=card"}
        markup = keyboard({"text": "Hit", "callback_data": "hit"}, link)
        text = f"🃏 <b>&lt;img src=x&gt; <i>A &amp; B</i></b> {deadline}"
        await api.send(group, text, parse_mode="HTML", reply_markup=markup)
        await expect(chat.locator("[data-from=bot] .text > b")).to_have_text("<img src=x> A & B")
        await expect(chat.locator("time")).to_have_text("tra 2 minuti")

        await api.send(bruno.private, "Re di coppe")
        await expect(page.locator('[data-player="Bruno"] .badge')).to_have_text("1")
        await expect(page.get_by_text("Re di coppe")).to_have_count(0)
        await play_as(page, "Bruno")
        for alert, role in ((False, "status"), (True, "alertdialog")):
            await chat.locator('[data-callback="hit"]').click()
            await until(lambda: tg.open_taps)
            [tap] = tg.open_taps.values()
            assert (tap.user, tap.data) == (bruno, "hit")
            await answer(tg, api, text="7½", show_alert=alert)
            await expect(page.get_by_role(role)).to_contain_text("7½")
        await page.get_by_role("button", name="OK").click()

        await play_as(page, "Dino")
        assert not dino.started
        await chat.locator("[data-url]").click()
        await expect(page.locator("[data-chat=private] article")).to_be_visible()
        await say(page, "private", "/newgame")
        await until(lambda: len(dino.private.messages) == 2)
        assert [message.text for message in dino.private.messages] == ["/start card", "/newgame"]

        await expect(chat).to_be_hidden()
        await page.set_viewport_size(DESKTOP)
        await expect(chat).to_be_visible()


async def test_the_welcome_waits_for_the_browser_and_languages_do_not_mix(tmp_path):
    async with open_sandbox(TOKEN, record=True, folder=tmp_path) as tg:
        assert not tg.updates.log
        async with open_page(tg.url, locale="es-MX") as page:
            await say(page, "group", "Hola")
            await expect(page.get_by_text("Hola")).to_be_visible()
            await page.locator("#language").select_option("it")
            await expect(page.get_by_text("Hola")).to_have_count(0)
            await page.locator("#language").select_option("es")
            await expect(page.get_by_text("Hola")).to_be_visible()
    added = [u.body["my_chat_member"] for u in tg.updates.log if "my_chat_member" in u.body]
    assert [change["from"]["language_code"] for change in added] == ["es", "it"]
    assert [change["chat"]["id"] for change in added] == [group.id for group in groups(tg)]


async def test_an_answer_reaches_only_the_player_who_tapped(tg, api, group):
    await api.send(group, reply_markup=buttons("peek"))
    async with open_page(tg.url) as page:
        peek = page.locator("[data-callback]")
        await peek.click()
        await play_as(page, "Bruno")
        await answer(tg, api, text="Re di coppe", show_alert=True)
        await expect(peek).not_to_have_attribute("aria-busy", "true")
        await expect(page.get_by_role("alertdialog")).to_be_hidden()
        await play_as(page, "Anna")
        await expect(page.get_by_role("alertdialog")).to_contain_text("Re di coppe")


async def test_ways_between_the_chats(tg, api, group):
    supergroup = str(group.id).removeprefix("-100").lstrip("0")
    await api("setMyDescription", description="A card game")
    table = await api.send(group, "Table", reply_markup=buttons("join"))
    await api.send(group, "\n".join("x" * 60))
    async with open_page(tg.url) as page:
        await play_as(page, "Dino")
        private = await open_chat(page, "private")
        await expect(private.get_by_text("A card game")).to_be_visible()
        await (await open_chat(page, "group")).locator("[data-callback]").click()
        await answer(tg, api, url=f"t.me/{tg.bot.username}?start=join")
        await expect(private.locator("article")).to_contain_text("/start join")

        await page.reload()
        await expect(private.locator("article")).to_be_visible()

        back = {"text": "Back", "url": f"https://t.me/c/{supergroup}/{table.id}"}
        await api.send(group.members[3].private, reply_markup=keyboard(back))
        await private.locator("[data-url]").click()
        await expect(
            page.locator(f'[data-chat=group] [data-message="{table.id}"]')
        ).to_be_in_viewport()


async def test_replying_copying_and_expanding(tg, api, group):
    copy = keyboard({"text": "Copy", "copy_text": {"text": "c0ffee"}})
    table = await api.send(group, f"Table\n{QUOTE}", parse_mode="HTML", reply_markup=copy)
    async with open_page(tg.url, permissions=["clipboard-read", "clipboard-write"]) as page:
        await page.locator("[data-copy]").click()
        await expect(page.get_by_role("status")).to_have_text("Copied")
        assert await page.evaluate("navigator.clipboard.readText()") == "c0ffee"

        quote = page.locator("blockquote")
        collapsed = (await quote.bounding_box())["height"]
        await quote.click()
        assert collapsed / (await quote.bounding_box())["height"] == pytest.approx(3 / 6, abs=0.05)
        edit = {"chat_id": group.id, "message_id": table.id, "parse_mode": "HTML"}
        await api("editMessageText", text=f"Dealt\n{QUOTE}", **edit)
        await expect(page.locator("article")).to_contain_text("Dealt")
        await expect(quote).to_have_attribute("aria-expanded", "true")

        await page.locator("[data-reply]").click()
        await say(page, "group", "carta")
        await expect(page.locator("[data-from=Anna] [data-jump]")).to_contain_text("Dealt")
        await expect(page.locator("[data-chat=group] .replying")).to_be_hidden()
        await say(page, "group", "ciao")
        await until(lambda: group.messages[-1].text == "ciao")
    move, chatter = group.messages[-2:]
    assert move.update.body["message"]["reply_to_message"]["message_id"] == table.id
    assert chatter.update is None


async def test_the_focus_follows_its_button_and_no_other(tg, api, group):
    table = await api.send(group, reply_markup=buttons("hit:1", "stand:1"))
    where = {"chat_id": group.id, "message_id": table.id}
    async with open_page(tg.url) as page:
        await page.locator('[data-callback="hit:1"]').focus()
        await api("editMessageReplyMarkup", reply_markup=buttons("stand:2", "hit:2"), **where)
        await expect(page.locator('[data-callback="hit:2"]')).to_be_focused()
        moved = await api.send(group, reply_markup=buttons("hit:3"))
        await api("deleteMessage", **where)
        await expect(page.locator('[data-callback="hit:3"]')).to_be_focused()
        where["message_id"] = moved.id
        await api("editMessageReplyMarkup", reply_markup=buttons("deal:4"), **where)
        await expect(page.locator("article")).to_be_focused()


async def test_a_phone_has_telegrams_sizes_and_an_edit_moves_nothing(tg, bot, group):
    await bot.send_message(group.id, "\n".join("x" * 60))
    table = await bot.send_photo(group.id, picture(600, 300))
    async with open_page(tg.url, SMALL_PHONE) as page:
        scroller, image = page.locator(".scroller:visible"), page.locator("img")
        assert (await scroller.bounding_box())["height"] == 720 - 56 - 48
        await expect(page.locator("#hint")).to_be_in_viewport()
        await play_as(page, "Bruno")
        await expect(page.locator("#hint")).not_to_be_in_viewport()
        await scroller.evaluate("node => node.scrollTop = -100")
        before = await image.bounding_box()
        edited = await table.edit_media(InputMediaPhoto(picture(300, 600)))
        await expect(image).to_have_attribute("src", f"/page/photo/{edited.photo[0].file_id}")
        after = await image.bounding_box()
        assert (before["width"], before["height"]) == (300, 150)
        assert after == pytest.approx(before | {"height": 380}, abs=1)


async def test_an_answer_with_a_text_leads_nowhere(tg, api, group):
    await api.send(group, reply_markup=buttons("join"))
    async with open_page(tg.url) as page:
        await page.locator("[data-callback]").click()
        await answer(tg, api, text="Start me", url=f"t.me/{tg.bot.username}?start=join")
        await expect(page.get_by_role("status")).to_have_text("Start me")
        await expect(page.locator("[data-chat=private]")).to_be_hidden()
    assert not group.members[0].private.messages


async def test_a_tapped_command_loses_its_argument_and_code_is_copied_whole(tg, api, group):
    private = group.members[0].private
    await api.send(private, "/verify 11 or <code>/verify 12</code>", parse_mode="HTML")
    async with open_page(tg.url, permissions=["clipboard-read", "clipboard-write"]) as page:
        chat = await open_chat(page, "private")
        await chat.locator("code").click()
        await expect(page.get_by_role("status")).to_have_text("Copied")
        assert await page.evaluate("navigator.clipboard.readText()") == "/verify 12"
        await chat.locator("[data-command]").click()
        await expect(chat.locator("[data-from=Anna]")).to_be_visible()
    assert [message.text for message in private.messages[1:]] == ["/verify"]


async def test_a_private_text_becomes_a_landscape_photo_and_then_another(tg, bot, group):
    anna = group.members[0]
    square = (await bot.send_photo(group.id, picture(500, 500))).photo[0].file_id
    sent = await bot.send_message(anna.id, "Lobby")
    async with open_page(tg.url, NARROW_PHONE) as page:
        chat = await open_chat(page, "private")
        await expect(chat.locator(".text")).to_have_text("Lobby")
        image = chat.locator("img")
        for media, width, height in [(picture(640, 480), 640, 225), (square, 500, 300)]:
            await sent.edit_media(InputMediaPhoto(media, "Dealt"))
            await expect(image).to_have_js_property("naturalWidth", width)
            await expect(image).to_be_in_viewport(ratio=1)
            await expect(chat.locator(".text")).to_have_text("Dealt")
            box = await image.bounding_box()
            assert (box["width"], box["height"]) == (300, height)


@pytest.mark.parametrize("kind", ["group", "private"])
async def test_a_label_too_long_for_a_phone_is_cut(tg, api, group, kind):
    chat = group if kind == "group" else group.members[0].private
    await api.send(chat, reply_markup=buttons("Hit", "Stand on whatever comes next"))
    async with open_page(tg.url, NARROW_PHONE) as page:
        labels = (await open_chat(page, kind)).locator("[data-callback]")
        await expect(labels.last).to_have_css("text-overflow", "ellipsis")
        cut = await labels.evaluate_all("all => all.map(b => b.scrollWidth > b.clientWidth)")
        assert cut == [False, True]
        short, long = [await label.bounding_box() for label in await labels.all()]
        assert (long["width"], long["height"]) == pytest.approx((short["width"], 44), abs=1)


async def test_a_player_has_their_own_phone_language(tg, api, group):
    for code, text in (("", "Play"), ("pt", "Jogar")):
        commands = [{"command": "newgame", "description": text}]
        await api("setMyCommands", commands=commands, language_code=code)
        await api("setMyDescription", description=f"{text} 7½", language_code=code)
    async with open_page(tg.url, NARROW_PHONE) as page:
        updates = len(tg.updates.log)
        await play_as(page, "Bruno")
        await set_language(page, "pt-br")
        assert [player.language for player in group.members] == ["en", "pt-br", "en", "en"]
        assert len(tg.updates.log) == updates
        await expect(page.locator("#language")).to_have_value("en")

        for name, code, text in (("Bruno", "pt-br", "Jogar"), ("Anna", "en", "Play")):
            await play_as(page, name)
            chat = await open_chat(page, "private")
            await expect(page.get_by_label(f"Language of {name}’s phone")).to_have_value(code)
            await expect(chat.locator(".about")).to_have_text(f"{text} 7½")
            await chat.locator("[data-menu]").click()
            await chat.locator("[data-command]", has_text=text).click()
            await expect(chat.locator("article")).to_be_visible()
            assert tg.updates.log[-1].body["message"]["from"]["language_code"] == code

        await page.locator("#language").select_option("de")
        await expect(page.locator("#own-language")).to_have_value("de")
        await page.locator("#language").select_option("en")
        await expect(page.locator("[data-player=Bruno]")).to_have_attribute(
            "data-language", "pt-br"
        )


async def test_all_six_languages_fit_a_narrow_phone(tg):
    async with open_page(tg.url, NARROW_PHONE, locale="pt-BR") as page:
        await expect(page.locator("#language")).to_have_value("pt-br")
        await open_chat(page, "private")
        own, names = page.locator("#own-language"), set()
        for code in ("en", "it", "es", "de", "fr", "pt-br"):
            await page.locator("#language").select_option(code)
            await expect(own).to_have_value(code)
            names.add(await own.get_attribute("aria-label"))
            for control in ("#own-language", ".switch:visible", "[data-player=Dino]"):
                await expect(page.locator(control)).to_be_in_viewport(ratio=0.99)
    assert len(names) == 6


async def test_a_link_passes_to_a_friend_who_never_started_the_bot(tg, api, group):
    anna, _, _, dino = group.members
    parameter = "aZ09_-" * 10 + "end-"
    link, text = f"https://t.me/{tg.bot.username}?start={parameter}", "<b>7½</b> & 1+1?"
    await api.send(anna.private, reply_markup=share_button(link, text))
    async with open_page(tg.url, NARROW_PHONE) as page:
        chat, updates = await open_chat(page, "private"), len(tg.updates.log)
        await chat.locator("[data-url]").click()
        sheet = page.get_by_role("dialog", name="Share with")
        choices = sheet.locator("[data-share-to]")
        offered = await choices.evaluate_all("all => all.map(b => b.dataset.shareTo)")
        assert offered == ["group", "Bruno", "Carla", "Dino"]
        await sheet.get_by_role("button", name="Cancel").click()
        await expect(sheet).to_be_hidden()

        await chat.locator("[data-url]").click()
        await share_with(page, "Dino")
        await expect(page.get_by_role("status")).to_have_text("Sent to Dino")
        await expect(page.locator("#players .badge:visible")).to_have_count(1)
        await expect(page.locator("[data-player=Dino] .badge")).to_have_text("1")
        await play_as(page, "Dino")
        shared = chat.locator("[data-from=Anna]")
        await expect(shared.locator(".sender")).to_have_text("From Anna, not from the bot")
        await expect(shared.locator(".text")).to_have_text(f"{link}\n{text}")
        await expect(shared.locator("[data-reply]")).to_have_count(0)
        await expect(page.locator("[data-shared-link]")).to_be_in_viewport(ratio=0.99)
        assert (len(tg.updates.log), dino.started) == (updates, False)

        await page.locator("[data-shared-link]").click()
        await expect(chat.locator("[data-from=Dino]")).to_be_visible()
    [update] = tg.updates.log[updates:]
    assert update.body["message"]["text"] == f"/start {parameter}"
    assert update.body["message"]["chat"]["id"] == dino.id
    assert dino.started


async def test_a_link_shared_with_the_group_starts_the_bot_for_whoever_taps(tg, api, group):
    anna, bruno, *_ = group.members
    link = f"https://t.me/{tg.bot.username}?start=duel"
    await api.send(anna.private, reply_markup=share_button(link, "Play"))
    async with open_page(tg.url) as page:
        await (await open_chat(page, "private")).locator("[data-url]").click()
        await share_with(page, "group")
        posted = group.messages[-1]
        assert (posted.sender, posted.text, posted.update) == (anna, f"{link}\nPlay", None)
        await play_as(page, "Bruno")
        await page.locator("[data-chat=group] [data-from=Anna] [data-url]").click()
        await expect(page.locator("[data-chat=private] [data-from=Bruno]")).to_be_visible()
    assert [message.text for message in bruno.private.messages] == ["/start duel"]


async def test_a_link_with_a_bad_start_parameter_only_opens_the_chat(tg, api, group):
    parameters = ("x" * 65, "a%20b", "ok")
    await api.send(group, " ".join(f"t.me/{tg.bot.username}?start={p}" for p in parameters))
    async with open_page(tg.url) as page:
        for index in range(len(parameters)):
            await (await open_chat(page, "group")).locator("[data-url]").nth(index).click()
            await expect(page.locator("[data-chat=private]")).to_be_visible()
        await expect(page.get_by_text("/start ok")).to_be_visible()
    assert [message.text for message in group.members[0].private.messages] == ["/start ok"]
