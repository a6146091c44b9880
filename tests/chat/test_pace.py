"""Telegram's limit for a whole bot, and the one pace of a private chat."""

from itertools import count, pairwise

import pytest

from bot.chat.dispatcher.pacer import PRIVATE_GAP, Pacer, Urgency
from bot.sandbox.errors import ApiError
from bot.sandbox.limits import BulkControl
from tests.stand_ins import ManualClock
from tests.world import card_of, verbs

GROUPS = 80


class Line:
    """Pacers, each with GROUPS groups that always have more to say, and Telegram's allowance."""

    def __init__(self, limit, processes=1):
        self.clock, self.limit, self.allowance = ManualClock(), limit, BulkControl()
        self.passed, self.refused, self.broken = [], 0, set()
        self.pacers = [Pacer(self.clock, self.ask) for _ in range(processes)]
        for number in range(1, GROUPS * processes + 1):
            self.later(number / GROUPS / processes, -number)

    def later(self, seconds, chat):
        self.clock.call_at(self.clock.now() + seconds, lambda: self.ask(chat))

    def ask(self, chat):
        pacer, now, wait = self.pacers[chat % len(self.pacers)], self.clock.now(), None
        if not pacer.ask((chat, chat), Urgency.NEWS):
            return
        began = pacer.began((chat, chat))
        try:
            self.allowance.check(now, 0 if chat in self.broken else self.limit, None)
            self.allowance.count(now)
            self.passed.append(chat)
        except ApiError:
            self.refused, wait = self.refused + 1, 1
        pacer.ended(chat, began, wait)
        self.later(1, chat)

    def run(self, seconds):
        """The calls that passed in a second, and the share that did not."""
        self.passed, self.refused, until = [], 0, self.clock.now() + seconds
        while self.clock.fire_next(until):
            pass
        return len(self.passed) / seconds, self.refused / (self.refused + len(self.passed))


@pytest.mark.parametrize("processes", [1, 2])
def test_the_rate_is_found_and_probed_upwards_again(processes):
    line = Line(30, processes)
    line.run(30)
    rate, refused = line.run(180)
    assert rate > 25 and refused < 0.02
    assert all(pacer.throttled for pacer in line.pacers)
    turns = [line.passed.count(chat) for chat in set(line.passed)]
    assert len(turns) == GROUPS * processes and max(turns) < 2 * min(turns)

    line.limit = 1000
    line.run(300)
    assert line.run(10) == (pytest.approx(GROUPS * processes, abs=1), 0)
    assert not any(pacer.throttled for pacer in line.pacers)


def test_a_loop_that_wakes_late_does_not_keep_the_bot_throttled():
    line = Line(30)
    punctual = line.clock.call_at
    line.clock.call_at = lambda when, callback: punctual(int(when * 8 + 1) / 8, callback)
    line.run(30)
    assert line.pacers[0].throttled and line.run(60)[0] > 25
    line.limit = 1000
    line.run(200)
    assert not line.pacers[0].throttled


def test_the_429s_of_one_chat_limit_nobody_else():
    line = Line(1000)
    line.broken = {-7}
    rate, refused = line.run(60)
    assert refused > 0 and rate == pytest.approx(GROUPS - 1, abs=0.5)
    assert not line.pacers[0].throttled


def limited_pacer(clock, woken):
    pacer = Pacer(clock, woken.append)
    for chat in (-1, -2, -3):
        pacer.ended(chat, clock.now(), 1)
    spare = count(-100, -1)
    while pacer.ask((chat := next(spare), chat), Urgency.FIRST_CARD):
        pass
    return pacer


def test_first_cards_go_first_then_turns_and_what_is_optional_is_shed():
    clock, woken = ManualClock(), []
    pacer = limited_pacer(clock, woken)
    for game, urgency in enumerate(reversed(Urgency), 1):
        assert not pacer.ask((game, -game), urgency)
    while clock.fire_next(clock.now() + 60):
        pass
    assert [list(reversed(Urgency))[game - 1] for game in woken[1:]] == [
        Urgency.FIRST_CARD,
        Urgency.TURN,
        Urgency.NEWS,
    ]


def test_a_clock_that_is_set_back_keeps_no_private_chat_waiting():
    clock = ManualClock()
    pacer = Pacer(clock, [].append)
    assert pacer.ask((-1, 5), Urgency.TURN)
    pacer.ended(5, pacer.began((-1, 5)), None)
    assert not pacer.ask((5, 5), Urgency.TURN)
    clock.time -= 3600
    assert pacer.ask((5, 5), Urgency.TURN)


@pytest.fixture
def throttled(monkeypatch):
    return lambda: monkeypatch.setattr(Pacer, "throttled", True)


def writes(world, chat, since=0):
    calls = (call for call in world.tg.calls[since:] if call.chat == chat.id)
    return [call for call in calls if call.method.startswith(("send", "edit"))]


async def test_no_clock_runs_for_what_was_not_shown(world, family):
    await family.choose(seconds=20, pictures="off")
    await family.sit_down()
    flood = world.tg.fail(429, times=10**6, method="sendMessage", retry_after=30)
    await world.tap(family.table, family.people[0], "deal")
    await world.wait(300)
    assert not any(player.played_for for player in (await family.hand()).players)

    flood.times = 0
    await world.wait(31)
    assert "Place your bet" in card_of(family.people[1]).text
    await world.wait(40)
    assert "Time is up" in family.last.text


async def deal(world, family, cards="6c 6s 5s"):
    """The room's own `deal` would wait for what is shed."""
    world.stack(cards)
    await world.tap(family.table, family.people[0], "deal")
    await world.wait(4)


async def play_in_private(world, family):
    anna, *players = family.people
    await deal(world, family)
    for verb in ("bet", "stand"):
        for person in players:
            await world.tap(card_of(person), person, verb)
            await world.wait(2)
    return anna


async def tap_card(world, person, verb, then):
    await world.tap(card_of(person), person, verb)
    await world.wait(then)


async def test_a_card_shows_its_owners_move_within_a_second(world, family):
    anna, bruno, carla = family.people
    await family.sit_down()
    await deal(world, family, "2c 6s 5s 3b")
    for person, verb, shown in (
        (bruno, "bet", "Your bet: 10"),
        (carla, "bet", "Wait for your turn"),
        (bruno, "hit", "2+3 = 5"),
        (bruno, "stand", "You stand on 5"),
        (carla, "stand", "You stand on 6"),
        (anna, "stand", "You now have"),
    ):
        await tap_card(world, person, verb, then=1)
        assert shown in card_of(person).text
        await world.wait(2)


async def test_a_card_that_keeps_still_for_a_double_tap_outlasts_a_restart(world, family):
    _, bruno, _ = family.people
    await family.deal("2c 6s 5s 3b", bet=10)
    await tap_card(world, bruno, "hit", then=0.5)
    assert "2+3 = 5" not in card_of(bruno).text
    await world.restart(after=0.2)
    assert "2+3 = 5" in card_of(bruno).text


async def test_when_throttled_a_bank_that_misses_the_table_finds_its_turn_on_its_card(
    world, family, throttled
):
    await family.sit_down()
    throttled()
    anna = await play_in_private(world, family)
    await world.wait(3)
    assert "Anna, you are the bank" in family.table.text
    assert "Your turn" not in card_of(anna).text
    await world.wait(10)
    assert "Your turn" in card_of(anna).text


async def test_when_throttled_people_who_all_play_in_private_get_no_live_table(
    world, family, throttled
):
    await family.sit_down()
    anna = await play_in_private(world, family)
    await family.tap(anna, "stand", card_of(anna))
    await world.wait(10)
    throttled()
    since = len(world.tg.calls)
    await deal(world, family)
    for person in family.people[1:]:
        await world.tap(card_of(person), person, "bet")
    await world.wait(5)
    assert "Your turn" in card_of(family.people[1]).text
    assert not writes(world, family.chat, since)
    assert "Bruno: hit or stand?" in (await family.say(anna, "/table")).text


async def test_when_throttled_the_table_shows_a_turn_that_the_card_cannot(world, family, throttled):
    _, bruno, carla = family.people
    await family.choose(pictures="off")
    await family.deal("6c 6s 5s")
    throttled()
    await family.tap(bruno, "bet", card_of(bruno))
    world.tg.block(bruno)
    await family.tap(carla, "bet", card_of(carla))
    assert "Bruno: hit or stand?" in family.table.text


async def test_a_solo_game_and_a_groups_cards_share_one_pace_and_keep_their_order(world, family):
    bruno = family.people[1]
    await family.choose(pictures="off")
    await family.sit_down()
    for _ in range(3):
        world.tg.say(bruno.private, bruno, "/newgame")
        await world.tap(family.table, await family.dealer(), "deal")
        for _ in range(10):
            world.tg.say(bruno.private, bruno, "/rules")
            if {"bet", "stand"} & set(verbs(card := _newest_card(bruno))):
                world.tg.tap(card, bruno, card.keyboard[0][-1]["callback_data"])
            await world.wait(0.5)
        await family.play_out()

    calls = writes(world, bruno.private)
    assert min(b.time - a.time for a, b in pairwise(calls)) >= PRIVATE_GAP - 1e-3
    cards = [m.text.split()[2] for m in bruno.private.messages if "· Family" in m.text]
    assert cards == ["1", "2", "3"]
    assert any("against the computer" in message.text for message in bruno.private.messages)


def _newest_card(person):
    cards = [message for message in person.private.messages if "· Family" in message.text]
    return (cards or person.private.messages)[-1]
