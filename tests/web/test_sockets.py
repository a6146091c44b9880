"""What a socket may cost before it is known, and for how long its `initData` holds."""

import gc

import aiohttp
import pytest
from aiohttp import web

from bot.views.language import plain_words
from bot.web import live_table
from bot.web.identity import IN_PLAY_SECONDS, VALID_SECONDS
from bot.web.room_viewers import REVIEW_SECONDS
from tests.pages import Page
from tests.stand_ins import eventually


async def silent(world, query=""):
    return Page(await world.session.ws_connect(f"{world.web_url}/app/ws{query}"), None)


async def test_sockets_that_never_identify_keep_nobody_out(world, family, monkeypatch):
    monkeypatch.setattr(live_table, "MAX_SOCKETS", 4)
    monkeypatch.setattr(live_table, "MAX_UNIDENTIFIED", 3)
    monkeypatch.setattr(live_table, "HELLO_SECONDS", 600)
    await family.sit_down()
    anna, bruno, carla = family.people
    (early,) = await family.open_pages(anna)
    slow = await silent(world, f"?table={world.key(family.chat.id)}")
    strangers = [await silent(world, "?table=guess") for _ in range(10)]
    await eventually(lambda: sum(not one.closed for one in strangers) == 3)
    assert not any(one.closed for one in strangers[-3:])
    assert await slow.request("table", init_data=world.tg.init_data(bruno))
    assert (await world.open_page(carla, family.chat.id)).table and not early.closed


async def test_a_socket_that_gives_way_is_freed_at_once(world, monkeypatch):
    def in_memory():
        return sum(type(one) is web.WebSocketResponse for one in gc.get_objects())

    monkeypatch.setattr(live_table, "MAX_UNIDENTIFIED", 1)
    monkeypatch.setattr(live_table, "HELLO_SECONDS", 600)
    gc.disable()
    try:
        before = in_memory()
        strangers = [await silent(world) for _ in range(20)]
        await eventually(lambda: sum(not one.closed for one in strangers) == 1)
        await eventually(lambda: in_memory() == before + 1)
    finally:
        gc.enable()


async def test_those_who_have_identified_have_a_limit_of_their_own(
    world, family, pages, monkeypatch
):
    monkeypatch.setattr(live_table, "MAX_SOCKETS", len(pages))
    with pytest.raises(aiohttp.WSServerHandshakeError, match="503"):
        await silent(world)
    await world.close_page(pages[0])
    assert (await world.open_page(family.people[0], family.chat.id)).table


async def test_a_page_that_comes_and_goes_costs_few_commits(world, family, pages):
    stamps = set()
    for _ in range(10):
        for step in pages[0].hide, pages[0].show:
            await step()
            await world.wait(0.02)
            stamps.add((await world.bot.store.rooms.load(family.chat.id)).stored.stamp)
    assert len(stamps) == 1


def signed_ago(world, user, seconds):
    world.clock.time -= seconds
    init_data = world.tg.init_data(user)
    world.clock.time += seconds
    return init_data


async def test_a_day_old_page_lasts_out_its_hand(world, family):
    watcher, bruno = family.people.pop(), family.people[1]
    await family.deal()
    old = {one: signed_ago(world, one, VALID_SECONDS - 5) for one in (bruno, watcher)}
    page, watching = [await world.open_page(one, family.chat.id, old[one]) for one in old]
    await world.wait(REVIEW_SECONDS)
    assert not page.closed and "for a day" in watching.farewell
    await world.close_page(page)
    page = await world.open_page(bruno, family.chat.id, old[bruno])
    assert (await world.play(page, "bet", 10))["refused"] is None
    await family.play_out()
    assert page.table["result"]
    await world.wait(REVIEW_SECONDS)
    assert "for a day" in page.farewell
    assert "for a day" in (await world.open_page(bruno, family.chat.id, old[bruno])).farewell


async def test_and_its_match_but_not_for_ever(world, family, pages):
    for move in "match", "deal":
        await world.play(pages[0], move)
    for page in pages:
        await world.close_page(page)
    await family.catch_up()
    bruno = family.people[1]
    page = await world.open_page(bruno, family.chat.id, signed_ago(world, bruno, VALID_SECONDS + 5))
    too_old = signed_ago(world, bruno, IN_PLAY_SECONDS + 5)
    assert "for a day" in (await world.open_page(bruno, family.chat.id, too_old)).farewell
    # The match waits, with no hand, once all are away.
    await world.wait(600)
    assert not await family.hand() and not page.closed


async def test_an_old_page_is_told_so_in_its_own_language(world):
    dino = world.tg.add_user("Dino", language="it")
    page = await world.open_page(dino, init_data=signed_ago(world, dino, 10 * VALID_SECONDS))
    assert page.farewell == plain_words("it")("live-expired")
