import asyncio
from email.utils import parsedate_to_datetime

import aiohttp
import pytest

from tests.sandbox.client import until


async def test_a_fault_strikes_only_the_calls_that_match(tg, api, group, anna):
    tg.fail(500, times=2, method="sendMessage", chat=group)
    await api.send(anna.private)
    await api("getChatMember", chat_id=group.id, user_id=anna.id)
    for _ in range(3):
        await api.reply("sendMessage", chat_id=group.id, text="Ciao")
    assert [call.status for call in tg.calls] == [200, 200, 500, 500, 200]
    assert len(group.messages) == 1


async def test_an_injected_429_is_not_held_against_the_bot(tg, api):
    tg.fail(429, retry_after=7)
    assert (await api.reply("getMe"))["parameters"] == {"retry_after": 7}
    assert tg.rate_limited == 0


async def test_a_dropped_call_has_its_effect_and_a_hung_one_has_none(tg, api, group):
    tg.fail("drop")
    with pytest.raises(aiohttp.ClientConnectionError):
        await api.send(group, "dropped")
    tg.fail("hang")
    hung = asyncio.create_task(api.send(group, "hung"))
    await until(lambda: len(tg.calls) == 2)
    await api.send(group, "fine")
    assert not hung.done()
    assert [message.text for message in group.messages] == ["dropped", "fine"]
    await tg.close()
    with pytest.raises(aiohttp.ClientConnectionError):
        await hung


async def test_chaos_chooses_by_method_and_chat(tg, api, group):
    tg.chaos = lambda method, chat_id: 502 if chat_id == group.id else None
    await api("getMe")
    async with api.session.get(f"{api.base}/sendMessage?chat_id={group.id}") as response:
        assert (response.status, response.content_type) == (502, "text/html")


async def test_listeners_hear_all_that_the_bot_does(tg, api, group, anna):
    heard = []
    tg.listeners.append(lambda *event: heard.append(event))
    table = await api.send(group)
    tap = tg.tap(table, anna, "hit")
    await api("answerCallbackQuery", callback_query_id=tap.id)
    await api("editMessageText", chat_id=group.id, message_id=table.id, text="7½")
    await api("deleteMessage", chat_id=group.id, message_id=table.id)
    assert heard == [("sent", table), ("answered", tap), ("edited", table), ("deleted", table)]


async def test_a_listeners_failure_is_not_lost(tg, api, group):
    tg.listeners.append(lambda *_: 1 / 0)
    assert await api.send_refusal(group) == "Internal Server Error"
    with pytest.raises(ZeroDivisionError):
        await tg.close()


async def test_chosen_calls_are_refused_until_further_notice(tg, api, group, anna):
    refusal = tg.refuse("CHANNEL_PRIVATE", lambda call: "7" in call.params["text"], chat=group)
    for _ in range(2):
        assert await api.send_refusal(group, "7") == "Bad Request: CHANNEL_PRIVATE"
    await api.send(group, "6")
    await api.send(anna.private, "7")
    refusal.times = 0
    await api.send(group, "7")
    assert [call.fault for call in tg.calls] == [400, 400, None, None, None]


async def test_a_held_call_takes_effect_after_its_caller_hung_up(tg, api, group):
    tg.fail("hold", seconds=0.3, times=2)
    sending = asyncio.create_task(api.send(group, "Held"))
    await until(lambda: tg.calls)
    sending.cancel()
    assert not group.messages
    await api.send(group, "Awaited")
    assert [message.text for message in group.messages] == ["Held", "Awaited"]


async def test_replies_are_dated_by_telegrams_clock(api, clock):
    async with api.session.get(f"{api.base}/getMe") as response:
        assert parsedate_to_datetime(response.headers["Date"]).timestamp() == clock.time
