"""Where Telegram does not do the obvious."""

import asyncio

from bot.chat import api
from bot.chat.api import GameBot
from bot.chat.dispatcher.sender import Sender
from bot.chat.messages.message import Message
from bot.ops import upkeep
from bot.views.pictures import hand_picture
from tests.stand_ins import eventually
from tests.world import TOKEN, buttons, card_of


async def test_an_anonymous_admin_starts_a_season_by_typing_and_is_told_why(world, family):
    anna = family.people[0]
    family.chat.anonymous.add(anna.id)
    assert "/newseason 2" in await family.ask(anna, "/newseason 2")
    assert ((await family.stored()).club.season, family.last.keyboard) == (1, [])
    assert "has started season 2" in await family.ask(anna, "/newseason 2")
    menu = await family.say(anna, "/settings")
    assert "anonymous admin" in (await family.tap(anna, "preset:piatto", menu)).text


async def test_a_game_asked_for_in_a_posts_comments_is_played_there(world):
    room = world.family("Anna", "Bruno", supergroup=True)
    post = world.tg.channel_post(room.chat)
    await room.say(room.people[1], "/balance", reply_to=post)
    await room.sit_down(reply_to=post)
    await room.deal()
    assert room.table in world.tg.comments(post)
    await room.play_out()
    assert [message for message in room.posts if message not in world.tg.comments(post)] == []


async def test_a_private_topic_gets_its_own_answers_and_game(world):
    room = world.alone("Anna")
    topic = world.tg.create_topic(room.chat, "Cards")
    for text in ("/newgame", "20", "/balance"):
        await room.say(room.people[0], text, thread=topic)
    assert ("bets 20" in room.table.text, {m.thread for m in room.posts}) == (True, {topic})


async def test_a_channels_direct_messages_are_left_alone(world):
    chat = world.tg.add_direct_messages("News")
    world.tg.say(chat, world.tg.add_user("Anna"), "/newgame")
    await world.wait(10)
    assert not [call for call in world.tg.calls if call.chat == chat.id]


async def test_a_tap_on_an_unreadable_message_opens_the_table_where_the_last_one_was(world):
    room = world.family("Anna", forum=True)
    (anna,), topic = room.people, world.tg.create_topic(room.chat, "Cards")
    await room.say(anna, "/newgame", thread=topic)
    world.tg.tap(await room.say(anna, "/stop", thread=topic), anna, "new", readable=False)
    await room.catch_up()
    assert room.table.thread == topic


async def test_the_few_mentions_that_notify_go_to_those_without_a_card(world):
    room = world.family(*"ABCDEFGH")
    last = room.people[-1]
    last.started = False
    await room.deal()
    await world.wait(15)
    assert last.id in room.table.notifies


async def test_a_picture_that_cannot_be_edited_is_replaced_and_others_stay_pictures(world, family):
    bruno = family.people[1]
    await family.choose(seconds=300)
    await family.deal("1c 6s 5s 2b", bet=10)
    await world.wait(20)
    old = family.table, card_of(bruno)
    for message in old:
        message.frozen = True
    await family.tap(bruno, "hit", card_of(bruno))
    assert [message.deleted for message in old] == [True, True]
    assert all(m.photo and "+2" in m.text for m in (family.table, card_of(bruno)))


async def test_uploads_wait_for_each_other_below_telegrams_limit(world):
    people = [world.tg.add_user(f"P{number}") for number in range(150)]
    world.tg.latency = 0.5
    async with GameBot(TOKEN, world.tg.url) as bot:
        sender, photo = Sender(bot, world.clock), hand_picture(["1c", "2c"], "french", True)
        await asyncio.gather(*(sender.send(one.id, Message("x"), photo) for one in people))
        sender.close()
    world.tg.latency = 0
    assert all(person.private.messages for person in people)


async def test_a_renamed_bot_answers_to_its_new_name_and_links_to_it(world, family):
    world.tg.bot.username = "ItsNewNameBot"
    await family.sit_down()
    assert "https://t.me/ItsNewNameBot?start=card" in buttons(family.table)


async def test_it_also_finds_out_by_itself(world, monkeypatch):
    monkeypatch.setattr(upkeep, "NAME_SECONDS", 0.01)
    await world.stop()
    alone = world.alone("Zoe")
    monkeypatch.setattr(api, "NAME_GAP", 0)
    await world.start()
    world.tg.bot.username = "ItsNewNameBot"
    await eventually(lambda: str(world.tg.calls[-3:]).count("ItsNewNameBot") == 3)
    assert "ItsNewNameBot" in str(buttons(await alone.say(alone.people[0], "/start")))


async def test_commands_for_other_bots_raise_one_question_in_five_seconds(world, family):
    family.chat.privacy, since = False, len(world.tg.calls)
    for number in range(10):
        world.tg.say(family.chat, family.people[0], f"/help@Other{number}Bot")
    await world.settle()
    assert ([call.method for call in world.tg.calls[since:]].count("getMe"), family.posts) == (
        1,
        [],
    )
