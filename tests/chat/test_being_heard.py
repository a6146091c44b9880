"""Nobody is played for whose move is still at Telegram, or whom Telegram could not reach."""

import asyncio

import aiohttp
import pytest

from bot.chat.intake.backlog import WATCH_SECONDS
from tests.friends import Friends
from tests.redis_servers import claim_port
from tests.stand_ins import eventually
from tests.world import data_of


async def pass_time(world, seconds):
    """Unlike `World.wait`, it leaves updates waiting."""
    until = world.clock.time + seconds
    while world.clock.fire_next(until):
        await asyncio.sleep(0)
        await eventually(lambda: not world.bot.tasks)
    world.clock.time = until


async def waits_for(room, person):
    hand, table = await room.hand(), (await room.stored()).club.table
    return bool(hand) and not hand.player(person.id).bet and not table.overdue()


@pytest.fixture
async def webhook(world, monkeypatch):
    """The bot on a webhook. Returns the address, and one at which nothing answers."""
    monkeypatch.setattr("bot.sandbox.webhook._LONGEST_PAUSE", 0.01)
    (port, claim), (dead, other_claim) = claim_port(), claim_port()
    with claim, other_claim:
        url = f"http://127.0.0.1:{port}"
        await world.restart(webhook_url=f"{url}/telegram", port=port)
        yield url, f"http://127.0.0.1:{dead}"
        await world.stop()
    await world.start(webhook_url=f"{url}/telegram", port=port)


async def health(url):
    async with aiohttp.ClientSession() as session, session.get(f"{url}/healthz") as reply:
        return reply.status


async def test_a_webhook_that_gets_nothing_stops_the_clocks_and_says_so(world, webhook):
    (url, dead), room = webhook, world.family("Anna", "Bruno")
    bruno = room.people[1]
    world.expected_errors.append("do not reach the webhook")
    await room.deal("6c 5s")
    world.tg.spread([dead])
    world.tg.tap(room.table, bruno, data_of(room.table, "bet:50"))
    await pass_time(world, 100)
    assert (await waits_for(room, bruno), await health(url)) == (True, 503)
    world.tg.spread([f"{url}/telegram"])
    await world.wait(WATCH_SECONDS)
    assert ((await room.hand()).players[0].bet, await health(url)) == (50, 200)


async def test_a_tap_that_telegram_has_dropped_is_no_recovery(world, webhook):
    (url, dead), room = webhook, world.family("Anna", "Bruno")
    anna, bruno = room.people
    world.expected_errors.append("do not reach the webhook")
    await room.deal("6c 5s")
    world.tg.spread([dead])
    world.tg.tap(room.table, bruno, data_of(room.table, "bet:50"))
    await pass_time(world, 600)
    assert not world.tg.unconfirmed
    assert (await waits_for(room, bruno), await health(url)) == (True, 503)
    world.tg.spread([f"{url}/telegram"])
    await room.say(anna, "/balance")
    await world.wait(300)
    assert ((await room.hand()).players[0].played_for, await health(url)) == (True, 200)


async def test_a_poll_that_hangs_plays_for_nobody(world, family):
    _, bruno, carla = family.people
    await family.deal("6c 4s 5s")
    hung = world.tg.fail("hang", method="getUpdates")
    world.tg.tap(family.table, carla, data_of(family.table, "bet"))  # which ends the last good one
    await eventually(lambda: not hung.times)
    world.tg.say(family.chat, bruno, "50", reply_to=family.table)
    await pass_time(world, 300)
    assert await waits_for(family, bruno)
    await world.restart()
    assert (await family.hand()).players[0].bet == 50


async def test_a_bot_that_always_has_updates_on_their_way_still_goes_on(world, family, monkeypatch):
    monkeypatch.setattr("bot.sandbox.webhook.Webhook.info", lambda _: {"pending_update_count": 2})
    await family.deal("6c 4s 5s")
    passer_by = world.tg.add_user("Zoe")
    for _ in range(130):
        world.tg.say(passer_by.private, passer_by, "/nothing")
        await world.wait(0.5)
    assert len((await family.stored()).club.table.overdue()) == 2


async def test_hours_of_5xx_to_one_friend_play_nothing_for_them(world):
    anna, bruno = map(world.tg.add_user, ("Anna", "Bruno"))
    friends = await Friends(world, anna, bruno).gather()
    fault = world.tg.fail(502, times=10_000, chat=bruno.private)
    await friends.deal("6c 5s")
    await world.wait(4500)
    assert (await friends.stored()).club.table.clocks[bruno.id].shown is None
    fault.times = 0
    await world.wait(40)
    assert "You bet 50" in (await friends.tap(bruno, "bet:50")).text
