"""One process, and what can befall it and its Redis."""

import asyncio
import signal
import time

import pytest

from bot.chat.dispatcher.call import GROUP_GAP
from bot.chat.outbox import attach
from bot.store import keys
from bot.store.migrations import FORMAT
from tests.faults.checks import finish
from tests.faults.stage import until

intakes = pytest.mark.parametrize("webhook", [False, True], ids=["polling", "webhook"])


async def stays_unconfirmed(stage, table):
    """A command waits for half a minute, and Telegram still has it."""
    message = stage.tg.say(table.chat, table.host, f"/rules@{stage.tg.bot.username}")
    await stage.clock.sleep(30)
    assert message.update in stage.tg.updates


async def is_answered(table):
    await until(lambda: any("The rules here" in text for text in table.said))


@intakes
@pytest.mark.parametrize("outage", ["away", "full"])
async def test_no_update_is_lost_while_redis_is(stage, own_redis, party, outage, webhook):
    bot, table = stage.bot(webhook), party(stage)
    await table.is_in_mid_hand()

    with stage.outage():
        if outage == "away":
            own_redis.kill()
        else:
            own_redis.call("CONFIG SET", "maxmemory", 1)
        await stays_unconfirmed(stage, table)
        assert (await bot.health_is(503))["redis"] == "failing"
        assert "Recovered" not in bot.log
        if outage == "away":
            await asyncio.to_thread(own_redis.start)
        else:
            own_redis.call("CONFIG SET", "maxmemory", 0)

    await is_answered(table)
    await bot.health_is(200)
    assert await finish(stage, [table]) == []


def make_newer(redis, table):
    """As a newer release's commit would. Returns the key, and what it then holds."""
    state = keys.STATE.of(table.chat.id)
    redis.call("HSET", state, "format", FORMAT + 1, "stamp", "newer")
    return state, redis.call("HGETALL", state)


async def test_a_webhook_leaves_newer_data_alone_with_its_updates(stage, own_redis, party):
    bot, table = stage.bot(webhook=True), party(stage)
    await table.is_in_mid_hand()

    with stage.outage():
        state, stored = make_newer(own_redis, table)
        await stays_unconfirmed(stage, table)

        await until(lambda: "run the newer release" in bot.log)
        assert own_redis.call("HGETALL", state) == stored
        own_redis.call("HSET", state, "format", FORMAT)
    await is_answered(table)
    assert await finish(stage, [table]) == []


async def test_a_poller_parks_a_newer_chats_updates_and_serves_the_others(stage, own_redis, party):
    bot, table, other = stage.bot(), party(stage), party(stage)
    await table.is_in_mid_hand()
    state, stored = make_newer(own_redis, table)
    shut_out = stage.clock.now()

    # More than one poll brings, so that a poller which left them at Telegram would see no others.
    crowd = [stage.tg.add_user(f"Guest {number}") for number in range(110)]
    for guest in crowd:
        stage.tg.say(table.chat, guest, f"/balance@{stage.tg.bot.username}")
    last = stage.tg.say(table.chat, table.host, f"/rules@{stage.tg.bot.username}")
    stage.tg.say(other.chat, other.host, f"/rules@{stage.tg.bot.username}")
    await is_answered(other)
    await other.plays()

    assert last.update not in stage.tg.updates
    assert own_redis.call("HLEN", keys.PARKED.of(table.chat.id)) > len(crowd)
    assert own_redis.call("HGETALL", state) == stored
    assert bot.log.count("run the newer release") == 1

    # The release that can read the chat takes over.
    assert await bot.signal(signal.SIGTERM) == 0
    own_redis.call("HSET", state, "format", FORMAT)
    bot.start()
    stage.outages.append((shut_out, stage.clock.now()))
    await until(lambda: any("Guest 0" in text for text in table.said))
    assert await finish(stage, [table, other]) == []
    assert b'"%d":' % last.update.id in own_redis.call("HGET", state, "group"), "it was not served"
    assert not own_redis.call("EXISTS", keys.PARKED.of(table.chat.id), keys.PARKED_CHATS.of())


async def test_sigterm_drains_and_stops_the_embedded_redis(embedded_stage, party):
    stage = embedded_stage
    bot, table = stage.bot(), party(stage)
    await table.is_in_mid_hand()
    stage.tg.latency = 0.1
    await table.changed.wait()  # the bot has yet to hear that this call went through

    began = time.monotonic()
    assert await bot.signal(signal.SIGTERM) == 0

    assert time.monotonic() - began < 15
    assert stage.embedded_pid() is None
    stage.tg.latency = 0
    stopped = stage.clock.now()
    async with stage.store() as store:
        slot = attach((await store.rooms.load(table.chat.id)).room).own.slot
    assert slot.ready <= stopped + GROUP_GAP, "a call was left under its lease"
    bot.start()
    assert await finish(stage, [table]) == []


async def test_the_embedded_redis_is_taken_over_after_kill_9(embedded_stage, party):
    stage = embedded_stage
    bot, table = stage.bot(), party(stage)
    await table.is_in_mid_hand()
    redis = stage.embedded_pid()

    await bot.kill()
    bot.start()

    assert await finish(stage, [table]) == []
    assert redis and stage.embedded_pid() == redis
    assert await bot.signal(signal.SIGTERM) == 0
    assert stage.embedded_pid() is None
