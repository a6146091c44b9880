import asyncio
import socket
import traceback

import pytest
from redis.asyncio import Redis, RedisCluster

from bot.ops.data.opening import open_redis
from bot.store import connection
from bot.store.errors import REDIS_ERRORS, StoreError
from tests.certificates import self_signed
from tests.redis_servers import BUS_OFFSET, RedisClusterServers, RedisServer

KEYS = [f"sem:{{{n}}}:key" for n in range(32)]


@pytest.fixture
def server(tmp_path):
    with RedisServer(tmp_path / "server", durable=True, password="hush") as server:
        yield server


async def count(redis):
    return set(await asyncio.gather(*(redis.incr(key) for key in KEYS)))


async def cancel_at_every_step(redis):
    for steps in range(10):
        await redis.get("key")
        task = asyncio.ensure_future(redis.get("key"))
        for _ in range(steps):
            await asyncio.sleep(0)
        asked = task.cancel()
        await asyncio.wait([task])
        assert task.cancelled() == asked


async def refusal(url, tmp_path):
    with pytest.raises(StoreError) as caught:
        async with open_redis(url, tmp_path):
            pass
    assert "\n" not in str(caught.value)
    assert "hush" not in "".join(traceback.format_exception(caught.value))
    return str(caught.value)


async def test_one_server_through_dropped_connections_and_a_restart(server, tmp_path):
    async with open_redis(server.url, tmp_path / "data") as opened:
        assert isinstance(opened.redis, Redis)
        assert not opened.owner
        assert await count(opened.redis) == {1}
        await asyncio.to_thread(server.call, "CLIENT", "KILL", "TYPE", "normal")
        assert await count(opened.redis) == {2}
        await asyncio.to_thread(server.restart)
        assert await count(opened.redis) == {3}
        assert await opened.redis.get(KEYS[0]) == b"3"
    assert not (tmp_path / "data").exists()


async def test_a_cluster_through_dropped_connections_and_a_restart(tmp_path):
    with RedisClusterServers(tmp_path, durable=True) as cluster:
        async with open_redis(cluster.url, tmp_path) as opened:
            assert isinstance(opened.redis, RedisCluster)
            assert await count(opened.redis) == {1}
            for node in cluster.nodes:
                await asyncio.to_thread(node.call, "CLIENT", "KILL", "TYPE", "normal")
            assert await count(opened.redis) == {2}

            cluster.nodes[0].kill()
            replies = await asyncio.gather(*map(opened.redis.get, KEYS), return_exceptions=True)
            assert {isinstance(reply, REDIS_ERRORS) for reply in replies} == {True, False}
            await asyncio.to_thread(cluster.nodes[0].start)
            await asyncio.to_thread(cluster.wait_until_whole)
            assert await count(opened.redis) == {3}
            await cancel_at_every_step(opened.redis)

        cluster.nodes[0].call("ACL", "SETUSER", "default", "-info")
        async with open_redis(cluster.url, tmp_path) as opened:
            assert isinstance(opened.redis, RedisCluster)


async def test_a_command_that_times_out_is_not_sent_again(server, tmp_path, monkeypatch):
    monkeypatch.setattr(connection, "TIMEOUT", 0.3)
    async with open_redis(server.url, tmp_path) as opened:
        before = (await opened.redis.info())["total_connections_received"]
        with pytest.raises(REDIS_ERRORS):
            await opened.redis.blpop(["nothing"])
        # A timeout closes the connection, so each further try would have opened one.
        assert (await opened.redis.info())["total_connections_received"] == before + 1


async def test_a_cancellation_is_never_lost(server, tmp_path):
    async with open_redis(server.url, tmp_path) as opened:
        await cancel_at_every_step(opened.redis)


async def test_a_user_who_may_not_ask_for_info(server, tmp_path):
    server.call("ACL", "SETUSER", "default", "-@dangerous")
    async with open_redis(server.url, tmp_path) as opened:
        assert isinstance(opened.redis, Redis)


async def test_refusals_give_the_cure_and_not_the_password(server, tmp_path):
    assert "refused the login" in await refusal(server.url.replace("hush", "hush2"), tmp_path)
    assert "refused the login" in await refusal(server.url.replace(":hush@", ""), tmp_path)
    assert "not understood" in await refusal(server.url + "?colour=red", tmp_path)
    server.kill()
    assert f"127.0.0.1:{server.port} cannot be used" in await refusal(server.url, tmp_path)


async def test_a_server_that_repeats_the_password(tmp_path):
    with RedisServer(tmp_path, options=["--rename-command", "AUTH", ""]) as server:
        url = server.url.replace("//", "//:hush@")
        assert "REDIS_URL" in await refusal(url, tmp_path)


async def test_a_patient_caller_waits_for_the_network(server, tmp_path, monkeypatch, caplog):
    monkeypatch.setattr(connection, "RETRY_SECONDS", 0)
    resolve, failures = socket.getaddrinfo, iter(range(20))

    def slow_to_come_up(host, *rest):
        if next(failures, None) is not None:
            raise socket.gaierror(socket.EAI_AGAIN, "Temporary failure in name resolution")
        return resolve("127.0.0.1", *rest)

    monkeypatch.setattr(socket, "getaddrinfo", slow_to_come_up)
    url = server.url.replace("127.0.0.1", "localhost")
    assert "name resolution" in await refusal(url, tmp_path)
    async with open_redis(url, tmp_path, for_bot=True) as opened:
        assert await opened.redis.ping()
    assert caplog.text.count("Trying again") == 1


async def test_tls_trusts_certifi_and_a_root_that_the_url_names(tmp_path, monkeypatch):
    certificate, key = self_signed(tmp_path)
    server = RedisServer(tmp_path / "server")
    port = server.port + BUS_OFFSET
    server.options += ["--tls-port", str(port), "--tls-auth-clients", "no"]
    server.options += ["--tls-cert-file", certificate, "--tls-key-file", key]
    url = f"rediss://127.0.0.1:{port}"
    with server:
        assert "?ssl_ca_certs=" in await refusal(url, tmp_path)
        async with open_redis(f"{url}?ssl_ca_certs={certificate}", tmp_path) as opened:
            assert await opened.redis.ping()
        monkeypatch.setattr("certifi.where", lambda: certificate)
        async with open_redis(url, tmp_path) as opened:
            assert await opened.redis.ping()
