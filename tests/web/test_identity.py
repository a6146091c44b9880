import json
import os
from pathlib import Path

import pytest

from bot.engine.admission import Barred
from bot.game.table.club import Club
from bot.sandbox import Telegram
from bot.views.address import Address
from bot.web.identity import VALID_SECONDS, identify
from tests.stand_ins import CHRISTMAS
from tests.world import TOKEN


def verdict(init_data, token=TOKEN, now=CHRISTMAS):
    try:
        visitor = identify(init_data, token)
        visitor.check_age(Club(), now)
        return visitor.actor.name
    except Barred as barred:
        return str(barred)


@pytest.fixture
def signed():
    tg = Telegram(TOKEN, now=lambda: CHRISTMAS)
    return tg.init_data(tg.add_user("Zoë + & = ?\n"), "key")


def test_published_cases():
    if "SPECS_DIR" not in os.environ:
        pytest.skip("SPECS_DIR is not set")
    cases = json.loads(Path(os.environ["SPECS_DIR"], "init-data.json").read_text())["init_data"]
    assert {case["valid"] for case in cases} == {True, False}
    for case in cases:
        date = int(case["data"].partition("auth_date=")[2][:10])
        assert (verdict(case["data"], case["token"], date)[:5] != "live-") == case["valid"], case


def test_it_holds_for_a_day(signed):
    ages = -3600, -10, VALID_SECONDS, VALID_SECONDS + 1
    verdicts = [verdict(signed, now=CHRISTMAS + age) for age in ages]
    assert verdicts == ["live-expired", "Zoë + & = ?", "Zoë + & = ?", "live-expired"]


def test_nothing_can_be_changed_added_or_left_out(signed):
    unsigned = signed.partition("&hash=")[0]
    for changed in (
        *("", "hash=", unsigned, f"{unsigned}&hash=é", f"{signed}&empty=", f"{signed}&hash=0"),
        *(f"start_param=other&{signed}", signed.replace("101", "102"), "%ff=%ff&hash=%ff"),
    ):
        assert verdict(changed) == "live-outside", changed
    assert verdict(signed, "4242:another-bot") == "live-outside"


def test_a_key_names_one_room_of_one_bot():
    ours, theirs = Address("", TOKEN), Address("", "1:other")
    key = ours.key(-1001234567890123)
    assert ours.room(key) == -1001234567890123 and len(key) <= 64
    guesses = theirs.key(-1001234567890123), key.replace("123_", "124_"), key[:-1], f"{key}é", ""
    assert [ours.room(guess) for guess in guesses] == [None] * 5
