"""Following a hand with half an eye: the table, one's turn, and the private card."""

import pytest

from tests.world import Room, buttons, card_of, data_of, mentioned, verbs


@pytest.fixture
def family(world):
    return world.family("Anna", "Bruno", "Carla", supergroup=True)


def chatter(room, count):
    for _ in range(count):
        room.world.tg.say(room.chat, room.people[0], "and how is the baby?")


async def test_the_table_is_a_picture_and_an_update_is_one_call(world, family):
    await family.sit_down()
    await world.tap(family.table, family.people[0], "deal")
    await world.wait(4)
    table, before, calls = family.table, family.table.photo, len(world.tg.calls)
    assert table.text.startswith(
        "👉 Bruno and Carla: look at your cards and bet 10 to 100. ⏱\xa0in 60 s"
    )
    assert (mentioned(table), table.silent) == (["Bruno", "Carla"], True)
    await family.tap(family.people[1], "bet")
    made = [call.method for call in world.tg.calls[calls:] if call.chat == family.chat.id]
    assert (made, family.table) == (["editMessageMedia"], table)
    assert table.photo != before


async def test_the_caption_names_whom_the_picture_cannot(world):
    room = world.family("Anna", "李明")
    await room.deal()
    assert "Seat 2: 李明" in room.table.text
    await room.play_out()
    assert "Seat 2: 李明" in room.last.text


async def test_without_pictures_a_seat_is_one_line_of_values(world, family):
    _, bruno, carla = family.people
    await family.choose(pictures="off")
    await family.deal("1c 3s 6s Fc 2b 6b", bet=10)
    await family.tap_all("hit", bruno, bruno, bruno)
    assert family.table.text.startswith("👉 Carla: hit or stand? ⏱\xa0in ")
    assert family.table.text.splitlines()[1:5] == [
        "",
        "🏦 Anna  ▮",
        "💥 Bruno −10  1+½+2+6 = 9½",
        "👉 Carla bets 10  ▮",
    ]
    assert not any(message.photo for message in (*family.posts, *carla.private.messages))


async def test_a_turn_brings_a_table_that_may_be_buried_to_the_bottom_without_ringing(
    world, family
):
    _, bruno, carla = family.people
    await family.choose(seconds=300)
    await family.sit_down()
    chatter(family, 1)
    await family.deal("5c 3s 6s", bet=10)
    old = [family.table]
    for person, called in ((bruno, "Carla"), (carla, "Anna")):
        chatter(family, 5)
        await world.wait(16)
        await family.tap(person, "stand")
        table = family.table
        assert (family.chat.messages[-1], mentioned(table), table.silent) == (table, [called], True)
        assert all(table.deleted for table in old)
        old.append(table)
    await family.tap(family.people[0], "stand")
    assert family.posts[-1:] == family.settlements
    assert all(table.deleted for table in old)


async def test_somebody_who_has_not_moved_hears_it_in_private_once(world, family):
    _, bruno, carla = family.people
    await family.deal()
    first = card_of(bruno)
    await world.tap(family.table, carla, "bet")
    await world.tap(family.table, bruno, "bet")
    await world.wait(45)
    (card,) = bruno.private.messages
    assert (first.deleted, card.rings, "Your turn" in card.text) == (True, True, True)
    assert sum(call.method == "sendPhoto" and call.chat == bruno.id for call in world.tg.calls) == 2


async def test_a_whole_hand_and_the_next_deal_in_private(world, family):
    anna, bruno, carla = family.people
    await family.deal("6c 7s 5s 2b")
    for person, verb in ((bruno, "bet:50"), (carla, "bet:10"), (bruno, "stand"), (carla, "hit")):
        await family.tap(person, verb, card_of(person))
    for line in ("✋ Bruno bets 50  ▮", "💥 Carla −10  7+2 = 9", "🏦 Anna  5", "Your turn"):
        assert line in card_of(anna).text
    await family.tap(anna, "stand", card_of(anna))
    assert card_of(bruno).text.endswith(
        "🟢 You win 50!\nYou have 6, the bank 5.\nYou are closer to 7½ than the bank.\n"
        "You now have 1,050 chips.\n\nAnna deals."
    )
    assert "🔴 You lose 40.\nYour bank has 5." in card_of(anna).text
    (link,) = buttons(card_of(bruno))
    assert link.startswith(f"https://t.me/c/{-family.chat.id - 10**12}/")
    first = card_of(anna)
    await family.tap(anna, "deal", first)
    assert ("Hand 2" in card_of(anna).text, verbs(first)) == (True, ["https"])


@pytest.mark.parametrize(
    ("hit", "stand"), [("hit", "Stand!"), ("Carta", "sto"), ("otra", "me planto")]
)
async def test_moves_can_be_typed_in_private_and_in_reply_to_the_table(world, family, hit, stand):
    anna, bruno, carla = family.people
    await family.deal("1c 3s 6s 2b 4b")
    private = Room(world, bruno.private, [bruno])

    async def reply(person, text, to=None):
        world.tg.say(family.chat, person, text, reply_to=to or family.table)
        await family.catch_up()

    assert "Your bet: 35" in await private.ask(bruno, "35")
    await reply(carla, "700")
    (refusal,) = (m for m in family.posts if "Carla: You can bet from 10 to 100." in m.text)
    await reply(carla, "20", to=refusal)
    assert "1+2 = 3" in await private.ask(bruno, hit)
    await private.ask(bruno, stand)
    await reply(carla, hit)
    assert not any("Total" in message.text for message in family.posts)
    await reply(carla, stand)
    await reply(anna, stand)
    assert await family.chips() == {"Anna": 1015, "Bruno": 965, "Carla": 1020}


async def test_private_commands_mind_the_group_game(world, family):
    bruno = family.people[1]
    private = Room(world, bruno.private, [bruno])
    await family.deal("6c 4s 5s", bet=10)
    told = await private.ask(bruno, "/table")
    assert ("6 of Cups" in told, "at the table in Family" in told, "No table" in told) == (
        True,
        True,
        False,
    )
    await family.play_out(stand_on=1)
    assert (await private.ask(bruno, "/history")).startswith("👥 Family\n🃏 Hand 1")
    assert (await private.ask(bruno, "/verify 1")).startswith("👥 Family\n🔒 Hand 1")
    assert (await private.ask(bruno, "stand")).startswith("Family: No hand is being played.")
    assert (await private.ask(bruno, "/stop")).startswith("That is for Family, so nothing")
    assert (await private.ask(bruno, "/settings")).startswith("🤖 Against the computer\n")
    assert "You have 1,010 chips" in await private.ask(bruno, "/refill")
    assert await private.ask(bruno, "/leave") == "Family: You have left the table."
    await family.catch_up()
    assert "Bruno" not in family.table.text

    await private.say(bruno, "/newgame")
    assert (await private.ask(bruno, "/refill")).startswith("🤖 Against the computer\n")


async def test_a_typed_move_goes_to_the_game_that_waits_or_that_it_replies_to(world, family):
    bruno = family.people[1]
    private = Room(world, bruno.private, [bruno])
    await private.say(bruno, "/newgame")
    await family.deal()
    assert "Which game" in await private.ask(bruno, "20")
    await private.ask(bruno, "20", reply_to=card_of(bruno))
    await private.ask(bruno, "30")
    assert [(await room.hand()).find(bruno.id).bet for room in (family, private)] == [20, 30]


async def double_tap(world, chat, person, verb):
    """Tap a button and, 200 ms later, whatever is by then in its place."""

    def keyboard():
        return next(m for m in reversed(chat.messages) if m.keyboard and verbs(m)[0] != "https")

    message, data = keyboard(), data_of(keyboard(), verb)
    row = next(n for n, keys in enumerate(message.keyboard) if data in str(keys))
    column = [key.get("callback_data") for key in message.keyboard[row]].index(data)
    rows = len(message.keyboard)
    await world.send(message, person, data)
    await world.wait(0.2)
    keys = keyboard().keyboard[row - rows]
    await world.send(keyboard(), person, keys[min(column, len(keys) - 1)]["callback_data"])
    await world.wait(7)


@pytest.mark.parametrize("where", ["group", "card", "alone"])
async def test_no_double_tap_makes_a_second_move(world, where):
    room = world.alone("Bruno") if where == "alone" else world.family("Anna", "Bruno")
    bruno = room.people[-1]
    chat = bruno.private if where == "card" else room.chat
    world.stack("1c 7s 2b 7b")
    await (room.say(bruno, "/newgame") if where == "alone" else room.deal())
    await double_tap(world, chat, bruno, "bet:50")
    await double_tap(world, chat, bruno, "hit")
    player = (await room.hand()).find(bruno.id)
    assert (player.cards, player.bet, player.done) == (["1c", "2b"], 50, False)


async def test_nor_on_deal_stand_computers_or_the_lock(world):
    room = world.family("Anna", "Bruno")
    anna, bruno = room.people
    await room.sit_down()
    await double_tap(world, room.chat, anna, "computer:add")
    await double_tap(world, room.chat, anna, "computer:remove")
    await world.wait(20)
    await double_tap(world, room.chat, bruno, "deal")
    assert [player.bet for player in (await room.hand()).players] == [0]
    await room.tap_all("bet", bruno)
    await room.tap_all("stand", bruno)
    await double_tap(world, room.chat, anna, "stand")
    assert await room.hand() is None
    await room.tap(anna, "menu:house", await room.say(anna, "/settings"))
    await double_tap(world, room.chat, anna, "lock")
    assert (await room.stored()).club.locked


async def test_stand_ahead_shows_on_the_card_alone_and_can_be_taken_back_there(world, family):
    _, bruno, carla = family.people
    await family.deal("5c 6c 5s", bet=10)
    calls = len(world.tg.calls)
    assert "You will stand" in (await family.tap(carla, "stand")).text
    assert "Taken back" in (await family.tap(carla, "hit", card_of(carla))).text
    await family.tap(carla, "stand", card_of(carla))
    made = [call.method for call in world.tg.calls[calls:] if call.chat == family.chat.id]
    assert not [method for method in made if method.startswith("edit")]
    await family.tap(bruno, "stand")
    assert "Anna, you are the bank" in family.table.text


async def test_sitting_out_and_passing_the_bank(world, family):
    anna, _, carla = family.people
    await family.deal("2c 3c 5s", bet=10)
    await family.play_out(stand_on=1)
    await family.tap(anna, "pass")
    await family.tap(carla, "sitout")
    await family.deal()
    assert "🏦 Bruno" in family.table.text
    assert "Carla · sits out" in family.table.text
    assert "dealt in again" in (await family.tap(carla, "join")).text


async def test_a_card_loses_a_deal_button_whose_arrival_the_bot_never_heard_of(world, family):
    anna, bruno, _ = family.people
    await family.deal("1d 2d 6c")
    await family.play_out(stand_on=1)
    card = card_of(bruno)
    assert "deal" not in verbs(card)

    world.tg.fail("drop", chat=bruno.private)
    world.tg.say(family.chat, anna, f"/leave@{world.tg.bot.username}")
    await world.wait(0)
    await world.tap(card, bruno, "deal")
    await world.wait(10)

    assert card_of(bruno) is not card and "deal" not in verbs(card)
