"""A newcomer's game, on the sandbox's page in a real browser."""

import asyncio

from playwright.async_api import expect

from bot.app import running
from bot.ops.settings import Settings
from bot.sandbox import open_sandbox
from tests.sandbox.browser import open_chat, open_page, play_as, say
from tests.stand_ins import ManualClock, StackedLuck
from tests.world import TOKEN


async def hurry(clock):
    """Time runs at five times its speed, but only as fast as this loop does."""
    while True:
        await asyncio.sleep(0.02)
        until = clock.time + 0.1
        while clock.fire_next(until):
            pass
        clock.time = until


async def test_a_whole_game_in_the_browser(redis_server, tmp_path):
    luck = StackedLuck()
    luck.stacked.append("6d Fd 5b")
    clock = ManualClock()
    async with open_sandbox(TOKEN, 0, now=clock.now) as tg, open_page(tg.url) as page:
        settings = Settings(
            telegram_bot_token=TOKEN,
            telegram_api_url=tg.url,
            redis_url=redis_server.url,
            redis_may_lose_data=True,
            data_dir=tmp_path,
        )
        group = page.locator('[data-chat="group"]')

        async def tap(name, verb, kind="group"):
            await play_as(page, name)
            await (await open_chat(page, kind)).locator(f'[data-callback^="{verb}"]').last.click()

        async def shows(text):
            await expect(group).to_contain_text(text, timeout=20_000)

        async with running(settings, clock, luck):
            ticking = asyncio.create_task(hurry(clock))
            await tap("Anna", "new")
            await tap("Dino", "join")
            await shows("2/12 seats")
            await tap("Anna", "deal")

            await tap("Dino", "peek")
            alert = page.get_by_role("alertdialog")
            await expect(alert).to_contain_text("6 of Coins")
            await alert.get_by_role("button").click()
            await group.locator('[data-url$="start=card"]').last.click()
            await expect(page.locator('[data-chat="private"] img')).to_be_visible(timeout=20_000)
            await tap("Dino", "bet:50", "private")
            await tap("Dino", "stand")

            await shows("Anna, you are the bank")
            await tap("Anna", "hit")
            await shows("= 5½")
            await tap("Anna", "stand")
            await shows("Dino +50 → 1,050")
            await expect(group.locator("img").last).to_be_visible()
            await say(page, "group", "/stop")
            await shows("🟢 Dino +50")
            ticking.cancel()
    assert tg.rate_limited == 0
