"""The page in Chromium, with what Telegram's apps and a bad line really give it."""

import pytest
from playwright.async_api import expect

from bot.web.identity import VALID_SECONDS
from bot.web.room_viewers import REVIEW_SECONDS
from tests.stand_ins import eventually
from tests.web.phone import button

KEYS = "bg", "secondary_bg", "text", "hint", "button", "button_text"
THEMES = {
    "Android, light": ("#ffffff", "#f0f0f0", "#222222", "#a8a8a8", "#50a8eb", "#ffffff"),
    "Android, dark": ("#212d3b", "#151e27", "#ffffff", "#7d8b99", "#50a8eb", "#ffffff"),
    "integers": (-1, -986896, -14540254, -5723992, -11491093, -1),
    "white alone": (-1,),
    "all grey": ("#777777",) * 6,
    "panels that clash": ("#000000", "#ffffff", "#000000"),
    "junk": ("transparent", None, {}, 1.5, "url(x)", [1]),
}
# Each text in the panel or the open sheet, with its contrast against the nearest background.
CONTRASTS = """() => {
  const parts = (colour) => colour.match(/[\\d.]+/g).map(Number);
  const light = (colour) => {
    const linear = (v) => (v <= 0.04045 ? v / 12.92 : ((v + 0.055) / 1.055) ** 2.4);
    const [r, g, b] = parts(colour).map((v) => linear(v / 255));
    return 0.2126 * r + 0.7152 * g + 0.0722 * b + 0.05;
  };
  const behind = (node) => {
    const colour = getComputedStyle(node).backgroundColor;
    if (parts(colour)[3] === undefined) return colour;
    if (node.matches("footer, dialog")) throw new Error(`${node.localName} is transparent`);
    return behind(node.parentElement);
  };
  const written = (node) => node.offsetWidth && [...node.childNodes].some((n) => n.data?.trim());
  return [...document.querySelectorAll("footer *, dialog[open] *")].filter(written).map((node) => {
    const both = [getComputedStyle(node).color, behind(node)].map(light);
    return [node.textContent, Math.max(...both) / Math.min(...both)];
  });
}"""


async def test_text_is_legible_in_any_theme(world, family, phone):
    async def check(*wanted):
        for name, colours in THEMES.items():
            theme = {f"{key}_color": colour for key, colour in zip(KEYS, colours, strict=False)}
            await phone.hear("theme_changed", {"theme_params": theme})
            found = await phone.page.evaluate(CONTRASTS)
            assert [one for one in found if one[1] < 4.5] == [], name
            assert set(wanted) <= {text for text, _ in found}

    watcher = family.people.pop()
    await family.sit_down()
    await phone.open(watcher, family)
    await check("Join", await phone.page.locator("#tip").text_content())
    await phone.play("join")
    family.people.append(watcher)
    await family.deal("6d 1c 5s", bet=10)
    await expect(phone.page.locator(button("hit"))).to_be_visible()
    await check("Hit", "Stand on my turn")
    await family.play_out(stand_on=1)
    await phone.tap("[data-ask=standings]")
    await expect(phone.page.locator("dialog li.own").first).to_be_visible()
    await check("+10", "−10", "✕")


async def test_junk_from_telegram_breaks_nothing(family, phone):
    await family.sit_down()
    await phone.open(family.people[0], family, tgWebAppThemeParams="{", tgWebAppVersion="x")
    footer = phone.page.locator("footer")
    before = await footer.bounding_box()
    events = "theme_changed", "safe_area_changed", "content_safe_area_changed", "visibility_changed"
    sides = {"top": "a", "bottom": 1e9, "left": -50, "right": {}, "theme_params": 5}
    for data in None, "{", 7, [], {}, sides:
        await phone.page.evaluate("(data) => postMessage(data, '*')", data)
        for event in events:
            await phone.hear(event, data)
    assert await footer.bounding_box() == before
    colours = await phone.posted("web_app_set_bottom_bar_color")
    assert {one["color"] for one in colours} == {"#1d2835"}
    await phone.hear("safe_area_changed", {"bottom": 20})
    assert await footer.bounding_box() != before


async def test_init_data_that_cannot_be_read_leads_to_close(family, phone):
    await phone.page.goto(phone.address(family.people[0], family, tgWebAppData="user={"))
    await phone.tap("#curtain button:text('Close')")
    assert await phone.posted("web_app_close") == [""]


async def test_a_page_that_is_a_day_old_offers_to_close(world, family, phone):
    await family.sit_down()
    await phone.open(family.people[0], family)
    world.clock.time += VALID_SECONDS
    await world.wait(REVIEW_SECONDS)
    await expect(phone.page.locator("#curtain")).to_contain_text("open for a day")
    await phone.tap("#curtain button:visible")
    assert await phone.posted("web_app_close") == [""]


@pytest.mark.parametrize("path", ["words/*", "deck/*", "*/seats.js", "*/felt.css"])
async def test_a_request_that_hangs_at_opening_is_made_again(family, phone, path):
    await family.sit_down()
    hung = []
    await phone.page.route(
        f"**/app/{path}", lambda route: route.continue_() if hung else hung.append(route)
    )
    await phone.page.goto(phone.address(family.people[0], family), wait_until="commit")
    await eventually(lambda: hung)
    await phone.wait_for(button("deal"))


async def test_a_long_press_finds_no_image(family, phone):
    await family.deal()
    await phone.open(family.people[1], family)
    under = "([x, y]) => document.elementFromPoint(x, y).localName"
    for selector in "#own .card", "#deck":
        assert await phone.page.evaluate(under, await phone.spot(selector)) != "img"


@pytest.mark.parametrize("status", ["allowed", "cancelled"])
async def test_write_access_is_asked_for_once_on_taking_a_seat(world, family, phone, status):
    async def asked():
        return len(await phone.posted("web_app_request_write_access"))

    await family.sit_down()
    family.chat.members.append(dino := world.tg.add_user("Dino", started=False))
    await phone.open(dino, family)
    assert await asked() == 0
    await phone.play("join")
    await phone.hear("write_access_requested", {"status": status})
    await family.deal()
    await expect(phone.page.locator(button("bet"))).to_be_visible()
    told = await phone.page.locator("#toast").text_content()
    assert await asked() == 1 and ("no card or reminder" in told) == (status == "cancelled")
    await phone.page.reload()
    await expect(phone.page.locator(button("bet"))).to_be_visible()
    assert await asked() == 0


@pytest.mark.parametrize(
    ("started", "version", "asked", "warned"),
    [(True, "8.0", 0, False), (False, "6.10", 1, False), (False, "6.8", 0, True)],
)
async def test_somebody_who_is_seated_already(family, phone, started, version, asked, warned):
    family.people[1].started = started
    await family.sit_down()
    await phone.open(family.people[1], family, tgWebAppVersion=version)
    assert len(await phone.posted("web_app_request_write_access")) == asked
    assert await phone.page.locator("#toast").is_visible() == warned
