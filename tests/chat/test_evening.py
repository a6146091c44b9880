"""The end of an evening, and what is said only once before it."""

import pytest

from bot.chat.messages.help import MENUS
from bot.chat.outbox.readers import LESSON_HANDS
from tests.friends import Friends
from tests.world import card_of


async def hand(family, cards, stand_on=1):
    await family.deal(cards, bet=50)
    await family.play_out(stand_on)


async def close_after_a_match(world, family):
    anna = family.people[0]
    for cards in "7c 2c 5s", "2d 3d 7s", "2s 7b 5d":
        world.stack(cards)
    await family.say(anna, "/match 1")
    await family.tap(anna, "deal")
    await family.play_on()
    return await family.say(anna, "/stop")


async def test_the_closing_counts_the_match_and_names_the_highlights(world, family):
    await hand(family, "Rd 4c 5s Fd 6d", stand_on=5)
    closing = await close_after_a_match(world, family)
    assert closing.photo
    assert closing.text.splitlines()[1:] == [
        "The evening, after 4 hands:",
        "🟢 Bruno +50",
        "⚪ Anna 0",
        "🔴 Carla −50",
        "The totals leave out the matches.",
        "",
        "🏆 Winner of match 1: Bruno",
        "✨ Best hand: Bruno · ⭐ · +50",
        "💥 Most busts: Carla · 1",
        "",
        "These totals run on if a table opens within 12 hours.",
    ]


async def test_an_evening_of_matches_alone_is_ranked_by_them_and_needs_no_picture(world, family):
    await family.choose(pictures="off")
    await family.sit_down()
    closing = await close_after_a_match(world, family)
    assert (
        "3 hands:\n🟢 Bruno +40\n🔴 Carla −20\n🔴 Anna −20\n\n🏆 Winner of match 1: Bruno"
        in closing.text
    )
    assert not closing.photo


async def test_most_reali_is_shared_and_a_table_that_dealt_nothing_draws_nothing(family):
    await hand(family, "Fc Fs 5s 7d 7c", stand_on=5)
    assert (
        "👑 Most reali: Bruno and Carla · 1" in (await family.say(family.people[0], "/stop")).text
    )
    await family.sit_down()
    assert not (await family.say(family.people[0], "/stop")).photo


async def test_alone_it_closes_with_the_accuracy_and_the_three_costliest_decisions(world):
    room = world.alone("Zoe")
    (zoe,) = room.people
    for number, (cards, bet) in enumerate([("Fc 7s", 50), ("1c 7s", 10), ("2c 7s", "max")]):
        world.stack(cards)
        await (room.tap(zoe, "deal") if number else room.say(zoe, "/newgame"))
        await room.tap(zoe, f"bet:{bet}")
        await room.tap(zoe, "stand")
        await world.wait(10)
    for command in "/top", "/stats":
        answer = await room.ask(zoe, command)
        assert "Zoe" in answer and "of 1" not in answer and "trophies" not in answer
    closing = await room.say(zoe, "/stop")
    assert closing.photo and "Pulcinella" not in closing.text
    lines = closing.text.splitlines()
    assert "💰 Won or lost: Zoe · −160" in lines and "of 6 decisions" in closing.text
    costs = [int(line.rpartition("−")[2]) for line in lines if "A costly decision" in line]
    assert len(costs) == 3 and costs == sorted(costs, reverse=True)


async def test_a_solo_win_is_told_once(world):
    room = world.alone("Zoe")
    world.stack("7c 6s")
    await room.say(room.people[0], "/newgame")
    await room.play_out()
    told = room.settlements[0].text.partition("🏦 🤖")[0]
    assert "You win 10!" in told and "Zoe" not in told


@pytest.mark.parametrize(
    ("cards", "stand_on", "why"),
    [
        ("3c 4c 5s", 1, None),
        ("6c 4c 5s", 1, None),
        ("5c 4c 5s", 1, "A tie goes to the bank."),
        ("Fc 6c 5s 7d", 5, "A reale beats any other hand. It counts double: 2 × 50."),
        ("4c 6c 4s 6d 7d", 5, "Whoever busts first loses, even if the bank busts too."),
    ],
)
async def test_after_the_first_hands_only_a_surprise_gets_its_reason(
    world, family, cards, stand_on, why
):
    bruno = family.people[1]
    await world.bot.store.people.note(bruno.id, hands=LESSON_HANDS)
    await hand(family, cards, stand_on)
    *_, after_scores = card_of(bruno).text.partition("You have ")
    assert after_scores.splitlines()[1].startswith(why or "You now have")


@pytest.mark.parametrize("beginners", [True, False])
async def test_a_beginner_is_told_what_a_reale_and_the_star_are(world, family, beginners):
    for person in () if beginners else family.people:
        await world.bot.store.people.note(person.id, hands=LESSON_HANDS)
    await hand(family, "Fc 6c 5s Rd", stand_on=5)
    for text in family.settlements[0].text, card_of(family.people[1]).text:
        assert "⭐" in text and "reale" in text
        assert ("7½ in two cards" in text, "is the matta" in text) == (beginners, beginners)


async def test_italian_names_the_new_bank_once_and_lists_people_as_a_sentence_does(world):
    room = world.family("Bruno", "Anna", "Elena", language="it")
    await room.sit_down()
    assert room.table.text.count("1.000") == 1
    await room.deal("Fc 6c 5s 7d")
    assert room.table.text.startswith("👉 Anna ed Elena: ")
    await room.play_out()
    for text in room.settlements[0].text, card_of(room.people[2]).text:
        assert "Il banco passa ad Anna." in text and "Dà le carte" not in text


async def test_a_players_menu_has_ten_commands_and_help_has_them_all(world, family):
    anna, bruno, _ = family.people
    menus = [
        {one["command"] for one in world.tg.menu(chat, user)}
        for chat, user in ((family.chat, bruno), (bruno.private, bruno), (family.chat, anna))
    ]
    assert [len(menu) for menu in menus[:2]] == [10, 10]
    assert menus[2] - menus[0] == {"kick", "ban", "unban", "topic", "newseason"}
    listed = await family.ask(bruno, "/help")
    assert all(f"/{name} " in listed for name in (*MENUS["all_chat_administrators"], "privacy"))


async def test_an_invitation_is_a_picture_with_its_link(world, family):
    friends = await Friends(world, family.people[0]).gather()
    (invitation,) = (one for one in friends.posts(family.people[0]) if "?start=" in one.text)
    assert invitation.photo and "Forward this message" in invitation.text
