from dataclasses import replace
from io import BytesIO

import pytest
from PIL import Image, ImageChops

from bot.views.pictures import Place, table_picture

BANK = Place("Rosa", "Seat 1", ("6s",), "6", "bank", "−40", -40, bank=True)
PLAYER = Place("Ciro", "Seat 2", ("7c", "Rd"), "7½", "", "+40", 40)
LONGEST = ("1d", "1c", "Fd", "Fc", "Fs", "Fb", "Cd", "Cc", "Cs", "Cb", "Rc", "Rs", "Rb", "7d")


def draw(*places, title="Hand 3", suits="neapolitan", matta=True):
    return Image.open(BytesIO(table_picture(title, places, suits, matta)))


def changed(one, other):
    """The box around what differs, or None."""
    assert one.size == other.size
    return ImageChops.difference(one, other).getbbox()


@pytest.mark.parametrize("seats", range(2, 13))
def test_any_table_is_a_jpeg_that_fits_a_phone(seats):
    picture = draw(BANK, *[PLAYER] * (seats - 1))
    assert picture.format == "JPEG"
    assert picture.height < 1.5 * picture.width


@pytest.mark.parametrize("seats", [2, 6, 12])
@pytest.mark.parametrize("length", [1, 5, 8, 14])
def test_every_card_of_a_hand_shows(seats, length):
    def table(cards):
        player = replace(PLAYER, cards=cards, score="14½", note="se ha pasado", bust=True)
        return draw(BANK, player, *[PLAYER] * (seats - 2))

    hand = LONGEST[:length]
    dealt = table(hand)
    for n in {0, length // 2, length - 1}:
        left, _, right, _ = changed(dealt, table((*hand[:n], "5b", *hand[n + 1 :])))
        assert right - left >= 28


@pytest.mark.parametrize(
    "change",
    [
        {"name": "Lia"},
        {"score": "5"},
        {"note": "tie"},
        {"amount": "+20"},
        {"net": 0},
        {"net": -40},
        {"bank": True},
        {"bust": True},
        {"reale": True},
    ],
)
def test_all_that_a_place_says_is_drawn(change):
    assert changed(draw(BANK, PLAYER), draw(BANK, replace(PLAYER, **change)))


@pytest.mark.parametrize("change", [{"title": "Hand 4"}, {"suits": "french"}, {"matta": False}])
def test_the_title_and_the_house_rules_are_drawn(change):
    assert changed(draw(BANK, PLAYER), draw(BANK, PLAYER, **change))


def test_an_undrawable_name_looks_just_like_its_fallback():
    arabic, fallback = replace(PLAYER, name="محمد"), replace(PLAYER, name="Seat 2")
    assert not changed(draw(BANK, arabic), draw(BANK, fallback))


def test_the_invisible_marks_of_translations_draw_nothing():
    plain = replace(PLAYER, amount="+1 100", note="tie")
    marked = replace(PLAYER, amount="+1\u202f100", note="\u2068tie\u2069", score="\u20687½\u2069")
    assert not changed(draw(BANK, plain), draw(BANK, marked, title="Hand \u20683\u2069"))


def test_an_empty_table_is_refused():
    with pytest.raises(ValueError, match="at least the bank"):
        draw()
