import pytest

from tests.faults.checks import finish
from tests.faults.run import run


async def test_nothing_is_lost_or_stuck_among_kills_and_faults(tmp_path):
    report = await run(tmp_path, seed=75, hands=15, kills=6, sizes=(2, 3, 4, 5, 12, 2))

    assert report.wrong == []
    assert report.counts["Telegram faults"] and report.counts["repeated updates"]


@pytest.mark.parametrize(
    ("bug", "check"),
    [
        ("no-done-mark", "twice"),
        ("answer-without-commit", "move"),
        ("chips-move-twice", "chips"),
        ("card-to-the-neighbour", "secrecy"),
        ("throttled-for-nothing", "delivery"),
    ],
)
async def test_the_checks_catch_a_planted_bug(stage, party, bug, check):
    def repeat(event, tap):
        if event == "answered" and bug == "no-done-mark":
            stage.tg.redeliver(tap.update)

    stage.tg.listeners.append(repeat)
    stage.bot(planted=bug)

    wrong = await finish(stage, [party(stage, rules={"pictures": False, "seconds": 20})])

    assert any(one.startswith(f"{check}: ") for one in wrong), wrong
