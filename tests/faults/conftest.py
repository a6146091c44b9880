import random
from functools import partial

import pytest

from tests.faults.players import Party
from tests.faults.stage import open_stage
from tests.redis_servers import RedisServer


@pytest.fixture(autouse=True)
def quick_pauses(monkeypatch):
    """The sandbox counts them in real seconds."""
    monkeypatch.setattr("bot.sandbox.webhook._LONGEST_PAUSE", 0.1)
    monkeypatch.setattr("bot.sandbox.limits.CONFLICT_PAUSE", 0.1)


@pytest.fixture
def own_redis(tmp_path):
    with RedisServer(tmp_path / "redis", durable=True) as server:
        yield server


@pytest.fixture
async def stage(tmp_path, own_redis):
    async with open_stage(tmp_path, own_redis.url) as stage:
        yield stage


@pytest.fixture
async def embedded_stage(tmp_path):
    async with open_stage(tmp_path) as stage:
        yield stage


@pytest.fixture
def party():
    return partial(Party, luck=random.Random(75), people=2)
