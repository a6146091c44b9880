"""Button data, and the plainer forms of a message."""

import re
from pathlib import Path

import pytest

from bot.chat.failures import Failure
from bot.chat.messages.button_data import ButtonData, Choose, MenuPage
from bot.chat.messages.plainer import BARE, SIMPLE, USUAL, Form, next_form
from bot.game.moves import Action
from bot.game.table.commands import CancelMatch, Kick, Play

MANUAL = (Path(__file__).parents[2] / "docs/commands.md").read_text()


def test_all_data_that_the_manual_lists_unpacks_and_packs_again():
    table = MANUAL.partition("## Buttons")[2].partition("`V` is")[0]
    cells = (row.split("|")[2] for row in table.splitlines() if row.startswith("|"))
    listed = [form for cell in cells for form in re.findall("`(.+?)`", cell)]
    forms = {re.sub(r"\[(.*)\]", part, form) for form in listed for part in ("", r"\1")}
    assert len(forms) > 30
    for form in forms:
        data = re.sub("[A-Z]+", "7", form)
        assert ButtonData.unpack(data).pack() == data


@pytest.mark.parametrize(
    ("data", "button"),
    [
        ("bet:max:41:-100123", ButtonData(Play(Action.BET), 41, -100123)),
        ("raise:50:41", ButtonData(Play(Action.RAISE, 50), 41)),
        ("match:off:3", ButtonData(CancelMatch(), 3)),
        ("kick:-1:3", ButtonData(Kick(-1), 3)),
        ("set:seconds:20", ButtonData(Choose("seconds", "20"))),
        ("menu", ButtonData(MenuPage(""))),
        *((data, None) for data in ("", "hit", "hit:1:5", "sitout:1:-5", "bet:1_0:1", "hit:1\n")),
        *((data, None) for data in ("hit:\u0663", "hit:" + "9" * 19, "check:hit:1", "lock:maybe")),
    ],
)
def test_what_data_means(data, button):
    assert ButtonData.unpack(data) == button


@pytest.mark.parametrize(
    ("why", "forms"),
    [
        (Failure.REJECTED, [(True, SIMPLE), (False, SIMPLE), (False, BARE)]),
        (Failure.NO_PHOTOS, [(False, USUAL), (False, SIMPLE), (False, BARE)]),
        (Failure.MUTED, [(False, USUAL)]),
        (Failure.UNREACHABLE, []),
        (Failure.TRANSIENT, []),
    ],
)
def test_the_forms_that_follow_a_refused_picture(why, forms):
    tried = [Form(picture=True)]
    while form := next_form(tried[-1], why):
        tried.append(form)
    assert tried[1:] == forms
