import pytest

from tests.monkey.monkey import Monkey


@pytest.mark.parametrize("seed", [1, 2])
async def test_a_short_run(world, seed):
    assert await Monkey(world, seed).run(300) >= 5
