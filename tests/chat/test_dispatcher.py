"""Telegram's own faults, pictures, and a bot that goes away and comes back."""

import asyncio
import threading
from itertools import groupby, pairwise

import pytest
from telegram.error import BadRequest

from bot.chat.dispatcher import call, dispatcher, sender
from bot.chat.dispatcher.painter import DRAW_SECONDS, Painter
from bot.chat.failures import Failure, classify
from tests.world import card_of, verbs


def calls(world, method, chat):
    return [call for call in world.tg.calls if call.method == method and call.chat == chat.id]


@pytest.mark.parametrize("fault", [429, 500, 502, "drop", "hang"])
async def test_a_failed_edit_is_made_again_and_holds_up_that_chat_alone(
    world, family, fault, monkeypatch
):
    other = world.family("Zoe", "Yves")
    await other.choose(seconds=300)
    await family.choose(seconds=300, pictures="off")
    await other.deal()
    await family.deal()
    if fault == "hang":
        monkeypatch.setattr(dispatcher, "LONGEST_CALL_SECONDS", 1)
    world.tg.fail(fault, times=2, chat=family.chat, retry_after=9)
    await world.tap(family.table, family.people[1], "bet:20")
    await world.tap(other.table, other.people[1], "bet:20")
    await world.wait(1)
    assert "Yves bets 20" in other.table.text
    await world.wait(20)
    assert "Bruno bets 20" in family.table.text
    edits = calls(world, "editMessageText", family.chat)
    first, second, third = (c.time for c in edits[-3:])
    assert min(second - first, third - second) >= (9 if fault == 429 else 3)


async def test_a_settlement_is_kept_until_it_can_be_sent(world, family):
    await family.deal("6c 4s 5s", bet=50)
    for person in family.people[1:]:
        await family.tap(person, "stand")
    outage = world.tg.fail(503, times=1000, chat=family.chat)
    await family.tap(family.people[0], "stand")
    await world.restart()
    await world.wait(600)
    assert not family.settlements
    assert 1000 - outage.times < 30
    outage.times = 0
    await world.wait(31)
    assert len(family.settlements) == 1


async def test_retries_have_a_bound_and_start_again_when_the_chat_speaks(world, family):
    await family.sit_down()
    outage = world.tg.fail(500, times=1000, chat=family.chat)
    await family.say(family.people[0], "/stop")
    await world.wait(2 * 3600)
    assert 1000 - outage.times == call.MAX_FAILURES
    outage.times = 0
    await family.say(family.people[0], "/balance")
    assert any("is closed" in message.text for message in family.posts)


async def test_a_private_card_that_fails_delays_nobody_else_and_still_arrives(world, family):
    _, bruno, carla = family.people
    await family.sit_down()
    world.tg.fail(429, chat=bruno.private, retry_after=40)
    await family.deal("6c 4s 5s")
    assert not bruno.private.messages
    assert "4 of Swords" in card_of(carla).text
    await world.wait(70)
    assert "6 of Cups" in card_of(bruno).text
    assert "bet" in verbs(card_of(bruno))  # his clock waited for the card
    assert "Time is up for Carla." in family.table.text


async def test_a_card_whose_hand_is_over_is_not_sent(world, family):
    bruno = family.people[1]
    await family.sit_down()
    world.tg.fail(429, chat=bruno.private, retry_after=200)
    await family.deal("6c 4s 5s", bet=10)
    await family.tap_all("stand", bruno, family.people[2], family.people[0])
    await world.wait(200)
    assert (len(family.settlements), bruno.private.messages) == (1, [])


async def test_an_answer_is_tried_again(world, family):
    await family.deal()
    world.tg.fail(502, method="answerCallbackQuery")
    assert "You bet" in (await family.tap(family.people[1], "bet")).text


async def test_an_admin_check_that_fails_changes_nothing_and_says_so(world, family):
    await family.sit_down()
    world.tg.fail(500, times=99, method="getChatAdministrators")
    assert "Try again" in (await family.say(family.people[0], "/kick Bruno")).text
    assert "3/12" in family.table.text


@pytest.mark.parametrize("down", [25, 3600])
async def test_nobody_times_out_because_the_bot_was_down(world, family, down):
    await family.deal("1c 3s 6s 2b", bet=10)
    await world.wait(20)
    hand = await family.hand()
    await world.restart(after=down)
    await world.wait(55)
    assert (await family.hand(), "skip" in verbs(family.table)) == (hand, False)
    await world.wait(30)
    assert "skip" in verbs(family.table)


async def test_the_pace_holds_across_restarts(world, family):
    await family.sit_down()
    for _ in range(8):
        world.tg.say(family.chat, family.people[0], "/table")
        await world.restart(after=1)
    times = [call.time for call in world.tg.calls if call.chat == family.chat.id]
    assert min(later - earlier for earlier, later in pairwise(times)) > 3


async def test_a_card_is_uploaded_once_and_again_when_telegram_forgets_it(world, family):
    bruno = family.people[1]
    for mishap in (None, world.restart, world.tg.forget_files, None):
        if mishap and (waiting := mishap()):
            await waiting
        await family.deal("6c 4s 5s", bet=10)
        await family.play_out(stand_on=1)
    sent = calls(world, "sendPhoto", bruno.private)
    by_id = [(isinstance(call.params["photo"], str), call.status) for call in sent]
    assert [one for one, _ in groupby(by_id)] == [
        (False, 200),
        (True, 200),
        (True, 400),
        (False, 200),
        (True, 200),
    ]


async def test_where_photos_are_forbidden_the_result_goes_as_text(world, family):
    world.tg.forbid_photos(family.chat)
    for _ in range(2):
        await family.deal()
        await family.play_out()
    assert [settlement.photo for settlement in family.settlements] == [None, None]
    assert len(calls(world, "sendPhoto", family.chat)) == 1


async def test_when_drawing_fails_text_goes_out(world, family, monkeypatch, caplog):
    def broken(card, *_):
        raise OSError(card)

    monkeypatch.setattr(sender, "hand_picture", broken)
    monkeypatch.setattr("bot.chat.messages.settlement.table_picture", broken)
    monkeypatch.setattr("bot.chat.messages.table.live_picture", broken)
    world.expected_errors.append("could not be drawn")
    await family.deal("6c 4s 5s", bet=10)
    card = card_of(family.people[1])
    assert (card.photo, "Your turn" in card.text) == (None, True)
    await family.play_out()
    assert [settlement.photo for settlement in family.settlements] == [None]
    assert "6c" not in caplog.text


async def test_a_picture_that_takes_too_long_gives_way(world):
    painter, drawn = Painter(world.clock), threading.Event()
    drawing = asyncio.create_task(painter.draw(drawn.wait))
    await asyncio.sleep(0)
    await world.wait(DRAW_SECONDS)
    assert await drawing is None
    drawn.set()
    assert await painter.draw(lambda: b"picture") == b"picture"
    painter.close()


async def test_under_load_pictures_give_way_and_work_waits_in_redis(world, family, monkeypatch):
    await family.deal("6c 4s 5s", bet=10)
    monkeypatch.setattr(dispatcher, "MAX_CALLS", 1)
    await family.play_out(stand_on=1)
    assert [settlement.photo for settlement in family.settlements] == [None]
    monkeypatch.setattr(dispatcher, "MAX_CALLS", 0)
    await family.tap(family.people[0], "deal")
    assert "Hand 2" not in family.last.text
    monkeypatch.setattr(dispatcher, "MAX_CALLS", 400)
    await world.wait(2)
    assert "Hand 2" in family.last.text


async def test_uploads_that_keep_failing_give_way_to_text(world):
    room = world.alone("Anna")
    world.tg.fail(504, times=999, method="sendPhoto")
    world.stack("6c 5s")
    await room.say(room.people[0], "/newgame")
    await world.wait(5)
    assert any("Your card: 6 of Cups" in message.text for message in room.posts)
    await room.play_out()
    assert [settlement.photo for settlement in room.settlements] == [None]


async def test_asking_for_a_card_again_and_again_keeps_the_pace(world, family):
    _, bruno, carla = family.people
    await family.deal()
    for _ in range(80):
        world.tg.say(bruno.private, bruno, "/start card")
        await world.wait(0.1)
    await family.play_out()
    assert sum(bool(message.photo) for message in bruno.private.messages) <= 6
    live = [verbs(m) for person in (bruno, carla) for m in person.private.messages if m.keyboard]
    assert live in ([], [["deal"]])


async def test_old_buttons_go_although_replies_keep_coming(world, family):
    await family.deal()
    await family.play_out()
    settlement = family.last
    await world.tap(settlement, await family.dealer(), "deal")
    for _ in range(20):
        world.tg.say(family.chat, family.people[1], "/balance")
        await world.wait(2)
    assert not settlement.keyboard


@pytest.mark.parametrize(
    ("description", "kind"),
    [
        ("CHAT_RESTRICTED", Failure.MUTED),
        ("CHAT_WRITE_FORBIDDEN", Failure.MUTED),
        ("have no write access to the chat", Failure.MUTED),
        ("CHAT_SEND_PHOTOS_FORBIDDEN", Failure.NO_PHOTOS),
        ("message can't be edited", Failure.FROZEN),
        ("message media can't be edited", Failure.FROZEN),
        ("PEER_ID_INVALID", Failure.UNREACHABLE),
        ("message can't be deleted", Failure.REJECTED),
    ],
)
def test_what_a_bad_request_means(description, kind):
    assert classify(BadRequest(f"Bad Request: {description}")) is kind
