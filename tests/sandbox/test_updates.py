import asyncio

from tests.sandbox.client import until


def ids(updates):
    return [update["update_id"] for update in updates]


async def test_only_a_higher_offset_confirms(tg, api, anna):
    first, second, third = (tg.say(anna.private, anna, text).update.id for text in "abc")
    assert ids(await api("getUpdates", limit=2)) == [first, second]
    assert tg.unconfirmed == 3
    assert ids(await api("getUpdates", offset=second)) == [second, third]
    assert ids(await api("getUpdates", offset=-1)) == [third]
    assert tg.unconfirmed == 1


async def test_a_long_poll_ends_with_an_update_or_a_rival(tg, api, anna):
    first = asyncio.create_task(api.refusal("getUpdates", timeout=30))
    await until(lambda: tg.calls)
    second = asyncio.create_task(api("getUpdates", timeout=30))
    assert "Conflict: terminated by other getUpdates" in await first
    said = tg.say(anna.private, anna, "Ciao")
    assert await second == [said.update.body]


async def test_only_a_poll_that_waits_displaces_one_and_a_second_409_is_held_back(
    tg, api, monkeypatch
):
    monkeypatch.setattr("bot.sandbox.limits.CONFLICT_PAUSE", 30)
    polls = []
    for _ in range(3):
        polls.append(asyncio.create_task(api.refusal("getUpdates", timeout=30)))
        await until(lambda: len(tg.calls) == 2 * len(polls) - 1)
        assert await api("getUpdates") == []
        assert not polls[-1].done()
    assert "Conflict" in await polls[0]
    assert not (await asyncio.wait(polls[1:], timeout=0.1))[0]
    for poll in polls:
        poll.cancel()


async def test_allowed_updates_stay_until_changed(tg, api, anna):
    await api("getUpdates", allowed_updates=["callback_query"])
    await api("getUpdates")
    assert tg.say(anna.private, anna, "Ciao").update is None
    await api("getUpdates", allowed_updates=[])
    assert tg.say(anna.private, anna, "Ciao").update


async def test_taps_expire_long_before_messages(tg, api, clock, anna):
    said = tg.say(anna.private, anna, "Ciao")
    tg.tap(await api.send(anna.private), anna, "hit")
    clock.time += 150
    assert tg.unconfirmed == 2
    clock.time += 1
    assert ids(await api("getUpdates")) == [said.update.id]
    clock.time += 24 * 3600
    assert await api("getUpdates") == []


async def test_a_confirmed_update_can_come_again(tg, api, anna):
    again = tg.say(anna.private, anna, "Ciao").update
    await api("getUpdates", offset=again.id + 1)
    broken = tg.push({"message": "nonsense"})
    tg.redeliver(again)
    assert await api("getUpdates", offset=again.id + 1) == [again.body, broken.body]
    assert await api("getUpdates", offset=broken.id + 1) == []
