"""Several processes, and several Redis nodes."""

import asyncio
import random
import signal
from contextlib import suppress

from telegram.error import Conflict

from bot.chat.api import GameBot
from tests.faults.checks import finish
from tests.faults.page_players import PageParty
from tests.faults.stage import until
from tests.owner import Owner
from tests.redis_servers import RedisClusterServers
from tests.world import TOKEN

QUICK = {"pictures": False, "seconds": 20}


async def test_two_webhooks_get_every_update_twice_and_one_is_killed(stage, party):
    bots = [stage.bot(webhook=True), stage.bot(webhook=True)]
    stage.tg.spread([f"{bot.url}/telegram" for bot in bots], twice=True)
    for bot in bots:
        await bot.health_is(200)
    parties = [party(stage), party(stage, people=4), party(stage, computers=1)]
    await parties[0].plays()
    await parties[0].is_in_mid_hand()

    await bots[0].kill()

    await parties[0].plays()
    assert await finish(stage, parties) == []


async def test_the_other_webhook_takes_over_timers_and_messages_within_30_s(stage, party):
    first, second = stage.bot(webhook=True), stage.bot(webhook=True)
    await second.health_is(200)
    # The second gets no update, so only Redis can tell it of the table.
    stage.tg.spread([f"{first.url}/telegram"])
    table = party(stage, people=3, absent=1, rules=QUICK)
    await until(lambda: table.dealt)
    hung = stage.tg.fail("hang", chat=table.chat)
    await until(lambda: not hung.times)

    await first.kill()
    killed, shown = stage.clock.now(), []
    stage.tg.listeners.append(
        lambda _, it: shown.append((getattr(it, "chat", 0), stage.clock.now()))
    )

    await until(lambda: any(chat is table.chat for chat, _ in shown))
    assert min(when for chat, when in shown if chat is table.chat) - killed < 30
    await stage.clock.sleep(180)  # in which nobody may be played for whose tap is held up
    stage.tg.spread([f"{second.url}/telegram"])
    await table.plays()  # by the time-out of the one who is absent
    assert await finish(stage, [table]) == []


async def test_pages_play_on_through_a_rolling_deploy_and_a_kill(stage):
    bots = [stage.bot(live=True), stage.bot(live=True)]
    table = PageParty(stage, random.Random(75), people=4)
    for bot, number in zip(bots, (signal.SIGTERM, signal.SIGKILL), strict=True):
        await table.plays()
        await bot.signal(number)
        await table.plays()
        await bot.start().health_is(200)
    assert await finish(stage, [table]) == []


async def test_two_pollers_take_turns(stage, party):
    first, table = stage.bot(), party(stage, rules=QUICK)
    await until(lambda: "Polling as" in first.log)
    second = stage.bot()
    await second.health_is(200)
    await table.is_in_mid_hand()
    assert "Polling as" not in second.log

    await first.kill()
    await until(lambda: "Polling as" in second.log)
    await first.start().health_is(200)
    await table.plays()
    assert await second.signal(signal.SIGTERM) == 0

    await table.plays()
    assert first.log.count("Polling as") == 2
    assert "409:" not in first.log + second.log
    assert await finish(stage, [table]) == []


async def test_another_poller_is_reported_with_its_cure(stage, party):
    bot = stage.bot()
    await until(lambda: "Polling as" in bot.log)
    async with GameBot(TOKEN, stage.tg.url) as other:
        while "409:" not in bot.log:
            with suppress(Conflict):
                await other.get_raw_updates(None, 1, [])

    assert "409: another program is polling with this token. Stop it" in bot.log
    assert await finish(stage, [party(stage)]) == []


async def test_a_webhook_is_reported_and_only_delete_webhook_removes_it(stage, party):
    former = stage.bot(webhook=True)
    await until(lambda: "by webhook" in former.log)
    assert await former.signal(signal.SIGTERM) == 0
    bot, table = stage.bot(), party(stage)

    assert (await bot.health_is(503))["intake"] == "failing"
    await until(lambda: stage.methods["getUpdates"] > 3)
    assert bot.log.count("409: this bot has a webhook") == 1
    assert "sette-e-mezzo delete-webhook" in bot.log
    assert not stage.methods["deleteWebhook"]

    waiting = stage.tg.updates.waiting()[0]
    assert await bot.signal(signal.SIGTERM) == 0
    command = stage.bot(arguments=["delete-webhook"])
    await until(lambda: not command.alive)
    assert command.process.exitcode == 0
    assert waiting in stage.tg.updates

    bot.start()
    assert await finish(stage, [table]) == []


async def test_a_hand_moves_to_a_cluster_and_back_and_outlives_its_nodes(embedded_stage, party):
    stage = embedded_stage
    # Consecutive ids, so that every node holds a table.
    bot, parties = stage.bot(), [party(stage) for _ in range(4)]

    async def move(url, data_dir):
        await parties[0].is_in_mid_hand()
        assert await bot.signal(signal.SIGTERM) == 0
        file = data_dir.with_suffix(".backup")
        await Owner(stage.redis_url, stage.data_dir)("backup", file)
        stage.redis_url, stage.data_dir = url, data_dir
        await Owner(url, data_dir)("restore", file, keep_hands=True)
        bot.settings |= {"REDIS_URL": url or "", "DATA_DIR": str(data_dir)}
        bot.start()

    cluster = RedisClusterServers(stage.folder / "cluster", durable=True)
    await asyncio.to_thread(cluster.start)
    try:
        await move(cluster.url, stage.folder / "unused")
        await parties[0].plays()
        assert all(node.call("DBSIZE") for node in cluster.nodes)

        with stage.outage():
            await asyncio.to_thread(cluster.nodes[0].restart)
            await asyncio.to_thread(cluster.wait_until_whole)
        await asyncio.gather(*(table.plays() for table in parties))

        await move(None, stage.folder / "back")
    finally:
        cluster.stop()
    assert await finish(stage, parties) == []
