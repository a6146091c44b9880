"""No button's label is cut on a narrow phone, in any language."""

import os
import shutil
import subprocess
from dataclasses import replace
from itertools import product

import pytest
from playwright.async_api import expect

from bot.chat.api import GameBot
from bot.chat.messages import settings
from bot.chat.messages.keyboards import card_keyboard, result_keyboard
from bot.chat.messages.table import table_message
from bot.chat.messages.venue import FriendsView, Venue
from bot.game.rules import PRESETS
from bot.game.table.club import Club, Kind
from bot.sandbox import open_sandbox
from bot.views.language import LANGUAGES, catalog, words
from bot.views.view_model import view_model
from tests.sandbox.browser import open_page
from tests.stand_ins import ManualClock
from tests.views.screens import Watched
from tests.world import TOKEN

LONG_NAME = "Massimiliano Ma…"


def keyboards(say):
    venues = {
        Kind.GROUP: Venue("bot"),
        Kind.SOLO: Venue("bot", solo=True),
        Kind.FRIENDS: Venue("bot", friends=FriendsView("https://t.me", True, True)),
    }
    for seed, (rules, kind) in enumerate(product(PRESETS.values(), Kind)):
        extras = {"hints": True, "min_bet": (10, 50, 50)[seed // 4], "burn": True}
        evening = Watched(kind, rules.play | extras, seed)
        opens_page = {"text": say("button-live")} if seed % 2 else None
        club, venue = evening.club, replace(venues[kind], opens_page=opens_page)
        for _ in range(200):
            evening.step()
            for user in club.table.people[:2] if club.table else ():
                own = view_model(say, club, evening.now, user)
                model = view_model(say, club, evening.now) if kind is Kind.GROUP else own
                yield table_message(say, model, venue).keyboard
                yield [] if club.hand else result_keyboard(say, model, venue)
                yield card_keyboard(own, -1) if kind is Kind.GROUP else []
    for club in (Club(), Club(locked=True)):
        for page in (settings.FRONT, *settings.PAGES, *settings.SETTINGS):
            for rules in PRESETS.values():
                yield settings.menu(say, replace(club, rules=rules), page).keyboard


def rows_of(language):
    """Every row that the game shows, and each label that it did not, in a row of its own."""
    say = words(language)
    rows = {tuple(key["text"] for key in row) for keyboard in keyboards(say) for row in keyboard}
    names = (line.split(" =")[0] for line in catalog(language).splitlines())
    alone = (
        say(one, name=LONG_NAME, count=1, chips=1000) for one in names if one.startswith("button-")
    )
    return sorted(rows | {(label,) for label in alone})


@pytest.fixture
def phone_fonts():
    installed = shutil.which("fc-list") and subprocess.check_output(["fc-list"], text=True)
    if not (installed and "Roboto" in installed and "NotoColorEmoji" in installed):
        (pytest.fail if os.environ.get("CI") else pytest.skip)("run: sh scripts/provide.sh fonts")


@pytest.mark.usefixtures("phone_fonts")
@pytest.mark.parametrize("language", LANGUAGES)
async def test_no_label_is_cut_at_360_px(language):
    rows, clock = rows_of(language), ManualClock()
    async with (
        open_sandbox(TOKEN, 0, now=clock.now) as tg,
        open_page(tg.url, {"width": 360, "height": 720}) as page,
    ):
        group = next(chat for chat in tg.chats.values() if chat.members)
        async with GameBot(TOKEN, tg.url) as bot:
            for start in range(0, len(rows), 24):
                clock.time += 10
                keys = [
                    [{"text": one, "callback_data": "x"} for one in row]
                    for row in rows[start : start + 24]
                ]
                await bot.call(
                    "sendMessage",
                    chat_id=group.id,
                    text="x",
                    reply_markup={"inline_keyboard": keys},
                )
        shown = page.locator('[data-callback="x"]')
        await expect(shown).to_have_count(sum(map(len, rows)))
        cut = await shown.evaluate_all(
            "all => all.filter(b => b.scrollWidth > b.clientWidth).map(b => b.textContent)"
        )
    assert not cut, " | ".join(sorted(set(cut)))
