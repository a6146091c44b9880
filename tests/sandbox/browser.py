"""The sandbox's page in the system's Chromium."""

import contextlib
import os
import shutil

import pytest
from playwright.async_api import async_playwright, expect

PHONE = {"width": 390, "height": 844}
DESKTOP = {"width": 1100, "height": 800}


@contextlib.asynccontextmanager
async def blank_page(viewport=PHONE, locale="en-GB", **options):
    """Yield a Playwright page. A script error fails the test."""
    chromium = shutil.which("chromium") or shutil.which("chromium-browser")
    if not chromium:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("chromium is not on PATH")
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=chromium)
        page = await browser.new_page(viewport=viewport, locale=locale, **options)
        errors = []
        page.on("pageerror", lambda error: errors.append(error))
        yield page
        await browser.close()
    assert not errors


@contextlib.asynccontextmanager
async def open_page(url, *args, **options):
    """Yield a page on the sandbox at `url`, ready to play."""
    async with blank_page(*args, **options) as page:
        await page.goto(url)
        await page.locator("[data-player]").first.wait_for()
        yield page


async def play_as(page, name):
    player = page.locator(f'[data-player="{name}"]')
    await player.click()
    await expect(player).to_have_attribute("aria-pressed", "true")


async def open_chat(page, kind):
    """Bring "group" or "private" on screen, and return it."""
    chat = page.locator(f'[data-chat="{kind}"]')
    if not await chat.is_visible():
        await page.locator(".switch:visible").click()
    return chat


async def say(page, kind, text):
    box = (await open_chat(page, kind)).get_by_role("textbox")
    await box.fill(text)
    await box.press("Enter")


async def set_language(page, code):
    """Set the current player's phone language, and come back to the chat that was on screen."""
    was_open = await page.locator("body").get_attribute("data-open")
    await open_chat(page, "private")
    await page.locator("#own-language").select_option(code)
    player = page.locator('[data-player][aria-pressed="true"]')
    await expect(player).to_have_attribute("data-language", code)
    await open_chat(page, was_open)


async def share_with(page, name):
    """Pick a player or "group" in the open share sheet, and wait until it is sent."""
    async with page.expect_response(lambda r: r.url.endswith(("/share", "/say"))) as sent:
        await page.locator(f'[data-share-to="{name}"]').click()
    assert (await sent.value).ok
