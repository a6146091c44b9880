"""A tap counts only on a button that was there to be aimed at, and a move that waits is shown."""

import pytest
from playwright.async_api import expect

from bot.engine.engine import KEY_SECONDS
from bot.game.table.table import DEALER_SECONDS
from bot.web.viewer import Viewer
from tests.stand_ins import eventually
from tests.web.phone import AIMING_MS, button

LOW_CARDS = "1d 2c 3s Fd Fc Fs Cd Cc"


async def sit(family, phone, name):
    """That person is on the phone. Returns the pages of the other two."""
    await family.sit_down()
    (own,) = (person for person in family.people if person.name == name)
    await phone.open(own, family)
    return await family.open_pages(*(person for person in family.people if person is not own))


@pytest.fixture
async def dealt(world, family, phone):
    """Bruno is on the phone, and the last to bet. Returns Anna's page and Carla's."""
    anna, carla = await sit(family, phone, "Bruno")
    world.stack(LOW_CARDS)
    await world.play(anna, "deal")
    await world.play(carla, "bet", 10)
    await expect(phone.page.locator("#others .stake:visible")).to_have_count(1)
    return anna, carla


async def is_ignored(phone, spot, move):
    """That move has just come to that spot: a tap does not count, and one with time to aim does."""
    await expect(phone.page.locator(button(move))).to_be_visible()
    before = await phone.moves()
    await phone.wait(500)
    found = await phone.move_at(spot)
    await phone.touch(spot)
    assert await phone.moves() == before and found == [move, "true"]
    await phone.wait(AIMING_MS - 500)
    assert await phone.move_at(spot) == [move, "false"]
    await phone.touch(spot)
    assert [sent.split()[0] for sent in (await phone.moves())[len(before) :]] == [move]


async def test_deal_becomes_bet(world, family, phone):
    anna, _ = await sit(family, phone, "Bruno")
    await world.wait(DEALER_SECONDS)
    spot = await phone.spot(button("deal"), across=0.8)
    await world.play(anna, "deal")
    await is_ignored(phone, spot, "bet")


async def test_go_on_becomes_pass_the_bank(world, family, phone):
    bruno, carla = await sit(family, phone, "Anna")
    world.stack("7d 7c 3s 5d 5c")
    await phone.play("deal")
    for page, *move in (bruno, "bet", 10), (carla, "bet", 10), (bruno, "hit"):
        await world.play(page, *move)
    await world.wait(61)
    spot = await phone.spot(button("skip"))
    await phone.wait(2000)
    await world.play(carla, "hit")
    await phone.wait_for(button("pass"), step=10)
    await is_ignored(phone, spot, "pass")


async def wait_for_bruno(world, family, phone):
    """Carla, on the phone, has bet, and Bruno plays first. Returns his page."""
    anna, bruno = await sit(family, phone, "Carla")
    world.stack(LOW_CARDS)
    await world.play(anna, "deal")
    await world.play(bruno, "bet", 10)
    await phone.play("bet")
    return bruno


async def test_the_menu_shuts_and_leave_becomes_hit(world, family, phone):
    bruno = await wait_for_bruno(world, family, phone)
    await phone.tap("#more")
    spot = await phone.spot(button("leave"), across=0.3)
    await phone.wait(2000)
    await world.play(bruno, "stand")
    await expect(phone.page.locator("dialog")).to_be_hidden()
    await is_ignored(phone, spot, "hit")


async def test_a_second_hit_waits_for_the_first_card(phone, dealt):
    await phone.play("bet")
    await is_ignored(phone, await phone.play("hit"), "hit")


async def test_bet_becomes_stand(phone, dealt):
    await is_ignored(phone, await phone.play("bet"), "stand")


async def test_a_minimised_page_comes_back_under_the_finger(phone, dealt):
    spot = await phone.spot(button("bet"))
    for visible in False, True:
        await phone.wait(1000)
        await phone.hear("visibility_changed", {"is_visible": visible})
    await is_ignored(phone, spot, "bet")


async def test_buttons_that_were_there_count_the_moment_the_turn_comes(world, family, phone):
    bruno = await wait_for_bruno(world, family, phone)
    spots = [await phone.spot(button(move)) for move in ("hit", "stand")]
    await phone.wait(AIMING_MS)
    await world.play(bruno, "hit")
    await world.play(bruno, "stand")
    await expect(phone.page.locator("main.own-turn")).to_be_visible()
    assert [await phone.move_at(spot) for spot in spots] == [["hit", "false"], ["stand", "false"]]
    await phone.touch(spots[0])
    assert await phone.moves() == ["bet 10", "hit"]


async def test_a_button_that_is_not_ready_looks_the_same(phone, dealt):
    await phone.play("bet")
    await phone.play("hit")
    hit, looks = phone.page.locator(button("hit")), []
    for ready in "true", "false":
        await expect(hit).to_have_attribute("aria-disabled", ready)
        await expect(hit).to_have_css("opacity", "1")
        looks.append(await hit.evaluate("(node) => getComputedStyle(node).background"))
        await phone.wait(AIMING_MS)
    assert looks[0] == looks[1]


async def test_a_double_tap_in_the_top_bar_or_the_menu_counts_once(phone, dealt):
    async def double_tap(selector):
        spot = await phone.tap(selector)
        await phone.wait(300)
        await phone.touch(spot)
        return spot

    spot = await double_tap("#more")
    assert await phone.page.locator("dialog").is_visible()
    await double_tap("#sound")
    assert await phone.page.locator("#sound").get_attribute("aria-pressed") == "true"
    await phone.wait(200)
    for _ in range(2):  # on the backdrop, and then on the button that was under it
        await phone.touch(spot)
        assert not await phone.page.locator("dialog").is_visible()


async def test_plus_can_be_tapped_fast(phone, dealt):
    spot = await phone.tap('[data-step="1"]')
    for _ in range(2):
        await phone.touch(spot)
    await phone.touch(await phone.spot(button("bet")))
    assert await phone.moves() == ["bet 13"]


async def test_enter_that_is_held_makes_one_move(phone, dealt):
    await phone.spot(button("bet"))
    await phone.wait(AIMING_MS)
    await phone.page.get_by_role("slider").focus()
    await phone.page.keyboard.down("Enter")
    await expect(phone.page.locator(button("hit"))).to_be_focused()
    await phone.answered()
    await phone.wait(2000)
    await phone.page.keyboard.down("Enter")
    await phone.page.keyboard.up("Enter")
    assert await phone.moves() == ["bet 10"]
    await phone.page.keyboard.press("Enter")
    assert await phone.moves() == ["bet 10", "hit"]


async def test_with_the_line_cut_the_move_that_waits_is_shown(phone, dealt):
    anna, _ = dealt
    await phone.cut()
    for selector in "#usual :text-is('100')", button("bet"), "#usual :text-is('10')":
        await phone.tap(selector)
    await phone.page.touchscreen.tap(*await phone.spot("#slider input"))
    assert await phone.page.locator(button("bet")).text_content() == "Bet 100"
    assert await phone.page.get_by_role("slider").input_value() == "100"
    assert "Bet 100\nThis move will be sent" in await phone.page.locator("#offline").text_content()
    await phone.mend()
    assert anna.seat("Bruno")["bet"] == 100
    assert not await phone.page.locator("#toast").is_visible()


async def test_a_move_that_waits_outlasts_a_new_release(phone, dealt):
    anna, _ = dealt
    await phone.cut()
    await phone.page.evaluate("document.documentElement.dataset.release = 'older'")
    await phone.tap(button("bet"))
    phone.line.is_cut = False
    async with phone.page.expect_event("load"):
        await phone.wait(3000)
    await eventually(lambda: anna.seat("Bruno")["bet"] == 10)
    assert await phone.page.evaluate("history.state.pending") is None


async def test_a_move_that_comes_too_late_is_not_made_and_says_so(world, family, phone, dealt):
    anna, _ = dealt
    await phone.play("bet")
    await phone.cut()
    await phone.tap(button("hit"))
    (elsewhere,) = await family.open_pages(family.people[1])
    await world.play(elsewhere, "hit")
    await phone.mend()
    await expect(phone.page.locator("#toast")).to_contain_text("your move did not count")
    assert len(anna.seat("Bruno")["cards"]) == 2


@pytest.mark.parametrize(
    ("seconds", "told"), [(0, ""), (KEY_SECONDS, "The table has moved on.")], ids=["soon", "late"]
)
async def test_a_move_whose_answer_was_lost_is_not_called_missed(
    world, family, phone, dealt, monkeypatch, seconds, told
):
    anna, _ = dealt
    await phone.play("bet")
    with monkeypatch.context() as patch:
        send = Viewer.send
        deaf = family.people[1].id
        patch.setattr(Viewer, "send", lambda one, frame: one.user == deaf or send(one, frame))
        await phone.tap(button("hit"))
        await eventually(lambda: len(anna.seat("Bruno")["cards"]) == 2)
        await phone.cut()
    if seconds:  # Redis forgets the id by its own clock
        await phone.page.clock.fast_forward(1000 * seconds)
        await world.bot.store.redis.call("DEL", *await ids_of_moves(world))
    await phone.mend()
    assert await phone.page.locator("#toast").text_content() == told
    assert len(anna.seat("Bruno")["cards"]) == 2


async def ids_of_moves(world):
    redis = world.bot.store.redis
    keys = await redis.call("KEYS", "*")
    return [key for key in keys if 0 < await redis.call("TTL", key) <= KEY_SECONDS]
