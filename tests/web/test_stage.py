"""The stage, the showdown and the podium, in Chromium at the size of a small phone."""

import pytest
from playwright.async_api import expect

from tests.web.layout import OUT_OF_PLACE, TOO_SMALL_TO_TOUCH
from tests.web.phone import AIMING_MS, button

NAMES = [
    "Anna",
    "Bruno",
    "Carla",
    "Dino",
    "Elena",
    "Franco",
    "Giuseppina",
    "Ugo",
    "Ilaria",
    "Luca",
    "Massimiliano",
    "Nonna",
]
FELT = """() => Object.fromEntries([
  ...[...document.querySelectorAll(".seat")].map((seat) => [
    seat.querySelector(".name").textContent,
    [".total", ".net", ".chips"].map((part) => seat.querySelector(part).textContent).join("|"),
  ]),
  ["stage", [...document.querySelectorAll(".hand .name")].map((name) => name.textContent).join()],
  ["words", document.querySelector("main").innerText],
])"""


async def seated(world, phone, count, on_phone=1):
    """Returns the room, and a page for everybody, that on the phone too."""
    room = world.family(*NAMES[:count])
    await room.sit_down()
    await phone.open(room.people[on_phone], room)
    return room, await room.open_pages()


async def play(world, phone, *moves):
    """Make the moves on other pages, and wait until the phone has had the last frame."""
    for page, *move in moves:
        assert (await world.play(page, *move))["refused"] is None
    await phone.page.wait_for_function("(version) => seen >= version", arg=page.table["version"])


async def watch(phone, until):
    """All that the felt shows in turn, until that is on it."""
    states = []
    for _ in range(150):
        if (state := await phone.page.evaluate(FELT)) not in states[-1:]:
            states.append(state)
        if await phone.page.locator(until).is_visible():
            return states
        await phone.wait(100)
    raise AssertionError(states)


async def test_whoever_plays_is_large_and_a_deciding_card_waits_a_beat(world, phone):
    _, (anna, bruno, carla) = await seated(world, phone, 3)
    world.stack("6c 5d 2s 4b")
    bets = (bruno, "bet", 10), (carla, "bet", 10)
    await play(world, phone, (anna, "deal"), *bets, (bruno, "stand"), (carla, "stand"))
    await phone.wait(3000)
    hand = phone.page.locator(".hand.banker")
    await phone.page.evaluate(OUT_OF_PLACE)  # which ends the animations
    large, small, deck = [
        (await phone.page.locator(one).first.bounding_box())["height"]
        for one in (".hand .card", "#others .card", "#deck")
    ]
    assert large > 130 and large > 1.5 * small > 1.5 * 61 and large > deck
    await play(world, phone, (anna, "hit"))
    await phone.wait(800)
    assert await hand.locator(".card").count() == 2
    assert await hand.locator(".total").text_content() == "2"
    assert await phone.page.get_by_alt_text("4 of Clubs").count() == 0
    await phone.wait(200)
    assert await hand.locator(".total").text_content() == "6"


async def test_each_is_paid_as_their_card_turns_and_nothing_tells_the_ending_early(world, phone):
    room, (anna, bruno, carla, dino) = await seated(world, phone, 4, on_phone=3)

    async def impoverish(transaction):
        transaction.club.accounts.add(dino.user.id, chips=-980)
        transaction.club.retired += 980

    await room.change(impoverish)
    world.stack("7c 3d 4s 6s")
    bets = ((page, "bet", 10) for page in (bruno, carla, dino))
    await play(world, phone, (anna, "deal"), *bets, *((p, "stand") for p in (bruno, carla, dino)))
    await phone.wait(5000)
    await play(world, phone, (anna, "stand"))
    *early, last = await watch(phone, "#result")
    turned = [(one["stage"], one["Bruno"], one["Carla"], one["Dino"]) for one in early]
    assert list(dict.fromkeys(turned)) == [
        ("Anna", "||1,000", "||1,000", "4||20"),
        ("Anna,Bruno", "||1,000", "||1,000", "4||20"),
        ("Anna,Bruno", "7|+10|1,010", "||1,000", "4||20"),
        ("Anna,Carla", "7|+10|1,010", "||1,000", "4||20"),
        ("Anna,Carla", "7|+10|1,010", "3|−10|990", "4||20"),
        ("Anna,Dino", "7|+10|1,010", "3|−10|990", "4||20"),
        ("Anna,Dino", "7|+10|1,010", "3|−10|990", "4|−10|10"),
    ]
    for told in "Refill", "You lose", "too few chips":
        assert told in last["words"] and not any(told in one["words"] for one in early)


async def test_deal_does_not_wait_for_the_showdown(world, phone):
    _, (anna, bruno, carla) = await seated(world, phone, 3, on_phone=0)
    world.stack("7c 3d 6s")
    bets = (bruno, "bet", 10), (carla, "bet", 10)
    await play(
        world, phone, (anna, "deal"), *bets, (bruno, "stand"), (carla, "stand"), (anna, "stand")
    )
    await phone.wait(AIMING_MS)
    assert not await phone.page.locator("#result").is_visible()
    await phone.touch(await phone.spot(button("deal")))
    await expect(phone.page.locator("#title")).to_have_text("Hand 2")
    await expect(phone.page.locator("#result")).to_contain_text("Hand 1")


async def test_no_button_shows_that_a_card_ends_the_hand_or_comes_live_under_a_reaction(
    world, phone
):
    room, (anna, bruno) = await seated(world, phone, 2)
    world.stack("7c 2s 6s")
    await play(world, phone, (anna, "deal"), (bruno, "bet", 10), (bruno, "stand"))
    await room.say(anna.user, "/stop")
    await phone.wait(3000)
    footer, spot = phone.page.locator("footer"), await phone.spot('[data-react="laugh"]')
    before = await footer.bounding_box(), await footer.locator("button:visible").all_inner_texts()
    await play(world, phone, (anna, "hit"))
    await phone.wait(900)
    assert (
        await footer.bounding_box(),
        await footer.locator("button:visible").all_inner_texts(),
    ) == before
    await phone.wait_for(button("new"), step=50)
    assert await phone.move_at(spot) == ["new", "true"]


async def test_a_new_name_in_the_last_move_loses_no_hand(world, phone):
    room, (anna, bruno) = await seated(world, phone, 2)
    world.stack("7c 2s")
    await play(world, phone, (anna, "deal"), (bruno, "bet", 10), (bruno, "stand"))
    await phone.wait(2000)
    anna.user.name = "Annina"
    await world.send(room.table, anna.user, f"stand:{anna.table['version']}")
    await expect(phone.page.locator(".hand .name")).to_have_text("Annina")


async def test_with_reduced_motion_the_ending_is_there_at_once(world, phone):
    await phone.page.emulate_media(reduced_motion="reduce")
    _, (anna, bruno) = await seated(world, phone, 2)
    world.stack("7c 2s 6s")
    await play(world, phone, (anna, "deal"), (bruno, "bet", 10), (bruno, "stand"), (anna, "hit"))
    await expect(phone.page.locator("#result")).to_contain_text("You win 10!")
    assert await phone.page.evaluate("document.getAnimations().length") == 0


@pytest.mark.parametrize(
    ("seats", "large"), [(2, 0), (3, 1), (6, 0), (6, 1), (8, 0), (12, 0), (12, 1)]
)
async def test_nothing_covers_a_seat_and_all_is_large_enough_to_touch(world, phone, seats, large):
    async def check():
        await phone.wait(100)
        assert await phone.page.evaluate(OUT_OF_PLACE) == []
        assert await phone.page.evaluate(TOO_SMALL_TO_TOUCH) == []

    _, (anna, bruno, *others) = await seated(world, phone, seats)
    await phone.tap("#more")
    assert await phone.page.evaluate(TOO_SMALL_TO_TOUCH) == []
    size = "parseFloat(getComputedStyle(document.querySelector('#status')).fontSize)"
    usual = await phone.page.evaluate(size)
    if large:
        await phone.tap('[data-toggle="large-type"]')
        await phone.page.reload()
        await expect(phone.page.locator("main")).to_be_visible()
        assert await phone.page.evaluate(size) == pytest.approx(1.25 * usual)
    await phone.page.keyboard.press("Escape")
    await check()
    world.stack(
        " ".join(
            [
                *["Rd", "2c", "3c", "4c", "5c", "6c", "2d", "3d", "4d", "5d", "6d"][: seats - 1],
                "1s 1b Fb 2b 3b",
            ]
        )
    )
    await play(world, phone, (anna, "set:hints:on"), (anna, "deal"))
    await check()
    await play(world, phone, *((page, "bet", 40) for page in (bruno, *others)))
    await play(world, phone, (anna, "set:seconds:120"))
    await phone.play("hint")
    await anna.send(react="lucky")
    await expect(
        phone.page.locator("#toast, #news, .bubble").locator("visible=true")
    ).to_have_count(3)
    await check()
    await play(world, phone, *((page, "stand") for page in (bruno, *others)), *[(anna, "hit")] * 4)
    await phone.wait_for("#result")
    await check()


@pytest.mark.parametrize(("on_phone", "confetti"), [(0, True), (1, False)])
async def test_the_leader_wears_a_crown_and_only_the_winner_gets_confetti(
    world, phone, on_phone, confetti
):
    _, (anna, bruno) = await seated(world, phone, 2, on_phone)
    world.stack("3c 6s")
    world.stack("6c 3s")
    await play(world, phone, (anna, "match:1"), (anna, "deal"), (bruno, "bet", 10))
    assert await phone.page.locator(".leads").count() == 0
    await play(world, phone, (bruno, "stand"), (anna, "stand"))
    await world.wait(7)
    await play(world, phone, (anna, "bet", 10))
    await expect(phone.page.locator(".seat.leads .name")).to_have_text("Anna")
    await expect(phone.page.locator("#announcement")).to_have_text("Last hand of the match!")
    await play(world, phone, (anna, "stand"), (bruno, "stand"))
    *early, _ = await watch(phone, "#result:not(.past)")
    assert early and not any("wins the match" in one["words"] for one in early)
    await phone.wait_for("#podium")
    await expect(phone.page.locator(".steps .leads bdi")).to_have_text("Anna")
    assert bool(await phone.page.evaluate("confetti")) == confetti


async def test_a_host_sets_up_the_evening_and_picks_a_face_by_thumb(world, phone):
    _, (_, bruno, *_) = await seated(world, phone, 5, on_phone=0)
    await phone.tap("#rules")
    await phone.spot('[data-choice="match:1"]')
    await phone.wait(AIMING_MS)
    for choice in "preset:family", "match:1":
        await phone.touch(await phone.spot(f'[data-choice="{choice}"]'))  # with no wait between
        await expect(phone.page.locator(f'[data-choice="{choice}"]')).to_have_attribute(
            "aria-pressed", "true"
        )
    assert await phone.page.evaluate(TOO_SMALL_TO_TOUCH) == []
    await phone.tap("dialog .close")
    await phone.play("together")
    await expect(phone.page.locator("#rules b")).to_have_text("Family, everybody at once")
    assert "A match of 5 hands" in bruno.table["status"]
    await phone.tap("#own .face")
    await phone.tap('[data-face="🦊"]')
    await bruno.until(lambda: bruno.seat("Anna")["emoji"] == "🦊")
    await expect(phone.page.locator("#own .face")).to_have_text("🦊")


async def test_one_tap_says_it_a_tap_on_a_seat_nudges_and_both_can_be_muted(world, phone):
    _, (anna, bruno, carla) = await seated(world, phone, 3, on_phone=2)
    await play(world, phone, (anna, "deal"), (bruno, "bet", 10), (carla, "bet", 10))
    await phone.tap('[data-react="bust"]')
    await expect(phone.page.locator(".bubble")).to_contain_text("Go bust!")
    await phone.tap("#others .turn .nudge")
    await bruno.until(lambda: len(bruno.of("reaction")) == 2)
    assert [(one["text"], one["nudged"]) for one in bruno.of("reaction")] == [
        ("Go bust!", False),
        ("Come on, Bruno!", True),
    ]
    await phone.tap("#more")
    await phone.tap('[data-toggle="reactions"]')
    await phone.wait(3000)
    await anna.send(react="clap")
    await play(world, phone, (bruno, "stand"))
    assert await phone.page.locator(".bubble, #reactions:visible").count() == 0
