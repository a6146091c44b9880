"""Whole hands on the live table, in Chromium, through the sandbox's sheet."""

import asyncio
from contextlib import AsyncExitStack, asynccontextmanager

from playwright.async_api import expect

from bot.app import running
from bot.ops.settings import Settings
from bot.sandbox import open_sandbox
from tests.network import forwarding
from tests.redis_servers import claim_port
from tests.sandbox.browser import open_chat, open_page, play_as
from tests.stand_ins import StackedLuck
from tests.web.layout import OUT_OF_PLACE
from tests.world import TOKEN

SMALL_PHONE = {"width": 360, "height": 640}
GLANCE_SECONDS = 1
expect.set_options(timeout=20_000)


class Phones:
    def __init__(self, tg, page, line, luck):
        self.tg, self.page, self.line, self.luck = tg, page, line, luck
        self.people = {user.name: user for user in tg.users.values()}

    def sheet(self, name):
        return self.page.locator(f'[data-app-of="{self.people[name].id}"]')

    def app(self, name):
        return self.sheet(name).frame_locator("iframe")

    async def open(self, name):
        await play_as(self.page, name)
        await (await open_chat(self.page, "group")).locator('[data-url*="startapp"]').last.click()
        await expect(self.app(name).locator("main")).to_be_visible()
        return self.app(name)

    async def button(self, name, move):
        await play_as(self.page, name)
        return self.app(name).locator(f'[data-move="{move}"][aria-disabled="false"]')

    async def tap(self, name, move):
        await (await self.button(name, move)).click()

    async def sit_down(self):
        await self.page.locator('[data-callback="new"]').click()
        anna, bruno = await self.open("Anna"), await self.open("Bruno")
        await self.tap("Bruno", "join")
        return anna, bruno


@asynccontextmanager
async def open_phones(redis_server, folder, **options):
    """The pages reach the bot over a line that can be cut."""
    port, claim = claim_port()
    async with AsyncExitStack() as stack:
        stack.enter_context(claim)
        tg = await stack.enter_async_context(open_sandbox(TOKEN))
        line = await stack.enter_async_context(forwarding(lambda: port))
        tg.main_app, luck = f"http://{line.address}/app/", StackedLuck()
        settings = Settings(
            telegram_bot_token=TOKEN,
            telegram_api_url=tg.url,
            redis_url=redis_server.url,
            redis_may_lose_data=True,
            data_dir=folder,
            web_url=tg.main_app,
            port=port,
        )
        await stack.enter_async_context(running(settings, random_source=luck))
        page = await stack.enter_async_context(open_page(tg.url, SMALL_PHONE, **options))
        complaints = []
        page.on("console", lambda said: complaints.append(said.text))
        yield Phones(tg, page, line, luck)
        assert [text for text in complaints if "WebSocket" not in text] == []


async def test_two_hands_by_thumb_and_keyboard_across_a_cut_line(redis_server, tmp_path):
    async with open_phones(redis_server, tmp_path) as phones:
        name = phones.people["Bruno"].name = "<img src=x>"
        page = phones.page
        phones.people[name] = phones.people["Bruno"]
        phones.luck.stacked += ["3d Fd 2b Fs 1s 4s", "7c 2s Rd"]
        await page.reload()
        await page.locator('[data-callback="new"]').click()
        anna, bruno = await phones.open("Anna"), await phones.open(name)
        await phones.tap(name, "join")
        await expect(anna.locator("#others .name")).to_have_text(name)
        await phones.tap("Anna", "deal")
        await expect(anna.locator("#others").get_by_alt_text("face down")).to_be_attached()

        bet = await phones.button(name, "bet")
        await bruno.get_by_role("button", name="50", exact=True).click()
        await bruno.get_by_role("button", name="One chip less").click()
        await expect(bruno.get_by_role("slider")).to_have_attribute("aria-disabled", "false")
        await bruno.get_by_role("slider", name="Bet").press("ArrowLeft")
        await expect(bet).to_have_text("Bet 48")
        await page.keyboard.press("Enter")
        await phones.tap(name, "hit")
        await expect(bruno.locator("#own .total")).to_have_text("5")
        await expect(bruno.get_by_role("status")).to_contain_text(
            "Bet 48, 3 of Coins, 2 of Clubs, 5"
        )

        phones.line.cut()
        await expect(bruno.get_by_role("alert").first).to_contain_text("No connection")
        await phones.tap(name, "hit")
        phones.line.is_cut = False
        await expect(bruno.locator("#own .total")).to_have_text("5½")
        await expect(bruno.locator("#offline")).to_be_hidden()
        await phones.tap(name, "stand")
        await phones.tap("Anna", "hit")
        await phones.tap("Anna", "stand")
        await expect(bruno.locator("#result")).to_contain_text("You win 48!You are closer")
        await expect(phones.sheet(name)).to_have_attribute("data-haptic", "notification success")

        await phones.tap("Anna", "deal")
        bet = await phones.button(name, "bet")
        await expect(bet).to_have_text("Bet 48")
        await expect(bruno.locator("#result")).to_be_visible()
        await asyncio.sleep(GLANCE_SECONDS)
        await bet.click()
        await expect(bruno.locator("#result")).to_be_hidden()
        await phones.tap(name, "hit")
        await expect(anna.locator(".fanfare")).to_contain_text("Reale!")
        await phones.tap("Anna", "stand")
        await anna.get_by_role("button", name="The last hands").click()
        await expect(anna.get_by_role("dialog")).to_contain_text("+96")


async def test_a_folded_page_hands_over_to_the_chat(redis_server, tmp_path):
    async with open_phones(redis_server, tmp_path, color_scheme="dark") as phones:
        _, bruno = await phones.sit_down()
        await expect(bruno.locator("footer")).to_have_css("background-color", "rgb(33, 45, 59)")
        await phones.page.emulate_media(color_scheme="light")  # which comes as integers
        await expect(bruno.locator("footer")).to_have_css("background-color", "rgb(255, 255, 255)")
        await phones.tap("Anna", "deal")
        await phones.button("Bruno", "bet")
        await phones.sheet("Bruno").locator("[data-fold]").click()
        private = await open_chat(phones.page, "private")
        await private.locator('[data-callback^="bet:20"]').click()
        await private.locator("[data-app]").last.click()
        await expect(phones.app("Bruno").locator("#own .stack")).to_have_text("20")


async def test_somebody_who_never_started_the_bot_lets_it_write(redis_server, tmp_path):
    async with open_phones(redis_server, tmp_path) as phones:
        await phones.sit_down()
        await phones.open("Dino")
        await phones.tap("Dino", "join")
        await phones.sheet("Dino").get_by_role("button", name="Allow").click()
        await phones.sheet("Dino").locator("[data-close]").click()
        await expect(await open_chat(phones.page, "private")).to_contain_text("You allowed")
        assert (
            phones.people["Dino"].private.messages[0].update.body["message"]["write_access_allowed"]
        )


async def test_twelve_seats_fit_a_small_phone_and_keep_still_if_asked(redis_server, tmp_path):
    async with open_phones(redis_server, tmp_path, reduced_motion="reduce") as phones:
        anna, bruno = await phones.sit_down()
        for seats in range(3, 13):
            await phones.tap("Anna", "add-computer")
            await expect(anna.locator(".seat")).to_have_count(seats)
        await phones.tap("Anna", "deal")
        await expect(bruno.locator(".seat .card")).to_have_count(12)
        body = bruno.locator("body")
        moving = "() => document.getAnimations().map((one) => one.effect.target.localName)"
        assert {*await body.evaluate(moving)} <= {"rect"}  # the clocks
        assert await body.evaluate(OUT_OF_PLACE) == []
        await phones.page.set_viewport_size({"width": 740, "height": 390})
        assert await body.evaluate(OUT_OF_PLACE) == []
        await phones.page.set_viewport_size({"width": 1100, "height": 800})
        assert await body.evaluate(OUT_OF_PLACE) == []


async def test_outside_telegram_the_page_says_how_to_open_it(redis_server, tmp_path):
    async with open_phones(redis_server, tmp_path, locale="it-IT") as phones:
        await phones.page.goto(phones.tg.main_app)
        await expect(phones.page.locator("#curtain")).to_contain_text("Apri il tavolo da Telegram")
