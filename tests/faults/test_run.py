import random
from functools import partial
from math import inf

import pytest

from bot.chat.outbox.taps import REPEAT_SECONDS
from tests.faults import page_players
from tests.faults.checks import finish
from tests.faults.friends import FriendsParty
from tests.faults.run import CHECKED_SHARE, run
from tests.faults.stage import until
from tests.faults.tally import Tally

short_run = partial(run, seed=75, hands=30, kills=6, sizes=(2, 3, 4, 5, 12, 2))


async def test_nothing_is_lost_or_stuck_among_kills_and_faults(tmp_path):
    report = await short_run(tmp_path)

    assert report.wrong == []
    assert report.counts["Telegram faults"] and report.counts["repeated updates"]
    assert report.counts["more hands on the live table"]
    assert report.counts["more hands among friends"]


@pytest.mark.parametrize(
    ("bug", "complaint"),
    [("card-without-result", "and the card says"), ("no-card-for-the-bank", "was owed")],
)
async def test_kills_and_faults_do_not_excuse_a_planted_bug(tmp_path, bug, complaint):
    report = await short_run(tmp_path, planted=bug)

    assert sum(complaint in one for one in report.wrong) >= 5, report.wrong


async def test_a_check_that_excuses_everything_fails(stage, party, monkeypatch):
    monkeypatch.setattr("tests.faults.checks.CLOSING_SECONDS", 120)
    stage.outages.append((0, inf))
    stage.bot()

    wrong = await finish(stage, [party(stage)])

    assert any(one.startswith("floor: 0 hidden cards were checked") for one in wrong), wrong


def test_a_check_that_excuses_too_much_fails():
    tally = Tally()
    for excused in (True, True, False):
        tally.checks("cards", unless=excused)
        tally.checks("bets", unless=not excused)

    assert list(tally.below(CHECKED_SHARE)) == ["floor: 1 cards were checked, and 2 excused"]


async def test_the_checks_catch_a_page_whose_repeated_move_counts_twice(stage, monkeypatch):
    monkeypatch.setattr(page_players, "CUTS", 1)
    stage.bot(planted="no-done-mark", live=True)
    table = page_players.PageParty(stage, random.Random(75))
    await table.plays(8)

    wrong = await finish(stage, [table])
    assert any(one.startswith("twice: ") for one in wrong), wrong


@pytest.mark.parametrize(
    ("bug", "check"), [("chips-move-twice", "chips"), ("table-to-the-neighbour", "secrecy")]
)
async def test_the_checks_catch_a_planted_bug_among_friends(stage, bug, check):
    stage.bot(planted=bug)

    wrong = await finish(stage, [FriendsParty(stage, random.Random(75))])

    assert any(one.startswith(f"{check}: ") for one in wrong), wrong


@pytest.mark.parametrize(
    ("bug", "check"),
    [
        ("no-done-mark", "twice"),
        ("answer-without-commit", "move"),
        ("chips-move-twice", "chips"),
        ("card-to-the-neighbour", "secrecy"),
        ("picture-to-the-neighbour", "secrecy"),
        ("throttled-for-nothing", "ending"),
    ],
)
async def test_the_checks_catch_a_planted_bug(stage, party, bug, check):
    def repeat(event, tap):
        if event == "answered" and bug == "no-done-mark":
            # Any sooner, it would pass for a double tap.
            again = partial(stage.tg.redeliver, tap.update)
            stage.clock.call_at(stage.clock.now() + REPEAT_SECONDS, again)

    stage.tg.listeners.append(repeat)
    stage.bot(planted=bug)

    rules = {"pictures": bug.startswith("picture"), "seconds": 20}
    wrong = await finish(stage, [party(stage, rules=rules)])

    assert any(one.startswith(f"{check}: ") for one in wrong), wrong


async def test_the_checks_catch_a_double_tap_that_draws_twice(stage, party):
    stage.bot(planted="double-tap-counts")
    table = party(stage)
    table.double_taps = 1

    def drew_twice():
        pairs = (
            pair
            for taps in table.moves.values()
            for pair in zip(taps[::2], taps[1::2], strict=True)
        )
        return any(all(t.answer and "Total: " in t.answer.text for t in pair) for pair in pairs)

    await until(drew_twice)

    wrong = await finish(stage, [table])
    assert any(one.startswith("twice: ") for one in wrong), wrong
