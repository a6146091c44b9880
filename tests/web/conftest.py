import pytest

from tests.web.phone import open_phone
from tests.world import open_world


@pytest.fixture
async def world(redis_server):
    async with open_world(redis_server.url, live=True) as world:
        yield world


@pytest.fixture
async def pages(family):
    """Anna, Bruno and Carla are seated, and each has the page open."""
    await family.sit_down()
    return await family.open_pages()


@pytest.fixture
async def phone(world):
    async with open_phone(world) as phone:
        yield phone
