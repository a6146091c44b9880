"""One bot has one store, and one store one bot. What would break that is refused."""

import asyncio
import os
import re
import shutil
from contextlib import AsyncExitStack, asynccontextmanager
from pathlib import Path

import pytest

from bot.app import running
from bot.chat.intake import polling, second_poller
from bot.ops import upkeep
from bot.ops.data import embedded, persistence
from bot.ops.data.erased import Erased, fingerprint
from bot.sandbox import limits
from bot.store import keys
from bot.store.errors import StoreError
from tests.network import forwarding
from tests.owner import Owner
from tests.redis_servers import RedisServer, claim_port, wait_until
from tests.stand_ins import eventually
from tests.world import TOKEN, open_world

OTHER_TOKEN = "777:another-bot"


@pytest.fixture
def second_redis(tmp_path):
    with RedisServer(tmp_path / "second", durable=True) as server:
        yield server


@pytest.fixture
def hooks():
    """The settings of two machines with webhooks."""
    claims = [claim_port() for _ in range(2)]
    yield [{"webhook_url": f"http://127.0.0.1:{port}/tg", "port": port} for port, _ in claims]
    for _, claim in claims:
        claim.close()


async def played(world):
    room = world.family("Anna", "Bruno")
    await room.deal("6c 5s", bet=20)
    await room.play_out()
    return room


async def refusal(world, **settings):
    with pytest.raises(StoreError) as caught:
        async with running(world.settings(**settings), world.clock):
            pass
    assert "\n" not in str(caught.value)
    return str(caught.value)


class TestAnotherToken:
    @pytest.mark.parametrize("release", ["this", "an earlier"])
    async def test_is_refused_and_changes_nothing(self, world, redis_server, release):
        await played(world)
        await world.stop()
        if release == "an earlier":
            redis_server.call("DEL", keys.IDENTITY.of())
        before = redis_server.contents()
        world.tg.token, world.tg.bot.id = OTHER_TOKEN, 777
        said = await refusal(world, telegram_bot_token=OTHER_TOKEN)
        assert "belongs to bot 4242, and the token is bot 777's" in said
        assert redis_server.contents() == before
        world.tg.token, world.tg.bot.id = TOKEN, 4242
        await world.start()

    async def test_passes_if_it_is_the_same_bots(self, world):
        room = await played(world)
        await world.stop()
        world.tg.token = "4242:renewed"
        await world.start(telegram_bot_token=world.tg.token)
        assert "1,020" in await room.ask(room.people[1], "/balance")

    async def test_passes_after_a_restore(self, world, redis_server, owner, tmp_path):
        room = await played(world)
        await world.stop()
        await owner("backup", tmp_path / "file")
        redis_server.flush()
        await owner("restore", tmp_path / "file")
        world.tg.token, world.tg.bot.id = OTHER_TOKEN, 777
        await world.start(telegram_bot_token=OTHER_TOKEN)
        assert "1,020" in await room.ask(room.people[1], "/balance")


class TestASecondStore:
    @pytest.fixture(autouse=True)
    def real_waits(self, world, monkeypatch):
        """Shorter, and in the same order: the answer to a 409, its pause, and a round."""
        world.expected_errors += ["409: ", "Another program already"]
        with monkeypatch.context() as patch:
            patch.setattr(second_poller, "LISTEN_SECONDS", (1, 1, 1))
            patch.setattr(limits, "CONFLICT_PAUSE", 0.2)
            patch.setattr(polling, "LONGEST_BACK_OFF", 0.05)
            patch.setattr(upkeep, "ANOTHER_TRY_SECONDS", 0.2)
            yield

    @asynccontextmanager
    async def second(self, world, redis, **settings):
        settings = world.settings(redis_url=redis.url, redis_may_lose_data=False, **settings)
        before = {name: redis.call("HGETALL", name) for name in redis.call("KEYS", "*:state")}
        async with running(settings, world.clock) as bot:
            yield bot
        assert not bot.serving.is_set()
        assert before == {one: redis.call("HGETALL", one) for one in redis.call("KEYS", "*:state")}

    async def always_right(self, room):
        for _ in range(3):
            assert "1,020" in await room.ask(room.people[1], "/balance")

    @pytest.mark.parametrize("way", ["polls", "has a webhook"])
    @pytest.mark.parametrize("busy", [False, True], ids=["quiet", "busy"])
    async def test_serves_nobody_beside_one_that_polls(
        self, world, second_redis, hooks, caplog, way, busy
    ):
        room = await played(world)
        async with self.second(world, second_redis, **hooks[0] if way != "polls" else {}) as bot:
            async with asyncio.timeout(20):
                while not bot.health.failing:
                    if busy:
                        world.tg.push({})
                    await asyncio.sleep(0.02)
            assert "Another program already polls with this token" in caplog.text
            await self.always_right(room)
            await world.restart()
            await self.always_right(room)

    @pytest.mark.parametrize("way", ["polls", "same address", "another address"])
    async def test_serves_nobody_beside_a_webhook(self, world, second_redis, hooks, caplog, way):
        room = await played(world)
        await world.restart(**hooks[0])
        same = hooks[1] | {"webhook_url": hooks[0]["webhook_url"]}
        settings = {"polls": {}, "same address": same, "another address": hooks[1]}[way]
        async with self.second(world, second_redis, **settings) as bot:
            await eventually(lambda: bot.health.failing)
            assert "serves nobody" in caplog.text
            if way == "same address":
                world.tg.spread(hook["webhook_url"] for hook in hooks)
            await self.always_right(room)

    async def test_a_restored_copy_serves_nobody_at_the_same_address(
        self, world, second_redis, hooks, owner, tmp_path
    ):
        room = await played(world)
        await world.restart(**hooks[0])
        await owner("backup", tmp_path / "file")
        await Owner(second_redis.url, tmp_path)("restore", tmp_path / "file")
        same = hooks[1] | {"webhook_url": hooks[0]["webhook_url"]}
        async with self.second(world, second_redis, **same) as bot:
            await eventually(lambda: bot.health.failing)
            await self.always_right(room)

    @pytest.mark.parametrize("how", ["moved", "lost, as was accepted"])
    async def test_one_that_was_moved_or_lost_keeps_its_webhook(
        self, world, redis_server, second_redis, hooks, owner, tmp_path, how
    ):
        room = await played(world)
        await world.restart(**hooks[0])
        await world.stop()
        await owner("backup", tmp_path / "file")
        settings = {"redis_url": second_redis.url, "redis_may_lose_data": how != "moved"}
        if how == "moved":
            await Owner(second_redis.url, tmp_path)("restore", tmp_path / "file", keep_hands=True)
        await world.start(**hooks[0], **settings)
        chips = "1,020" if how == "moved" else "1,000"
        assert chips in await room.ask(room.people[1], "/balance")
        await world.restart(**hooks[0])

    async def test_one_that_has_served_comes_back_when_the_other_stops(self, world, second_redis):
        room = await played(world)
        await world.stop()
        async with AsyncExitStack() as laptop:
            settings = world.settings(redis_url=second_redis.url)
            other = await laptop.enter_async_context(running(settings, world.clock))
            await eventually(other.serving.is_set)
            async with running(world.settings(), world.clock) as real:
                await eventually(lambda: real.health.failing)
                await laptop.aclose()
                await eventually(lambda: real.serving.is_set() and not real.health.failing)
        await world.start()
        await self.always_right(room)

    async def test_one_that_never_served_stays_out_when_the_first_stops(self, world, second_redis):
        async with self.second(world, second_redis) as bot:
            await eventually(lambda: bot.health.failing)
            await world.stop()
            await asyncio.sleep(upkeep.ANOTHER_TRY_SECONDS + second_poller.LISTEN_SECONDS[0] + 0.5)
        await world.start()

    async def test_yields_to_a_first_that_was_stuck_when_it_began(
        self, world, redis_server, second_redis, caplog
    ):
        world.expected_errors.append("Redis")
        async with forwarding(lambda: redis_server.port) as network:
            await world.restart(redis_url=f"redis://{network.address}")
            room = await played(world)
            network.cut()
            world.tg.say(room.chat, room.people[1], "/help@SetteEMezzoBot")
            await eventually(lambda: world.bot.health.failing)
            async with running(world.settings(redis_url=second_redis.url), world.clock) as bot:
                await eventually(lambda: "Another program already polls" in caplog.text)
                assert not bot.serving.is_set()
                network.is_cut = False
                await self.always_right(room)
            await world.restart()

    async def test_a_backlog_that_runs_out_is_no_rival(self):
        class Telegram:
            oldest = 0

            async def get_raw_updates(self, offset, seconds):
                self.oldest += 150
                return [{"update_id": self.oldest + number} for number in range(100)]

        assert await second_poller.make_sure_of_being_first(Telegram()) is False

    async def test_a_store_may_move_its_own_webhook(self, world, hooks):
        room = await played(world)
        for hook in hooks:
            await world.restart(**hook)
            await self.always_right(room)

    async def test_that_of_an_earlier_release_keeps_its_webhook(self, world, redis_server, hooks):
        room = await played(world)
        await world.restart(**hooks[0])
        await world.stop()
        redis_server.call("DEL", keys.IDENTITY.of())
        await world.start(**hooks[0])
        await self.always_right(room)

    async def test_updates_that_waited_are_no_rival(self, world):
        room = await played(world)
        await world.stop()
        world.tg.say(room.chat, room.people[1], "/balance@SetteEMezzoBot")
        await world.start()
        await room.catch_up()
        assert "1,020" in room.last.text

    async def test_one_that_was_cut_off_yields_to_one_that_began_meanwhile(
        self, world, second_redis, monkeypatch, caplog
    ):
        monkeypatch.setattr(polling, "POLL_SECONDS", 1)
        world.expected_errors.append("cannot be reached")
        async with forwarding(lambda: int(world.tg.url.rpartition(":")[2])) as network:
            await world.restart(telegram_api_url=f"http://{network.address}")
            network.cut()
            await eventually(lambda: world.bot.health.failing)
            settings = world.settings(redis_url=second_redis.url)
            async with running(settings, world.clock) as newer:
                await eventually(newer.serving.is_set)
                await asyncio.sleep(0.5)  # so it was cut off for clearly longer than a poll
                network.is_cut = False
                await eventually(lambda: "Another program already polls" in caplog.text)
                await eventually(lambda: not newer.health.failing)
                assert world.bot.health.failing == ["intake"]
            await world.restart()


class TestTheFolder:
    @pytest.mark.parametrize("slip", ["bot", "bot/data", "bot/data/redis", "the journal", "moved"])
    async def test_deleted_under_the_bot_stops_it_and_loses_nothing(
        self, tmp_path, monkeypatch, slip
    ):
        monkeypatch.setattr(embedded, "WATCH_EVERY", 0.02)
        data = tmp_path / "bot/data"
        data.parent.mkdir()
        monkeypatch.chdir(data.parent)
        async with open_world(None, data_dir=Path("data")) as world:
            await Owner(None, data)("forget", 555)
            room = await played(world)
            await room.deal("6c 5s", bet=50)
            redis = world.bot.store.redis.client
            process = (await redis.info())["process_id"]
            if slip == "moved":
                data.rename(tmp_path / "elsewhere")
            else:
                gone = data / "redis/appendonlydir" if slip == "the journal" else tmp_path / slip
                shutil.rmtree(gone)

            await asyncio.wait_for(world.bot.until_fault(), 10)
            with pytest.raises(StoreError, match="Nothing is lost") as stopped:
                await world.stop()

            with pytest.raises(ProcessLookupError):
                os.kill(process, 0)
            (file,) = re.findall(r"restore --keep-hands (\S+)`", str(stopped.value))
            assert file in await refusal(world, data_dir=data)
            await Owner(None, data)("restore", Path(file), keep_hands=True)
            assert not Path(file).exists()  # noqa: ASYNC240
            assert [*Erased(data).read()] == [fingerprint(555)]
            await world.start(data_dir=data)
            await room.play_out()
            assert await room.chips() == {"Anna": 930, "Bruno": 1070}


class TestAnOutsideRedis:
    async def test_that_can_lose_data_is_refused_until_its_cure_is_run(self, world, tmp_path):
        await world.stop()
        options = ["--maxmemory-policy", "allkeys-lru", "--aof-load-truncated", "no"]
        with RedisServer(tmp_path, options=options) as stock:
            settings = {"redis_url": stock.url, "redis_may_lose_data": False}
            said = await refusal(world, **settings)
            assert "embedded Redis" in said
            assert "REDIS_MAY_LOSE_DATA=true" in said
            cures = re.findall(r"`(CONFIG SET [^`]+)`", said)
            assert (len(cures), stock.call("DBSIZE")) == (4, 0)
            for cure in cures:
                assert cure in await refusal(world, **settings)
                stock.call(*cure.split())
            await world.start(**settings)
            await world.stop()
        await world.start()

    @pytest.mark.parametrize("hides", ["by an error", "by an empty answer"])
    async def test_that_hides_its_settings_is_judged_by_info(
        self, world, second_redis, monkeypatch, hides
    ):
        await world.stop()
        settings = {"redis_url": second_redis.url, "redis_may_lose_data": False}
        second_redis.call("CONFIG SET", "appendfsync", "no")  # which INFO does not show
        if hides == "by an error":
            second_redis.call("ACL", "SETUSER", "default", "-config", "+config|set")
        else:
            ask = persistence.on_each_node

            def as_upstash(redis, *command):
                return ask(redis, *("CONFIG GET", "nothing") if "CONFIG" in command[0] else command)

            monkeypatch.setattr(persistence, "on_each_node", as_upstash)
        await world.start(**settings)
        await world.stop()
        second_redis.call("CONFIG SET", "maxmemory-policy", "allkeys-lru")
        assert "`maxmemory-policy allkeys-lru`" in await refusal(world, **settings)
        await world.start()

    async def test_that_is_emptied_stops_the_bot_before_anybody_gets_new_chips(self, second_redis):
        async with open_world(second_redis.url, redis_may_lose_data=False) as world:
            room = await played(world)
            world.expected_errors.append("no longer holds")
            second_redis.flush()
            asked = world.tg.say(room.chat, room.people[0], "/newgame@SetteEMezzoBot")
            with pytest.raises(StoreError, match="restore a backup"):
                await asyncio.wait_for(world.bot.until_fault(), 10)
            assert asked.update in world.tg.updates
            assert second_redis.call("KEYS", keys.STATE.pattern) == []

            await world.stop()
            assert "restore a backup" in await refusal(world, redis_may_lose_data=False)
            await world.start(redis_may_lose_data=True)
            await world.restart(redis_may_lose_data=False)

    async def test_whose_loss_was_accepted_is_played_on(self, world, redis_server):
        room = await played(world)
        world.expected_errors.append("no longer holds")
        redis_server.flush()
        assert "1,000" in await room.ask(room.people[1], "/balance")

    async def test_is_followed_through_a_failover_behind_one_address(self, tmp_path, second_redis):
        with RedisServer(tmp_path / "old", options=["--repl-diskless-sync-delay", "0"]) as old:
            primary = [old]
            async with (
                forwarding(lambda: primary[0].port) as one,
                open_world(f"redis://{one.address}") as world,
            ):
                room = await played(world)
                world.expected_errors.append("read only replica")
                second_redis.call("REPLICAOF", "127.0.0.1", old.port)
                wait_until(lambda: second_redis.call("INFO")["master_link_status"] == "up")
                second_redis.call("REPLICAOF", "NO", "ONE")
                old.call("REPLICAOF", "127.0.0.1", second_redis.port)
                primary[0] = second_redis

                assert "1,020" in await room.ask(room.people[1], "/balance")
                assert not world.bot.health.failing


class TestAWrongClock:
    @pytest.fixture(params=[660, -660], ids=["fast", "slow"])
    async def room(self, world, monkeypatch, request):
        monkeypatch.setattr(world.clock, "now", lambda: world.clock.time + request.param)
        call_at = world.clock.call_at
        monkeypatch.setattr(world.clock, "call_at", lambda t, do: call_at(t - request.param, do))
        await world.restart()
        return world.family("Anna", "Bruno")

    async def test_drops_only_the_commands_that_are_old_at_telegram(self, world, room):
        anna, bruno = room.people
        world.tg.say(room.chat, anna, "/balance@SetteEMezzoBot", date=world.tg.now() - 660)
        assert await room.ask(bruno, "/balance") == "💰 Bruno: 1,000 chips"

    async def test_shows_the_true_countdown(self, world, room):
        await room.deal()
        (countdown,) = (one for one in room.table.entities if "unix_time" in one)
        assert 30 < countdown["unix_time"] - world.tg.now() <= 60
