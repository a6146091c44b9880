import argparse
import json

import pytest

from bot.odds import command


@pytest.fixture
def odds(capsys):
    def run(flags):
        parser = argparse.ArgumentParser()
        command.add_arguments(parser)
        command.run(parser.parse_args(flags.split()))
        printed = capsys.readouterr().out
        return json.loads(printed) if "--json" in flags else printed

    return run


@pytest.mark.parametrize(
    ("flags", "percent"),
    [
        ("--bank-reale=1", -11.4458),
        ("--bank-reale=1 --reale=1", -15.8066),
        ("--bank-reale=1 --no-matta", -13.1155),
        ("--bank-reale=1 --reale=1 --no-matta", -16.1202),
        ("", -13.7879),
        ("--whole-matta", -14.5391),
        ("--any-reale", -12.3778),
        ("--bank-stands=5 --reale=2 --bank-reale=2", -13.7879),
    ],
)
def test_the_known_values(odds, flags, percent):
    assert round(100 * odds(f"{flags} --json")["expected_value"], 4) == percent


@pytest.mark.parametrize(
    ("flags", "percents"),
    [
        ("", [-7.24, -2.36]),
        ("--reale=1", [-11.60, -6.72]),
        ("--no-matta", [-5.99, 0.45]),
        ("--reale=1 --no-matta", [-8.99, -2.56]),
    ],
)
def test_the_values_published_for_banks_that_stand_higher(odds, flags, percents):
    """From bench/SETTEMEZZO.md of motthz/BrisMaster."""
    results = (odds(f"{flags} --bank-reale=1 --bank-stands={on} --json") for on in (5.5, 6))
    assert [round(100 * result["expected_value"], 2) for result in results] == percents


def test_the_bank_and_the_first_cards_under_the_default_rules(odds):
    result = odds("--json")
    assert round(100 * result["bank_bust"], 4) == 24.7888
    first = [round(result["first_cards"][card], 3) for card in ("figure", "4", "7", "matta")]
    assert first == [0.041, -0.507, 0.443, 1.039]


def test_a_triple_reale_adds_a_stake_to_each_one_made_with_the_matta(odds):
    double, triple = (odds(f"--reale={stakes} --json")["first_cards"] for stakes in (2, 3))
    # A figure or a 7 makes the reale, and the bank ties it with a figure and then a 7.
    ties = (11 * 10 * 4 + 4 * 11 * 3) / (39 * 38 * 37)
    assert triple["matta"] - double["matta"] == pytest.approx(15 / 39 - ties)
    assert triple["4"] == double["4"]


def test_the_table_in_words(odds):
    lines = [" ".join(line.split()) for line in odds("").splitlines()]
    assert "-13.7879%" in lines[0]
    assert "matta +1.039" in lines
    assert "½ 0.0% 12.8% +0.041 -0.538 hit" in lines
    assert "7 69.3% 30.7% -0.249 +0.415 stand" in lines
    assert any(line.startswith("* On 4, stand with 3+1,") for line in lines)
    assert "matta" not in odds("--no-matta")


@pytest.mark.parametrize(
    ("text", "points"), [("5.5", 5.5), ("5,5", 5.5), ("5½", 5.5), ("½", 0.5), ("7.5", 7.5)]
)
def test_a_score_can_be_written_in_several_ways(odds, text, points):
    result = odds(f"--bank-stands={text} --json")
    assert result["bank_stands"] == points
    assert result["bank_bust"] != odds("--json")["bank_bust"]


@pytest.mark.parametrize(
    ("flag", "says"),
    [
        *((f"--bank-stands={text}", "is not a score") for text in ("", "0", "8", "5.2", "-5")),
        *((f"--bank-stands={text}", "is not a score") for text in ("five", "nan", "inf", "5½½")),
        ("--no-matta --whole-matta", "not allowed with"),
        ("--reale=4", "choose from 1, 2, 3"),
        ("--bank-reale=3", "choose from 1, 2"),
    ],
)
def test_a_bad_flag_gets_a_clear_error(odds, capsys, flag, says):
    with pytest.raises(SystemExit, match="2"):
        odds(flag)
    assert says in capsys.readouterr().err.replace("'", "")
