"""A private card and a friends' table offer and tell what the group's table does."""

from bot.chat.dispatcher.pacer import Pacer
from bot.chat.outbox.screen import ANNOUNCE_SECONDS
from bot.game.table.table import DEALER_SECONDS
from bot.views.language import words
from bot.views.seats import places, settled
from tests.friends import Friends
from tests.world import card_of, data_of, verbs


def rows(message):
    return [[key["text"] for key in row] for row in message.keyboard]


async def test_every_card_gets_deal_once_the_deal_is_anybodys(world, family):
    bruno = family.people[1]
    await family.deal("6c 6s 5s")
    await family.play_out()
    card = card_of(bruno)
    assert (card.text.splitlines()[-1], verbs(card)) == ("Anna deals.", [])
    await world.wait(DEALER_SECONDS)
    assert (card.text.splitlines()[-1], verbs(card)) == ("Any player can deal.", ["deal"])
    assert bruno.private.messages == [card]
    await family.tap(bruno, "deal", card)
    assert (await family.hand()).number == 2


async def test_the_bank_and_a_later_player_can_go_on_and_no_move_takes_its_place(world, family):
    anna, _, carla = family.people
    await family.deal("6c 6s 5s", bet=10)
    await world.wait(65)
    waiting = [["Go on without Bruno"], ["🃏 Hit"], ["✋ Stand on my turn"]]
    assert [rows(card_of(person)) for person in (anna, carla)] == [waiting, waiting]
    await family.tap(anna, "skip", card_of(anna))
    assert rows(card_of(carla)) == [["🃏 Hit"], ["✋ Stand"]]


async def test_a_card_names_a_hand_of_a_match_as_the_table_does(world, family):
    await family.sit_down()
    await family.say(family.people[0], "/match")
    await family.deal()
    card, title = card_of(family.people[1]), "🃏 Match · hand 1 of 9"
    assert title in family.table.text and card.text.startswith(f"{title} · Family")
    await family.play_out()
    assert card.text.startswith(f"{title} · Family") and "In the match you have" in card.text


async def test_a_friend_who_stands_early_is_told_and_can_take_it_back(world):
    people = [world.tg.add_user(name) for name in ("Anna", "Bruno")]
    anna, bruno = people
    friends = await Friends(world, *people).gather()
    await friends.deal("6c Fs")
    await friends.tap(bruno, "bet:10")
    others = friends.screen(bruno).text
    assert "You will stand when your turn comes." in await friends.say(anna, "stand")
    assert rows(friends.screen(anna))[0] == ["↩️ Don’t stand yet"]
    assert friends.screen(bruno).text == others
    await friends.tap(anna, "hit")
    assert rows(friends.screen(anna))[0] == ["✋ Stand on my turn"]
    assert (await friends.tap(anna, "stand")).text.endswith("Nobody else knows.")
    await friends.tap(anna, "hit")
    await friends.tap(bruno, "stand")
    assert "Your turn: hit or stand?" in friends.screen(anna).text


async def test_sit_out_tapped_just_after_a_deal_applies_to_the_next_hand(world, family):
    bruno = family.people[1]
    await family.deal("6c 6s 5s")
    await family.play_out()
    settlement, data = family.table, data_of(family.table, "sitout")
    await family.deal("6c 6s 5s")
    assert (await world.send(settlement, bruno, data)).text.startswith("You play this hand.")
    await family.play_out()
    await family.deal()
    assert not (await family.hand()).find(bruno.id)


async def test_the_last_person_to_leave_a_match_is_told_that_it_ends(world):
    room = world.family("Anna", "Bruno")
    anna, bruno = room.people
    await room.sit_down()
    await room.say(anna, "/match")
    await room.deal()
    assert "Join brings you back" in await room.ask(anna, "/leave")
    told = await room.ask(bruno, "/leave")
    assert "the last person in the match, so it ends" in told and "Join" not in told


async def test_the_opener_is_not_told_to_deal_for_a_computers_bank(world):
    room = world.family("Anna")
    (anna,) = room.people
    await room.sit_down()
    await room.tap(anna, "computer:add")

    async def keep_the_bank(transaction):
        transaction.club.evening.bank = -1

    await room.change(keep_the_bank)
    await room.say(anna, "/table")
    assert "🏦 🤖 Pulcinella" in room.table.text
    assert room.table.text.endswith("Any player can deal.")


async def test_a_picture_signs_a_result_of_nothing(world, family):
    await family.choose(ties="returned")
    await family.deal("5c 5d 5s", bet=10)
    await family.play_out()
    (record,), say = await family.records(), words("en")
    assert {place.amount for place in places(say, settled(say, record, {}))} == {"±0"}


async def test_an_announcement_that_waits_its_turn_stands_above_the_next_result(world, family):
    anna, bruno, carla = family.people
    await family.deal("6c 6s 5s", bet=10)
    await family.tap_all("stand", bruno, carla)
    menu, table = await family.say(anna, "/settings"), family.table
    await world.send(menu, anna, "set:ties:returned")
    await world.wait(ANNOUNCE_SECONDS - 1)
    world.tg.say(family.chat, bruno, f"/help@{world.tg.bot.username}")  # takes the next call
    await world.wait(1.5)
    await world.send(table, anna, data_of(table, "stand"))
    await world.wait(15)
    (changed,) = (post for post in family.posts if "Anna has changed" in post.text)
    assert changed.id < family.settlements[0].id


async def test_quick_hands_and_their_leftovers_do_not_keep_a_reply_waiting(world):
    pair = world.family("Anna", "Bruno")
    await pair.sit_down()
    await pair.choose(pictures="off")
    for second in range(60):
        if second == 20:
            world.tg.say(pair.chat, pair.people[0], f"/rules@{world.tg.bot.username}")
        table = pair.table
        for verb in {"deal", "bet", "stand"}.intersection(verbs(table)):
            world.stack("6c 5s")
            for person in pair.people:
                await world.tap(table, person, verb)
        await world.wait(1)
    assert len(pair.settlements) >= 3
    assert any("The rules here" in post.text for post in pair.posts)


async def test_a_card_loses_its_deal_button_once_the_whole_bots_limit_ends(
    world, family, monkeypatch
):
    await family.deal("6c 6s 5s")
    await family.play_out()
    card = card_of(family.people[0])
    assert "deal" in verbs(card)
    with monkeypatch.context() as patch:
        patch.setattr(Pacer, "throttled", True)
        await family.deal("6c 6s 5s")
    await world.wait(20)
    assert verbs(card) == []
