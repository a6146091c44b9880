import re

import pytest
from PIL import ImageChops

from bot.game.cards import DECK
from bot.views.pictures import raster
from bot.views.pictures.deck import BACK, SUITS, card_svg
from bot.views.pictures.layouts import LAYOUTS
from bot.views.pictures.raster import rasterise


@pytest.mark.parametrize("suits", SUITS)
def test_no_two_cards_look_the_same(suits):
    faces = {rasterise(card_svg(card, suits, False), 40).tobytes() for card in (*DECK, BACK)}
    assert len(faces) == 41


@pytest.mark.parametrize("suits", SUITS)
def test_every_drawing_that_a_card_refers_to_is_there(suits):
    # resvg leaves a missing one out without a word.
    for card in (*DECK, BACK):
        svg = card_svg(card, suits, True)
        for name in re.findall(r'href="#(.*?)"', svg):
            assert svg.count(f'id="{name}"') == 1, (card, name)


@pytest.mark.parametrize("pip", LAYOUTS)
def test_a_number_card_has_as_many_pips_as_its_value(pip):
    assert [len(set(LAYOUTS[pip][value])) for value in range(2, 8)] == [2, 3, 4, 5, 6, 7]


@pytest.mark.parametrize("suits", SUITS)
@pytest.mark.parametrize("small", [False, True])
def test_the_matta_alone_is_marked_and_only_when_in_play(suits, small):
    marked = [
        card
        for card in DECK
        if card_svg(card, suits, True, small=small) != card_svg(card, suits, False, small=small)
    ]
    assert marked == ["Rd"]


@pytest.mark.parametrize("card", ["7c", "Fs"])
def test_the_packaged_font_draws_the_value_in_the_corner(card):
    corner = rasterise(card_svg(card, "neapolitan", False), 250).crop((9, 10, 29, 30))
    darkest, _ = corner.convert("L").getextrema()
    assert darkest < 110


def test_drawing_in_bands_leaves_no_seams(monkeypatch):
    svg = card_svg("Cd", "neapolitan", False)
    banded = rasterise(svg, 300)
    monkeypatch.setattr(raster, "_BAND", 300)
    difference = ImageChops.difference(banded, rasterise(svg, 300)).convert("L")
    # Smoothed edges may differ a little; a seam would be a whole row.
    assert sum(difference.histogram()[64:]) < banded.width / 4
