import aiohttp
import pytest
from playwright.async_api import expect

from bot.sandbox import open_sandbox
from tests.sandbox.browser import DESKTOP, open_chat, open_page, play_as, say
from tests.sandbox.client import TOKEN, keyboard, until


@pytest.fixture
async def tg(clock):
    async with open_sandbox(TOKEN, now=clock, record=True) as server:
        yield server


@pytest.fixture
def group(tg):
    [group] = (chat for chat in tg.chats.values() if not chat.user)
    return group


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
        assert "en, it, es" in await refusal("language", language="fr")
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
        buttons = keyboard({"text": "Hit", "callback_data": "hit"}, link)
        text = f"🃏 <b>&lt;img src=x&gt; <i>A &amp; B</i></b> {deadline}"
        await api.send(group, text, parse_mode="HTML", reply_markup=buttons)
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
            await api("answerCallbackQuery", callback_query_id=tap.id, text="7½", show_alert=alert)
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
