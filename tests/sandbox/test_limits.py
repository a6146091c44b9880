import asyncio

import aiohttp

from tests.sandbox.client import picture, until


async def test_a_burst_passes_then_one_call_a_second(tg, api, clock, anna):
    for _ in range(5):
        await api.send(anna.private)
    assert await api.send_refusal(anna.private) == "Too Many Requests: retry after 1"
    for _ in range(25):
        clock.time += 1
        await api.send(anna.private)
    assert tg.rate_limited == 1


async def test_a_group_takes_twenty_calls_in_any_minute(tg, api, clock, group):
    table, spare = await api.send(group), await api.send(group)
    await api("deleteMessage", chat_id=group.id, message_id=spare.id)
    for number in range(17):
        clock.time += 1
        await api("editMessageText", chat_id=group.id, message_id=table.id, text=str(number))
    refused = await api.reply("sendMessage", chat_id=group.id, text="One more")
    assert refused["parameters"] == {"retry_after": 43}
    await api.send(tg.add_group("Elsewhere"))
    clock.time += 42.9
    assert "retry after 1" in await api.send_refusal(group)
    clock.time += 0.1
    await api.send(group)


async def test_the_bulk_limit_counts_sends_and_edits_in_all_chats(tg, api, clock, group, anna):
    tg.bulk_limit = 3
    table = await api.send(group)
    await api("editMessageText", chat_id=group.id, message_id=table.id, text="Edited")
    await api.send(anna.private)
    assert "retry after 1" in await api.send_refusal(anna.private)
    tg.bulk_retry_after = 30
    assert "retry after 30" in await api.send_refusal(group)
    await api("deleteMessage", chat_id=group.id, message_id=table.id)
    clock.time += 1
    await api.send(group)
    assert tg.rate_limited == 2


async def test_one_upload_too_many_stops_uploads_for_a_minute(tg, api, clock, anna):
    async def upload():
        form = aiohttp.FormData({"chat_id": str(tg.add_user("Bruno").id)})
        form.add_field("photo", picture(), filename="card.png")
        async with session.post(f"{api.base}/sendPhoto", data=form) as response:
            return await response.json()

    async with aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0)) as session:
        tg.fail("hang", times=99)
        hung = [asyncio.create_task(upload()) for _ in range(99)]
        await until(lambda: len(tg.calls) == 99)
        hundredth = await upload()
        tg.fail("hang")
        hung.append(asyncio.create_task(upload()))
        await until(lambda: len(tg.calls) == 101)
        assert (await upload())["parameters"] == {"retry_after": 60}
        await api("sendPhoto", chat_id=anna.id, photo=hundredth["result"]["photo"][0]["file_id"])
        for task in hung:
            task.cancel()
        await asyncio.wait(hung)
        clock.time += 59
        assert (await upload())["parameters"] == {"retry_after": 1}
        clock.time += 1
        assert (await upload())["ok"]
    assert tg.rate_limited == 2
