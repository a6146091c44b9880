"""A chat that waits for its slowest player."""

import pytest

from tests.world import card_of, data_of, mentioned, verbs


@pytest.mark.parametrize("where", ["table", "card"])
async def test_moves_made_after_ninety_seconds_all_count(world, family, where):
    anna, bruno, carla = family.people
    await family.deal("2c 6s 5s 4b")
    await family.tap(carla, "bet:10")
    for verb, told in (("bet:50", "You bet 50"), ("hit", "Total: 6"), ("stand", "You stand on 6")):
        await world.wait(90)
        assert told in (await family.tap(bruno, verb, where == "card" and card_of(bruno))).text
    await family.tap_all("stand", carla, anna)
    assert "Bruno +50" in family.last.text


async def test_the_others_go_on_and_a_late_bet_is_told_what_was_done(world, family):
    anna, bruno, carla = family.people
    await family.deal("6s 2c 5s")
    await family.tap(bruno, "bet:20")
    late = data_of(family.table, "bet:50")
    assert "skip" not in verbs(family.table)
    await world.wait(60)
    assert family.table.keyboard[-1][0]["text"] == "Go on without Carla"
    assert (mentioned(family.table), card_of(carla).rings) == (["Carla"], True)
    assert ("your move still counts" in card_of(carla).text, "skip" in verbs(card_of(carla))) == (
        True,
        False,
    )
    assert "waiting for you" in (await family.tap(carla, "skip")).text
    went_on = await family.tap(anna, "skip")
    assert went_on.text == "The table goes on without Carla."
    assert ("gone on without you" in card_of(carla).text, verbs(card_of(carla))) == (True, ["join"])
    back = await world.send(family.table, carla, late)
    assert (back.alert, back.text.splitlines()) == (
        True,
        [
            "💤 I made the lowest bet for you: 10.",
            "You are back in this hand.",
            "Your card: 2 of Cups",
        ],
    )
    await family.tap(bruno, "stand")
    assert "👉 Carla: hit or stand?" in family.table.text


async def test_the_table_goes_on_by_itself_and_they_sit_out_until_they_tap(world, family):
    anna, bruno, carla = family.people
    await family.deal("6s Fc 5s 6b")
    await family.tap(bruno, "bet:20")
    await world.wait(180)
    await family.tap_all("stand", bruno, anna)
    assert ("Carla +10" in family.last.text, mentioned(family.last)) == (True, ["Carla"])
    card = card_of(carla)
    assert card.text.endswith("You now sit out, and stake nothing until you are back.")
    await family.deal()
    assert ("Carla · away" in family.table.text, card_of(carla)) == (True, card)
    assert "You are back" in (await family.tap(carla, "join", card)).text
    assert card.text.endswith("Your next card will arrive here.")


async def test_a_typed_move_in_the_group_brings_them_back_and_shows_no_card(world, family):
    anna, bruno, carla = family.people
    await family.deal("6s 2c 5s")
    await family.tap(bruno, "bet:20")
    await world.wait(60)
    await family.tap(anna, "skip")
    told = await family.ask(carla, "50", reply_to=family.table)
    assert told == "Carla: 💤 I made the lowest bet for you: 10. You are back in this hand."


@pytest.mark.parametrize("what_fails", ["everything", "sending"])
async def test_an_hour_of_502s_is_nobodys_absence(world, family, what_fails, monkeypatch):
    bruno = family.people[1]
    await family.deal("6c 4s 5s", bet="max")
    hand = await family.hand()
    outages = [world.tg.fail(502, 10**6, chat=chat) for chat in (family.chat, bruno.private)]
    if what_fails == "everything":
        world.expected_errors.append("502")
        world.bot.health.fail("intake", "HTTP 502")
        monkeypatch.setattr(world.bot.health, "recover", lambda part: None)
    await world.wait(62 * 60)
    monkeypatch.undo()
    for outage in outages:
        outage.times = 0
    await world.wait(60)
    assert await family.hand() == hand
    assert (await family.tap(bruno, "stand")).text == "You stand on 6."


async def test_an_idle_table_closes_and_the_cards_say_so(world, family):
    await family.deal()
    await family.play_out()
    await world.wait(15 * 60)
    assert "15 quiet minutes" in family.last.text
    assert all(card_of(one).text.endswith("The table has closed.") for one in family.people)
    assert "Deal when" in (await family.tap(family.people[0], "new", family.last)).text


async def test_in_a_muted_group_the_cards_offer_to_go_on(world, family):
    anna, bruno, carla = family.people
    await family.deal("6s 6c 5s", bet=10)
    world.tg.mute_bot(family.chat)
    await world.wait(65)
    assert [verbs(card_of(one))[0] for one in family.people] == ["skip", "hit", "skip"]
    await world.tap(card_of(anna), anna, "skip")
    await world.wait(2)
    assert (
        "played your cards for you" in card_of(bruno).text,
        "Your turn" in card_of(carla).text,
    ) == (
        True,
        True,
    )
