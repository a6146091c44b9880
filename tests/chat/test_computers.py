"""Computer players, a game for one, and hints."""

from bot.engine import computers
from tests.world import buttons, card_of, verbs


async def test_start_offers_a_game_which_begins_at_once_with_its_own_chips(world, family):
    await family.sit_down()
    anna = family.people[0]
    solo = type(family)(world, anna.private, [anna])
    greeting = await solo.say(anna, "/start")
    assert buttons(greeting) == [
        "new",
        "invite:0",
        "https://t.me/SetteEMezzoBot?startgroup=play",
        "howto",
    ]
    world.stack("7c 2s 6s 7s")
    await world.tap(greeting, anna, "new")
    await world.wait(1)
    (table,) = solo.posts[1:]
    assert table.photo
    for line in ("Your card: 7 of Cups", "Anna  7", "🏦 🤖 Pulcinella  ▮", "against the computer"):
        assert line in table.text

    await solo.tap(anna, "bet:50")
    hint = await solo.tap(anna, "hint")
    assert (hint.alert, hint.text) == (
        True,
        "You have 7. With one more card:\n• 69% chance of a bust\n• 31% chance of 7½\n"
        "Better move: stand.",
    )
    await solo.play_out()
    assert await solo.chips() == {"Anna": 1050, "🤖 Pulcinella": 950}
    assert (await family.chips())["Anna"] == 1000
    await solo.tap(anna, "leave")
    assert solo.last.text.startswith("🏁 The game against the computer is over.")
    assert "Won or lost: Anna · +50" in solo.last.text


async def test_computers_fill_a_table_hold_the_bank_and_go_on_after_a_restart(world):
    room = world.family("Anna")
    (anna,) = room.people
    await room.choose(bank_passes="hand", burn="on", cover="on")
    await room.sit_down()
    assert "no seat" in (await room.tap(world.tg.add_user("Passer-by"), "computer:add")).text
    for _ in range(3):
        await room.tap(anna, "computer:add")
    await room.tap(anna, "computer:remove")
    for _ in range(3):
        await room.deal()
        await world.restart(after=5)
        await room.play_out()
    assert [record.bank.user for record in await room.records()] == [anna.id, -1, -2]
    assert not any("⏰" in str(call.params) for call in world.tg.calls)
    assert "🤖" not in (await room.say(anna, "/top")).text

    await room.deal()
    await room.say(anna, "/leave")
    await world.wait(600)
    assert len(await room.records()) == 4
    assert any("everybody has left" in message.text for message in room.posts)


async def test_a_computer_waits_until_its_last_move_has_been_seen(world):
    room = world.family("Anna")
    await room.choose(pictures="off")
    await room.sit_down()
    await room.tap(room.people[0], "computer:add")
    await room.deal("Fc 5s Cc Rc 6c")
    await room.play_out()
    shown = [call.params.get("text", "") for call in world.tg.calls if call.chat == room.chat.id]
    steps = [text.count("+") for text in shown if "</b> is playing…" in text]
    assert steps == [0, 1, 2]


async def test_a_computer_that_cannot_think_times_out_like_anybody(world, monkeypatch):
    monkeypatch.setattr(computers, "decide", lambda *_: 1 / 0)
    world.expected_errors.append("ZeroDivisionError")
    room = world.alone("Anna")
    world.stack("6c 5s")
    await room.say(room.people[0], "/newgame")
    await room.tap(room.people[0], "bet")
    await room.tap(room.people[0], "stand")
    await world.wait(310)
    assert len(room.settlements) == 1


async def test_settings_turn_computers_off_and_hints_on(world, family):
    anna = family.people[0]
    await family.sit_down()
    await family.tap(anna, "computer:add")
    await family.choose(computers="off")
    assert "🤖" not in family.table.text
    assert "computer" not in verbs(family.table)
    await family.deal(bet=10)
    assert "hint" not in verbs(family.table)
    await family.choose(hints="on")
    await family.play_out()
    await family.deal("1c 5c 6s", bet=10)
    assert (
        "Better move: hit"
        in (await family.tap(family.person((await family.hand()).players[0].user), "hint")).text
    )
    assert "hint" in verbs(card_of(family.person((await family.hand()).players[0].user)))
