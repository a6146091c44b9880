"""Wherever Telegram differs from what the bot expects, the game goes on."""

import json
import logging
from unittest.mock import patch

import pytest
from telegram.error import Conflict

from bot.chat import api
from bot.chat.dispatcher import dispatcher
from bot.chat.dispatcher.painter import Painter
from bot.chat.failures import with_retries
from bot.store import keys
from bot.store.migrations import FORMAT
from tests.friends import Friends
from tests.stand_ins import eventually
from tests.world import Room, card_of, verbs


def holds(words):
    return lambda call: words in json.dumps(call.params, default=len)


@pytest.mark.parametrize(
    "words",
    [
        "<tg-time",
        "<blockquote",
        "style",
        "tg://user",
        "t.me/",
        "parse_mode",
        "link_preview",
    ],
)
async def test_whatever_is_refused_is_sent_again_more_plainly(world, words):
    room = world.family("Anna", "Bruno", supergroup=True)
    bruno = room.people[1]
    world.tg.refuse("SOMETHING_NEW", holds(words))
    await room.deal("6c 5s")
    assert "Bruno: look at your card and bet" in room.table.text
    await room.tap(bruno, "bet:50", card_of(bruno))
    await room.play_out()
    assert "Bruno +50 → 1,050" in room.last.text
    assert "You win 50!" in card_of(bruno).text
    assert "Seed:" in await room.ask(bruno, "/verify")


@pytest.mark.parametrize("words", ["CHAT_SEND_MEDIA_FORBIDDEN", "CHAT_SEND_X_FORBIDDEN", "NO"])
@pytest.mark.parametrize("method", ["sendPhoto", "editMessageMedia"])
async def test_a_photo_that_is_refused_in_any_words_gives_way_to_text(world, family, words, method):
    world.tg.refuse(words, method=method)
    await family.deal("6c 4s 5s", bet=50)
    assert ("Carla bets 50" in family.table.text, family.table.photo) == (True, None)
    assert [m for m in family.posts if m.keyboard] == [family.table]
    assert "6 of Cups" in card_of(family.people[1]).text
    await family.play_out()
    assert len(family.settlements) == 1


async def test_a_call_that_telegram_holds_leaves_one_live_table(world, family, monkeypatch):
    await family.sit_down()
    # Telegram's 8 s, and the bot's patience, at ten times the speed.
    monkeypatch.setattr(api, "CALL_SECONDS", api.CALL_SECONDS / 10)
    monkeypatch.setattr(dispatcher, "LONGEST_CALL_SECONDS", dispatcher.LONGEST_CALL_SECONDS / 10)
    world.tg.fail("hold", seconds=0.81, chat=family.chat)
    await family.deal()
    assert [m for m in family.posts if m.keyboard] == [family.table]


async def test_a_second_table_that_the_bot_never_heard_of_goes_at_its_first_tap(world, family):
    await family.sit_down()
    world.tg.fail("drop", chat=family.chat)
    await family.deal()
    orphan, _ = family.posts
    await family.tap(family.people[1], "bet", orphan)
    assert (family.posts, "Bruno bets 10" in family.table.text) == ([family.table], True)


async def test_a_second_table_goes_at_a_tap_that_is_refused_too(world, family):
    await family.sit_down()
    world.tg.fail("drop", chat=family.chat)
    await family.deal()
    orphan, _ = family.posts
    assert "You hold the bank" in (await family.tap(family.people[0], "bet", orphan)).text
    assert (orphan.deleted, family.posts) == (True, [family.table])


async def test_a_second_table_below_the_live_one_does_not_hide_a_move(world):
    friends = await Friends(world, *map(world.tg.add_user, ("Anna", "Ivo", "Lucia"))).gather()
    _, ivo, lucia = friends.people
    await friends.deal("2d Fs 3b 2c")
    for person in ivo, lucia:
        await friends.tap(person, "bet:20", wait=1.2)
    world.tg.fail("drop", chat=lucia.private)
    with patch.object(Painter, "busy", True):  # so the edit of a photo becomes a new message
        await friends.tap(ivo, "stand", wait=0.1)
    await world.wait(2)
    assert not friends.screen(lucia).photo

    await friends.tap(lucia, "hit", wait=2)

    assert "Your hand: ½+2 = 2½" in friends.screen(lucia).text


async def test_admins_are_known_where_members_are_hidden(world, family):
    family.chat.hidden_members = True
    await family.sit_down()
    assert "Bruno is no longer seated" in await family.ask(family.people[0], "/kick Bruno")


@pytest.mark.parametrize("added", ["before", "after"])
@pytest.mark.parametrize("played", [True, False])
async def test_an_upgrade_is_no_new_group(world, family, added, played):
    await world.restart(allowed_chats=frozenset({family.chat.id}))
    if played:
        await family.deal()
    new = Room(world, world.tg.upgrade(family.chat, added=added), family.people)
    await world.wait(15)
    assert [m for m in new.posts if "peek" not in verbs(m)] == []
    assert bool(new.posts) == played
    assert "1,000" in await new.ask(family.people[1], "/balance")


async def test_a_merge_leaves_the_hand_in_play_and_its_cards_their_number(world, family):
    bruno = family.people[1]
    await family.choose(seconds=300)
    await family.deal("6c 4s 5s")
    new = Room(world, world.tg.upgrade(family.chat, announce=False), family.people)
    card = card_of(bruno)
    world.tg.fail(502, times=100, chat=family.chat)  # or the bot would find out by itself
    await new.deal("2c 3s 5s", bet=10)
    world.tg.announce_upgrade(family.chat)
    await new.catch_up()
    await new.tap(bruno, "bet:20", card)
    assert "Hand 1 · Family\nYour card: 6 of Cups\nYour bet: 20" in card.text


async def test_nobody_is_played_for_because_telegram_is_slow(world, family):
    _, bruno, carla = family.people
    await family.choose(seconds=300)
    await family.deal("Fc 5s 6s Cc", bet=10)
    world.tg.fail(429, chat=family.chat, retry_after=200)
    await world.tap(family.table, bruno, "hit")
    await world.wait(200 + 290)
    await family.tap(bruno, "stand")
    assert (await family.tap(carla, "stand")).text == "You stand on 5."


async def test_a_basic_group_that_was_muted_without_a_word_gets_its_settlement(world, family):
    await family.deal("6c 4s 5s", bet=50)
    world.tg.mute_bot(family.chat, tell=False)
    await world.wait(3 * 185)
    world.tg.mute_bot(family.chat, muted=False, tell=False)
    await world.wait(120)
    assert len(family.settlements) == 1


async def test_a_clock_that_is_set_back_silences_nothing(world, family):
    _, bruno, _ = family.people
    await family.deal("6c 4s 5s")
    # Telegram's own clock runs on.
    world.tg.now = lambda: world.clock.now() + 3600
    world.clock.time -= 3600
    await family.tap(bruno, "bet:20")
    assert "Bruno bets 20" in family.table.text
    assert "Your bet: 20" in card_of(bruno).text
    await world.wait(250)
    assert "Carla bets 10" in family.table.text


async def test_no_name_becomes_a_link_and_no_message_shows_a_preview(world):
    room = world.family("anna★.it", "1.2.3.4", "a@b.it", "😀.com", "tg://x", title="a.it")
    await room.deal()
    await room.play_out()
    for command in ("/top", "/history", "/verify", "/stats", "/refill", "/kick", "/table", "/stop"):
        await room.say(room.people[0], command)
    everything = [*room.posts, *(m for person in room.people for m in person.private.messages)]
    found = {entity["type"] for message in everything for entity in message.entities}
    assert not found & {"url", "email", "mention"}
    texts = [
        call.params
        for call in world.tg.calls
        if "parse_mode" in call.params and "text" in call.params
    ]
    assert all(params["link_preview_options"] == {"is_disabled": True} for params in texts)


async def test_the_log_tells_how_the_bot_stands_in_a_chat(world, caplog):
    caplog.set_level(logging.INFO)
    room = world.family("Anna", with_bot=False, supergroup=True)
    world.tg.add_bot(room.chat)
    world.tg.say(room.chat, room.people[0], "/help@SetteEMezzoBot", date=world.clock.now() - 660)
    await room.catch_up()
    world.tg.mute_bot(room.chat)
    world.tg.remove_bot(room.chat)
    await world.settle()
    for words in ("Added to", "Muted in", "Removed from"):
        assert f"{words} chat {room.chat.id}" in caplog.text
    assert "waited at Telegram for 11 minutes" in caplog.text


async def test_a_stranger_leaves_one_key_for_a_day_however_much_they_send(
    world, redis_server, caplog
):
    caplog.set_level(logging.INFO)
    await world.restart(allowed_chats=frozenset({-1}))
    room = world.alone("Zoe")
    for _ in range(10):
        await room.say(room.people[0], "hello")
    (key,) = redis_server.call("KEYS", f"*{room.chat.id}*")
    assert 0 < redis_server.call("TTL", key) <= 24 * 3600
    assert caplog.text.count(f"Refused chat {room.chat.id}") == 1


async def test_a_chat_of_a_newer_format_stops_no_other_and_its_updates_are_kept(
    world, family, redis_server
):
    other = world.family("Zoe", "Yves")
    await family.sit_down()
    state = keys.STATE.of(family.chat.id)
    redis_server.call("HSET", state, "format", FORMAT + 1, "stamp", "newer")
    world.tg.say(family.chat, family.people[1], "/leave@SetteEMezzoBot")
    for _ in range(150):
        world.tg.push({})
    await other.sit_down()
    assert "2/12 seats" in other.table.text

    redis_server.call("HSET", state, "format", FORMAT)
    await world.restart()
    await eventually(lambda: not redis_server.call("KEYS", "*parked*"))
    await family.catch_up()
    assert "2/12 seats" in family.table.text


@pytest.mark.parametrize("damage", ["cut", "section", "account", "no account", "type", "no state"])
async def test_damage_stays_in_its_chat(world, family, redis_server, caplog, damage):
    bruno, (state, ledger, *_) = family.people[1], keys.of_chat(family.chat.id)
    office = world.family("Boss", title="Office")
    office.people.append(bruno)
    await family.deal()
    await office.sit_down()
    table, kept = family.table, redis_server.call("DUMP", state)
    accounts, group = (
        redis_server.call("DUMP", ledger),
        redis_server.call("HGET", state, "group"),
    )
    await world.stop()
    redis_server.call(
        *{
            "cut": ("HSET", state, "group", group[:-20]),
            "section": ("HSET", state, "group", group.replace(b'"serial":', b'"serial":"x","y":')),
            "account": ("HSET", ledger, bruno.id, "{"),
            "no account": ("HDEL", ledger, bruno.id),
            "type": ("SET", ledger, "x"),
            "no state": ("DEL", state),
        }[damage]
    )
    world.expected_errors.append("is damaged")
    await world.start()
    assert "cannot be read" in (await world.tap(table, bruno, "bet")).text
    for _ in range(2):
        world.tg.say(family.chat, bruno, "/balance@SetteEMezzoBot")
        await world.wait(20)
    assert sum("cannot be read" in message.text for message in family.posts) == 1
    assert "Office: 1,000" in await Room(world, bruno.private, [bruno]).ask(bruno, "/balance")
    assert "deal" in verbs(await office.say(bruno, "/table"))
    assert (caplog.text.count("is damaged"), world.bot.health.damaged) == (1, [family.chat.id])
    assert not world.bot.health.failing

    for key, value in ((state, kept), (ledger, accounts)):
        redis_server.call("RESTORE", key, 0, value, "REPLACE")
    assert "You bet" in (await world.tap(table, bruno, "bet")).text
    assert not world.bot.health.damaged


async def test_a_refusal_that_no_plainer_form_cures_spoils_no_other_message(world, family):
    anna = family.people[0]
    menu = await family.say(anna, "/settings")
    world.tg.refuse("NEVER", method="editMessageText", times=3)
    await family.tap(anna, "menu:play", menu)
    await family.deal()
    assert family.table.photo
    assert "expandable_blockquote" in [entity["type"] for entity in family.table.entities]


async def test_an_old_table_that_cannot_be_cleared_is_left(world):
    room = world.family("Anna", "Bruno", forum=True)
    await room.sit_down(thread=world.tg.create_topic(room.chat, "Cards"))
    world.tg.refuse("TOPIC_CLOSED", method="deleteMessage")
    await room.deal()
    await world.wait(20)
    tried = [
        c.params["message_id"] for c in world.tg.calls if c.method == "deleteMessage" and c.chat < 0
    ]
    assert len(tried) == len(set(tried)) > 0


async def test_people_with_a_card_play_on_however_long_the_bot_has_been_muted(world):
    room = world.family("Anna", "Bruno")
    bruno = room.people[1]
    await room.choose(seconds=300)
    await room.deal("1c 5s 2b 4b", bet=50)
    world.tg.mute_bot(room.chat)
    for _ in range(2):
        await world.tap(card_of(bruno), bruno, "hit")
        await world.wait(140)
    assert "1+2+4 = 7\nYour bet: 50" in card_of(bruno).text
    assert "Your turn" in card_of(bruno).text


async def test_a_chat_that_was_given_up_on_still_gets_plainer_messages(world, family):
    outage = world.tg.fail(502, times=10**6, chat=family.chat)
    world.tg.refuse("SOMETHING_NEW", holds("style"))
    await family.say(family.people[0], "/newgame")
    await world.skip(4000, step=31)
    assert (await family.outbox()).own.slot.given_up
    outage.times = 0
    await family.say(family.people[0], "/newgame")
    assert "1/12 seats" in family.table.text


async def test_a_409_as_the_bot_registers_is_tried_again():
    replies = [None, Conflict("Conflict: terminated by other setWebhook")]

    async def register():
        if error := replies.pop():
            raise error

    await with_retries(lambda: register())
    assert replies == []
