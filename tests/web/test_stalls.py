"""Time in which the bot was frozen, or far behind, is held against nobody."""

import asyncio
import time
from contextlib import asynccontextmanager

import pytest

from bot.engine import health
from bot.engine.queues import CROWDED_ROOMS
from bot.store import connection
from bot.web import heartbeat, live_table
from tests.pages import Page
from tests.stand_ins import eventually
from tests.web.test_changing_over import cards_of


def freeze(seconds):
    """Stop the whole event loop, as a throttled machine does."""
    time.sleep(seconds)


def stall(world, seconds):
    """The same on the test's clock, with the timers that fell due still to fire."""
    world.clock.time += seconds
    world.bot.health.note_stall(seconds)


@pytest.fixture
def quick_heartbeat(monkeypatch):
    monkeypatch.setattr(heartbeat, "BEAT_SECONDS", 0.005)


async def test_a_page_that_stops_answering_gets_its_card(world, family, pages, quick_heartbeat):
    await world.play(pages[0], "deal")
    await world.close_page(pages[1])
    bruno = family.people[1]
    async with world.session.ws_connect(f"{world.web_url}/app/ws", autoping=False) as deaf:
        hello = {"init_data": world.tg.init_data(bruno), "table": world.key(family.chat.id)}
        await deaf.send_json(hello)
        async with asyncio.timeout(20):
            assert [message.type.name async for message in deaf][-1] == "PING"
    await asyncio.sleep(0.01)  # for the server's end
    await world.wait(3)
    assert cards_of(bruno) and not any(page.closed for page in (pages[0], pages[2]))


async def test_a_freeze_between_a_ping_and_its_pong_drops_no_page(
    pages, quick_heartbeat, monkeypatch
):
    pinged, ping = [], heartbeat.Viewer.ping

    def ping_and_freeze(viewer):
        ping(viewer)
        pinged.append(viewer)
        freeze(heartbeat.BEAT_SECONDS * heartbeat.LAST_BEATS)

    monkeypatch.setattr(heartbeat.Viewer, "ping", ping_and_freeze)
    await eventually(lambda: len(pinged) > 2 * len(pages))
    assert not any(page.closed for page in pages)


async def test_a_freeze_before_a_hello_is_read_closes_no_socket(world, family, monkeypatch):
    monkeypatch.setattr(live_table, "HELLO_SECONDS", 1)
    await family.sit_down()
    page = Page(await world.session.ws_connect(f"{world.web_url}/app/ws"), None)
    freeze(1.1)
    await asyncio.sleep(0.001)  # the timers come first
    assert await page.request("table", init_data=world.tg.init_data(family.people[0]))


async def test_a_freeze_is_not_taken_for_the_silence_of_redis(world, monkeypatch):
    monkeypatch.setattr(connection, "TIMEOUT", 1)
    asking = asyncio.create_task(world.bot.store.redis.call("BLPOP", "a list", 0))
    await asyncio.sleep(0.05)
    freeze(1.1)
    await world.bot.store.redis.call("RPUSH", "a list", "late")
    assert (await asking)[1] == b"late"


async def test_a_late_timer_tells_of_a_stall(world, monkeypatch, caplog):
    monkeypatch.setattr(health, "STALL_SECONDS", 0.1)
    monkeypatch.setattr(health, "WATCH_SECONDS", 0.01)
    await world.wait(60)
    assert world.bot.health.listening_since < world.clock.now()
    world.bot.health.watch_for_stalls()
    freeze(0.2)
    await eventually(lambda: world.bot.health.listening_since == world.clock.now())
    assert "stood still" in caplog.text


async def test_a_stall_past_half_time_sends_no_card_to_an_open_page(world, family, pages):
    await world.play(pages[0], "deal")
    await world.wait(5)
    stall(world, 40)
    await world.wait(25)  # past the deadline too, which starts the clock again
    assert not any(map(cards_of, family.people))
    countdown = pages[0].seat("Bruno")["countdown"]
    assert not countdown["overdue"] and countdown["ends"] > world.clock.now()
    await world.wait(25)
    assert cards_of(family.people[1])


async def test_a_short_stall_at_half_time_puts_the_card_off_only_briefly(world, family, pages):
    await world.play(pages[0], "deal")
    await world.wait(28)
    stall(world, 3)
    await world.wait(1)
    assert not cards_of(family.people[1])
    await world.wait(6)
    assert cards_of(family.people[1])


async def test_a_page_that_reconnects_after_a_stall_gets_no_card(world, family, pages):
    await world.play(pages[0], "deal")
    await world.close_page(pages[1])
    stall(world, 5)
    await world.wait(1)
    await family.open_pages(family.people[1])
    await world.wait(10)
    assert not cards_of(family.people[1])


async def test_a_page_that_gives_up_waiting_has_until_half_time_to_be_back(world, family, pages):
    await world.play(pages[0], "deal")
    stall(world, 5)
    await world.close_page(pages[1])
    await world.wait(20)
    assert not cards_of(family.people[1])
    await world.wait(6)
    assert cards_of(family.people[1])


@asynccontextmanager
async def crowded(world, rooms):
    """Keep so many other rooms waiting. Yields those that have been begun on."""
    begun, free = [], asyncio.Event()

    async def wait(transaction):
        begun.append(transaction.room.id)
        await free.wait()

    engine = world.bot.engine
    jobs = asyncio.gather(*(engine.run(-number, wait) for number in range(1, rooms + 1)))
    await eventually(lambda: len(begun) >= min(rooms, CROWDED_ROOMS))
    yield begun
    free.set()
    await jobs


async def test_a_move_waits_its_turn_and_its_page_is_told_that_the_line_is_alive(
    world, pages, quick_heartbeat
):
    async with crowded(world, CROWDED_ROOMS + 10) as begun:
        await pages[0].send(**pages[0].frame_for("deal"))
        await pages[0].until(lambda: len(pages[0].of("busy")) > heartbeat.LAST_BEATS)
        assert len(begun) == CROWDED_ROOMS and not (pages[0].closed or pages[0].of("answer"))
    await pages[0].until(lambda: pages[0].of("answer"))
    assert pages[0].table["betting"]


async def test_the_chat_does_not_take_over_from_a_page_while_rooms_wait(world, family, pages):
    await world.play(pages[0], "deal")
    await world.wait(29)
    async with crowded(world, CROWDED_ROOMS):
        pass
    await world.wait(3)
    assert not cards_of(family.people[1])
    await world.wait(5)
    assert cards_of(family.people[1])


async def test_a_restart_asks_telegram_about_no_member_again(world, family, pages):
    def questions():
        return sum(call.method == "getChatMember" for call in world.tg.calls)

    asked = questions()
    await world.restart()
    assert all(page.table for page in await family.open_pages())
    assert questions() == asked == len(pages)
    await world.wait(125)
    assert questions() == 2 * len(pages)
