"""A turn that began before `listening_since` has its deadline renewed."""

import pytest

from bot.engine.health import Health
from tests.stand_ins import CHRISTMAS, ManualClock


@pytest.fixture
def clock():
    return ManualClock()


def test_a_blip_spares_only_the_deadlines_that_fall_in_it_or_just_after(clock):
    health = Health(clock)
    clock.time += 100
    health.fail("redis", "restarting")
    assert health.listening_since == clock.now()
    clock.time += 1
    health.recover("redis")
    clock.time += 4
    assert health.listening_since == clock.now()
    clock.time += 2
    assert health.listening_since == CHRISTMAS


def test_a_poll_that_hung_was_an_outage_from_its_start(clock):
    health = Health(clock)
    clock.time += 100
    health.fail("intake", "timed out", unnoticed=18)
    health.recover("intake")
    clock.time += 30
    assert health.listening_since == CHRISTMAS + 100


@pytest.mark.parametrize(("pause", "since"), [(60, 0), (2, 10)])
def test_one_node_down_is_one_outage_although_the_others_answer(clock, pause, since):
    health = Health(clock)
    for _ in range(5):
        clock.time += pause
        health.fail("redis", "one node is down")
        health.recover("redis")
    clock.time += 30
    assert health.listening_since == CHRISTMAS + since
