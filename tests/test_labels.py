"""No button's label is cut on a narrow phone, in any language."""

import os
import shutil
import subprocess
from dataclasses import replace

import pytest
from playwright.async_api import expect

from bot.chat.api import GameBot
from bot.chat.messages import buttons, private, settings
from bot.chat.messages.buttons import Company, Venue
from bot.chat.messages.table import table_message
from bot.game.rules import PRESETS
from bot.game.table.club import Club
from bot.game.table.commands import PassBank, TakeBank
from bot.game.table.table_view import table_view
from bot.sandbox import open_sandbox
from bot.views.language import LANGUAGES, catalog, words
from tests.game.random_play import Evening
from tests.sandbox.browser import open_page
from tests.stand_ins import ManualClock
from tests.world import TOKEN

LONG_NAME = "Massimiliano Ma…"


def keyboards(say):
    for seed, rules in enumerate([*PRESETS.values()] * 3):
        extras = {"hints": True, "min_bet": (10, 50, 50)[seed // 4], "burn": True}
        evening = Evening(rules.play | extras, 2 + seed % 4, seed)
        for _ in range(150):
            evening.step()
            if not evening.club.table:
                continue
            table = table_view(evening.club, evening.table.now)
            viewer, company = evening.club.table.people[0], Company("https://t.me", True, True)
            own = table_view(evening.club, evening.table.now, viewer)
            takes = set() if own.planned or own.progress or own.pot else {TakeBank()}
            alone = own._replace(offers=own.offers - {PassBank()} | takes)
            for seen, venue in (
                (table, Venue("bot")),
                (alone, Venue("bot", solo=True, viewer=viewer)),
                (own, Venue("bot", viewer=viewer, friends=company)),
            ):
                yield table_message(say, seen, venue).keyboard
                yield [] if table.hand else buttons.between_hands(say, seen, venue, False)
            for user in table.hand.waiting_for if table.hand else ():
                own = table_view(evening.club, evening.table.now, user)
                yield private.card_in_play(say, "", own, -1).keyboard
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
