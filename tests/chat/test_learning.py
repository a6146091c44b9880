"""Each person's own language, a beginner's first hands, and the solo game's coach."""

import re

import pytest

from bot.chat.outbox.readers import LESSON_HANDS
from bot.views.language import LANGUAGES, words
from tests.world import Room, buttons, card_of, verbs


def private(world, person):
    return Room(world, person.private, [person])


@pytest.fixture
def cousins(world):
    room = world.family("Anna", "Bruno", "Carla", language="it")
    room.people[1].language, room.people[2].language = "en-GB", "ru"
    return room


async def test_what_one_person_reads_is_in_their_language_or_else_the_tables(world, cousins):
    _, bruno, carla = cousins.people
    await cousins.choose(hints="on")
    await cousins.deal("6c 4s 5s")
    assert ("Your card" in card_of(bruno).text, "La tua carta" in card_of(carla).text) == (
        True,
        True,
    )
    assert (await cousins.tap(bruno, "bet:10")).text.startswith("You bet 10")
    assert (await cousins.tap(carla, "bet:10")).text.startswith("Hai puntato 10")
    assert "Better move" in (await cousins.tap(bruno, "hint")).text
    assert "Sto" in str(cousins.table.keyboard)
    await world.wait(12)
    assert (card_of(bruno).rings, "Your turn" in card_of(bruno).text) == (True, True)
    assert words("it")("refused-refill-in-hand") in await cousins.ask(bruno, "/refill")


@pytest.mark.parametrize("how", ["button", "/language Español", "/language ES.", "old menu"])
async def test_a_chosen_language_holds_in_every_game(world, cousins, how):
    bruno = cousins.people[1]
    alone = private(world, bruno)
    await cousins.deal("6c 4s 5s")
    if how == "button":
        await cousins.tap(bruno, "language:es", await cousins.say(bruno, "/language"))
    elif how == "old menu":
        await alone.say(bruno, "/settings")
        await world.send(alone.posts[-2], bruno, "set:language:es")
        await world.wait(5)
    else:
        await alone.say(bruno, how)
    assert "Tu carta" in card_of(bruno).text
    assert "Tu carta" in (await alone.say(bruno, "/newgame")).text
    await alone.say(bruno, "/language auto")
    assert ("Your card" in card_of(bruno).text, "Your card" in alone.table.text) == (True, True)


async def test_an_invitation_and_a_place_come_in_ones_own_language(world, cousins):
    anna, bruno, _ = cousins.people
    await cousins.say(anna, "/newgame")
    await cousins.say(bruno, "/notify")
    await cousins.say(anna, "/stop")
    await cousins.sit_down()
    assert "has opened in" in bruno.private.messages[0].text
    await cousins.say(anna, "/match 1")
    await cousins.deal()
    await cousins.play_on()
    assert "of 3, with" in bruno.private.messages[-1].text


@pytest.mark.parametrize("language", LANGUAGES)
async def test_a_hand_by_word_in_each_language(world, language):
    say, room = words(language), world.alone("Zoe", language.lower())
    world.stack("Fc 5s 6d")
    for text in (
        "/newgame",
        f"10 {say('chips', chips=10).split()[-1]}",
        say("button-hit"),
        say("button-stand"),
    ):
        await room.say(room.people[0], text)
    await world.wait(15)
    ((player,),) = [record.players for record in await room.records()]
    assert (player.bet, player.cards) == (10, ("Fc", "6d"))
    menu = dict(map(tuple, map(dict.values, world.tg.menu(room.chat, room.people[0]))))
    assert menu["language"] == say("command-language")


async def test_a_beginner_is_told_each_step_and_then_no_more_in_any_game(world, family):
    anna, bruno, carla = family.people
    await family.deal("Fc Rd 5s 3d")
    assert "without going over" in card_of(bruno).text
    assert "A face card" in card_of(bruno).text
    assert "You hold the matta" in card_of(carla).text
    assert "The bank does not bet" in card_of(anna).text
    await family.tap_all("bet:10", bruno, carla)
    assert "Hit takes one more card" in card_of(bruno).text
    await family.tap(bruno, "stand")
    assert "The bank plays last" in card_of(bruno).text
    for _ in range(LESSON_HANDS):
        assert "💡" in card_of(bruno).text
        await family.play_out(stand_on=1)
        await family.deal("2c 3c 5s")
    assert "💡" not in card_of(bruno).text
    assert "💡" not in (await private(world, bruno).say(bruno, "/newgame")).text
    newcomer = world.alone("Zoe")
    assert "💡" in (await newcomer.say(newcomer.people[0], "/newgame")).text


@pytest.mark.parametrize(
    ("cards", "hits", "bank_hits", "why"),
    [
        ("6c 4c 5s 2d 5d", 1, 1, "Whoever busts first loses, even if the bank busts too."),
        ("6c 4c 7s Fd", 0, 1, "It counts double: 2 × 50."),
        ("7c 4c 5s Fd", 1, 0, "A reale beats any other hand. It counts double: 2 × 50."),
        ("5c 4c 5s", 0, 0, "A tie goes to the bank."),
        ("3c 4c 5s", 0, 0, "The bank is closer to 7½ than you."),
        ("3c 4c 5s 6d", 0, 1, "The bank is bust!"),
    ],
)
async def test_every_result_says_why(family, cards, hits, bank_hits, why):
    anna, bruno, carla = family.people
    await family.deal(cards, bet=50)
    await family.tap(bruno, "hit" if hits else "stand")
    await family.tap(carla, "stand")
    await family.tap(anna, "hit" if bank_hits else "stand")
    assert why in card_of(bruno).text
    assert re.search("The bank took|bank beat nobody|Nobody beat", card_of(anna).text)
    assert ("double" in family.last.text, "first" in family.last.text) == (
        "double" in why,
        "first" in why,
    )


async def test_how_to_play_is_a_picture_that_follows_the_rules(world, family):
    anna, pictures = family.people[0], set()
    for rules in ({}, {"suits": "french"}, {"matta": "off"}, {"ties": "returned"}):
        await world.wait(300)
        await family.choose(**rules)
        await family.tap(anna, "howto", await family.say(anna, "/help"))
        pictures.add(family.last.photo)
        assert "@SetteEMezzoBot" in family.last.text
    assert len(pictures - {None}) == 4
    world.tg.forbid_photos(family.chat)
    await family.tap(anna, "howto", await family.say(anna, "/rules"))
    assert (family.last.photo, "The rules here" in family.last.text, buttons(family.last)) == (
        None,
        True,
        [],
    )


@pytest.mark.parametrize(
    ("cards", "moves", "line"),
    [
        ("Fc 7s", "bet:50 stand", "You stood on ½. Hit was better, by about 2"),
        ("Fc 2s 6d 6b", "bet:50 stand", "You stood on ½. Hit was better, by about 2"),  # and won
        ("6c 5s 1d Fb", "bet:20 hit hit", "You hit on 6+1 = 7. Stand was better"),  # to a 7½
        ("Rd 5s Fd", "bet:10 hit", "With ⭐ = 7 the highest bet was better"),
        ("3c 5s 3d", "bet:max hit stand", "With 3 the lowest bet was better"),
        ("2c 5s 4d", "bet:max hit stand", "With 2 the lowest"),  # though the computer bluffs so
        ("3c 5s 3d", "bet:20 hit stand", "With 3 the lowest bet was better, by about 5 chips"),
        ("5c 7s", "bet:10 stand", None),  # a close call
        ("2c 7s 7d", "bet:10 hit", None),  # bad luck
    ],
)
async def test_the_coach_judges_the_decision_and_never_the_luck(world, cards, moves, line):
    room = world.alone("Zoe")
    world.stack(cards)
    await room.say(room.people[0], "/newgame")
    for verb in moves.split():
        await room.tap(room.people[0], verb)
    await world.wait(20)
    text = room.settlements[0].text
    assert (text.count("🎓"), (line or "") in text) == (bool(line), True), text


async def test_with_hints_off_it_is_silent_and_stats_name_the_habit(world):
    room = world.alone("Zoe")
    (zoe,) = room.people
    await room.choose(hints="off")
    world.stack("Fc 7s")
    await room.say(zoe, "/newgame")
    for verb in ("bet:50", "stand"):
        await room.tap(zoe, verb)
    await world.wait(10)
    assert "🎓" not in room.settlements[0].text
    assert "Accuracy: 50% · decisions: 2\nCostliest habit: standing too early" in await room.ask(
        zoe, "/stats"
    )


@pytest.mark.parametrize(
    ("card", "advice"), [("7c", "the highest bet"), ("3c", "the lowest"), ("6c", "Any bet")]
)
async def test_hint_covers_the_bet(world, card, advice):
    room = world.alone("Zoe")
    world.stack(f"{card} 5s")
    await room.say(room.people[0], "/newgame")
    assert advice in (await room.tap(room.people[0], "hint")).text


async def test_a_button_takes_the_bank_when_alone(world, family):
    room = world.alone("Zoe")
    world.stack("5c 6s")
    await room.say(room.people[0], "/newgame")
    await room.play_out()
    assert (await room.tap(room.people[0], "take")).text == "You hold the bank."
    assert (await room.hand()).bank.user == room.people[0].id
    await family.deal()
    await family.play_out()
    assert "take" not in verbs(family.table)


async def test_stats_give_recent_accuracy_beside_the_whole(world, monkeypatch):
    monkeypatch.setattr("bot.game.ledger.accounts.RECENT_DECISIONS", 2)
    room = world.alone("Zoe")
    world.stack("3c 5s 3d")
    await room.say(room.people[0], "/newgame")
    for verb in ("bet:max", "hit", "stand"):
        await room.tap(room.people[0], verb)
    told = await room.ask(room.people[0], "/stats")
    assert "Accuracy: 67% · decisions: 3\nIn the last 2: 100%" in told
