"""Words go where they were meant."""

import pytest

from bot.chat.typed import read_move
from tests.world import Room, card_of, verbs

READINGS = {
    "20": [
        *("20", "bet 20", "Bet 20.", "I bet 20 chips!", "20chips", "20€", "€20", " 20 ", "20.00"),
        *("Punto 20 fiches", "¡Apuesto 20!", "Raise to 20", "bet20", "Pot 20", "20\u00a0fichas"),
    ],
    "1000": ["1000", "1,000", "1.000", "1 000"],
    "max": ["Max", "MAX.", "bet max", "Máx", "all in", "il massimo"],
    "hit": ["Hit", "🃏 Hit", "hit.", "Carta!", "un’altra", "un'altra", "Otra…"],
    "stand": ["Stand", "✋ Stand", "STO.", "Me planto", "I stand"],
    "cover": ["🎴 Hit face down", "carta coperta"],
    "burn": ["🔥 Burn a 4", "brucio"],
    "fraction": ["10.5", "20,50"],
    None: ["", "ciao", "7½", "1/2", "-20", ".5", "20 30", "hit?", "don't hit", "20 people"],
}


@pytest.mark.parametrize(("text", "move"), [(t, m) for m, texts in READINGS.items() for t in texts])
def test_a_move_as_people_type_it(text, move):
    assert read_move(text) == move


@pytest.fixture
async def private(world, family):
    return Room(world, family.people[1].private, [family.people[1]])


@pytest.mark.parametrize("text", ["ciao", "/nonsense", "/ Rules.", "Balance", "10.5", "5000"])
async def test_whatever_is_said_the_card_comes_back_below(world, family, private, text):
    (bruno,) = private.people
    await family.deal()
    await private.say(bruno, text)
    await world.wait(2)
    answer, card = private.posts
    assert (card.silent, verbs(card)[0], "new" in verbs(answer)) == (True, "bet", False)
    unclear = answer.text.startswith("I did not understand")
    assert (unclear, unclear and "\n" in answer.text) == (text in ("ciao", "/nonsense"), False)


async def test_a_typed_move_is_answered_by_the_card_itself(world, family, private):
    (bruno,) = private.people
    await family.deal()
    await private.say(bruno, "Max.")
    assert private.posts == bruno.private.messages[-1:]
    assert "Your bet: 100" in card_of(bruno).text


async def test_a_solo_table_comes_back_below_an_answer(world):
    room = world.alone("Anna")
    await room.say(room.people[0], "/newgame")
    await room.say(room.people[0], "what?")
    assert room.posts[-1:] == [room.table] == [m for m in room.posts if m.keyboard]


async def test_a_move_with_a_slash_works_in_the_group(world, family):
    await family.deal()
    await family.say(family.people[1], "/bet 20")
    assert "Bruno bets 20" in family.table.text


async def test_a_commands_word_may_have_a_capital_and_a_full_stop(world, family):
    anna = family.people[0]
    assert "I will not write" in await family.ask(anna, "/notify Off.")
    assert "A match of 4 hands" in (await family.say(anna, "/match 2.")).text
