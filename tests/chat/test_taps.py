"""Taps and commands that should change nothing, or change it once."""

import asyncio

import pytest

from bot.chat import handlers
from tests.world import card_of, data_of


async def test_a_double_tap_draws_one_card(world, family):
    bruno = family.people[1]
    await family.deal("1c 3s 6s 2b 7b", bet=10)
    taps = [world.tg.tap(family.table, bruno, data_of(family.table, "hit")) for _ in range(2)]
    first, second = await asyncio.gather(*(tap.answered() for tap in taps))
    assert first.text == second.text == "2 of Clubs. Total: 3."
    assert (await family.hand()).players[0].cards == ["1c", "2b"]


async def test_deal_tapped_twice_and_by_two_people_deals_once_and_scolds_nobody(world, family):
    anna, bruno, _ = family.people
    await family.sit_down()
    people = anna, anna, bruno, world.tg.add_user("Stranger")
    taps = [world.tg.tap(family.table, one, data_of(family.table, "deal")) for one in people]
    *players, stranger = [(await tap.answered()).text for tap in taps]
    assert players == ["You hold the bank.", "You hold the bank.", "The cards are dealt."]
    assert "out of date" in stranger
    assert (await family.stored()).club.hands == 1


async def test_a_match_tapped_twice_against_the_computer_starts_once(world):
    room = world.alone("Anna")
    (anna,) = room.people
    await room.say(anna, "/newgame")
    await room.play_out()
    board = room.last
    taps = [world.tg.tap(board, anna, data_of(board, "match")) for _ in range(2)]
    assert [(await tap.answered()).text for tap in taps] == ["You hold the bank."] * 2
    assert (await room.stored()).club.matches == 1


async def test_simultaneous_taps_all_count(world):
    room = world.family(*"ABCDEFGHIJKL")
    await room.deal()
    table = room.table
    taps = [world.tg.tap(table, person, data_of(table, "bet:20")) for person in room.people[1:]]
    await asyncio.gather(*(tap.answered() for tap in taps))
    assert [player.bet for player in (await room.hand()).players] == [20] * 11


async def test_a_repeated_update_is_applied_once(world, family):
    bruno = family.people[1]
    await family.sit_down()
    left = world.tg.say(family.chat, bruno, "/leave")
    await family.catch_up()
    await family.tap(bruno, "join")
    world.tg.redeliver(left.update)
    await family.catch_up()
    assert "Bruno" in family.table.text


async def test_a_move_that_comes_again_is_not_told_that_it_is_too_late(world, family):
    await family.deal("5c 3s 6s", bet=10)
    tap = world.tg.tap(family.table, family.people[1], data_of(family.table, "stand"))
    await family.catch_up()
    world.tg.redeliver(tap.update)
    await family.catch_up()
    calls = (call.params for call in world.tg.calls)
    told = [call["text"] for call in calls if call.get("callback_query_id") == tap.id]
    assert told == ["You stand on 5."] * 2


async def test_a_refused_tap_is_not_accepted_when_it_comes_again(world, family):
    _, bruno, carla = family.people
    await family.deal("5c 3s 6s", bet=10)
    early = world.tg.tap(family.table, carla, data_of(family.table, "hit"))
    await family.tap(bruno, "stand")
    world.tg.redeliver(early.update)
    await family.catch_up()
    assert (await family.hand()).players[1].cards == ["3s"]


async def test_made_up_and_old_buttons_get_a_toast_and_change_nothing(world, family):
    _, bruno, _ = family.people
    other = world.family("Zoe", "Yves")
    await other.choose(seconds=300)
    await other.deal()
    await family.deal()
    old = [data_of(family.table, verb) for verb in ("bet:10", "peek")]
    await family.play_out()
    old += [data_of(family.table, verb) for verb in ("deal", "pass")]
    await family.deal()
    now, theirs = (await family.stored()).club.version, other.chat.id
    made_up = [
        *(f"bet:{chips}:{now}" for chips in (-5, 0, 101, "1e2", "\u0665\u0660", "9" * 30, "")),
        *("", ":", "hit", "bet", "bet:10", "nonsense", "/stop", "added", "upgraded", "a:b:c:d:e:f"),
        *(f"bet:10:{now + 1}", f"bet:10:{now}:{theirs}", f"deal:{now}", f"burn:{now}"),
        *(f"hint:{now}", f"computer:x:{now}", f"kick:7:{now}", "set:ties:mine", "set:x:y"),
        *("menu", "preset:piatto", "season", "menu:x", "lock:x", "season:9", "top:0", "top:x"),
    ]
    before = [(await room.hand(), await room.chips()) for room in (family, other)]
    calls = len(world.tg.calls)
    for data in [*old, *made_up]:
        assert (await world.send(family.table, bruno, data)).text, data
        await world.wait(0.2)
    card, version = card_of(bruno), (await other.stored()).club.version
    for data in (f"bet:10:{version}:{theirs}", f"join:{version}:{theirs}", "hit:1:-77"):
        assert (await world.send(card, bruno, data)).text, data
    stranger = world.tg.add_user("Stranger")
    assert "not in this hand" in (await world.tap(family.table, stranger, "bet")).text

    assert [(await room.hand(), await room.chips()) for room in (family, other)] == before
    assert not [call for call in world.tg.calls[calls:] if call.method.startswith("edit")]
    assert not (await world.bot.store.rooms.load(-77)).stored.stamp


@pytest.mark.parametrize("text", ["/NewGame", "/newgame@setteemezzobot", "/newgame now please"])
async def test_commands_as_people_type_them(world, family, text):
    family.chat.privacy = False
    world.tg.say(family.chat, family.people[0], text)
    await family.catch_up()
    assert "1/12 seats" in family.last.text


@pytest.mark.parametrize(
    ("text", "how"),
    [
        ("/newgame@OtherBot", {}),
        ("/newgames", {}),
        ("let us /newgame", {}),
        ("/newgame", {"edited": True}),
        ("/newgame", {"date": 1_798_200_000 - 3 * 3600}),
    ],
)
async def test_commands_that_start_nothing(world, family, text, how):
    family.chat.privacy = False
    world.tg.say(family.chat, family.people[0], text, **how)
    await family.catch_up()
    assert not family.posts


async def test_sixty_commands_in_a_second_do_not_stall_the_table(world, family):
    bruno = family.people[1]
    await family.deal("1c 3s 6s 2b", bet=10)
    posts = len(family.posts)
    for number in range(60):
        command = ("/rules", "/balance", "/help", "/top", "/stats", "/history")[number % 6]
        world.tg.say(family.chat, family.people[number % 3], command)
    await world.tap(family.table, bruno, "hit")
    await world.wait(6.1)
    assert "▮+2" in family.table.text
    await family.catch_up()
    assert len(family.posts) - posts <= 3


async def test_one_persons_flood_is_refused_and_soon_forgiven(world, family):
    _, bruno, carla = family.people
    await family.deal()
    taps = [world.tg.tap(family.table, bruno, data_of(family.table, "peek")) for _ in range(25)]
    answers = await asyncio.gather(*(tap.answered() for tap in taps))
    assert ["Easy" in answer.text for answer in answers] == [False] * 20 + [True] * 5
    assert "You bet" in (await family.tap(carla, "bet")).text
    assert "You bet" in (await family.tap(bruno, "bet")).text


async def test_unreadable_updates_and_failing_handlers_are_passed_over(
    world, family, monkeypatch, caplog
):
    def broken(context, command):
        context.club.accounts.add(context.user, chips=1)
        raise RuntimeError("planted")

    bruno = family.people[1]
    await family.deal()
    monkeypatch.setattr(handlers.hands, "tapped", broken)
    world.expected_errors.append("planted")
    for nonsense in (
        {"message": "x"},
        {"message": {"text": 1}},
        {"callback_query": {"message": 1}},
    ):
        world.tg.push(nonsense)
    assert "nothing has changed" in (await family.tap(bruno, "peek")).text
    monkeypatch.undo()
    assert "You bet" in (await family.tap(bruno, "bet")).text
    assert caplog.text.count("Passed over") == 4


@pytest.mark.parametrize(("gap", "cards"), [(0.9, 2), (1.1, 3), (1.5, 3)])
async def test_a_second_hit_on_a_table_that_lags_counts_after_a_second(world, family, gap, cards):
    bruno = family.people[1]
    await family.deal("1c 3s 6s Fb Fc", bet=10)
    hit = data_of(family.table, "hit")
    first = await world.send(family.table, bruno, hit)
    await world.wait(gap)
    second = await world.send(family.table, bruno, hit)
    assert len((await family.hand()).find(bruno.id).cards) == cards
    assert (second.text == first.text, second.alert) == (cards == 2, False)


@pytest.mark.parametrize("gap", [0, 0.3, 0.9])
async def test_a_double_tap_keeps_the_good_answer(world, gap):
    room = world.family("Anna", "Bruno", "Carla")
    anna, bruno, carla = room.people
    await room.deal("6c 6s 5s", bet=10)
    await room.tap_all("stand", bruno, carla)
    for person, verb, told in (
        (anna, "stand", "You stand on 5."),
        (carla, "leave", "You have left the table."),
    ):
        message, data = room.table, data_of(room.table, verb)
        first = await world.send(message, person, data)
        await world.wait(gap)
        assert first.text == (await world.send(message, person, data)).text == told
        await room.catch_up()


async def test_a_slow_double_tap_does_not_land_on_the_button_that_has_come_since(world, family):
    _, bruno, carla = family.people
    await family.deal("1c 3s 6s")
    await family.tap(carla, "bet")
    first = await world.tap(card_of(bruno), bruno, "bet:50")
    await world.wait(0.9)
    assert (await world.tap(card_of(bruno), bruno, "stand")).text == first.text
    await world.wait(0.2)
    assert (await world.tap(card_of(bruno), bruno, "stand")).text == "You stand on 1."
