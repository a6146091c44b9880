import socket
import sys

import pytest
from hypothesis import HealthCheck, settings

from tests.owner import Owner
from tests.redis_servers import RedisServer
from tests.shell import Shell
from tests.world import open_world

# The benchmarks read /proc and pin processes to cores.
collect_ignore = [] if sys.platform == "linux" else ["benchmarks"]

settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, suppress_health_check=[*HealthCheck]
)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def shared_redis(tmp_path_factory):
    with RedisServer(tmp_path_factory.mktemp("redis")) as server:
        yield server


@pytest.fixture
def redis_server(shared_redis):
    """An empty Redis. A test that kills or fills one starts its own."""
    shared_redis.flush()
    shared_redis.call(
        "CLIENT KILL", "TYPE", "normal"
    )  # or an earlier test's bot passes for running
    return shared_redis


@pytest.fixture
def owner(redis_server, tmp_path):
    return Owner(redis_server.url, tmp_path / "data")


@pytest.fixture
async def world(redis_server):
    async with open_world(redis_server.url) as world:
        yield world


@pytest.fixture
async def family(world):
    """A group of Anna, its admin, Bruno and Carla, with no table yet."""
    return world.family("Anna", "Bruno", "Carla")


@pytest.fixture
def closed_port():
    with socket.socket() as held:
        held.bind(("127.0.0.1", 0))
        yield held.getsockname()[1]


@pytest.fixture
def shell(tmp_path, closed_port):
    return Shell(tmp_path, f"http://127.0.0.1:{closed_port}")
