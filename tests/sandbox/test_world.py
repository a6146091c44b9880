import pytest

from bot.sandbox import Telegram
from tests.sandbox.client import TOKEN, keyboard


async def test_who_may_be_written_to(tg, api, group):
    bruno = tg.add_user("Bruno", started=False)
    assert await api.send_refusal(bruno.private) == "Bad Request: chat not found"
    tg.tap(await api.send(group), bruno, "join")
    assert "Forbidden: bot can't initiate" in await api.send_refusal(bruno.private)
    tg.say(bruno.private, bruno, "/start card")
    await api.send(bruno.private)
    tg.block(bruno)
    assert "blocked by the user" in await api.send_refusal(bruno.private)
    assert tg.updates.log[-1].body["my_chat_member"]["new_chat_member"]["status"] == "kicked"
    tg.unblock(bruno)
    await api.send(bruno.private)
    bruno.deactivated = True
    assert "user is deactivated" in await api.send_refusal(bruno.private)


async def test_write_access_lets_the_bot_write_with_no_start(tg, api):
    dino = tg.add_user("Dino", started=False)
    assert "allows_write_to_pm" not in tg.init_data(dino)
    for _ in range(2):
        tg.allow_writing(dino)
    (update,) = await api("getUpdates")
    assert update["message"]["write_access_allowed"] == {"from_request": True}
    assert "allows_write_to_pm%22%3A%20true" in tg.init_data(dino)
    await api.send(dino.private)


async def test_the_bot_is_added_restricted_and_removed(tg, api, anna):
    group = tg.add_group("Family", [anna], supergroup=True, with_bot=False)
    assert "not a member of the supergroup chat" in await api.send_refusal(group)
    tg.add_bot(group)
    tg.forbid_photos(group)
    await api.send(group)
    assert "rights to send photos" in await api.refusal("sendPhoto", chat_id=group.id, photo="x")
    tg.mute_bot(group)
    assert "rights to send text messages" in await api.send_refusal(group)
    tg.remove_bot(group)
    assert "kicked from the supergroup chat" in await api.send_refusal(group)
    assert tg.say(group, anna, f"/help@{tg.bot.username}").update is None
    changes = [u["my_chat_member"] for u in await api("getUpdates") if "my_chat_member" in u]
    statuses = [change["new_chat_member"]["status"] for change in changes]
    assert statuses == ["member", "restricted", "restricted", "kicked"]
    group.deleted = True
    assert "group chat was deleted" in await api.send_refusal(group)


async def test_privacy_mode(tg, api, group, anna):
    def heard(text, **how):
        return tg.say(group, anna, text, **how).update is not None

    assert heard(f"/NewGame@{tg.bot.username.lower()} now")
    assert not heard("/newgame")
    table = await api.send(group)
    assert heard("/newgame")
    assert heard("well played", reply_to=table)
    assert not any(map(heard, ["ciao", "try /newgame", "/newgame@OtherBot"]))
    group.privacy = False
    assert heard("/newgame@OtherBot")


async def test_anonymous_edited_and_late_messages(tg, api, group, anna):
    group.privacy = False
    tg.say(group, anna, "/table", sender_chat=group)
    tg.say(group, anna, "/table", sender_chat=tg.add_channel("News"))
    anna.name = "Annina"
    tg.say(group, anna, "/table", edited=True, date=1000)
    admin, channel, edit = await api("getUpdates")
    assert admin["message"]["from"]["id"] == 1087968824
    assert channel["message"]["sender_chat"]["type"] == "channel"
    assert edit["edited_message"]["date"] == 1000
    assert edit["edited_message"]["from"]["first_name"] == "Annina"


async def test_an_upgrade_may_be_announced_late(tg, api, group, anna):
    await api.send(group)
    new = tg.upgrade(group, announce=False)
    tg.say(new, anna, "/table")
    refused = await api.reply("sendMessage", chat_id=group.id, text="Ciao")
    assert refused["parameters"] == {"migrate_to_chat_id": new.id}
    tg.announce_upgrade(group)
    command, farewell, arrival = (update["message"] for update in await api("getUpdates"))
    assert command["chat"] == {"id": new.id, "type": "supergroup", "title": "Family"}
    assert (farewell["chat"]["id"], farewell["migrate_to_chat_id"]) == (group.id, new.id)
    assert (arrival["chat"]["id"], arrival["migrate_from_chat_id"]) == (new.id, group.id)


async def test_forum_topics(tg, api, anna):
    forum = tg.add_group("Club", [anna], forum=True)
    topic = tg.create_topic(forum, "Cards")
    table = await api.send(forum, message_thread_id=topic)
    command = tg.say(forum, anna, "/table", thread=topic).update.body["message"]
    assert (command["message_thread_id"], command["is_topic_message"]) == (topic, True)
    assert "thread not found" in await api.send_refusal(forum, message_thread_id=1)
    tg.close_topic(forum, topic)
    assert "TOPIC_CLOSED" in await api.send_refusal(forum, message_thread_id=topic)
    tg.reopen_topic(forum, topic)
    await api.send(forum, message_thread_id=topic)
    tg.delete_topic(forum, topic)
    assert "thread not found" in await api.send_refusal(forum, message_thread_id=topic)
    assert not forum.messages
    assert tg.tap(table, anna, "hit").update.body["callback_query"]["message"]["date"] == 0


async def test_a_reply_thread_is_not_a_topic(tg, api, anna):
    group = tg.add_group("Family", [anna], supergroup=True)
    table = await api.send(group)
    reply = tg.say(group, anna, "/table", reply_to=table).update.body["message"]
    assert reply["message_thread_id"] == table.id
    assert "is_topic_message" not in reply


def test_a_long_run_keeps_only_the_recent_past(clock):
    tg = Telegram(TOKEN, now=clock, record=False, history=3)
    anna = tg.add_user("Anna")
    for number in range(50):
        clock.time += 25 * 3600
        tg.tap(tg.say(anna.private, anna, str(number)), anna, "hit")
    assert [message.text for message in anna.private.messages] == ["47", "48", "49"]
    assert (len(tg.open_taps), tg.unconfirmed, tg.updates.log) == (1, 2, [])


def test_a_token_needs_the_bots_number():
    with pytest.raises(ValueError, match="like 42:secret"):
        Telegram("secret")


@pytest.mark.parametrize(("added", "place"), [("before", 0), ("after", 2)])
async def test_an_upgrade_may_also_say_that_the_bot_was_added(tg, api, group, added, place):
    new = tg.upgrade(group, added=added)
    updates = await api("getUpdates")
    change = updates[place]["my_chat_member"]
    statuses = [change[f"{age}_chat_member"]["status"] for age in ("old", "new")]
    assert (len(updates), change["chat"]["id"], statuses) == (3, new.id, ["left", "member"])


async def test_the_bot_can_be_muted_without_being_told(tg, api, anna):
    group = tg.add_group("Family", admins=[anna], supergroup=True)
    tg.mute_bot(group, tell=False)
    assert "not enough rights" in await api.send_refusal(group)
    assert await api("getUpdates") == []


async def test_only_a_supergroup_numbers_its_own_messages(tg, api, group, anna):
    one, other = (tg.add_group(title, [anna], supergroup=True) for title in "AB")
    chats = [group, anna.private, one, other, group, one]
    assert [(await api.send(chat)).id for chat in chats] == [2, 3, 2, 2, 4, 3]
    assert [chat.last_message_id for chat in (group, anna.private, one)] == [4, 3, 3]
    one.last_message_id += 1000
    assert [tg.say(chat, anna, "Ciao").id for chat in (one, other, group)] == [1004, 3, 5]


async def test_an_anonymous_admin_is_unlisted_but_taps_as_herself(tg, api, anna):
    bruno = tg.add_user("Bruno")
    group = tg.add_group("Family", admins=[anna, bruno], supergroup=True)
    group.anonymous.add(anna.id)
    admins = await api("getChatAdministrators", chat_id=group.id)
    assert [admin["user"]["id"] for admin in admins] == [bruno.id]
    assert (await api("getChatMember", chat_id=group.id, user_id=anna.id))["is_anonymous"]
    tap = tg.tap(await api.send(group), anna, "deal").update.body["callback_query"]
    assert tap["from"]["id"] == anna.id
    said = tg.say(group, anna, "/table").update.body["message"]
    assert (said["from"]["id"], said["sender_chat"]["id"]) == (1087968824, group.id)


async def test_a_tap_on_an_unreadable_message_tells_no_topic(tg, api, bot, anna):
    forum = tg.add_group("Club", [anna], forum=True)
    markup = keyboard({"text": "Hit", "callback_data": "hit"})
    topic = tg.create_topic(forum, "Cards")
    table = await api.send(forum, message_thread_id=topic, reply_markup=markup)
    tap = tg.tap(table, anna, "hit", readable=False).update.body["callback_query"]
    assert tap["message"] == {"message_id": table.id, "chat": forum.to_json(), "date": 0}
    assert not (await bot.get_updates())[-1].callback_query.message.is_accessible


async def test_only_replies_are_seen_under_a_channels_post(tg, api, anna):
    group = tg.add_group("Readers", [anna], supergroup=True)
    post, other = tg.channel_post(group), tg.channel_post(group)
    comment = tg.say(group, anna, f"/help@{tg.bot.username}", reply_to=post)
    [update] = await api("getUpdates")
    assert update["message"]["message_thread_id"] == post.id
    assert "is_topic_message" not in update["message"]
    quoted = update["message"]["reply_to_message"]
    assert (quoted["from"]["id"], quoted["is_automatic_forward"]) == (777000, True)
    assert quoted["sender_chat"] == quoted["forward_origin"]["chat"] == other.sender_chat.to_json()
    await api.send(group, "Seen only in the group")
    reply = await api.send(group, reply_parameters={"message_id": comment.id})
    assert (tg.comments(post), tg.comments(other)) == ([comment, reply], [])


def test_a_basic_group_has_neither_comments_nor_topics(tg, group):
    with pytest.raises(ValueError, match="not a supergroup"):
        tg.channel_post(group)
    with pytest.raises(ValueError, match="neither a forum"):
        tg.create_topic(group, "Cards")


async def test_topics_in_a_private_chat(tg, api, group, anna):
    await api.send(group)
    topic = tg.create_topic(anna.private, "Cards")
    [opening] = anna.private.messages
    assert (opening.id, opening.sender) == (topic, anna)
    command = tg.say(anna.private, anna, "/table", thread=topic).update.body["message"]
    assert (command["message_thread_id"], command["is_topic_message"]) == (topic, True)
    assert (await api.send(anna.private, message_thread_id=topic)).thread == topic
    assert (await api.send(anna.private)).thread is None
    assert "thread not found" in await api.send_refusal(anna.private, message_thread_id=999)


async def test_a_channels_direct_messages_need_a_topic(tg, api, anna):
    chat = tg.add_direct_messages("News")
    said = tg.say(chat, anna, "/help").update.body["message"]
    assert said["chat"]["is_direct_messages"] is True
    topic = said["direct_messages_topic"]["topic_id"]
    for params in ({}, {"reply_parameters": {"message_id": said["message_id"]}}):
        assert "topic must be specified" in await api.send_refusal(chat, **params)
    assert "not found" in await api.send_refusal(chat, direct_messages_topic_id=999)
    assert (await api.send(chat, direct_messages_topic_id=topic)).direct_topic is anna
