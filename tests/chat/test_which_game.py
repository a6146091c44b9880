"""The bot never guesses which game is meant."""

import pytest

from bot.chat.outbox.taps import REPEAT_SECONDS
from tests.friends import Friends, link_in
from tests.world import Room, buttons, card_of


class Player:
    """Somebody of a group, in their private chat."""

    def __init__(self, family, user):
        self.world, self.family, self.user = family.world, family, user
        self.solo = Room(self.world, user.private, [user])

    async def sit_down(self):
        """They hold a 6 in the group, before their turn, and have 100 on a 7 alone."""
        await self.family.choose(seconds=300)
        await self.family.deal("4s 6c 5s", bet=10)
        self.world.stack("7c 2s 6b")
        await self.solo.say(self.user, "/newgame")
        await self.solo.tap(self.user, "bet:max")
        return self

    @property
    def card(self):
        return next(m for m in reversed(self.solo.posts) if m.text.startswith("🃏 Hand 1 · Family"))

    @property
    def question(self):
        return next((m for m in self.solo.posts if m.text.startswith("Which game")), None)

    async def say(self, text, **options):
        before = self.user.private.last_message_id
        self.world.tg.say(self.user.private, self.user, text, **options)
        await self.world.wait(6)
        return "\n".join(m.text for m in self.solo.posts if m.id > before)

    async def pick(self, label, times=1):
        question = self.question
        (key,) = (key for row in question.keyboard for key in row if key["text"] == label)
        for _ in range(times):
            await self.world.send(question, self.user, key["callback_data"])
        await self.world.wait(6)

    async def state(self):
        """Whether he stands ahead in the group, and his cards alone."""
        group, solo = await self.family.hand(), await self.solo.hand()
        return group.player(self.user.id).stands_ahead, solo and solo.player(self.user.id).cards


@pytest.fixture
async def bruno(world):
    family = world.family("Anna", "Carla", "Bruno")
    return await Player(family, family.people[2]).sit_down()


async def test_a_move_that_two_games_would_accept_waits_for_a_tap(bruno):
    await bruno.say("stand")
    assert await bruno.state() == (False, ["7c"])
    assert bruno.solo.last is bruno.question
    assert [key["text"] for key in bruno.question.keyboard[0]] == ["Family", "Against the computer"]
    await bruno.pick("Family")
    assert (await bruno.state(), bruno.question) == ((True, ["7c"]), None)
    await bruno.say("hit")
    assert await bruno.state() == (True, ["7c"])
    await bruno.pick("Family")
    assert await bruno.state() == (False, ["7c"])


async def test_a_move_that_one_game_would_accept_goes_there(bruno):
    await bruno.say("hit")
    assert (await bruno.solo.records())[0].players[0].cards == ("7c", "6b")


async def test_a_double_tap_on_a_game_counts_once(world, family):
    bruno = family.people[1]
    await family.deal("1c 4s 5s 1s 1b", bet=10)
    world.stack("1d 2s")
    player = Player(family, bruno)
    await player.say("/newgame")
    await player.solo.tap(bruno, "bet", next(m for m in player.solo.posts[::-1] if m.keyboard))
    await player.say("hit")
    await player.pick("Family", times=2)
    assert (await family.hand()).player(bruno.id).cards == ["1c", "1s"]


async def test_a_question_is_not_answered_in_a_later_hand(world, bruno):
    await bruno.say("stand")
    await bruno.family.play_out()
    await bruno.family.deal("4s 6c 5s", bet=10)
    await bruno.pick("Family")
    assert await bruno.state() == (False, ["7c"])
    assert any("out of date" in message.text for message in bruno.solo.posts)


async def test_a_question_that_is_left_alone_is_deleted(world, bruno):
    await bruno.say("/leave")
    assert bruno.question
    await world.wait(125)
    assert (bruno.question, await bruno.state()) == (None, (False, ["7c"]))


async def test_made_up_answers_to_a_question_do_nothing(world, bruno):
    other = world.family("Zoe", "Yves", title="Office")
    await other.sit_down()
    await bruno.say("stand")
    family = bruno.family.chat.id
    for message, data in (
        (bruno.question, f"for:{other.chat.id}:/top:-:1"),
        (bruno.question, f"for:{family}:typed:fly:1"),
        (bruno.question, f"for:{family}:gone:-:1"),
        (bruno.card, f"for:{family}:/leave:-:1"),
    ):
        assert "out of date" in (await world.send(message, bruno.user, data)).text
        await world.wait(REPEAT_SECONDS)


async def test_a_reply_to_the_card_is_the_groups(bruno):
    await bruno.say("stand", reply_to=bruno.card)
    assert await bruno.state() == (True, ["7c"])
    for command in ("/rules", "/stats", "/top", "/history", "/balance"):
        assert (await bruno.say(command, reply_to=bruno.card)).startswith("👥 Family\n")
    for command in ("/match", "/stop", "/settings", "/invite", "/newgame"):
        assert "Send it in the group" in await bruno.say(command, reply_to=bruno.card)
    assert "You leave after this hand" in await bruno.say("/leave", reply_to=bruno.card)
    assert (await bruno.family.stored()).club.seat(bruno.user.id).leaving
    assert (await bruno.state())[1] == ["7c"]
    assert not (await bruno.solo.stored()).club.table.closing


async def test_a_reply_to_an_answer_or_an_old_card_is_their_games_too(world, bruno):
    await bruno.say("hit", reply_to=bruno.card)
    (refusal,) = (m for m in bruno.solo.posts if m.text == "Family: It is not your turn yet.")
    await bruno.say("stand", reply_to=refusal)
    assert await bruno.state() == (True, ["7c"])
    await bruno.family.play_out()
    old = bruno.card
    await bruno.family.deal("4s 6c 5s", bet=10)
    assert not buttons(old)
    await bruno.say("stand", reply_to=old)
    assert await bruno.state() == (True, ["7c"])


async def test_a_reply_to_a_message_of_no_game_is_asked_about(bruno):
    await bruno.say("what?")
    unclear = next(m for m in bruno.solo.posts if "did not understand" in m.text)
    await bruno.say("hit", reply_to=unclear)
    assert (await bruno.state(), len(buttons(bruno.question))) == ((False, ["7c"]), 1)


async def test_groups_with_one_title_are_told_apart(world, family):
    bruno, twin = family.people[1], world.family("Zoe")
    twin.people.append(bruno)
    world.tg.join(twin.chat, bruno)
    await family.deal("6c 4s 5s")
    first = card_of(bruno)
    await twin.deal("3c 5s")
    player = Player(family, bruno)
    await player.say("20")
    assert {key["text"] for key in player.question.keyboard[0]} == {"Family", "Family 2"}
    await player.say("30", reply_to=first)
    assert [(await one.hand()).player(bruno.id).bet for one in (family, twin)] == [30, 0]


async def test_a_reply_to_the_solo_table_is_not_the_friends(world):
    anna, bea = (world.tg.add_user(name) for name in ("Anna", "Bea"))
    solo = Room(world, anna.private, [anna])
    world.stack("6c 5s")
    await solo.say(anna, "/newgame")
    await solo.play_out()
    result = solo.last
    friends = await Friends(world, anna, bea).gather()
    for command in ("/settings", "/stats", "/rules"):
        assert (await friends.say(anna, command, reply_to=result)).startswith("🤖 Against")
        told = await friends.say(anna, command, reply_to=friends.screen(anna, "leave"))
        assert told.startswith("👥 Anna & Co")
    await friends.say(anna, "/match", reply_to=result)
    assert (await friends.stored()).club.table.match_rounds is None
    assert (await solo.stored()).club.table.match


async def test_invite_gives_the_link_of_the_table_that_it_replies_to(world):
    anna, bea = (world.tg.add_user(name) for name in ("Anna", "Bea"))
    friends = await Friends(world, anna, bea).gather()
    first, lobby, beas = link_in(anna), friends.screen(anna), friends.screen(bea)
    assert "Only the host" in await friends.say(bea, "/invite", reply_to=beas)
    assert (await friends.stored()).club.host == anna.id
    await world.send(anna.private.messages[-1], anna, "invite:1")
    await world.wait(5)
    second, other_lobby = link_in(anna), friends.screen(anna)
    assert first in await friends.say(anna, "/invite", reply_to=lobby)
    assert second in await friends.say(anna, "/invite", reply_to=other_lobby)
    assert (await friends.say(anna, "/invite")).startswith("Which game")


@pytest.mark.parametrize("quoted", [True, False], ids=["quoted", "left out"])
async def test_a_reply_to_a_table_that_has_just_been_deleted_counts(world, quoted):
    """Telegram quotes a deleted message only while it remembers it."""
    room = world.family("Anna", "Bruno")
    room.chat.privacy = quoted
    await room.deal("6c 5s")
    table = room.table
    await world.wait(20)
    assert table.deleted
    world.tg.say(room.chat, room.people[1], "20", reply_to=table if quoted else None)
    await room.catch_up()
    assert (await room.hand()).players[0].bet == 20


async def test_conversation_that_sounds_like_a_move_is_none(world):
    room = world.family("Anna", "Bruno", "Carla")
    room.chat.privacy = False
    anna, bruno, carla = room.people
    await room.deal("6c 4s 5s")
    world.tg.say(room.chat, bruno, "20")  # no table has gone from under a reply
    await world.wait(20)
    world.tg.say(room.chat, bruno, "20", reply_to=world.tg.say(room.chat, carla, "How old?"))
    world.tg.say(room.chat, anna, "20")
    await room.catch_up()
    assert [player.bet for player in (await room.hand()).players] == [0, 0]
    assert not any("Anna:" in message.text for message in room.posts)
