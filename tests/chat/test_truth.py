"""Every answer reaches its asker, and is true when it is read."""

from tests.world import Room, data_of, mentioned, verbs


def at_once(room, *said):
    for person, text in said:
        room.world.tg.say(room.chat, person, f"{text}@{room.world.tg.bot.username}")


async def test_two_people_each_get_their_own_id(world, family):
    anna, bruno, carla = family.people
    at_once(family, (anna, "/help"), (bruno, "/privacy"), (carla, "/privacy"))
    await family.catch_up()
    told = "\n".join(message.text for message in family.posts)
    assert all(f"{person.name}, your id is {person.id}." in told for person in (bruno, carla))
    assert told.count("What I store") == 1


async def test_a_list_that_is_rewritten_shares_its_message_with_nothing(world, family):
    anna, bruno, carla = family.people
    await family.deal()
    await family.play_out()
    at_once(family, (anna, "/help"), (anna, "/kick"), (bruno, "/verify"))
    await family.catch_up()
    await family.tap(anna, f"kick:{carla.id}", next(m for m in family.posts if "kick" in verbs(m)))
    assert any("Seed:" in message.text for message in family.posts)


async def test_a_person_has_one_name_everywhere(world):
    room = world.family("Marco", "Marco")
    first, second = room.people
    await room.deal("6c 5s", bet=50)
    await room.play_out()
    await room.say(first, "/stop")
    assert "🥇 Marco 2 +50\n2. Marco −50" in await room.ask(first, "/top")
    assert await room.ask(second, "/balance") == "💰 Marco 2: 1,050 chips"
    second.name = "Marcello"
    await room.say(second, "/newgame")
    for command in ("/top", "/history", "/verify", "/stop"):
        told = await room.ask(first, command)
        assert ("Marcello" in told, "Marco 2" in told) == (True, False), command


async def test_a_balance_from_before_the_settlement_stands_above_it(world):
    room = world.family("Anna", "Bruno")
    anna, bruno = room.people
    await room.deal("6c 5s", bet=50)
    await world.tap(room.table, bruno, "stand")
    at_once(room, (bruno, "/balance"))
    await world.settle()
    await room.tap(anna, "stand")
    balance, settlement = room.posts
    assert ("1,000 chips (50 of them" in balance.text, "→ 1,050" in settlement.text) == (True, True)


async def test_join_says_what_is_true_for_this_person(world, family):
    anna, _, carla = family.people
    await family.deal(bet=10)
    await family.say(carla, "/leave")
    assert (await family.tap(carla, "join")).text.startswith("You are back in this hand.")
    join = data_of(family.table, "join")
    await family.say(anna, "/stop")
    assert "join" not in verbs(family.table)
    assert "last hand" in (await world.send(family.table, world.tg.add_user("Dario"), join)).text
    assert "Dario" not in family.table.text


async def test_a_settlement_offers_only_the_buttons_that_it_has(world):
    room = world.family("Anna", "Bruno")
    await room.deal("6c 5s", bet=10)
    await room.say(room.people[1], "/leave")
    await room.play_out()
    assert "tap Join, or add a computer" in room.last.text
    assert {"join", "computer"} <= set(verbs(room.last))


async def test_at_high_stakes_a_newcomer_can_refill_and_keeps_it(world, family):
    bruno = family.people[1]
    await family.choose(min_bet=50)
    assert await family.ask(bruno, "/refill") == "Bruno: You now have 1,100 chips."
    await family.choose(min_bet=10)
    assert await family.chips() == {"Bruno": 1100}


async def test_a_short_player_is_told_to_refill_and_a_solo_refill_is_announced(world):
    room = world.family("Anna", "Bruno")
    bruno = room.people[1]
    solo = Room(world, bruno.private, [bruno])
    await room.choose(min_bet=50)
    for bet in (250, "max"):
        await room.deal("5c 7s Fs", bet=bet)
        await room.tap(bruno, "stand")
        await room.tap(room.people[0], "hit")
    assert ("Bruno is short of chips" in room.last.text, mentioned(room.last)) == (True, ["Bruno"])

    await solo.choose(min_bet=50)
    world.stack("5c 7s Fs")
    await solo.say(bruno, "/newgame")

    async def lose_all(draft):
        draft.room.club.accounts.add(bruno.id, chips=-980)
        draft.room.club.retired += 980

    await solo.play_out()
    await solo.tap(bruno, "leave")
    await world.bot.store.rooms.change(bruno.id, lose_all, [bruno.id])
    assert "Bruno was short of chips, and now has 1,100." in await solo.ask(bruno, "/newgame")


async def test_a_second_new_season_warns_that_the_first_ranking_goes(world, family):
    anna = family.people[0]
    question = await family.say(anna, "/newseason")
    assert "erased" not in question.text
    await family.tap(anna, "season", question)
    assert "ranking of season 1 is erased" in await family.ask(anna, "/newseason")


async def test_verify_marks_a_burned_card_and_explains_the_letters_in_use(world):
    room = world.family("Anna", "Bruno")
    await room.choose(burn="on", suits="french")
    await room.deal("4c 5s 6b")
    await room.tap(room.people[1], "burn")
    await room.play_out()
    told = await room.ask(room.people[0], "/verify")
    assert "Bruno: 6b (🔥 burned 4c first)" in told
    assert "C = Queen, R = King, d = Diamonds, c = Hearts, s = Spades, b = Clubs." in told
