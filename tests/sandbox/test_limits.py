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
